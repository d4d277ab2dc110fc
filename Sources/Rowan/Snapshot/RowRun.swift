import RowanStorage

/// Rows that a snapshot holds as one: a single row, or all those of a `LazyRows`.
struct RowRun: ListRun {
  enum Content {
    case row(RowRecord)
    case lazy(LazySlice<LazyRun>)
  }

  struct Summary: RopeSummary, RunSummary {
    var rows: Int = 0
    var lazyRuns: Int = 0
    static var zero: Summary { Summary() }
    var length: Int { rows }

    mutating func add(_ next: Summary) {
      rows += next.rows
      lazyRuns += next.lazyRuns
    }
  }

  let content: Content

  /// A part of the hash of a single row's id, so that a search need not visit each record.
  let shortHash: Int32

  init(_ record: RowRecord) {
    content = .row(record)

    shortHash = Int32(truncatingIfNeeded: record.id.key.hash)
  }

  init(_ run: LazyRun) { self.init(LazySlice(run)) }

  init(_ slice: LazySlice<LazyRun>) {
    content = .lazy(slice)

    shortHash = 0
  }

  var summary: Summary {
    switch content {
    case .row: Summary(rows: 1)
    case .lazy(let slice): slice.summary
    }
  }

  var record: RowRecord? { if case .row(let record) = content { record } else { nil } }
  var slice: LazySlice<LazyRun>? { if case .lazy(let slice) = content { slice } else { nil } }

  /// The type that the rows' ids are of elements of.
  var model: ObjectIdentifier? { record?.id.key.model ?? slice?.run.data.model }

  subscript(offset: Int) -> RowRef {
    switch content {
    case .row(let record): .record(record)
    case .lazy(let slice): slice[offset]
    }
  }
}
