import RowanStorage

/// What the layout knows of one row: its height, and the width that it asks for.
package struct RowBox: Equatable {
  var item: ItemBox
  var width: RowWidth
}

/// The width of a row that lies beside others.
struct RowWidth: RunValue {
  /// The width of its content, which only a carousel asks for.
  enum Own: Equatable {
    case unknown
    case estimated(Int32)
    case measured(Int32)

    var isMeasured: Bool { if case .measured = self { true } else { false } }

    var pixels: Int? {
      switch self {
      case .unknown: nil
      case .estimated(let pixels), .measured(let pixels): Int(pixels)
      }
    }

    var asEstimate: Own { pixels.map { .estimated(Int32($0)) } ?? .unknown }
  }

  /// What the row asks for.
  let length: Length?
  var own: Own = .unknown
}

/// The rows of one section, as runs: rows that are alike cost nothing apiece.
///
/// The two lists are always equally long. They are apart because widths rarely vary, and a row
/// with a height of its own then takes twelve bytes.
package struct RowBoxes {
  /// Gathers rows in order.
  package struct Builder {
    private var items: [ValueRun<ItemBox>] = []
    private var widths: [ValueRun<RowWidth>] = []

    package init() {}

    package mutating func append(_ row: RowBox, count: Int = 1) {
      items.append(row.item, count: count)
      widths.append(row.width, count: count)
    }

    package var rows: RowBoxes { RowBoxes(items: RunList(items), widths: RunList(widths)) }
  }

  private(set) var items: RunList<ItemBox>
  private(set) var widths: RunList<RowWidth>

  var count: Int { items.count }
  var isEmpty: Bool { items.isEmpty }

  subscript(row: Int) -> RowBox {
    get { RowBox(item: items[row], width: widths[row]) }
    set {
      items.set(newValue.item, at: row)
      widths.set(newValue.width, at: row)
    }
  }

  /// Reads the rows forwards.
  struct Cursor {
    private var items: RunList<ItemBox>.Cursor
    private var widths: RunList<RowWidth>.Cursor

    init(_ rows: RowBoxes) {
      items = RunList.Cursor(rows.items)
      widths = RunList.Cursor(rows.widths)
    }

    /// The row at `row`, and where the rows that are just like it end.
    mutating func advance(to row: Int) -> (box: RowBox, end: Int) {
      let item = items.advance(to: row)
      let width = widths.advance(to: row)
      return (RowBox(item: item.value, width: width.value), min(item.end, width.end))
    }
  }

  /// Where the rows that are just like one end.
  func endOfRun(at row: Int) -> Int {
    min(items.run(at: row).range.upperBound, widths.run(at: row).range.upperBound)
  }

  /// Visits each stretch of like rows in `range`. Returns false once `body` has.
  @discardableResult
  func searchRuns(in range: Range<Int>, _ body: (RowBox, Range<Int>) -> Bool) -> Bool {
    var goesOn = true
    widths.search(in: range) { width, stretch, _ in
      items.search(in: stretch) { item, run, _ in
        goesOn = body(RowBox(item: item, width: width), run)
        return goesOn
      }
      return goesOn
    }
    return goesOn
  }

  package mutating func splice(removing leaving: [Int], inserting arriving: [Arrival<RowBox>]) {
    items.splice(removing: leaving, inserting: arriving.map { $0.map(\.item) })
    widths.splice(removing: leaving, inserting: arriving.map { $0.map(\.width) })
  }

  func checkInvariants() throws {
    try items.checkInvariants()
    try widths.checkInvariants()
    try BrokenInvariant.check(items.count == widths.count, "each row has a height and a width")
  }
}
