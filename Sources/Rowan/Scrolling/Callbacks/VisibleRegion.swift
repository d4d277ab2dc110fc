/// What shows of the list, or of one section.
@MainActor
struct VisibleRegion {
  let layout: ListLayout
  private(set) var sections: Range<Int>
  /// How many sections are around the rows, itself included. Zero for the list.
  private(set) var depth: Int = 0
  /// In reading order, at their distances from the top of the list's viewport.
  private(set) var items: [VisibleItem] = []
  /// The headers and footers that show, and are not among the items.
  private(set) var otherItems: [VisibleItem] = []
  private(set) var distanceFromStart: Double
  private(set) var distanceFromEnd: Double
  /// How near an edge counts as there. It is a screen where carousels make a count of rows mislead.
  private(set) var edgeTolerance: Double = ListLayout.epsilon

  /// Nil if a renderer lays the rows out itself.
  private var viewport: ListViewport?

  /// An item of no height may be there only to appear.
  init(_ viewport: ListViewport, includesEmptyItems: Bool) {
    self.viewport = viewport
    layout = viewport.layout
    sections = viewport.sections
    distanceFromStart = viewport.offset
    distanceFromEnd = viewport.distanceFromEnd
    if layout.geometry.hasCarousels { edgeTolerance = viewport.length }
    if includesEmptyItems { otherItems = viewport.stuckItems }
    viewport.searchVisibleItems(includesEmptyItems ? .all : .withHeight) { item in
      items.append(item)
      return true
    }
  }

  /// The rows count as wholly in view, and the distances are estimates. A header shows with any row
  /// of its section, since a table may pin it, and a footer with the last.
  init(rows: [RowPath], in layout: ListLayout) {
    self.layout = layout
    sections = layout.snapshot.records.indices
    let frames = rows.compactMap { layout.frame(of: $0) }
    distanceFromStart = frames.first?.y ?? layout.height
    distanceFromEnd = layout.height - (frames.last?.maxY ?? 0)
    items = zip(rows, frames).map { [distanceFromStart] row, frame in
      VisibleItem(path: .row(row), distance: frame.y - distanceFromStart, length: frame.height)
    }
    guard let first = rows.first, let last = rows.last else { return }
    let endsSection = last.row == layout.snapshot.records[last.section].rows.count - 1
    let paths = (first.section...last.section).flatMap { [ItemPath.header($0), .footer($0)] }
    otherItems = paths.dropLast(endsSection ? 0 : 1).map {
      VisibleItem(path: $0, distance: 0, length: 0)
    }
  }

  var snapshot: ListSnapshot { layout.snapshot }

  /// The flat sections that show, empty ones too.
  var visibleSections: [Int] {
    viewport.map { layout.geometry.sections(in: $0.band) } ?? otherItems.map(\.path.section)
  }

  /// The part of this region that is in the section at `depth` around a flat section.
  func narrowed(toDepth depth: Int, around member: Int) -> VisibleRegion {
    var region = self
    region.sections = layout.geometry.sections(ofDepth: depth, around: member)
    region.depth = depth
    region.items = items.filter { region.sections.contains($0.path.section) }
    let first = region.sections.lowerBound
    if viewport != nil, let carousel = CarouselViewport(first, in: layout) {
      region.items.removeAll { carousel.item(containing: $0.path) == nil }
      region.distanceFromStart = carousel.offset
      region.distanceFromEnd = carousel.distanceFromEnd
      region.edgeTolerance = carousel.length
    } else if let frame = layout.frame(ofSection: first, includingNested: true) {
      region.distanceFromStart = max(0, distanceFromStart - frame.y)
      region.distanceFromEnd = max(0, distanceFromEnd - (layout.height - frame.maxY))
    }
    return region
  }

  var status: ScrollStatus {
    let rows = items.filter { $0.path.rowPath != nil && $0.length > 0 }.compactMap { item in
      snapshot[item.path].map { (row: $0, distance: item.distance) }
    }
    return ScrollStatus(
      distanceFromStart: distanceFromStart, distanceFromEnd: distanceFromEnd, snapshot: snapshot,
      rows: rows)
  }

  /// How many rows, and how many items of any kind, lie beyond what shows.
  func counts(beyond edge: ListEdge) -> (rows: Int, items: Int) {
    let start = snapshot.records.summary(before: sections.lowerBound)
    let end = snapshot.records.summary(before: sections.upperBound)
    guard let path = (edge == .start ? items.first : items.last)?.path else {
      return (end.rows - start.rows, end.items - start.items)
    }
    let before = (rows: snapshot.rows(before: path), items: snapshot.items(before: path))
    guard edge == .end else { return (before.rows - start.rows, before.items - start.items) }
    return (end.rows - before.rows - (path.rowPath == nil ? 0 : 1), end.items - before.items - 1)
  }
}
