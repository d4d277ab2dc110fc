/// The items on one side of another, nearest first. Reading order is that of the top bars, the list, the overlays and
/// the bottom bars.
package struct ReadingOrder: Sequence, IteratorProtocol {
  fileprivate let snapshot: ListSnapshot
  /// How many items of the list come before the last one that was given. It is negative in the top bars.
  fileprivate var ordinal: Int
  fileprivate let step: Int

  /// - Complexity: O(log *n*).
  package mutating func next() -> SnapshotRow? {
    ordinal += step
    if let path = snapshot.itemPath(atOrdinal: ordinal) { return snapshot[path] }
    let index = snapshot.topBarRowCount + (ordinal < 0 ? ordinal : ordinal - snapshot.itemCount)
    return snapshot.fixed.indices.contains(index) ? snapshot.row(snapshot.fixed[index]) : nil
  }

  /// Going forwards, passes the rest of the `LazySections` or the `LazyRows` that the last item is in.
  mutating func skipLazyItems() {
    guard let path = snapshot.itemPath(atOrdinal: ordinal) else { return }
    let sections = snapshot.records.runs.locate(path.section)
    guard sections.run.slice == nil, let row = path.rowPath?.row else {
      let end = path.section - sections.offset + sections.run.summary.sections
      return ordinal = snapshot.records.summary(before: end).items - 1
    }
    let rows = snapshot.records[path.section].rows.runs.locate(row)
    ordinal += rows.run.summary.rows - rows.offset - 1
  }
}

extension ListSnapshot {
  /// With no path, it has every item.
  package func items(after path: ItemPath?, isForward: Bool = true) -> ReadingOrder {
    let end = isForward ? -topBarRowCount - 1 : itemCount + fixed.count - topBarRowCount
    return ReadingOrder(
      snapshot: self, ordinal: path.flatMap(ordinal(of:)) ?? end, step: isForward ? 1 : -1)
  }

  /// Some items of the list, and all the fixed rows.
  ///
  /// - Complexity: O(*k* log *k*) for *k* items.
  package func inReadingOrder(_ items: [SnapshotRow]) -> [SnapshotRow] {
    let rows = fixedRows
    return rows[..<topBarRowCount] + items.sorted { $0.path < $1.path } + rows[topBarRowCount...]
  }

  /// They are the first of the ``fixedRows``.
  package var topBarRowCount: Int { fixed.count { $0.place.readingRank < 0 } }

  private func ordinal(of path: ItemPath) -> Int? {
    guard path.isFixed else { return items(before: path) }
    return fixed.firstIndex { $0.path == path }.map {
      $0 - topBarRowCount + ($0 < topBarRowCount ? 0 : itemCount)
    }
  }
}
