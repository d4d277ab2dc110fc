import RowanStorage

/// The rows of one flat section, as a rope of runs.
struct RowList {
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
  var hasLazyRuns: Bool { runs.hasLazyRuns }

  /// Whether the two are copies of one list.
  func isSame(as other: RowList?) -> Bool { other.map { runs.isShared(with: $0.runs) } ?? false }

  subscript(row: Int) -> RowRef {
    let spot = runs.locate(row)
    return spot.run[spot.offset]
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
