/// Where a list or a section is scrolled to, and what shows there.
///
/// For a carousel, the top of the viewport stands for the leading edge.
@MainActor
public struct ScrollStatus {
  /// How far the top of the viewport is from the top of the content. Rows that have never been near
  /// the viewport count at their estimates.
  public let distanceFromStart: Double
  /// How far the bottom of the viewport is from the bottom of the content, counted likewise.
  public let distanceFromEnd: Double

  let snapshot: ListSnapshot
  let rows: [(row: SnapshotRow, distance: Double)]
  /// A position that the list has yet to get back to.
  var awaitedPosition: Any?

  /// The ids of this type of the rows in view, in reading order, each once. A row that is wholly
  /// under a sticky header is not in view.
  ///
  /// - Complexity: O(*n*) in the rows in view.
  public func visibleIDs<ID: Hashable>(_ type: ID.Type) -> [ID] {
    var seen: Set<ID> = []
    return rows.compactMap { $0.row.id.value(as: type) }.filter { seen.insert($0).inserted }
  }

  /// The place of the first row in view that has an id of this type, if there is one.
  ///
  /// While the list waits to restore a position, this is that position, so that storing it at each
  /// scroll loses nothing.
  ///
  /// - Complexity: O(*n*) in the rows in view.
  public func position<ID: Hashable>(_ type: ID.Type) -> ListPosition<ID>? {
    if let awaited = awaitedPosition as? ListPosition<ID> { return awaited }
    for (row, distance) in rows {
      guard let id = row.id.value(as: type), let path = row.path.rowPath else { continue }
      let siblings = snapshot.records[path.section].rows
      let first = (0..<path.row).last { siblings[$0].id.value() != id }.map { $0 + 1 } ?? 0
      return ListPosition(
        id: id, offset: distance, section: row.section.name.description,
        occurrence: path.row - first)
    }
    return nil
  }

  /// Whether a handler that was told of `other` has nothing to learn from this. A carousel has not
  /// scrolled when its rows move up or down with the list.
  func isSame(as other: ScrollStatus, isCarousel: Bool) -> Bool {
    distanceFromStart == other.distanceFromStart && distanceFromEnd == other.distanceFromEnd
      && (awaitedPosition == nil) == (other.awaitedPosition == nil)
      && rows.elementsEqual(other.rows) {
        $0.row.id == $1.row.id && (isCarousel || $0.distance == $1.distance)
      }
  }
}
