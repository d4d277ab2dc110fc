import RowanStorage

/// Showing a row somewhere other than where it was rendered. Each costs O(log *n*).
extension ListSnapshot {
  func moving(_ source: RowPath, to destination: RowPath) -> ListSnapshot {
    var snapshot = self
    var rows = records[source.section].rows
    let moved = rows.remove(at: source.row)
    snapshot.replaceRows(in: source.section, with: rows)
    rows = snapshot.records[destination.section].rows
    rows.insert(moved, at: destination.row)
    snapshot.replaceRows(in: destination.section, with: rows)
    return snapshot
  }

  private mutating func replaceRows(in section: Int, with rows: RowList) {
    let record = records[section].with(rows: rows)
    records.replace(at: section, with: record)
  }
}

extension RowList {
  @discardableResult
  mutating func remove(at row: Int) -> RowRun {
    cut(before: row + 1)
    let index = cut(before: row)
    let removed = runs[index]
    runs.replaceSubrange(index..<index + 1, with: [])
    return removed
  }

  mutating func insert(_ run: RowRun, at row: Int) {
    let index = cut(before: row)
    runs.replaceSubrange(index..<index, with: [run])
  }

  /// Makes a run start at `row`, and returns its position among the runs.
  @discardableResult
  private mutating func cut(before row: Int) -> Int {
    guard row < count else { return runs.count }
    let spot = locate(row)
    guard spot.offset > 0, let slice = spot.run.lazy else { return spot.index }
    let parts = [slice.part(0..<spot.offset), slice.part(spot.offset..<slice.count)]
    runs.replaceSubrange(spot.index..<spot.index + 1, with: parts.map { RowRun($0) })
    return spot.index + 1
  }
}
