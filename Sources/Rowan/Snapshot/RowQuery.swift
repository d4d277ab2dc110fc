/// A search for the rows with an id, which is the one that the user gave them or a ``RowID``.
struct RowQuery {
  /// Which lazy rows to look among.
  enum Reach {
    case allRows, builtRows
  }

  let shortHash: Int32
  private let value: Any
  private let whole: RowID?
  private let isMatch: (RowID) -> Bool
  private let reach: Reach

  init(_ id: some Hashable, reach: Reach = .allRows) {
    self.reach = reach
    whole = id as? RowID
    if let whole {
      value = whole.key.value
      isMatch = { $0 == whole }
    } else {
      value = id
      isMatch = { $0.value() == id }
    }
    shortHash = Int32(truncatingIfNeeded: whole?.key.hash ?? id.hashValue)
  }

  /// A search for every row that one element yields.
  init(key: Key) {
    reach = .allRows
    whole = RowID(key: key, place: 0)
    value = key.value
    isMatch = { $0.key == key }
    shortHash = Int32(truncatingIfNeeded: key.hash)
  }

  func finds(_ id: RowID) -> Bool { isMatch(id) }

  func finds(_ run: RowRun) -> Bool { run.record.map { isMatch($0.id) } ?? false }

  func indices(in run: LazyRun, limit: Int) -> [Int] {
    if reach == .builtRows {
      return Array(run.built.filter { isMatch($0.value.id) }.keys.sorted().prefix(limit))
    }
    return indices(amongUnbuilt: run.data, limit: limit)
  }

  func indices(amongUnbuilt data: @autoclosure () -> RowData, limit: Int) -> [Int] {
    guard reach == .allRows else { return [] }
    let data = data()
    return mayFindLazyRow(of: data.model) ? data.indices(of: value, limit: limit) : []
  }

  /// The lazy sections that have such a row, ascending.
  func sections(in run: LazySectionRun) -> [Int] {
    guard reach == .allRows else { return run.built.keys.sorted() }
    return mayFindLazyRow(of: run.rows.model) ? run.rows.sections(value) : []
  }

  private func mayFindLazyRow(of model: ObjectIdentifier) -> Bool {
    whole.map { $0.place == 0 && $0.key.model == model } ?? true
  }
}
