import RowanStorage

/// The place of every section and row of a list. A value; copies share structure.
///
/// Edits mark the sections that they touch as stale, and ``layOut()`` then redoes only their
/// blocks. Queries are right only when nothing is stale. All is counted in whole pixels, so an
/// edited geometry is exactly a fresh one, but for what scrolling has frozen. Measuring every
/// section undoes that.
package struct ListGeometry {
  let grid: PixelGrid
  let isRightToLeft: Bool
  private let estimate: Int
  private(set) var pixelWidth: Int
  var sections: Rope<SectionBox> = Rope(chunkSize: 8)
  var stale: [Int] = []
  /// The sections that are frozen for a scroll.
  var frozen: [Int] = []
  private var leastHeight: Int = 0

  /// All sizes here and in the edits must have passed a `SizeCheck`.
  package init(width: Double, scale: Double, estimatedHeight: Double, isRightToLeft: Bool) {
    grid = PixelGrid(scale: scale)
    pixelWidth = grid.pixels(width)
    estimate = max(1, grid.pixels(estimatedHeight))
    self.isRightToLeft = isRightToLeft
  }

  package var width: Double { grid.points(pixelWidth) }
  package var height: Double { grid.points(spaceAbove + sections.summary.advance) }
  package var scale: Double { grid.scale }

  /// What lies above the first section, where the content is shorter than the least height.
  var spaceAbove: Int { max(0, leastHeight - sections.summary.advance) }

  /// Makes content that is shorter than `height` sit at the bottom of that much room.
  package mutating func setLeastHeight(_ height: Double) { leastHeight = grid.pixels(height) }

  // MARK: Sections

  /// A section that is new, or on its way to another place.
  package struct DetachedSection {
    fileprivate var box: SectionBox
  }

  package func makeSection(_ sizing: SectionSizing, rows: RowBoxes) -> DetachedSection {
    let header = sizing.header.map { makeItem($0, replacing: nil) }
    let footer = sizing.footer.map { makeItem($0, replacing: nil) }
    return DetachedSection(box: SectionBox(sizing, header: header, footer: footer, rows: rows))
  }

  package func detachedSection(_ index: Int) -> DetachedSection {
    DetachedSection(box: sections[index])
  }

  /// Removes the sections at the old positions, and adds the others at their new ones. `gaps` are
  /// the new positions at which the removed ones would be.
  ///
  /// This must be the first edit after a layout.
  package mutating func spliceSections(
    removing leaving: [Int], inserting arriving: [(position: Int, element: DetachedSection)],
    gaps: [Int]
  ) {
    guard !leaving.isEmpty || !arriving.isEmpty else { return }
    sections.splice(removing: leaving, inserting: arriving.map { ($0.position, $0.element.box) })
    for arrival in arriving { markStart(of: arrival.position) }
    for gap in gaps { markStart(of: gap) }
  }

  /// Takes the section's new sizing. Its header and footer keep their heights as estimates.
  package mutating func updateSection(_ index: Int, to sizing: SectionSizing) {
    let old = sections[index]
    let header = sizing.header.map { makeItem($0, replacing: old.header) }
    let footer = sizing.footer.map { makeItem($0, replacing: old.footer) }
    sections.modify(at: index) { section in
      section.container = sizing.container
      section.opensContainer = sizing.opensContainer
      section.header = header
      section.footer = footer
      if sizing.container.layout != old.container.layout { section.places = nil }
      if sizing.container.layout.carousel == nil { section.offset = 0 }
    }
    markStart(of: index)
  }

  /// How a section starts decides how the one before it ends.
  private mutating func markStart(of index: Int) { stale += [index - 1, index] }

  // MARK: Rows

  package func makeRow(_ sizing: ItemSizing) -> RowBox {
    RowBox(item: makeItem(sizing, replacing: nil), width: RowWidth(length: sizing.width))
  }

  private func makeItem(_ sizing: ItemSizing, replacing old: ItemBox?) -> ItemBox {
    ItemBox(sizing, estimate: old.map { max(1, $0.height) } ?? estimate, grid: grid)
  }

  package func row(_ row: Int, in section: Int) -> RowBox { sections[section].rows[row] }

  package mutating func spliceRows(
    in index: Int, removing leaving: [Int], inserting arriving: [(position: Int, element: RowBox)]
  ) {
    sections.modify(at: index) { section in
      let oldCount = section.rows.count
      section.rows.splice(removing: leaving, inserting: arriving)
      let newCount = section.rows.count
      let sameStart = min(leaving.first ?? oldCount, arriving.first?.position ?? newCount)
      let sameEnd = min(
        oldCount - 1 - (leaving.last ?? -1), newCount - 1 - (arriving.last?.position ?? -1))
      section.rowsChanged(in: sameStart..<max(sameStart, newCount - sameEnd))
    }
    markStart(of: index)
  }

  /// Whether a row is laid out for this sizing.
  package func hasSizing(_ sizing: ItemSizing, row: Int, in index: Int) -> Bool {
    let old = self.row(row, in: index)
    let isFixed = old.item.settledWidths == .any
    guard old.width.length == sizing.width else { return false }
    return isFixed ? old.item == makeRow(sizing).item : sizing.height == nil
  }

  /// Takes a row's new sizing. The row keeps its size as an estimate.
  package mutating func updateRow(_ row: Int, in index: Int, to sizing: ItemSizing) {
    let old = self.row(row, in: index)
    var new = makeRow(sizing)
    new.item = makeItem(sizing, replacing: old.item)
    new.width.own = old.width.own.asEstimate
    guard new != old else { return }
    sections.modify(at: index) { section in section.changeRow(row) { $0 = new } }
    if row == 0 && new.width != old.width { markStart(of: index) } else { stale.append(index) }
  }

  // MARK: Laying out

  /// Heights measured at another width stay on as estimates, so stacked sections need no work.
  package mutating func setWidth(_ width: Double) {
    guard grid.pixels(width) != pixelWidth else { return }
    pixelWidth = grid.pixels(width)
    stale += indices(with: .isInFlow)
  }

  func indices(with trait: SectionBox.Traits) -> [Int] {
    guard sections.summary.traits.contains(trait) else { return [] }
    var found: [Int] = []
    sections.search(where: { $1.traits.contains(trait) }) { index, _, _ in
      found.append(index)
      return true
    }
    return found
  }

  /// - Complexity: O(log *n*) for each section of each block that is stale or has shifted.
  package mutating func layOut() {
    var done = 0
    for index in stale.sorted() where index >= done && index < sections.count {
      let start = sections.lastIndex(before: index + 1) { $0.traits.contains(.startsBlock) }
      done = max(done, start ?? 0)
      // Blocks are laid out until one starts where one did before.
      repeat {
        done = layOutBlock(startingAt: done)
      } while done < sections.count && (done <= index || !sections[done].startsBlock)
    }
    stale.removeAll(keepingCapacity: stale.count < 100)
  }

  /// Returns the index after the block.
  private mutating func layOutBlock(startingAt first: Int) -> Int {
    var pass = BlockPass(startingAt: sections[first], width: pixelWidth, grid: grid)
    var index = first
    while !pass.hasEnded {
      let next = index + 1 < sections.count ? BlockPass.Next(sections[index + 1]) : nil
      sections.modify(at: index) { section in
        section.startsBlock = index == first
        pass.add(&section, at: index, next: next)
      }
      index += 1
    }
    for (opening, overflow) in pass.overflows {
      sections.modify(at: opening) { section in
        section.overflow = overflow
        section.offset = min(section.offset, overflow)
      }
    }
    return index
  }

  /// - Complexity: O(*r*) for *r* sections and runs of rows.
  package func checkInvariants(rowCounts: [Int]) throws {
    try sections.checkInvariants()
    try BrokenInvariant.check(stale.isEmpty, "the geometry is laid out")
    let all = sections.elements()
    try BrokenInvariant.check(
      all.map(\.rows.count) == rowCounts, "the geometry has the list's rows")
    for section in all {
      try section.rows.checkInvariants()
      try section.places?.checkInvariants(section.rows)
    }
  }
}
