import RowanStorage

/// Showing a row somewhere other than where it was rendered. Each costs O(log *n*).
extension ListSnapshot {
  func moving(_ source: RowPath, count: Int = 1, to destination: RowPath) -> ListSnapshot {
    var snapshot = self
    var rows = records[source.section].rows
    let moved = rows.runs.replace(source.row..<source.row + count, with: [])
    snapshot.replaceRows(in: source.section, with: rows)
    rows = snapshot.records[destination.section].rows
    rows.runs.replace(destination.row..<destination.row, with: moved)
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
