import RowanStorage

/// One flat section: the heights of its items, and where the last layout pass put them.
///
/// Vertical positions are relative to the section's *block*: the sections that share a line of the
/// outermost container that is not a stack, or one item of that if it is a masonry or a carousel, or else the section alone. The last section of a block
/// advances by the block's height, so an edit moves all later blocks without touching them.
/// Horizontal positions are before any carousel's offset.
struct SectionBox: RopeElement {
  struct Summary: RopeSummary {
    var count: Int = 0
    var items: Int = 0
    var advance: Int = 0
    var top: Int = .max / 2
    var bottom: Int = .min / 2
    var leastKeptDepth: Int = .max
    /// The widths of the list at which there is nothing left to measure.
    var settledWidths: SettledWidths = .any
    var traits: Traits = []

    static var zero: Summary { Summary() }

    mutating func add(_ next: Summary) {
      count += next.count
      items += next.items
      top = min(top, advance + next.top)
      bottom = max(bottom, advance + next.bottom)
      advance += next.advance
      leastKeptDepth = min(leastKeptDepth, next.leastKeptDepth)
      settledWidths.narrow(to: next.settledWidths)
      traits.formUnion(next.traits)
    }
  }

  /// What a query looks for, so that it can skip the chunks that lack it.
  struct Traits: OptionSet {
    let rawValue: UInt16

    static var isInFlow: Traits { Traits(rawValue: 1 << 0) }
    static var isUnderStickyHeader: Traits { Traits(rawValue: 1 << 1) }
    static var isInCarousel: Traits { Traits(rawValue: 1 << 2) }
    static var isDecorated: Traits { Traits(rawValue: 1 << 3) }
    /// Its column in a masonry depends on the heights of other flat sections.
    static var isAmongMasonrySections: Traits { Traits(rawValue: 1 << 4) }
    static var hasItems: Traits { Traits(rawValue: 1 << 5) }
    static var hasRows: Traits { Traits(rawValue: 1 << 6) }
    static var startsBlock: Traits { Traits(rawValue: 1 << 7) }
    static var isInMasonry: Traits { Traits(rawValue: 1 << 8) }
    static var hasSeam: Traits { Traits(rawValue: 1 << 9) }
    static var isBatch: Traits { Traits(rawValue: 1 << 10) }
    static var usesViewport: Traits { Traits(rawValue: 1 << 11) }
    static var isUnderStickyFooter: Traits { Traits(rawValue: 1 << 12) }
    /// It is in a section that has a minimum height, or is one.
    static var hasMinHeight: Traits { Traits(rawValue: 1 << 13) }
  }

  var container: Container
  var opensContainer: Bool
  var header: ItemBox?
  var footer: ItemBox?
  /// Whether the header or the footer has been measured as a share of the viewport.
  var headingUsesViewport: Bool = false
  var rows: RowBoxes

  /// The container's place, if a flow decides it. Otherwise it follows from the list's width.
  var track: Track?
  /// Nil if there are no rows, or once their places need finding afresh.
  var places: (any RowPlaces)?
  /// For the section that opens a carousel: how far that is scrolled, and how far it could be.
  var offset: Int = 0
  var overflow: Int = 0
  /// Whether any of its sizes has been measured.
  var wasMeasured: Bool = false
  /// What the earlier blocks of a masonry or a carousel leave, if this starts a block there.
  var handover: Handover?
  /// Only a section that opens an item of a masonry has one.
  var seam: SectionSeam?

  var startsBlock: Bool = true
  var top: Int = 0
  var rowsTop: Int = 0
  var bottom: Int = 0
  var advance: Int = 0
  /// The bottom edge of each container that ends with this section, innermost first.
  var closings: [Int] = []
  /// As of the last layout pass. A rope asks for this of every neighbour at each edit.
  private(set) var summary: Summary = Summary(count: 1)
  /// The sections that this box stands for, if it is only their place in a ``SectionBoxes``.
  private(set) var batch: SectionBatch?

