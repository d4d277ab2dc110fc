import RowanTesting
import Testing

extension TestList {
  func screenY(_ id: some Hashable) throws -> Double { try frame(ofRow: id).y - viewport.y }
  var shown: [Int] { visibleRows.compactMap { $0.id.value() } }
}

@MainActor func tall(_ name: some Any, lines: Int) -> TextLabel {
  TextLabel(Array(repeating: "\(name)", count: lines).joined(separator: "\n"))
}

@MainActor @Suite struct AnchorTests {
  @Test func aTallClosingRowGivesWayToThePageAboveIt() throws {
    func feed(_ count: Int) -> some Component {
      Inline { _ in
        numbered(0..<count)
        Stack {
          tall("end", lines: 12)
          PushButton("More") {}
        }
      }
    }
    let list = TestList(feed(50), height: 10)
    try list.scroll(by: .infinity)
    try list.setRoot(feed(100))
    #expect(list.shown.first == 53)
  }

  @Test func aSpinnerInTheSameCollectionGivesWayToo() throws {
    func chat(_ ids: Range<Int>) -> some Component {
      Inline { hooks in
        hooks.onNearStart {}
        numbered([-1] + ids)
      }
    }
    let list = TestList(chat(100..<150), height: 10)
    try list.setRoot(chat(50..<150))
    #expect(try list.screenY(100) == 1)
  }

  @Test func aFirstPageAndNewResultsDoNotFollowTheirSpinner() throws {
    func feed(_ ids: Range<Int>) -> some Component {
      Inline { _ in
        numbered(ids)
        TextLabel("Loading")
      }
    }
    let list = TestList(feed(0..<0), height: 10)
    try list.setRoot(feed(0..<3))
    try list.setRoot(feed(100..<200))
    #expect(list.viewport.y == 0)
    try list.setRoot(feed(0..<0))
    try list.setRoot(feed(0..<100))
    #expect(list.viewport.y == 0)
  }

  @Test func controlsAndLongOpeningsAtTheTopStayInView() throws {
    let tops = [
      AnyComponent(Segments(["All", "Unread"], selection: 0) { _ in }),
      AnyComponent(PushButton("Add") {}),
      AnyComponent(tall("hero", lines: 12)),
      AnyComponent(
        Inline { _ in
          TextLabel("a")
          TextLabel("b")
          TextLabel("c")
          TextLabel("d")
        }),
    ]
    for top in tops {
      func page(_ ids: Range<Int>) -> some Component {
        Inline { _ in
          top
          numbered(ids)
        }
      }
      let list = TestList(page(20..<60), height: 10)
      try list.setRoot(page(0..<60))
      #expect(list.viewport.y == 0)
    }
  }

  @Test func theRowThatHasTheFocusStaysPut() throws {
    func thread(_ comments: Int) -> some Component {
      Inline { _ in
        numbered(0..<comments)
        TextInput("Reply", text: "") { _ in }.id("reply")
        numbered(100..<200)
      }
    }
    let list = TestList(thread(5), height: 10)
    try list.scroll(by: 1)
    try list.type("hi")
    try list.setRoot(thread(8))
    #expect(try list.screenY("reply") == 4)
    try list.clearFocus()
    try list.setRoot(thread(9))
    #expect(try list.screenY("reply") == 5)
  }

