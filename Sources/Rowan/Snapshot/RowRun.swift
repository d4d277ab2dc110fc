import RowanStorage

/// Rows that a snapshot holds as one: a single row, or all those of a `LazyRows`.
struct RowRun: RopeElement {
  enum Content {
    case row(RowRecord)
    case lazy(LazySlice)
  }

  /// Rows share a token only if they have the same id and look alike, so that the differ can
  /// pass over any number of them at once.
  struct EqualityToken: Equatable {
    var number: Int32

    static var none: EqualityToken { EqualityToken(number: 0) }
  }

  struct Summary: RopeSummary {
    var rows: Int = 0
    var lazyRuns: Int32 = 0
    /// The token that all have, or none. Nil for no runs at all.
    var token: EqualityToken?

    static var zero: Summary { Summary() }

    mutating func add(_ next: Summary) {
      rows += next.rows
      lazyRuns += next.lazyRuns
      if next.token != nil {
        token = token == nil || token == next.token ? next.token : EqualityToken.none
      }
    }
  }

  let content: Content
  let token: EqualityToken
  /// A part of the hash of a single row's id, so that a search need not visit each record.
  let shortHash: Int32

  init(_ record: RowRecord, token: EqualityToken = .none) {
    content = .row(record)
    self.token = token
    shortHash = Int32(truncatingIfNeeded: record.id.key.hash)
  }

  init(_ run: LazyRun) { self.init(LazySlice(run, 0..<run.count)) }

  init(_ slice: LazySlice) {
    content = .lazy(slice)
    token = .none
    shortHash = 0
  }

  var summary: Summary {
    switch content {
    case .row: Summary(rows: 1, token: token)
    case .lazy(let slice): Summary(rows: slice.count, lazyRuns: 1, token: token)
    }
  }

  var record: RowRecord? { if case .row(let record) = content { record } else { nil } }
  var lazy: LazySlice? { if case .lazy(let slice) = content { slice } else { nil } }

  /// The type that the rows' ids are of elements of.
  var model: ObjectIdentifier? { record?.id.key.model ?? lazy?.run.data.model }

  subscript(offset: Int) -> RowRef {
    switch content {
    case .row(let record): .record(record)
    case .lazy(let slice): slice[offset]
    }
  }
}
