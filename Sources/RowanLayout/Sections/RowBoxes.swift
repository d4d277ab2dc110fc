import RowanStorage

/// What the layout knows of one row: its height, and what else it asks for.
package struct RowBox: Equatable {
  var item: ItemBox
  var request: RowRequest
}

/// The rows of one section, as runs: rows that are alike cost nothing apiece.
///
/// The two lists are always equally long. They are apart because requests rarely vary, and a row
/// with a height of its own then takes twelve bytes.
package struct RowBoxes {
  /// Gathers rows in order.
  package struct Builder {
    fileprivate var items: [ValueRun<ItemBox>] = []
    fileprivate var requests: [ValueRun<RowRequest>] = []

    package init() {}

    package mutating func append(_ row: RowBox, count: Int = 1) {
      items.append(row.item, count: count)
      requests.append(row.request, count: count)
    }

    package var rows: RowBoxes { RowBoxes(items: RunList(items), requests: RunList(requests)) }
  }

  private(set) var items: RunList<ItemBox>
  private(set) var requests: RunList<RowRequest>

  var count: Int { items.count }
  var isEmpty: Bool { items.isEmpty }

  subscript(row: Int) -> RowBox {
    get { RowBox(item: items[row], request: requests[row]) }
    set {
      items.set(newValue.item, at: row)
      requests.set(newValue.request, at: row)
    }
  }

  /// Reads the rows forwards.
  struct Cursor {
    var items: RunList<ItemBox>.Cursor
    var requests: RunList<RowRequest>.Cursor

    init(_ rows: RowBoxes) {
      items = RunList.Cursor(rows.items)
      requests = RunList.Cursor(rows.requests)
    }

    /// The row at `row`, and where the rows that are just like it end.
    mutating func advance(to row: Int) -> (box: RowBox, end: Int) {
      let item = items.advance(to: row)
      let request = requests.advance(to: row)
      return (RowBox(item: item.value, request: request.value), min(item.end, request.end))
    }
  }

  /// Reads rows in any order. For more reads than there are runs, it searches an array in place of the trees.
  package struct Reader {
    private let rows: RowBoxes
    private var runs: [(end: Int, box: RowBox)] = []

    package init(_ rows: RowBoxes, reads: Int) {
      self.rows = rows
      let isWhole = rows.searchRuns(in: 0..<rows.count) { box, run in
        runs.append((run.upperBound, box))
        return runs.count < reads
      }
      if !isWhole { runs = [] }
    }

    package subscript(row: Int) -> RowBox {
      runs.isEmpty ? rows[row] : runs[runs.partitionPoint { $0.end <= row }].box
    }
  }

  /// Visits each stretch of like rows in `range`. Returns false once `body` has.
  @discardableResult
  func searchRuns(in range: Range<Int>, _ body: (RowBox, Range<Int>) -> Bool) -> Bool {
    var goesOn = true
    requests.search(in: range) { request, stretch, _ in
      items.search(in: stretch) { item, run, _ in
        goesOn = body(RowBox(item: item, request: request), run)
        return goesOn
      }
      return goesOn
    }
    return goesOn
  }

  mutating func replace(_ range: Range<Int>, with boxes: [RowBox]) {
    var builder = Builder()
    for box in boxes { builder.append(box) }
    items.replaceSubrange(range, with: builder.items)
    requests.replaceSubrange(range, with: builder.requests)
  }

  package mutating func splice(removing leaving: [Int], inserting arriving: [Arrival<RowBox>]) {
    items.splice(removing: leaving, inserting: arriving.map { $0.map(\.item) })
    requests.splice(removing: leaving, inserting: arriving.map { $0.map(\.request) })
  }

  func checkInvariants() throws {
    try items.checkInvariants()
    try requests.checkInvariants()
    try BrokenInvariant.check(items.count == requests.count, "each row has a height and a request")
  }
}
