/// A row, header or footer, and its place in the list.
public struct PlacedItem {
  /// What it shows, and its path.
  public let row: SnapshotRow
  /// Its frame, from the top left corner of the list's content.
  public let frame: Frame
  /// Whether it is a sticky header or footer, which is drawn over the rows.
  public let isSticky: Bool
  /// The part of its frame to draw, which is all of it unless a carousel's edge cuts it off.
  public let visibleFrame: Frame
}

/// The frames of a snapshot's sections and rows.
///
/// ```swift
/// let layout = ListLayout(ListSnapshot(ChoreList(initial: chores)), width: 40)
/// let frame = layout.frame(of: RowPath(section: 0, row: 1))
/// ```
///
/// In a live list, a self-sizing row has an estimated height until it comes near the viewport. A
/// layout is a value, and always has a frame for just the items of its snapshot.
@MainActor
public struct ListLayout {
  /// Sums of pixels in points can be off by less than this.
  nonisolated static let epsilon: Double = 1e-6

  /// The sections and rows that are laid out.
  public internal(set) var snapshot: ListSnapshot = ListSnapshot()
  var geometry: ListGeometry
  let measurer: CheckedMeasurer

  /// Lays out a snapshot, and measures every row.
  ///
  /// - Complexity: O(*n*).
  public init(
    _ snapshot: ListSnapshot, width: Double, measurer: any ElementMeasurer = CellMeasurer()
  ) {
    let measurer = CheckedMeasurer(measurer, log: DiagnosticLog())
    self.init(estimating: snapshot, width: width, measurer: measurer)
    measureAll()
  }

  init(estimating snapshot: ListSnapshot, width: Double, measurer: CheckedMeasurer) {
    var check = SizeCheck()
    let metrics = measurer.metrics
    self.measurer = measurer
    geometry = ListGeometry(
      width: check.size(width, "a width"), scale: metrics.scale, textScale: metrics.textScale,
      estimatedHeight: metrics.estimatedRowHeight, isRightToLeft: metrics.isRightToLeft)
    measurer.log.add(Diagnostic(check, in: "The list"))
    let everything = Changeset(sections: Changes(inserted: Array(snapshot.records.indices)))
    apply(ListChange(from: ListSnapshot(), to: snapshot, by: everything))
    guard snapshot.lazyRowCount > 0 else { return }
    snapshot.records.forEachBuiltRecord { index, section in
      takeWidthsOfFixedRows(in: section, at: index) { slice in
        slice.run.built.keys.filter(slice.indices.contains)
      }
    }
    geometry.layOut()
  }

  var metrics: LayoutMetrics { measurer.metrics }

  /// The list's width.
  public var width: Double { geometry.width }
  /// The height of all the list's content.
  public var height: Double { geometry.height }
  /// The bad sizes and other misuse that have been noticed.
  public var diagnostics: [Diagnostic] { measurer.log.entries }

  /// The frame of the row at `path`, if there is one.
  ///
  /// - Complexity: O(log *n*).
  public func frame(of path: RowPath) -> Frame? { frame(of: ItemPath.row(path)) }

  /// The frame of a row, header or footer, before any sticking.
  ///
  /// - Complexity: O(log *n*).
  public func frame(of path: ItemPath) -> Frame? { geometry.placement(of: path.address)?.frame }

  /// The frame of a flat section or, with `includingNested`, of the whole section that it is part of.
  ///
  /// - Complexity: O(log *n*).
  public func frame(ofSection index: Int, includingNested: Bool = false) -> Frame? {
    geometry.area(ofSection: index, withNested: includingNested)?.frame
  }

  /// How far the carousel that a flat section is or is in has been scrolled. Nil if there is none.
  ///
  /// Frames have this taken off already. It grows in the direction of reading.
  ///
  /// - Complexity: O(log *n*).
  public func offset(ofSection index: Int) -> Double? {
    geometry.carousels(around: index).first.flatMap(geometry.carousel)?.offset
  }

