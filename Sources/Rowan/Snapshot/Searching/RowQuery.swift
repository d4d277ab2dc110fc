/// A search for the rows with an id, which is the one that the user gave them or a ``RowID``.
struct RowQuery {
  /// Which lazy rows to look among.
  enum Reach {
    case allRows, builtRows
  }

  private let id: IDQuery
  private let whole: RowID?
  private let shortHashes: (Int32, Int32)
  private let reach: Reach

  init(_ given: IDQuery, reach: Reach = .allRows) {
    self.reach = reach
    whole = given.value(as: RowID.self)
    id = whole.map { IDQuery(exactly: $0.key) } ?? given
    let hashes = id.keys.map { Int32(truncatingIfNeeded: $0.hash) }
    shortHashes = (hashes[0], hashes[hashes.count - 1])
  }

  func finds(_ row: RowID) -> Bool { whole.map { $0 == row } ?? id.finds(row.key) }

  func finds(_ run: RowRun) -> Bool {
    guard run.shortHash == shortHashes.0 || run.shortHash == shortHashes.1 else { return false }
    return run.record.map { finds($0.id) } ?? false
  }

  func indices(in run: LazyRun, limit: Int) -> [Int] {
    if reach == .builtRows {
      return Array(run.built.filter { finds($0.value.id) }.keys.sorted().prefix(limit))
    }
    return indices(amongUnbuilt: run.data, limit: limit)
  }

  func indices(amongUnbuilt data: @autoclosure () -> RowData, limit: Int) -> [Int] {
    guard reach == .allRows else { return [] }
    let data = data()
    return mayFindLazyRow(of: data.model)
      ? id.keys.flatMap { data.indices(of: $0.value, limit: limit) } : []
  }

  /// The lazy sections that have such a row, ascending.
  func sections(in run: LazySectionRun) -> [Int] {
    guard reach == .allRows else { return run.built.keys.sorted() }
    return mayFindLazyRow(of: run.rows.model) ? id.keys.flatMap { run.rows.sections($0.value) } : []
  }

  private func mayFindLazyRow(of model: ObjectIdentifier) -> Bool {
    whole.map { $0.place == 0 && $0.key.model == model } ?? true
  }
}
