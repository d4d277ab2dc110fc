/// A flat section of a snapshot, which may not be built yet. Only ``record`` builds it.
enum SectionRef {
  case record(SectionRecord)
  case lazy(LazySectionRun, index: Int)

  var record: SectionRecord {
    switch self {
    case .record(let record): record
    case .lazy(let run, let index): run.record(at: index)
    }
  }

  var builtRecord: SectionRecord? {
    switch self {
    case .record(let record): record
    case .lazy(let run, let index): run.built[index]
    }
  }

  var id: SectionID {
    switch self {
    case .record(let record): record.id
    case .lazy(let run, let index): run.built[index]?.id ?? run.id(at: index)
    }
  }

  var container: Container {
    switch self {
    case .record(let record): record.container
    case .lazy(let run, _): run.container
    }
  }

  var background: Background? {
    switch self {
    case .record(let record): record.background
    case .lazy(let run, _): run.background
    }
  }

  var rowCount: Int {
    switch self {
    case .record(let record): record.rows.count
    case .lazy(let run, let index): run.rowCounts[index].count
    }
  }

  var header: RowRef? {
    switch self {
    case .record(let record): record.header
    case .lazy(let run, let index): run.headers.map { .lazy($0, index: index) }
    }
  }

  var footer: RowRef? {
    switch self {
    case .record(let record): record.footer
    case .lazy(let run, let index): run.footers.map { .lazy($0, index: index) }
    }
  }

  /// The first rows that `query` finds.
  func rows(matching query: RowQuery, limit: Int) -> [Int] {
    guard case .lazy(let run, let index) = self, run.built[index] == nil else {
      return record.rows.rows(matching: query, limit: limit)
    }
    return query.indices(amongUnbuilt: run.rows.data(index), limit: limit)
  }
}
