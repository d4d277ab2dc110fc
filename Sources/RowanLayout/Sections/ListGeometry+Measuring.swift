import RowanStorage

/// Taking measurements, and keeping them from disturbing the screen. Lay out after each change.
extension ListGeometry {
  /// How many items above the screen are measured for the sake of sections that lie side by side.
  private static let sideBySideLimit: Int = 2_000

  package mutating func setHeight(_ height: Double, of address: ItemAddress, atWidth width: Double)
  {
    guard sections.indices.contains(address.section), sections[address.section][address.part] != nil
    else { return }
    let height = grid.pixels(covering: height)
    let width = grid.pixels(width)
    change(address.section) { section in
      switch address.part {
      case .header: section.header?.measure(height: height, atWidth: width)
      case .footer: section.footer?.measure(height: height, atWidth: width)
      case .row(let row): section.changeRow(row) { $0.item.measure(height: height, atWidth: width) }
      }
    }
  }

  /// Takes the width of a row's content at its widest.
  package mutating func setOwnWidth(_ width: Double, ofRow row: Int, in index: Int) {
    let pixels = Int32(grid.pixels(covering: width))
    change(index) { section in section.changeRow(row) { $0.width.own = .measured(pixels) } }
  }

  /// Measures the height of every item of a section that has none yet at its present width.
  ///
  /// - Complexity: O(*n*).
  package mutating func measureSection(_ index: Int, height: (ItemAddress.Part, Double) -> Double) {
    var section = sections[index]
    let outer = track(of: section)
    func measured(_ item: ItemBox, _ part: ItemAddress.Part, _ track: Track) -> ItemBox {
      guard !item.settledWidths.contains(track.width) else { return item }
      var item = item
      let pixels = grid.pixels(covering: height(part, grid.points(track.width)))
      item.measure(height: pixels, atWidth: track.width)
      return item
    }
    section.header = section.header.map { measured($0, .header, outer) }
    section.footer = section.footer.map { measured($0, .footer, outer) }
    if let places = section.places.take(), section.rows.items.total.settledWidths != .any {
      let rows = section.rows
      let content = outer.inset(by: section.container.layout.insets, grid: grid)
      var builder = RowBoxes.Builder()
      var cursor = RowBoxes.Cursor(rows)
      _ = places.search(.all, in: .everything, RowSpace(rows: rows, content: content)) { slot in
        var box = cursor.advance(to: slot.row).box
        box.item = measured(box.item, .row(slot.row), slot.track)
        builder.append(box)
        return true
      }
      section.rows = builder.rows
    }
    change(index) { $0 = section }
  }

  /// The rows whose heights are measured or fixed.
  package func sizedRows(among rows: Range<Int>, in index: Int) -> [Int] {
    var found: [Int] = []
    sections[index].rows.items.search(in: rows) { item, run, _ in
      if item.settledWidths != .none { found += run }
      return true
    }
    return found
  }

  private mutating func change(_ index: Int, _ change: (inout SectionBox) -> Void) {
    sections.modify(at: index, change)
    if stale.last != index { stale.append(index) }
  }

  // MARK: Keeping the screen still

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

  /// Until ``unfreeze()``, measuring changes no column of a masonry and no height of a carousel that
  /// `screen` shows. This needs no laying out.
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

  /// Mends what freezing has left, as far as that does not show. Returns whether it did any.
  package mutating func mend(around screen: Band) -> Bool {
    var hasMended = false
    for section in sections.separateIndices(with: .needsMending).map({ locate($0) }) {
      let window = window(onto: section, screen)
      guard let places = section.box.places?.mended(around: window, section.space) else { continue }
      change(section.index) { $0.places = places }
      hasMended = true
    }
    return hasMended
  }
}
