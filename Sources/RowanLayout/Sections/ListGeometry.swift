/// The place of every section and row of a list. A value; copies share structure.
///
/// Edits mark what they touch, and ``layOut()`` then redoes only the blocks that were marked.
package struct ListGeometry {
  let grid: PixelGrid
  let isRightToLeft: Bool
  private let estimate: Int
  private(set) var pixelWidth: Int
  private(set) var sections: Rope<SectionBox> = Rope()
  private var stale: [Int] = []

  /// All sizes here and in the edits must have passed a `SizeCheck`.
  package init(width: Double, scale: Double, estimatedHeight: Double, isRightToLeft: Bool) {
    grid = PixelGrid(scale: scale)
    pixelWidth = grid.pixels(width)
    estimate = max(1, grid.pixels(estimatedHeight))
    self.isRightToLeft = isRightToLeft
  }

  package var width: Double { grid.points(pixelWidth) }
  package var height: Double { grid.points(sections.summary.advance) }
  package var scale: Double { grid.scale }

  // MARK: Sections

  /// A section that is new, or on its way to another place.
  package struct DetachedSection {
    fileprivate var box: SectionBox
  }

  package func makeSection(_ outline: SectionOutline, rows: [ItemBox]) -> DetachedSection {
    DetachedSection(
      box: SectionBox(
        container: outline.container, opensContainer: outline.opensContainer,
        header: outline.header.map(makeItem), footer: outline.footer.map(makeItem),
        rows: Rope(rows)))
  }

  package func detachedSection(_ index: Int) -> DetachedSection {
    DetachedSection(box: sections[index])
  }

  /// Removes the sections at the old positions, and adds the others at their new ones.
  ///
  /// This must be the first edit after a layout.
  package mutating func spliceSections(
    removing leaving: [Int], inserting arriving: [(position: Int, element: DetachedSection)],
    gaps: [Int]
  ) {
    sections.splice(removing: leaving, inserting: arriving.map { ($0.position, $0.element.box) })
    // A section closes the containers that the next is not in, so it depends on that neighbour.
    for index in arriving.map(\.position) + gaps { stale += [index - 1, index] }
  }

  /// Takes the section's new outline. Its header and footer keep their heights as estimates.
  package mutating func updateSection(_ index: Int, to outline: SectionOutline) {
    let old = sections[index]
    let header = outline.header.map { makeItem($0, replacing: old.header) }
    let footer = outline.footer.map { makeItem($0, replacing: old.footer) }
    sections.modify(at: index) { section in
      (section.container, section.opensContainer) = (outline.container, outline.opensContainer)
      (section.header, section.footer) = (header, footer)
      if outline.container.layout != old.container.layout { section.flow = nil }
    }
    stale += [index - 1, index]
  }

  // MARK: Rows

  package func makeItem(_ sizing: ItemSizing) -> ItemBox { makeItem(sizing, replacing: nil) }

  private func makeItem(_ sizing: ItemSizing, replacing old: ItemBox?) -> ItemBox {
    ItemBox(sizing, estimate: old.map { max(1, $0.height) } ?? estimate, grid: grid)
  }

  package func item(row: Int, in section: Int) -> ItemBox { sections[section].rows[row] }

  package mutating func spliceRows(
    in index: Int, removing leaving: [Int], inserting arriving: [(position: Int, element: ItemBox)]
  ) {
    var isContinuation = false
    sections.modify(at: index) { section in
      section.rows.splice(removing: leaving, inserting: arriving)
      section.flow = nil
      isContinuation = !section.opensContainer
    }
    stale += isContinuation ? [index - 1, index] : [index]
  }

  /// Takes a row's new sizing. The row keeps its height as an estimate.
  package mutating func updateRow(_ row: Int, in index: Int, to sizing: ItemSizing) {
    let item = makeItem(sizing, replacing: item(row: row, in: index))
    replace(ItemAddress(section: index, part: .row(row)), with: item)
  }

  package mutating func setHeight(_ height: Double, of address: ItemAddress, atWidth width: Double)
  {
    guard var item = self[address] else { return }
    item.measure(height: grid.pixels(covering: height), atWidth: grid.pixels(width))
    replace(address, with: item)
  }

  /// Measures every item of a section that is not yet measured at its present width.
  ///
  /// - Complexity: O(*n*).
  package mutating func measureSection(_ index: Int, height: (ItemAddress.Part, Double) -> Double) {
    var section = sections[index]
    let outer = track(of: section)
    let inner = outer.inset(by: section.container.layout.insets, grid: grid)
    func measured(_ item: ItemBox, _ part: ItemAddress.Part, _ track: Track) -> ItemBox {
      guard !item.isSettled(atWidth: track.width) else { return item }
      var item = item
      let pixels = grid.pixels(covering: height(part, grid.points(track.width)))
      item.measure(height: pixels, atWidth: track.width)
      return item
    }
    section.header = section.header.map { measured($0, .header, outer) }
    section.footer = section.footer.map { measured($0, .footer, outer) }
    section.rows = Rope(
      section.rows.elements().enumerated().map {
        measured($1, .row($0), section.flow?.tracks[$0] ?? inner)
      })
    section.flow = nil
    sections.modify(at: index) { $0 = section }
    stale.append(index)
  }

  private mutating func replace(_ address: ItemAddress, with item: ItemBox) {
    var hasMoved = true
    sections.modify(at: address.section) { section in
      let old = section[address.part]
      hasMoved = old?.height != item.height || old?.width != item.width
      switch address.part {
      case .header: section.header = item
      case .footer: section.footer = item
      case .row(let row):
        section.rows.modify(at: row) { $0 = item }
        if old?.width != item.width { section.flow = nil }
        if hasMoved { section.flow?.heightChanged(ofRow: row, in: section.rows) }
      }
    }
    if hasMoved && stale.last != address.section { stale.append(address.section) }
  }

  subscript(address: ItemAddress) -> ItemBox? {
    sections.indices.contains(address.section) ? sections[address.section][address.part] : nil
  }

  // MARK: Laying out

  /// Heights measured at another width stay on as estimates, so stacked sections need no work.
  package mutating func setWidth(_ width: Double) {
    guard grid.pixels(width) != pixelWidth else { return }
    pixelWidth = grid.pixels(width)
    var flows: [Int] = []
    sections.search(where: { $1.hasFlow }) { index, _, _ in
      flows.append(index)
      return true
    }
    stale += flows
  }

  /// - Complexity: O(log *n*) for each edited stacked section. A flow or a grid takes a step for
  ///   each section nested in it, and for each row once its rows or its width have changed.
  package mutating func layOut() {
    var next = 0
    for index in stale.sorted() where index >= next && index < sections.count {
      next = layOutBlock(around: index)
    }
    stale.removeAll()
  }

  /// Returns the index after the block.
  private mutating func layOutBlock(around member: Int) -> Int {
    let flowDepth = sections[member].container.flowDepth
    var index = flowDepth.map { opening(ofDepth: $0, around: member) } ?? member
    var pass = BlockPass(startingAt: sections[index], width: pixelWidth, grid: grid)
    while true {
      let next = index + 1 < sections.count ? sections[index + 1] : nil
      let endsBlock = next?.keptDepth ?? 0 < flowDepth ?? .max
      sections.modify(at: index) { pass.add(&$0, next: next, endsBlock: endsBlock) }
      index += 1
      if endsBlock { return index }
    }
  }

  /// The section that opens the container at `depth` that `member` is in.
  func opening(ofDepth depth: Int, around member: Int) -> Int {
    sections.lastIndex(before: member + 1) { $0.leastKeptDepth < depth } ?? 0
  }
}
