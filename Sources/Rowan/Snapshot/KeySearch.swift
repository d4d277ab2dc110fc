/// Finds which of some keys no row of a snapshot has. It builds nothing.
struct KeySearch {
  /// How many keys it is quicker to seek one by one than to read the key of every row.
  private static let searchLimit: Int = 16

  private var keys: Set<Key>
  /// For a key, the lazy rows that are known not to have it.
  private let skipped: [Key: Series?]

  init(_ keys: Set<Key>, skipping skipped: [Key: Series?] = [:]) {
    self.keys = keys
    self.skipped = skipped
  }

  /// - Complexity: O(*n*).
  func missing(from snapshot: ListSnapshot) -> Set<Key> {
    var search = self
    snapshot.records.visit(choosing: { _ in [] }) { _, section in
      section.record.rows.runs.visit { _, run in
        if let record = run.record { search.keys.remove(record.id.key) }
        return !search.keys.isEmpty
      }
      return !search.keys.isEmpty
    }
    return search.missing(fromLazyRowsOf: snapshot)
  }

  /// - Complexity: O(*n*) in the lazy rows of the keys' models.
  func missing(fromLazyRowsOf snapshot: ListSnapshot) -> Set<Key> {
    guard !keys.isEmpty else { return [] }
    var search = self
    snapshot.records.runs.search(where: { $1.lazyRows > 0 }) { _, _, sections in
      if let run = sections.slice?.run { search.removeKeys(in: run) }
      sections.record?.rows.forEachLazySlice { slice, _ in
        search.removeKeys(in: slice.run.data, of: slice.run.series)
      }
      return !search.keys.isEmpty
    }
    return search.keys
  }

  private mutating func removeKeys(in data: RowData, of series: Series) {
    let sought = keys.filter { $0.model == data.model && skipped[$0] != series }
    if sought.count <= Self.searchLimit || data is SourceData {
      keys.subtract(sought.filter { !data.indices(of: $0.value, limit: 1).isEmpty })
    } else {
      removeAllKeys(in: data)
    }
  }

  private mutating func removeAllKeys(in data: RowData) {
    for index in 0..<data.count { keys.remove(data.key(at: index)) }
  }

  private mutating func removeKeys(in run: LazySectionRun) {
    let sought = keys.filter { $0.model == run.rows.model }
    if sought.count <= Self.searchLimit {
      keys.subtract(sought.filter { !run.rows.sections($0.value).isEmpty })
    } else {
      for index in 0..<run.count { removeAllKeys(in: run.rows.data(index)) }
    }
  }
}
