import RowanStorage

/// Says which items of a scroller may keep the reader's place across one change.
///
/// `scrollAnchor(_:)` decides where the user has given it. All that Rowan infers otherwise is here.
@MainActor
final class AnchorRoles {
  enum Role {
    case content
    /// It keeps the place only if no content shows.
    case auxiliary
    /// It never does. Following a spinner past the page that arrives would ask for the next.
    case excluded
  }

  /// One end of the scroller's data.
  private struct DataEdge {
    /// The outermost item of data. All beyond it is written out.
    var item: ItemPath?
    /// Whether that item is a spinner in the data's own collection.
    var isLoadingRow: Bool = false
    /// Whether the app loads more when the reader comes near.
    var loads: Bool
    var gainsData: Bool = false
  }

  private let old: any Viewport
  private let new: any Viewport
  private let paths: PathFollower
  /// The edges for which there is an `onNearStart` or an `onNearEnd`.
  private let watchedEdges: [ListEdge]
  private lazy var start: DataEdge = dataEdge(.start)
  private lazy var end: DataEdge = dataEdge(.end)

  init(from old: any Viewport, to new: any Viewport, paths: PathFollower, watchedEdges: [ListEdge])
  {
    self.old = old
    self.new = new
    self.paths = paths
    self.watchedEdges = watchedEdges
  }

  func role(of path: ItemPath) -> Role {
    let item = old.snapshot[path]
    if let isAnchor = item?.options?.isScrollAnchor { return isAnchor ? .content : .excluded }
    if let item, old.snapshot.isFromCollection(item) {
      return isLoadingRow(path) ? .excluded : .content
    }
    if foldsOrUnfolds(path) { return .content }
    if isAfterData(path) {
      let givesWay = end.loads || old.item(beside: path, .backward) == end.item
      return givesWay && end.gainsData ? .excluded : .auxiliary
    }
    if isBeforeData(path), start.loads { return start.gainsData ? .excluded : .auxiliary }
    if path.isFooter { return .auxiliary }
    // A header gives way to its own rows, so that history can load between them.
    if path.isHeader {
      return old.scroller != .list || old.snapshot.isFolded(path.section) ? .content : .auxiliary
    }
    return .content
  }

  func isAfterData(_ path: ItemPath) -> Bool { end.item.map { $0 < path } ?? false }

  /// A spinner that is the collection's first element counts as before the data too.
  func isBeforeData(_ path: ItemPath) -> Bool { start.item.map { path <= $0 } ?? false }

  func foldsOrUnfolds(_ path: ItemPath) -> Bool {
    guard path.isHeader, let section = paths.newSection(of: path.section) else { return false }
    return old.snapshot.isFolded(path.section) != new.snapshot.isFolded(section)
  }

  private func isLoadingRow(_ path: ItemPath) -> Bool {
    guard !watchedEdges.isEmpty, paths.changeset.isStructural else { return false }
    return [start, end].contains { $0.isLoadingRow && $0.item == path }
  }

  private func dataEdge(_ edge: ListEdge) -> DataEdge {
    let outermost = old.snapshot.dataItems(in: old.sections, from: edge, limit: 1).first?.path
    let writtenOut = old.snapshot.items(in: old.sections, from: edge).prefix {
      $0.path != outermost
    }
    let isWatched = watchedEdges.contains(edge)
    let arrivals = new.snapshot.dataItems(in: new.sections, from: edge, limit: 2).map(\.path)
    let isNew = arrivals.map { paths.reversed.newPath(of: $0) == nil }

    var data = DataEdge(loads: isWatched || writtenOut.contains { $0.options?.onAppear != nil })
    data.item = outermost.flatMap(old.item(containing:))
    // Treat the outermost row as a spinner if rows are inserted on its inner side.
    data.isLoadingRow =
      isWatched && isNew == [false, true] && outermost.flatMap(paths.newPath) == arrivals.first
    data.gainsData = data.isLoadingRow || isNew.first == true
    return data
  }
}
