import RowanTesting
import Testing

@MainActor @Suite struct OrderTests {
  func list(_ count: Int, at first: Int, height: Double = 10) throws -> TestList {
    let list = TestList(numbered(Array(0..<count)), height: height)
    try list.scroll(to: first, at: .top)
    return list
  }

  @Test func noNumberOfRowsThatPassOffScreenMovesTheReader() throws {
    let ids = Array(0..<30)
    let rotations =
      (1...15).map { ids[$0...] + ids[..<$0] } + (19..<30).map { ids[$0...] + ids[..<$0] }
    for order in rotations where order.suffix(4).allSatisfy({ !(15..<19).contains($0) }) {
      let list = try list(30, at: 15, height: 4)
      try list.setRoot(numbered(Array(order)))
      #expect(list.shown == [15, 16, 17, 18], "\(order)")
    }
  }

  @Test func anyOneMoveLeavesTheOtherRowsInViewAndOneInPlace() throws {
    for from in 0..<12 {
      for to in 0..<12 where to != from {
        var ids = Array(0..<12)
        ids.insert(ids.remove(at: from), at: to)
        let list = try list(20, at: 4, height: 4)
        try list.setRoot(numbered(ids + Array(12..<20)))
        let steady = try (4..<8).filter { try $0 != from && list.screenY($0) == Double($0 - 4) }
        #expect(!steady.isEmpty, "\(from) to \(to) shows \(list.shown)")
      }
    }
  }

  @Test func aSwapAtTheTopOfTheScreenShowsBothRows() throws {
    for first in [0, 20] {
      var ids = Array(0..<60)
      ids.swapAt(first, first + 1)
      let list = try list(60, at: first)
      try list.setRoot(numbered(ids))
      #expect(list.shown.prefix(3) == [first + 1, first, first + 2])
    }
  }

  @Test func aSwapOfAllThatShowsKeepsTheOffset() throws {
    func rows(_ ids: [Int]) -> some Component { Each(ids, id: \.self) { tall($0, lines: 8) } }
    let list = TestList(rows([0, 1, 2, 3]), height: 10)
    try list.scroll(by: 11)
    try list.setRoot(rows([0, 2, 1, 3]))
    #expect(list.viewport.y == 11)
  }

  @Test func aRowThatIsSentToTheVeryTopShows() throws {
    let list = try list(60, at: 0)
    try list.setRoot(numbered([5] + (0..<60).filter { $0 != 5 }))
    #expect(list.shown.prefix(2) == [5, 0])
  }

  @Test func separateMovesOnScreenAndOffDoNotMakeASort() throws {
    let done = [3, 4, 9, 32, 35, 36]
    let list = try list(60, at: 30)
    try list.setRoot(numbered([-2, -1] + (0..<60).filter { !done.contains($0) } + done))
    #expect(list.shown.prefix(3) == [30, 31, 33])
  }

  @Test func aSortThatSparesOnePairStillKeepsTheOffset() throws {
    var ids = (0..<61).sorted { $0 * 7 % 61 < $1 * 7 % 61 }.filter { $0 != 34 }
    ids.insert(34, at: try #require(ids.firstIndex(of: 33)) + 1)
    let list = try list(61, at: 30)
    try list.setRoot(numbered(ids))
    #expect(list.viewport.y == 30)
  }

  @Test func aGridKeepsOneItemThroughChangesOfItsColumns() throws {
    func grid(_ columns: Int) -> some Component {
      ListSection(0, layout: .grid(columns: columns)) { numbered(0..<900) }
    }
    let list = TestList(grid(3), width: 84, height: 10)
    try list.scroll(to: 501, at: .top)
    for columns in [4, 5, 7, 5, 4, 7, 3] {
      try list.setRoot(grid(columns))
      #expect(try list.screenY(501) == 0)
    }
  }
}
