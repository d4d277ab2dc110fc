import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct HistoryPagingTests {
  let log = Log()

  func messages(_ ids: some Collection<Int>) -> some Component {
    Each(ids, id: \.self) { TextLabel("\($0)") }
  }

  @Test func afterAFailureScrollingAwayAndBackAsksAgain() throws {
    let chat = Inline { hooks in
      hooks.followEnd()
      hooks.onNearStart { log.lines.append("start") }
      messages(0..<100)
    }
    let list = TestList(chat, height: 10)
    let counts = try [0, 50, 0].map { id in
      try list.scroll(to: id)
      return log.lines.count
    }
    #expect(counts == [1, 1, 2])
  }

  @Test func asManyOtherRowsAskForTheirNextPage() throws {
    func feed(_ ids: Range<Int>) -> some Component {
      Inline { hooks in
        hooks.onNearEnd { log.lines.append("after \(ids.upperBound)") }
        messages(ids)
      }
    }
    try TestList(feed(0..<20)).setRoot(feed(100..<120))
    #expect(log.lines == ["after 20", "after 120"])
  }

  @Test func historyBelowALoadingRowLeavesTheMessagesInPlace() throws {
    let chat = Inline { hooks in
      let oldest = hooks.state(1_000)
      hooks.followEnd()
      hooks.onNearStart { oldest.value -= 50 }
      TextLabel("Loading")
      messages(oldest.value..<1_050)
    }
    let list = TestList(chat, height: 10)
    try list.scroll(by: -1_000)
    #expect(list.snapshot.rowCount == 101)
    #expect(try list.frame(ofRow: 1_000).y == list.viewport.y + 1)
  }

  @Test func aFollowEndThatBeginsWithTheLastPageDoesNotFollowIt() throws {
    let chat = Inline { hooks in
      let count = hooks.state(100)
      if count.value == 150 { hooks.followEnd(startsAtEnd: false) }
      hooks.onNearEnd { count.value = 150 }
      messages(0..<count.value)
    }
    let list = TestList(chat, height: 10)
    try list.scroll(by: 90)
    #expect(list.snapshot.rowCount == 150 && list.viewport.y == 90)
  }

  @Test func theListsOnNearStartMakesACarouselsSpinnerGiveWay() throws {
    func photos(from oldest: Int) -> some Component {
      Inline { hooks in
        hooks.onNearStart {}
        ListSection("photos", layout: .carousel(itemWidth: 10)) { messages([-1] + (oldest..<150)) }
      }
    }
    let list = TestList(photos(from: 100), width: 40)
    try list.setRoot(photos(from: 95))
    #expect(list.visibleRows.flatMap(\.texts) == ["99", "100", "101", "102"])
  }

  @Test func aRowUnderAStickyHeaderDoesNotAppear() throws {
    let day = ListSection("day", header: "Monday") {
      Each(0..<100, id: \.self) { id in TextLabel("a").onAppear { log.lines.append("\(id)") } }
    }
    let list = TestList(day.stickyHeader(), height: 3)
    try list.scroll(to: 50, at: .top)
    #expect(log.lines == ["0", "1", "50", "51"])
  }

  @Test func whereOnlyHeadersShowTheFirstStays() throws {
    func groups(_ ids: Range<Int>) -> some Component {
      Each(ids, id: \.self) { ListSection(header: "\($0)") {} }
    }
    let list = TestList(groups(0..<200))
    try list.scroll(by: 100)
    try list.setRoot(groups(-5..<200))
    #expect(list.viewport.y == 105)
  }

  @Test func aSectionThatOpensFarAboveMovesNothing() throws {
    func rows(opening open: Int?) -> some Component {
      ListSection("all") {
        Each(0..<1_000, id: \.self) { id in
          TextLabel("\(id)")
          if id == open { ListSection("details") { TextLabel("more").id("more") } }
        }
      }
    }
    let list = TestList(rows(opening: nil))
    try list.scroll(to: 500, at: .top)
    try list.setRoot(rows(opening: 100))
    #expect(list.visibleRows[0].texts == ["500"])
  }

  @Test func aSourceThatIsAheadOfTheListAsksForNoPage() throws {
    let table = Table(0..<100)
    func chat() -> some Component {
      Inline { [source = table.source] hooks in
        hooks.onNearStart { log.lines.append("start") }
        LazyRows(source: source) { _ in TextLabel("a") }
      }
    }
    let list = TestList(chat(), height: 10)
    try list.scroll(by: 30)
    try list.scroll(to: 9, at: .top)
    _ = log.take()
    table.ids.append(100)
    list.driver.resize(width: 80, height: 11)
    try list.setRoot(chat())
    #expect(log.lines.isEmpty)
  }

  @Test func aPrefetchOfASourceOutlastsInsertsAbove() async throws {
    let table = Table(0..<500)
    func entries() -> some Component {
      LazyRows(source: table.source) { _ in TextLabel("a") }.onPrefetch { _ in
        if (try? await ListClock.sleep(for: .seconds(1))) == nil { log.lines.append("cancelled") }
      }
    }
    let list = TestList(entries(), height: 10)
    try list.scroll(to: 200, at: .top)
    try await list.runTasks()
    _ = log.take()
    for id in 500..<505 {
      table.ids.insert(id, at: 0)
      try list.setRoot(entries())
      try await list.runTasks()
    }
    #expect(log.lines.isEmpty)
  }
}