  /// The rows, headers and footers that overlap `area`, in reading order, before any sticking.
  /// Those that a carousel hides are left out.
  ///
  /// - Complexity: O(log *n*) for each, and for the search.
  public func items(in area: Frame) -> [PlacedItem] {
    geometry.placements(in: Band(minY: area.y, maxY: area.maxY))
      .filter { $0.area.visibleFrame.overlapsAcross(area) }
      .compactMap { item($0, isSticky: false) }
  }

  /// What shows through `viewport`, in drawing order: sticky headers and footers come last, where they stick.
  ///
  /// - Complexity: O(log *n*) for each, and for the search.
  public func visibleItems(in viewport: Frame) -> [PlacedItem] {
    let loose = items(in: viewport).filter {
      !snapshot.records.ref(at: $0.row.path.section).container.layout.isSticky(
        $0.row.path.address.part)
    }
    return loose + stickyItems(in: viewport)
  }

  /// The sticky headers and footers that are away from their own places, in reading order.
  ///
  /// - Complexity: O(log *n*) for each section in the viewport.
  public func stuckItems(in viewport: Frame) -> [PlacedItem] {
    stickyItems(in: viewport).filter { $0.frame != frame(of: $0.row.path) }
      .sorted { $0.row.path < $1.row.path }
  }

  /// In drawing order.
  func stickyItems(in viewport: Frame) -> [PlacedItem] {
    geometry.stickyItems(in: Band(minY: viewport.y, maxY: viewport.maxY))
      .compactMap { item($0, isSticky: true) }
  }

  /// The item at a path, where it sticks if it does.
  func shownItem(at path: ItemPath, in viewport: Frame) -> PlacedItem? {
    let sticky = path.rowPath == nil ? stickyItems(in: viewport) : []
    return sticky.first { $0.row.path == path } ?? item(at: path)
  }

  func item(at path: ItemPath) -> PlacedItem? {
    geometry.placement(of: path.address).flatMap { item($0, isSticky: false) }
  }

  /// The row, header or footer at a point, before any sticking.
  ///
  /// - Complexity: O(log *n*).
  public func item(atX x: Double, y: Double) -> PlacedItem? {
    geometry.placements(.withHeight, in: Band(minY: y, maxY: y.nextUp)).last {
      $0.area.visibleFrame.contains(x: x, y: y)
    }
    .flatMap { item($0, isSticky: false) }
  }

  /// The elements of an item, placed within its frame.
  ///
  /// - Complexity: O(*n*) for *n* elements.
  public func elements(of item: PlacedItem) -> [PlacedElement] {
    elements(of: item.row, size: item.frame)
  }

  package func elements(of row: SnapshotRow, size: Frame) -> [PlacedElement] {
    RowLayout(row, width: size.width, height: size.height, checkedMeasurer: measurer).elements
  }

  /// The carousels that a flat section is or is in, innermost first, by the sections that open them.
  package func carousels(around section: Int) -> [Int] { geometry.carousels(around: section) }

  /// Whether the frames are in terminal cells, and not in points.
  package var isInCells: Bool { measurer.base is CellMeasurer }

  /// - Complexity: O(*r*) for *r* sections and runs of rows.
  func checkInvariants() throws {
    try geometry.checkInvariants(rowCounts: snapshot.records.rowCounts)
  }

  private func item(_ placement: ListGeometry.Placement, isSticky: Bool) -> PlacedItem? {
    snapshot[ItemPath(address: placement.address)].map {
      PlacedItem(
        row: $0, frame: placement.frame, isSticky: isSticky,
        visibleFrame: placement.area.visibleFrame)
    }
  }
}

extension ListGeometry.Placement {
  var path: ItemPath { ItemPath(address: address) }
}

extension Frame {
  /// A frame of no width overlaps an area if it lies within it.
  func overlapsAcross(_ area: Frame) -> Bool { x < area.maxX && (maxX > area.x || x >= area.x) }
}
