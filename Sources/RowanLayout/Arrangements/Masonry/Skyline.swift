/// Where the next item would start in each column of a masonry.
struct Skyline: Equatable {
  /// One column, or all of them at once. Two bytes, since a chunk keeps one for each row.
  struct Column: Equatable {
    private let code: Int16

    static var all: Column { Column(code: -1) }
    static func at(_ index: Int) -> Column { Column(code: Int16(index)) }

    var index: Int? { code < 0 ? nil : Int(code) }
  }

  private var tops: [Int]

  init(columns: Int) {
    tops = Array(repeating: 0, count: columns)
  }

  init(tops: [Int]) {
    self.tops = tops
  }

  var count: Int { tops.count }
  var least: Int { tops.min() ?? 0 }
  var greatest: Int { tops.max() ?? 0 }

  /// The same shape, with its shortest column at zero.
  var leveled: Skyline { lowered(by: -least) }

  func lowered(by distance: Int) -> Skyline {
    distance == 0 ? self : Skyline(tops: tops.map { $0 + distance })
  }

  func top(of column: Column) -> Int { column.index.map { tops[$0] } ?? greatest }

  /// How far down `next` must be for no column of it to start above this.
  func clearance(for next: Skyline) -> Int { zip(tops, next.tops).lazy.map(-).max() ?? 0 }

  /// The shortest column, and the leading one on a tie, unless the item asks for the whole width.
  func column(for item: RowRequest) -> Column { item.spans(columns: count) ? .all : shortest }

  var shortest: Column {
    var shortest = 0
    for index in tops.indices where tops[index] < tops[shortest] { shortest = index }
    return .at(shortest)
  }

  /// Takes up `length` of a column, and returns where that starts.
  @discardableResult
  mutating func add(_ length: Int, to column: Column) -> Int {
    let top = top(of: column)
    if let index = column.index {
      tops[index] = top + length
    } else {
      for index in tops.indices { tops[index] = top + length }
    }
    return top
  }

  /// Moves where a column starts. For all of them, it moves the longest.
  mutating func setTop(_ top: Int, of column: Column) {
    tops[column.index ?? tops.firstIndex(of: greatest) ?? 0] = top
  }
}
