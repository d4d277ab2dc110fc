import RowanStorage

/// How many rows a lazy section has.
@usableFromInline
struct RowCount: RunValue {
  @usableFromInline
  struct Total: RopeSummary {
    var rows: Int = 0

    @usableFromInline static var zero: Total { Total() }

    @usableFromInline
    mutating func add(_ next: Total) { rows += next.rows }
  }

  private let narrow: Int32

  /// A section with more rows than the limit shows none.
  init(_ count: Int) {
    narrow = Int32(exactly: count) ?? 0
  }

  var count: Int { Int(narrow) }

  @usableFromInline
  static func runs(_ counts: [Int]) -> [ValueRun<RowCount>] {
    var runs: [ValueRun<RowCount>] = []
    for count in counts { runs.append(RowCount(count), count: 1) }
    return runs
  }

  @usableFromInline
  func total(count repeats: Int) -> Total { Total(rows: count * repeats) }
}

/// The rows of the elements of a `LazySections`, as data. It never changes.
@usableFromInline
struct SectionRows {
  /// The type of the rows' elements.
  let model: ObjectIdentifier
  /// What leads from an element to its rows and their ids. While that stays, equal elements have equal rows.
  let origins: [IDOrigin]
  let data: (_ section: Int) -> RowData
  let counts: (_ sections: Range<Int>) -> [ValueRun<RowCount>]
  /// The sections that have a row with an id, ascending.
  let sections: (_ id: Any) -> [Int]

  @usableFromInline
  init(
    model: Any.Type, origins: [IDOrigin], data: @escaping (Int) -> RowData,
    counts: @escaping (Range<Int>) -> [ValueRun<RowCount>], sections: @escaping (Any) -> [Int]
  ) {
    self.model = ObjectIdentifier(model)
    self.origins = origins
    self.data = data
    self.counts = counts
    self.sections = sections
  }
}

/// The sections of one `LazySections` in the snapshots that share them: a count of rows for each, and no
/// object.
///
/// Its elements never change. Which of its sections are built changes only while it is its host's latest
/// run. Their headers and footers are lazy rows over the same elements.
final class LazySectionRun: LazyElements {
  /// What all the sections have in common.
  struct Style {
    let parent: TypedKey<SectionName>
    let container: Container
    let background: Background?
    let rowHeight: Double?
  }

  let data: RowData
  let rows: SectionRows
  let rowCounts: RunList<RowCount>
  let headers: LazyRun?
  let footers: LazyRun?
  let series: LazyRowsID
  let style: Style
  var built: [Int: SectionRecord] = [:]
  /// Nil once a later run has taken over, or the sections have gone.
  weak var host: AnyObject?
  private let build: (LazySectionRun, Int) -> SectionRecord

  init(
    data: RowData, rows: SectionRows, rowCounts: RunList<RowCount>, headers: LazyRun?,
    footers: LazyRun?,
    series: LazyRowsID, style: Style, build: @escaping (LazySectionRun, Int) -> SectionRecord
  ) {
    self.data = data
    self.rows = rows
    self.rowCounts = rowCounts
    self.headers = headers
    self.footers = footers
    self.series = series
    self.style = style
    self.build = build
  }

  var count: Int { data.count }
  var container: Container { style.container }
  var background: Background? { style.background }

  /// What each section asks of the layout.
  var sizing: SectionSizing {
    SectionSizing(
      container: container, opensContainer: true, header: headers.map { _ in ItemSizing() },
      footer: footers.map { _ in ItemSizing() })
  }

  func id(at index: Int) -> SectionID {
    let key = data.key(at: index)
    let name = SectionName(parent: style.parent, own: key, element: key)
    return SectionID(name: TypedKey(name), position: .first)
  }

  func record(at index: Int) -> SectionRecord { built[index] ?? build(self, index) }

  func makeRecord(at index: Int, id: SectionID, rows: LazyRun) -> SectionRecord {
    let section = SectionRef.lazy(self, index: index)
    return SectionRecord(
      id: id, container: container, header: section.header, footer: section.footer,
      background: background,
      rows: RowList(runs: Rope([RowRun(rows)])))
  }

  // MARK: Sums

  private func summary(sections: Int, rows: Int) -> SectionRun.Summary {
    let headings = (headers == nil ? 0 : 1) + (footers == nil ? 0 : 1)
    return SectionRun.Summary(
      sections: sections, rows: rows, lazyRows: rows, items: rows + sections * headings, lazyRuns: 1
    )
  }

  private func rows(before index: Int) -> Int {
    index == 0 ? 0 : rowCounts.total(before: index).rows
  }

  func summary(of indices: Range<Int>) -> SectionRun.Summary {
    summary(
      sections: indices.count,
      rows: rows(before: indices.upperBound) - rows(before: indices.lowerBound))
  }

  /// The fewest sections from `start` whose summary `hasReached` a goal, which all of them must.
  func count(from start: Int, reaching hasReached: (SectionRun.Summary) -> Bool) -> Int {
    let passed = rows(before: start)
    let end = rowCounts.count {
      $0.count > start
        && hasReached(summary(sections: $0.count - start, rows: $0.total.rows - passed))
    }
    return (end ?? count) - start
  }

  /// The counts of some ascending ranges of sections, one after another.
  func rowCounts(in ranges: [Range<Int>]) -> [Int32] {
    var counts: [Int32] = []
    var cursor = RunList.Cursor(rowCounts)
    for range in ranges {
      var index = range.lowerBound
      while index < range.upperBound {
        let run = cursor.advance(to: index)
        let end = min(run.end, range.upperBound)
        for _ in index..<end { counts.append(Int32(run.value.count)) }
        index = end
      }
    }
    return counts
  }
}
