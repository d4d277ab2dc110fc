/// Decides when to say that one edge of a list or a section is near.
///
/// It says so when the edge comes near, and again only for data there that it has not seen. So a
/// spinner that comes and goes, or a page that fails, asks for nothing.
@MainActor
struct EdgeWatch {
  /// How many items at the edge are checked for being new. One may be a spinner in the collection.
  private static let checkedCount: Int = 2
  /// How many are read, so that deleting the last few uncovers nothing new.
  private static let readCount: Int = 12
  /// How many are remembered. A live log would otherwise fill this without end.
  private static let rememberedCount: Int = 64

  private let edge: ListEdge
  /// The data that has been at the edge since that came near, latest first. Nil while it is not near.
  private var seen: [RowID]?
  /// False once a shortened list has been reported, until the user acts. Placeholders that come and
  /// go with each failed request would otherwise retry without end.
  var reportsShortening: Bool = true

  init(_ edge: ListEdge) {
    self.edge = edge
  }

  /// Returns nil if the edge is not near, and else whether to say so again.
  ///
  /// It does not look while a page is loading, so whatever shows only during that is never taken for new data.
  mutating func update(_ region: VisibleRegion, didScroll: Bool, loader: PageLoader) -> Bool? {
    if didScroll { reportsShortening = true }
    guard !loader.isRunning else { return nil }
    let rowsInView = region.items.count { $0.path.rowPath != nil }
    let beyond = region.counts(beyond: edge)
    let isNear = beyond.rows <= rowsInView && beyond.items - beyond.rows <= region.items.count + 2
    let distance = edge == .start ? region.distanceFromStart : region.distanceFromEnd
    guard isNear || distance <= region.edgeTolerance else {
      // A spinner can push the edge just out of reach, and bring it back when it goes.
      if didScroll || beyond.items > 2 * region.items.count + 4 { seen = nil }
      return nil
    }

    let items = region.snapshot.dataItems(in: region.sections, from: edge, limit: Self.readCount)
    // A source that has changed in place cannot say which rows it had. Its update is on the way.
    guard !items.contains(where: { SourceData.isUnknown($0.id.key) }) else {
      return seen == nil ? nil : false
    }
    // A carousel is new when it comes to the edge, and its rows only when its own end is near.
    let carousels = items.map { region.carouselID(around: $0) ?? $0.id }
    let data = isNear ? items.map(\.id) : carousels
    if reportsShortening, isShortened(to: data, in: region) {
      reportsShortening = false
      seen = nil
    }
    let isNew = seen.map { !data.prefix(Self.checkedCount).allSatisfy($0.contains) } ?? true
    var known: Set<RowID> = []
    let latest = (data + carousels + (seen ?? [])).filter { known.insert($0).inserted }
    seen = Array(latest.prefix(Self.rememberedCount))
    return isNew
  }

  /// Whether the data at the edge has gone, and left too little to scroll away from it and back.
  private func isShortened(to data: [RowID], in region: VisibleRegion) -> Bool {
    guard let outermost = seen?.prefix(Self.checkedCount), outermost.count == Self.checkedCount,
      !outermost.contains(where: data.contains)
    else { return false }
    return region.counts(beyond: .start).items + region.counts(beyond: .end).items
      <= region.items.count
  }
}

extension VisibleRegion {
  /// An id for the outermost carousel around an item, of those inside this region.
  fileprivate func carouselID(around item: SnapshotRow) -> RowID? {
    let sections = snapshot.sections(around: item.path.section)
    let outermost = sections.last { $0.container.depth > depth && $0.container.layout.isCarousel }
    return outermost.map { RowID(key: $0.name, place: 0) }
  }
}
