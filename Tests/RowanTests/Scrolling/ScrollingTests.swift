import RowanTesting
import Testing

@MainActor @Suite struct ScrollingTests {
  /// Rows of one to three lines at width 10, all estimated at one.
  func rows(_ ids: some Collection<Int>) -> some Component {
    numbered(ids) { String(repeating: "123456789 ", count: 1 + abs($0) % 3) }
  }

  func screenY(of id: Int, in list: TestList) throws -> Double {
    try list.frame(ofRow: id).y - list.viewport.y
  }

  @Test func theRowBeingReadStaysPut() throws {
    let list = TestList(rows(0..<500), width: 10, height: 12)
    try list.scroll(to: 301, at: .top)
    try list.setRoot(rows(-50..<500))
    #expect(try screenY(of: 301, in: list) == 0)
    list.measureAll()
    try list.resize(width: 20)
    #expect(try screenY(of: 301, in: list) == 0)
    try list.resize(width: 10)
    try list.scroll(by: -5)
    #expect(try screenY(of: 301, in: list) == 5, "the rows above were measured on the way")
  }

  @Test func aNeighbourTakesOverFromADeletedOrMovedRow() throws {
    let list = TestList(rows(0..<200), width: 10, height: 12)
    try list.scroll(to: 100, at: .top)
    try list.setRoot(rows([100] + (0..<200).filter { $0 != 100 }))
    #expect(try screenY(of: 101, in: list) == 2)
    try list.setRoot(rows((0..<200).filter { !(90..<150).contains($0) }))
    #expect(try screenY(of: 150, in: list) == 0)
  }

  @Test(arguments: [(ScrollAlignment.top, 1.0), (.center, 5), (.bottom, 10), (.nearest, 10)])
  func scrollingLandsExactlyAcrossUnmeasuredRows(alignment: ScrollAlignment, y: Double) throws {
    let list = TestList(
      ListSection(0, header: "head") { rows(0..<2_000) }.stickyHeader(), width: 10, height: 12)
    try list.scroll(to: 1_501, at: alignment)
    #expect(try screenY(of: 1_501, in: list) == y)
    try list.scroll(to: 1_501, at: .nearest)
    #expect(try screenY(of: 1_501, in: list) == y)
  }

  @Test func aChatFollowsItsEndOnlyWhileThere() throws {
    let ids = Box(0..<50)
    let list = TestList(
      Inline { hooks in
        hooks.followEnd()
        rows(ids.value)
      }, width: 10, height: 12)
    try list.update { ids.value = 0..<53 }
    #expect(try list.frame(ofRow: 52).maxY == list.viewport.maxY)
    try list.scroll(by: -4)
    try list.update { ids.value = 0..<60 }
    #expect(try list.frame(ofRow: 52).maxY == list.viewport.maxY + 4)
  }

  @Test func aComponentScrollsAndLoadsMore() throws {
    let log = Log()
    let list = TestList(
      Inline { hooks in
        let count = hooks.state(5)
        hooks.onNearEnd { count.value += 5 }
        PushButton("Jump") { hooks.scroller.scroll(to: 20, at: .top) }.onAppear {
          log.lines.append("seen")
        }
        PushButton("Miss") { hooks.scroller.scroll(to: -1) }
        numbered(0..<count.value)
      }, height: 12)
    #expect(list.snapshot.rowCount == 27)
    try list.press("Jump")
    #expect(list.visibleRows.contains { $0.id.value() == 20 } && list.snapshot.rowCount == 42)
    try list.press("Miss")
    try list.scroll(by: -100)
    #expect(log.lines == ["seen", "seen"] && list.diagnostics.map(\.kind) == [.missingRow])
  }

  @Test func onlyAnEdgeThatShowsIsNear() throws {
    let log = Log()
    let list = TestList(
      Inline { hooks in
        hooks.onNearStart { log.lines.append("start") }
        hooks.onNearEnd { log.lines.append("end") }
        numbered(0..<100)
      })
    #expect(log.take() == ["start"])
    try list.scroll(to: 99)
    #expect(log.take() == ["end"])
  }

  @Test func aReportedHeightIsKeptUntilTheContentChanges() throws {
    let list = TestList(numbered(0..<3))
    list.driver.setHeight(7, of: .row([0, 2]))
    try list.setRoot(numbered([2, 0, 1]))
    #expect(try list.frame(ofRow: 2).height == 7)
    try list.setRoot(numbered([2, 0, 1]) { _ in "new" })
    #expect(try list.frame(ofRow: 2).height == 1)
  }

  @Test func aChatThatIsMountedLaterStartsAtItsEnd() throws {
    let list = TestList(rows(0..<100))
    try list.setRoot(
      Inline { hooks in
        hooks.followEnd()
        rows(100..<200)
      })
    #expect(list.visibleRows.last?.id.value() == 199)
  }

  @Test func aScrollBeforeTheListHasASizeStillLands() throws {
    let root = Inline { hooks in
      hooks.effect { hooks.scroller.scroll(to: 50, at: .bottom) }
      rows(0..<100)
    }
    let list = TestList(root, height: 0)
    try list.resize(width: 10, height: 12)
    #expect(try list.frame(ofRow: 50).maxY == list.viewport.maxY)
  }
}

extension ScrollingTests {
  @Test func aComponentScrollsToEitherEnd() throws {
    let list = TestList(
      Inline { hooks in
        PushButton("End") { hooks.scroller.scrollToEnd() }
        rows(0..<300)
        PushButton("Start") { hooks.scroller.scrollToStart() }
      }, width: 10, height: 12)
    try list.press("End")
    #expect(list.visibleRows.last?.texts == ["Start"] && list.viewport.maxY == list.layout.height)
    try list.press("Start")
    #expect(list.viewport.y == 0)
  }

  @Test func columnsSideBySideBothMoveWithAScrollUpwards() throws {
    let list = TestList(
      ListSection("board", layout: .grid(columns: 2)) {
        ListSection("left") { LazyRows(0..<200, id: \.self) { tall($0, lines: 1) } }
        ListSection("right") { LazyRows(1_000..<1_200, id: \.self) { tall($0, lines: 2) } }
      }, width: 40, height: 10)
    try list.scroll(to: 100, at: .top)
    let right = try #require(list.shown.first { $0 >= 1_000 })
    let before = try list.screenY(right)
    for _ in 0..<10 { try list.scroll(by: -3) }
    #expect(try list.screenY(100) == 30 && list.screenY(right) == before + 30)
  }
}