  init(_ sizing: SectionSizing, header: ItemBox?, footer: ItemBox?, rows: RowBoxes) {
    container = sizing.container
    opensContainer = sizing.opensContainer
    self.header = header
    self.footer = footer
    self.rows = rows
  }

  init(_ batch: SectionBatch) {
    self = batch[0]
    self.batch = batch
    summary = batch.summary(ofFirst: batch.count)
    summary.traits.insert(.isBatch)
  }

  /// Takes a new container, header and footer.
  mutating func resize(to sizing: SectionSizing, header: ItemBox?, footer: ItemBox?) {
    if sizing.container.layout != container.layout { places = nil }
    if sizing.container.parent?.layout != container.parent?.layout { seam = nil }
    if sizing.container.layout.carousel == nil { offset = 0 }
    container = sizing.container
    opensContainer = sizing.opensContainer
    self.header = header
    self.footer = footer
  }

  var hasItems: Bool { header != nil || footer != nil || !rows.isEmpty }

  /// Whether any of its heights is more than a guess. Fixed ones, and those of rows that have moved here, were not measured here.
  var isPartlyKnown: Bool {
    wasMeasured
      || [header, self[.row(0)], footer].contains { $0.map { $0.settledWidths != .none } == true }
  }

  /// The depth of the innermost container that this section shares with the one before.
  var keptDepth: Int { opensContainer ? container.depth - 1 : container.depth }

  subscript(part: ItemAddress.Part) -> ItemBox? {
    switch part {
    case .header: header
    case .footer: footer
    case .row(let row): rows.items.indices.contains(row) ? rows.items[row] : nil
    }
  }

  /// Ends a layout pass. `spacing` is that which follows the section.
  mutating func summarize(settledWidths: SettledWidths, spacing: Int) {
    var traits = container.traits
    if seam != nil || places?.hasSeams == true { traits.insert(.hasSeam) }
    if hasItems { traits.insert(.hasItems) }
    if !rows.isEmpty { traits.insert(.hasRows) }
    if headingUsesViewport || rows.requests.total.usesViewport { traits.insert(.usesViewport) }
    if opensContainer && container.layout.minHeight?.isRatio == true {
      traits.insert(.usesViewport)
    }
    if startsBlock { traits.insert(.startsBlock) }
    if !opensContainer && container.layout.isMasonry { traits.insert(.isAmongMasonrySections) }
    // A background or a separator may show where only the spacing does.
    let end = max(bottom, closings.last ?? bottom) + (traits.contains(.isDecorated) ? spacing : 0)
    summary = Summary(
      count: 1, items: rows.count + (header == nil ? 0 : 1) + (footer == nil ? 0 : 1),
      advance: advance, top: top, bottom: end, leastKeptDepth: keptDepth,
      settledWidths: settledWidths, traits: traits)
  }

  /// Removes the rows at the old positions, and adds the others. Both are ascending.
  mutating func spliceRows(removing leaving: [Int], inserting arriving: [Arrival<RowBox>]) {
    guard !leaving.isEmpty || !arriving.isEmpty else { return }
    let oldCount = rows.count
    rows.splice(removing: leaving, inserting: arriving)
    let sameStart = min(leaving.first ?? oldCount, arriving.first?.position ?? rows.count)
    let arrivalsEnd = arriving.last.map { $0.position + $0.count } ?? 0
    let sameEnd = min(oldCount - 1 - (leaving.last ?? -1), rows.count - arrivalsEnd)
    if rows.isEmpty { places = nil }
    places?.rowsChanged(in: sameStart..<max(sameStart, rows.count - sameEnd), rows)
  }

  mutating func changeRow(_ row: Int, _ change: (inout RowBox) -> Void) {
    let old = rows[row]
    var new = old
    change(&new)
    rows[row] = new
    places?.rowChanged(at: row, from: old, rows)
  }
}
