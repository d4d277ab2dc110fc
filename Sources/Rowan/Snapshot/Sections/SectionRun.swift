import RowanStorage

/// Flat sections that a snapshot holds as one: a single section, or those of a `LazySections`.
enum SectionRun: RopeElement {
  struct Summary: RopeSummary {
    var sections: Int = 0
    var rows: Int = 0
    var lazyRows: Int = 0
    /// Rows, headers and footers.
    var items: Int = 0
    var lazyRuns: Int = 0

    static var zero: Summary { Summary() }

    mutating func add(_ next: Summary) {
      sections += next.sections
      rows += next.rows
      lazyRows += next.lazyRows
      items += next.items
      lazyRuns += next.lazyRuns
    }
  }

  case section(SectionRecord)
  case lazy(LazySectionSlice)

  var summary: Summary {
    switch self {
    case .section(let record): record.summary
    case .lazy(let slice): slice.summary
    }
  }

  var record: SectionRecord? { if case .section(let record) = self { record } else { nil } }
  var slice: LazySectionSlice? { if case .lazy(let slice) = self { slice } else { nil } }
  var loosePart: SectionRecord? { record?.opensSection == false ? record : nil }

  subscript(offset: Int) -> SectionRef {
    switch self {
    case .section(let record): .record(record)
    case .lazy(let slice): .lazy(slice.run, index: slice.indices.lowerBound + offset)
    }
  }
}

/// The sections of a lazy run that lie together in a snapshot: all of them, unless a drag has cut in.
final class LazySectionSlice {
  let run: LazySectionRun
  /// Their indices in the run.
  let indices: Range<Int>
  let summary: SectionRun.Summary

  init(_ run: LazySectionRun, _ indices: Range<Int>) {
    self.run = run
    self.indices = indices
    summary = run.summary(of: indices)
  }

  func part(_ offsets: Range<Int>) -> LazySectionSlice {
    LazySectionSlice(run, indices.dropFirst(offsets.lowerBound).prefix(offsets.count))
  }

  /// The offsets of those of some ascending indices that are here.
  func offsets(of found: [Int]) -> [Int] {
    found.filter(indices.contains).map { $0 - indices.lowerBound }
  }
}
