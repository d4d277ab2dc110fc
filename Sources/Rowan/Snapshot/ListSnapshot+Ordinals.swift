import RowanStorage

/// Positions in reading order, across sections. Each costs O(log *n*).
extension ListSnapshot {
  /// The number of rows, headers and footers.
  var itemCount: Int { records.summary.items }

  /// How many rows come before `path`.
  func rows(before path: ItemPath) -> Int {
    let own = path.rowPath?.row ?? (path.isHeader ? 0 : records.ref(at: path.section).rowCount)
    return records.summary(before: path.section).rows + own
  }

  /// How many rows, headers and footers come before `path`.
  func items(before path: ItemPath) -> Int {
    let section = records.ref(at: path.section)
    let header = section.header == nil || path.isHeader ? 0 : 1
    let rows = path.rowPath?.row ?? (path.isHeader ? 0 : section.rowCount)
    return records.summary(before: path.section).items + header + rows
  }

  /// The path of the row that has `ordinal` rows before it.
  package func path(atOrdinal ordinal: Int) -> RowPath? {
    guard ordinal >= 0, let found = records.first(reaching: { $0.rows > ordinal }) else {
      return nil
    }
    return RowPath(section: found.index, row: ordinal - found.before.rows)
  }

  /// The path of the item that has `ordinal` items before it.
  func itemPath(atOrdinal ordinal: Int) -> ItemPath? {
    guard ordinal >= 0, let found = records.first(reaching: { $0.items > ordinal }) else {
      return nil
    }
    let section = records.ref(at: found.index)
    let row = ordinal - found.before.items - (section.header == nil ? 0 : 1)
    guard (0..<section.rowCount).contains(row) else {
      return row < 0 ? .header(found.index) : .footer(found.index)
    }
    return .row(RowPath(section: found.index, row: row))
  }
}
