import RowanTesting
import Testing

/// Rows here are taller than their estimates.
@MainActor @Suite struct TallRowTests {
  let log = Log()

  func card(_ id: Int, lines: Int) -> TextLabel {
    TextLabel(Array(repeating: "\(id)", count: lines).joined(separator: "\n"))
  }

  func cards(_ ids: some Collection<Int>, follows: Bool = false, lines: @escaping (Int) -> Int)
    -> some Component
  {
    let ids = Array(ids)
    return Inline { hooks in
      if follows { hooks.followEnd() }
      Each(ids, id: \.self) { card($0, lines: lines($0)) }
    }
  }

  func y(of id: Int, in list: TestList) throws -> Double {
    try list.frame(ofRow: id).y - list.viewport.y
  }

  @Test func afterAJumpOnlyTheRowInViewAppears() throws {
    let rows = Each(0..<30, id: \.self) { id in
      card(id, lines: 20).onAppear { log.lines.append("\(id)") }
    }
    try TestList(rows, height: 20).scroll(to: 7, at: .top)
    #expect(log.lines == ["0", "7"])
  }

  @Test func aRowThatIsCutOffAtTheTopGrowsDownwards() throws {
    let list = TestList(cards(0..<100) { _ in 4 }, height: 12)
    try list.scroll(by: 81)
    try list.setRoot(cards(0..<100) { $0 == 20 ? 10 : 4 })
    #expect(try y(of: 20, in: list) == -1)
  }

  @Test(arguments: [0, 200], [false, true])
  func aChatThatRendersBeforeItHasASizeOpensAtItsEnd(firstCount: Int, loadsHistory: Bool) {
    func chat(_ count: Int) -> some Component {
      Inline { hooks in
        if loadsHistory { hooks.onNearStart {} }
        cards(0..<count, follows: true) { 2 + $0 % 4 }
      }
    }
    let driver = ListDriver(chat(firstCount))
    driver.flush()
    driver.resize(width: 40, height: 20)
    driver.setRoot(chat(200))
    driver.flush()
    #expect(driver.viewport.maxY == driver.layout.height)
  }

  @Test func aGrowingLastRowIsFollowedUntilTheReaderScrollsUp() throws {
    func chat(_ last: Int) -> some Component {
      cards(0..<50, follows: true) { $0 == 49 ? last : 1 + $0 % 4 }
    }
    let list = TestList(chat(1), height: 10)
    for lines in 2...15 {
      try list.setRoot(chat(lines))
      #expect(list.viewport.maxY == list.contentHeight)
    }
    try list.scroll(by: -3)
    try list.setRoot(chat(60))
    #expect(try y(of: 49, in: list) == -2)
  }

  @Test func aKeyboardPushesNothingUpInAChatThatStillFits() throws {
    let list = TestList(cards(1...3, follows: true) { _ in 1 })
    try list.resize(width: 80, height: 10)
    #expect(list.viewport.y == 0)
  }

  @Test func aHiddenChatKeepsAPlaceAwayFromItsEnd() throws {
    let list = TestList(cards(0..<300, follows: true) { 1 + $0 % 3 }, height: 20)
    try list.scroll(to: 150, at: .top)
    try list.resize(width: 0, height: 0)
    try list.resize(width: 80, height: 20)
    #expect(try y(of: 150, in: list) == 0)
  }

  @Test func historyThatReplacesTheFirstRowLeavesTheSecond() throws {
    func chat(_ ids: [Int]) -> some Component {
      Inline { hooks in
        hooks.onNearStart {}
        cards(ids) { 1 + $0 % 3 }
      }
    }
    let list = TestList(chat(Array(100..<150)), height: 12)
    try list.setRoot(chat(Array(60..<100) + Array(101..<150)))
    #expect(try y(of: 101, in: list) == 2)

    let short = TestList(chat([100, 101, 102]), height: 20)
    try short.setRoot(chat(Array(0...102)))
    #expect(short.visibleRows.suffix(3).map { $0.id.value() } == [100, 101, 102])
  }

  @Test func aScrollLandsBelowStickyHeadersThatWereNotMeasured() throws {
    let groups = Each(0..<10, id: \.self) { outer in
      ListSection {
        Each(0..<3, id: \.self) { inner in
          ListSection { cards((0..<30).map { outer * 1_000 + inner * 100 + $0 }) { 1 + $0 % 3 } }
            .header { card(inner, lines: 2) }.stickyHeader()
        }
      }.header { card(outer, lines: 2) }.stickyHeader()
    }
    let list = TestList(groups, height: 20)
    try list.scroll(to: 7_115, at: .top)
    #expect(try y(of: 7_115, in: list) == 4)
  }

  @Test(arguments: [0.0, 1]) func aScrollIsExactAmongRowsOfAFixedHeight(height: Double) throws {
    let rows = Each(0..<1_000, id: \.self) { id in
      if id % 5 == 4 { card(id, lines: 1).rowHeight(height) } else { card(id, lines: 3) }
    }
    let list = TestList(rows)
    try list.scroll(to: 500, at: .top)
    #expect(try y(of: 500, in: list) == 0)
    try list.scroll(by: -23)
    #expect(try y(of: 500, in: list) == 23)
  }

  @Test func aJumpIntoAFooterThatFillsTheScreenReachesTheEnd() throws {
    let feed = Inline { hooks in
      hooks.onNearEnd { log.lines.append("end") }
      ListSection("posts") { cards(0..<100) { _ in 1 } }.footer { card(0, lines: 12) }
    }
    try TestList(feed, height: 10).scroll(by: 1_000)
    #expect(log.lines == ["end"])
  }

  @Test(arguments: [false, true]) func anEditAboveMovesNoTileOfAMasonry(isInsert: Bool) throws {
    func wall(_ ids: Range<Int>, taller: Int? = nil) -> some Component {
      ListSection("wall", layout: .masonry(columns: 3)) {
        Each(ids, id: \.self) { card($0, lines: 3 + $0 * $0 % 7 + ($0 == taller ? 2 : 0)) }
      }
    }
    let list = TestList(wall(100..<300), width: 60)
    func screen() -> [String] {
      list.layout.items(in: list.viewport).map {
        "\($0.row.id) \($0.frame.x) \($0.frame.y - list.viewport.y)"
      }
    }
    try list.scroll(by: 100)
    let before = screen()
    try list.setRoot(isInsert ? wall(80..<300) : wall(100..<300, taller: 110))
    #expect(screen() == before)
  }
}
