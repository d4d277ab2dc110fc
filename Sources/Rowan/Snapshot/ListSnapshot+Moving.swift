import RowanStorage

/// Showing a row somewhere other than where it was rendered. Each costs O(log *n*).
extension ListSnapshot {
  func moving(_ source: RowPath, count: Int = 1, to destination: RowPath) -> ListSnapshot {
    var snapshot = self
    var rows = records[source.section].rows
    let moved = rows.removeSubrange(source.row..<source.row + count)
    snapshot.replaceRows(in: source.section, with: rows)
    rows = snapshot.records[destination.section].rows
    rows.insert(moved, at: destination.row)
    snapshot.replaceRows(in: destination.section, with: rows)
    return snapshot
  }

  /// For a node of an outline, how many of the rows after it are inside it.
  ///
  /// - Complexity: O(*n*) in those rows.
  package func descendantCount(of path: RowPath) -> Int {
    records[path.section].rows[path.row].descendantCount
  }

  private mutating func replaceRows(in section: Int, with rows: RowList) {
    let record = records[section].with(rows: rows)
    records.replace(at: section, with: record)
  }
}

extension RowList {
  @discardableResult
  mutating func removeSubrange(_ rows: Range<Int>) -> [RowRun] {
    let start = cut(before: rows.lowerBound)
    let positions = start..<cut(before: rows.upperBound)
    defer { runs.replaceSubrange(positions, with: []) }
    return runs.elements(in: positions)
  }

  fileprivate mutating func insert(_ moved: [RowRun], at row: Int) {
    let index = cut(before: row)
    runs.replaceSubrange(index..<index, with: moved)
  }

  /// Makes a run start at `row`, and returns its position among the runs.
  private mutating func cut(before row: Int) -> Int {
    guard row < count else { return runs.count }
    let spot = locate(row)
    guard spot.offset > 0, let slice = spot.run.lazy else { return spot.index }
    let parts = [slice.part(0..<spot.offset), slice.part(spot.offset..<slice.count)]
    runs.replaceSubrange(spot.index..<spot.index + 1, with: parts.map { RowRun($0) })
    return spot.index + 1
  }
}
