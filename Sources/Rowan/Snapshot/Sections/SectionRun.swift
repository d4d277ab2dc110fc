import RowanStorage

/// Flat sections that a snapshot holds as one: a single section, or those of a `LazySections`.
enum SectionRun: ListRun {
  struct Summary: RopeSummary, RunSummary {
    var sections: Int = 0
    var rows: Int = 0
    var lazyRows: Int = 0
    /// Rows, headers and footers.
    var items: Int = 0
    var lazyRuns: Int = 0

    static var zero: Summary { Summary() }
    var length: Int { sections }

    mutating func add(_ next: Summary) {
      sections += next.sections
      rows += next.rows
      lazyRows += next.lazyRows
      items += next.items
      lazyRuns += next.lazyRuns
    }
  }

  case section(SectionRecord)
  case lazy(LazySlice<LazySectionRun>)

  init(_ slice: LazySlice<LazySectionRun>) {
    self = .lazy(slice)
  }

  var summary: Summary {
    switch self {
    case .section(let record): record.summary
    case .lazy(let slice): slice.summary
    }
  }

  var record: SectionRecord? { if case .section(let record) = self { record } else { nil } }
  var slice: LazySlice<LazySectionRun>? { if case .lazy(let slice) = self { slice } else { nil } }
  var loosePart: SectionRecord? { record?.opensSection == false ? record : nil }

  subscript(offset: Int) -> SectionRef {
    switch self {
    case .section(let record): .record(record)
    case .lazy(let slice): .lazy(slice.run, index: slice.indices.lowerBound + offset)
    }
  }
}