  @Test(arguments: [1, 30]) func sortingKeepsTheOffsetAndOneMoveKeepsTheReader(lines: Int) throws {
    func rows(_ ids: [Int]) -> some Component {
      Each(ids, id: \.self) { TextLabel("\($0)").rowHeight(Double(lines)) }
    }
    let ids = Array(0..<400)
    let orders = [
      ids.reversed(), ids.sorted { $0 % 2 < $1 % 2 }, ids.sorted { $0 * 7 % 401 < $1 * 7 % 401 },
      Array(ids[..<90] + ids[90..<120].reversed() + ids[120...]),
    ]
    for order in orders {
      for top in [0, 90, 100] {
        let list = TestList(rows(ids), height: 10)
        try list.scroll(to: top, at: .top)
        let moves = try list.setRoot(rows(order)).rows.moved
        let isLoneAndUnmoved = lines > 10 && top > 0 && !moves.contains { $0.from.row == top }
        #expect(
          list.viewport.y == Double((isLoneAndUnmoved ? order.firstIndex(of: top)! : top) * lines))
      }
    }
    let list = TestList(rows(ids), height: 10)
    try list.scroll(to: 100, at: .top)
    try list.setRoot(rows([399] + ids.dropLast()))
    #expect(try list.screenY(100) == 0)
  }

  @Test func thePlaceLastsThroughUpdatesWhileHidden() throws {
    let list = TestList(numbered(0..<300), height: 10)
    try list.scroll(to: 150, at: .top)
    try list.resize(width: 0, height: 0)
    try list.setRoot(numbered(-50..<300))
    try list.setRoot(numbered((-50..<300).filter { !(140...150).contains($0) }))
    try list.resize(width: 80, height: 10)
    #expect(try list.screenY(151) == 1)
  }

  @Test func anUpdateDoesNotMakeGoodAResizeThatTheEndCutShort() throws {
    let list = TestList(numbered(0..<100), height: 10)
    try list.scroll(to: 90, at: .top)
    try list.resize(width: 80, height: 20)
    try list.setRoot(numbered(-5..<100))
    try list.resize(width: 80, height: 10)
    #expect(try list.screenY(90) == 0)

    try list.resize(width: 80, height: 20)
    try list.setRoot(numbered(-5..<200))
    #expect(try list.screenY(90) == 10)
    try list.resize(width: 60, height: 20)
    #expect(try list.screenY(90) == 10)
  }

  @Test func aViewThatRepeatsItsOffsetHasNotScrolled() throws {
    let list = TestList(
      ListSection(0, layout: .grid(minimumWidth: 10)) { numbered(0..<900) }, width: 30)
    try list.scroll(to: 501, at: .top)
    for width in [40.0, 70, 110, 30] {
      try list.resize(width: width)
      #expect(list.driver.scroll(toOffset: list.viewport.y) == 0)
    }
    #expect(list.shown[0] == 501)
  }

  @Test func pagingByOffsetsSkipsNoRowAndSaysHowFarItMoved() throws {
    let list = TestList(Each(0..<30, id: \.self) { tall($0, lines: 30) })
    var seen = Set(list.shown)
    while list.viewport.maxY < list.layout.height {
      list.driver.scroll(toOffset: list.viewport.y + 23)
      seen.formUnion(list.shown)
    }
    #expect(seen.count == 30)

    let upwards = TestList(Each(0..<300, id: \.self) { tall($0, lines: 3) })
    try upwards.scroll(to: 200, at: .top)
    let wanted = upwards.viewport.y - 20
    let correction = upwards.driver.scroll(toOffset: wanted)
    #expect(try upwards.screenY(200) == 20 && upwards.viewport.y == wanted + correction)
    upwards.driver.scroll(toOffset: 0)
    #expect(upwards.shown[0] == 0)
  }

  @Test func everyKindOfScrollWaitsForASize() {
    let scrolls: [(first: Int, (ListDriver, ListScroller) -> Void)] = [
      (95, { $1.scrollToEnd() }), (40, { $1.scroll(to: 40, at: .top) }),
      (50, { $1.scroll(toSection: 1) }), (60, { $1.scroll(to: 60, inSection: 1, at: .top) }),
      (7, { driver, _ in driver.scroll(to: .row([0, 7]), at: .top) }),
      (95, { driver, _ in driver.scroll(by: .infinity) }),
      (1, { driver, _ in driver.scroll(toOffset: 2) }),
    ]
    for (first, scroll) in scrolls {
      for isFlushedFirst in [false, true] {
        let scroller = Box<ListScroller?>(nil)
        let driver = ListDriver(
          Inline { hooks in
            let _ = scroller.value = hooks.scroller
            Each(0..<2, id: \.self) { half in
              ListSection { Each(half * 50..<half * 50 + 50, id: \.self) { tall($0, lines: 2) } }
            }
          })
        if isFlushedFirst { driver.flush() }
        if let scroller = scroller.value { scroll(driver, scroller) }
        driver.flush()
        driver.resize(width: 20, height: 10)
        #expect(driver.layout.items(in: driver.viewport).first?.row.id.value() == first)
      }
    }
  }

  @Test func aStuckHeaderStaysWhereItIsFolded() throws {
    let isOpen = Box(true)
    let list = TestList(
      Inline { _ in
        ListSection("first") { numbered(0..<5) }
        ListSection("folding", header: "Fold") { numbered(isOpen.value ? 100..<120 : 0..<0) }
          .stickyHeader()
        ListSection("last") { numbered(200..<240) }
      }, height: 10)
    try list.scroll(to: 117, at: .top)
    try list.update { isOpen.value = false }
    #expect(list.layout.frame(of: .header(1))?.y == list.viewport.y)
  }

  @Test func losingTheEndOfAColumnDoesNotLeadToTheTopOfTheNext() throws {
    func board(_ count: Int) -> some Component {
      ListSection("board", layout: .grid(columns: 2)) {
        ListSection("long") { numbered(0..<count) }
        ListSection("short") { numbered(200..<205) }
      }
    }
    let list = TestList(board(100), height: 10)
    try list.scroll(to: 99)
    try list.setRoot(board(80))
    #expect(list.visibleRows.map { $0.id.value() } == Array(70..<80))
  }
}
