import RowanStorage

/// Keeping edits and measurements above the screen from rearranging what it shows.
extension ListGeometry {
  /// How many items above the screen are measured for the sake of sections that lie side by side.
  private static let sideBySideLimit: Int = 2_000

  /// The estimates in a band, and those above it that decide how the sections there line up.
  ///
  /// One anchor can keep only one of several columns still, so the others must be exact already.
  package func estimates(in band: Band) -> [Placement] {
    var band = band
    if let top = topOfSectionsSideBySide(at: band.minY),
      hasFewItems(in: Band(minY: top, maxY: band.minY))
    {
      band.minY = top
    }
    return placements(.estimates, in: band)
  }

  /// The top of the block that crosses a line, if several of its sections share that line.
  private func topOfSectionsSideBySide(at y: Double) -> Double? {
    var origins: Set<Int> = []
    var top: Double?
    searchSections(in: Band(minY: y, maxY: y.nextUp), with: .isInFlow) { section in
      let sharesLine = !section.box.rows.isEmpty && !origins.insert(section.origin).inserted
      if sharesLine || section.box.summary.traits.contains(.isAmongMasonrySections) {
        top = grid.points(section.origin)
      }
      return top == nil
    }
    return top
  }

  private func hasFewItems(in band: Band) -> Bool {
    var count = 0
    searchSections(in: band, with: .hasItems) { section in
      let window = window(onto: section, band)
      count += 1 + (section.box.places?.rows(in: window, section.space).count ?? 0)
      return count <= Self.sideBySideLimit
    }
    return count <= Self.sideBySideLimit
  }

  package func needsFreezing(in screen: Band) -> Bool { !sectionsToFreeze(in: screen).isEmpty }

  private func sectionsToFreeze(in screen: Band) -> [Located] {
    var found: [Located] = []
    searchSections(in: screen, with: .needsFreezing) { section in
      found.append(section)
      return true
    }
    return found
  }

  /// Until ``unfreeze()``, measuring changes no column of a masonry that `screen` shows. This
  /// needs no laying out.
  package mutating func freezeVisibleLayout(in screen: Band) {
    unfreeze()
    for section in sectionsToFreeze(in: screen) {
      let window = window(onto: section, screen)
      sections.modify(at: section.index) { $0.places?.freeze(window, section.space) }
      frozen.append(section.index)
    }
  }

  package mutating func unfreeze() {
    for index in frozen { sections.modify(at: index) { $0.places?.unfreeze() } }
    frozen = []
  }

  /// The first row that shows of each section whose rows can rearrange one another, and whose top does not show.
  package func firstShownRows(in screen: Band) -> [(section: Int, row: Int)] {
    var found: [(section: Int, row: Int)] = []
    searchSections(in: screen, with: [.isInFlow, .hasRows]) { section in
      let window = window(onto: section, screen)
      guard window.top > 0 else { return true }
      _ = section.box.places?.search(.withHeight, in: window, section.space) { slot in
        guard slot.bottom > window.top else { return true }
        if slot.row > 0 { found.append((section.index, slot.row)) }
        return false
      }
      return true
    }
    return found
  }

  /// The rows before `row` are about to be edited, and that must not rearrange the others. Lay out
  /// afterwards.
  package mutating func keepRows(from row: Int, in index: Int) {
    let rows = sections[index].rows
    sections.modify(at: index) { $0.places?.keepRows(from: row, rows) }
  }

  /// Removes seams, as far as that does not show. Returns whether it did anything.
  package mutating func removeSeams(in view: MeasuringWindow) -> Bool {
    var hasMended = false
    for section in sections.separateIndices(with: .needsMending).map({ locate($0) }) {
      let view = self.view(of: section, view)
      guard let places = section.box.places?.mended(in: view, section.space) else { continue }
      change(section.index) { $0.places = places }
      frozen.append(section.index)
      hasMended = true
    }
    return hasMended
  }
}
