import RowanStorage

/// The rows of one flat section, as a rope of runs.
struct RowList {
  /// A run, its position among the runs, and a position within it.
  typealias Spot = (run: RowRun, index: Int, offset: Int)

  /// Reads rows that lie close together, with one search for each chunk.
  struct Cursor {
    private let rows: RowList
    private let hasLazyRuns: Bool
    private var chunk: (elements: [RowRun], start: Int) = ([], 0)

    init(_ rows: RowList) {
      self.rows = rows
      hasLazyRuns = rows.hasLazyRuns
    }

    mutating func row(at index: Int) -> RowRef {
      guard !hasLazyRuns else { return rows[index] }
      if !chunk.elements.indices.contains(index - chunk.start) {
        chunk = rows.runs.chunk(at: index)
      }
      return chunk.elements[index - chunk.start][0]
    }
  }

  var runs: Rope<RowRun> = Rope()

  var count: Int { runs.summary.rows }
  var isEmpty: Bool { count == 0 }
  var indices: Range<Int> { 0..<count }
  var hasLazyRuns: Bool { runs.summary.lazyRuns > 0 }

  /// Whether the two are copies of one list.
  func isSame(as other: RowList?) -> Bool { other.map { runs.isShared(with: $0.runs) } ?? false }

  subscript(row: Int) -> RowRef {
    let spot = locate(row)
    return spot.run[spot.offset]
  }

  func locate(_ row: Int) -> Spot {
    guard hasLazyRuns, let found = runs.first(reaching: { $0.rows > row }) else {
      return (runs[row], row, 0)
    }
    return (found.element, found.index, row - found.before.rows)
  }

  /// Visits each slice of lazy rows that overlaps `range`, and the position of its first row.
  func forEachLazySlice(in range: Range<Int>? = nil, _ body: (LazySlice, Int) -> Void) {
    guard hasLazyRuns else { return }
    let range = range ?? indices
    func isWanted(_ before: RowRun.Summary, _ own: RowRun.Summary) -> Bool {
      own.lazyRuns > 0 && range.overlaps(before.rows..<before.rows + own.rows)
    }
    runs.search(where: isWanted) { _, before, run in
      if let lazy = run.lazy { body(lazy, before.rows) }
      return true
    }
  }

  /// Visits in order the rows that are built, until `body` returns false.
  func visitBuiltRows(_ body: (Int, RowRecord) -> Bool) {
    runs.search(where: { _, _ in true }) { _, before, run in
      switch run.content {
      case .row(let record): body(before.rows, record)
      case .lazy(let slice):
        slice.offsets(of: slice.run.built.keys.sorted()).allSatisfy { offset in
          slice[offset].builtRecord.map { body(before.rows + offset, $0) } ?? true
        }
      }
    }
  }

  /// The first rows that `query` finds.
  func rows(matching query: RowQuery, limit: Int) -> [Int] {
    var found: [Int] = []
    var row = 0
    var index = 0
    while index < runs.count, found.count < limit {
      let chunk = runs.chunk(at: index).elements
      for position in chunk.indices where found.count < limit {
        switch chunk[position].content {
        case .row:
          if query.finds(chunk[position]) { found.append(row) }
          row += 1
        case .lazy(let slice):
          let wanted = limit - found.count
          let indices = query.indices(
            in: slice.run, limit: slice.isWhole ? wanted : .max)
          found += slice.offsets(of: indices).prefix(wanted).map { row + $0 }
          row += slice.count
        }
      }
      index += chunk.count
    }
    return found
  }
}
