import RowanTesting
import Testing

@MainActor @Suite struct AnimatedScrollTests {
  let log = Log()
  let ids = Box(0..<100_000)
  let target = Box(50_000)

  /// Its rows are one to three lines tall, so estimates are wrong.
  func feed(_ alignment: ScrollAlignment = .top) -> some Component {
    Inline { hooks in
      ListBar(.top) {
        PushButton("Go") { hooks.scroller.scroll(to: target.value, at: alignment, animated: true) }
        PushButton("End") { hooks.scroller.scrollToEnd(animated: true) }
      }
      LazyRows(ids.value, id: \.self) { id in
        let _ = log.lines.append("\(id)")
        TextLabel("\(id)" + String(repeating: "\nmore", count: abs(id) % 3)).onSelect {}
      }
    }
  }

  func top(_ list: TestList) -> Int { list.visibleRows.first?.id.value() ?? 0 }

  @Test(arguments: [12, 50_000]) func itGoesOneWayLandsExactlyAndBuildsAFewScreens(id: Int) throws {
    let list = TestList(feed(), height: 22)
    for (destination, isForward) in [(id, true), (3, false)] {
      target.value = destination
      _ = log.take()
      try list.press("Go")
      var tops = [top(list)]
      while list.isAnimating {
        try list.advance(by: 1 / 60)
        tops.append(top(list))
      }
      #expect(tops == tops.sorted(by: isForward ? (<) : (>)) && Set(tops).count > 5)
      #expect(try list.frame(ofRow: destination).y == list.viewport.y && log.take().count < 120)
    }
  }

  @Test func itFollowsItsRowThroughUpdatesAndEndsIfThatGoes() throws {
    let list = TestList(feed(.bottom))
    try list.press("Go")
    for step in 1...3 {
      try list.advance(by: 0.1)
      try list.update { ids.value = -7 * step..<100_000 }
    }
    try list.advance(by: 1)
    #expect(try list.frame(ofRow: 50_000).maxY == list.viewport.maxY)
    target.value = 99_000
    try list.press("Go")
    try list.advance(by: 0.1)
    try list.update { ids.value = 0..<60_000 }
    #expect(!list.isAnimating && (49_980..<50_030).contains(top(list)))
  }

  @Test func anEndThatGrowsIsReached() throws {
    let list = TestList(feed())
    try list.press("End")
    try list.advance(by: 0.3)
    try list.update { ids.value = 0..<100_500 }
    try list.advance(by: 0.2)
    #expect(list.visibleRows.last?.id.value() == 100_499 && !list.isAnimating)
  }

  @Test func theUsersTouchEndsIt() throws {
    let list = TestList(feed())
    for touch in [{ try list.scroll(by: 1) }, { try list.select(row: top(list)) }] {
      try list.press("Go")
      try list.advance(by: 0.1)
      _ = try touch()
      #expect(!list.isAnimating && top(list) < 40)
    }
  }

  @Test func aCarouselTravelsTooAndSnapsOnlyAtTheEnd() throws {
    let list = TestList(
      Inline { hooks in
        PushButton("Go") {
          hooks.scroller.scroll(section: "strip", to: 3, at: .top, animated: true)
        }
        ListSection("strip", layout: .carousel(itemWidth: 40, spacing: 0, snaps: true)) {
          numbered(0..<9)
        }
      })
    try list.press("Go")
    try list.advance(by: 0.2)
    #expect(try list.offset(ofSection: "strip") == 60)
    try list.advance(by: 0.2)
    #expect(try list.offset(ofSection: "strip") == 120 && !list.isAnimating)
  }

  @Test func itIsAJumpWhereMotionIsReduced() {
    let view = PlainView(feed())
    view.isMotionReduced = true
    let bar = view.presenter.fixedItems[0].row
    view.presenter.driver.send(.press, to: bar.elements[0].id, in: bar)
    view.presenter.driver.flush()
    #expect(!view.presenter.isAnimating && view.area.y > 50_000)
  }

  @Test func aPositionThatIsRestoredEndsIt() throws {
    let (scroller, position) = (Box<ListScroller?>(nil), Box<ListPosition<Int>?>(nil))
    let list = TestList(
      Inline { hooks in
        let _ = scroller.value = hooks.scroller
        hooks.onScroll { position.value = $0.position(Int.self) }
        feed()
      }, height: 22)
    try list.scroll(to: 100, at: .top)
    let saved = position.value
    try list.press("Go")
    try list.advance(by: 0.1)
    try list.update { scroller.value?.restore(saved) }
    try list.advance(by: 1)
    #expect(top(list) == 100)
  }

  @Test func askingAgainAndAgainKeepsUpWithTheEnd() throws {
    ids.value = 0..<12
    let scroller = Box<ListScroller?>(nil)
    func root() -> some Component {
      Inline { hooks in
        let _ = scroller.value = hooks.scroller
        feed()
      }
    }
    let list = TestList(root(), height: 22)
    for count in 13..<60 {
      ids.value = 0..<count
      try list.setRoot(root())
      try list.update { scroller.value?.scrollToEnd(animated: true) }
      try list.advance(by: 0.05)
    }
    #expect(list.driver.layout.height - list.viewport.maxY < 6)
  }

  @Test func aDragEndsIt() throws {
    let rows = Inline { hooks in
      ListBar(.top) { PushButton("Go") { hooks.scroller.scroll(to: 500, animated: true) } }
      LazyRows(count: 1_000) { TextLabel("\($0)").reorderable() }
    }
    let list = TestList(rows)
    try list.press("Go")
    try list.update { list.driver.beginDrag(of: list.visibleRows[0])?.cancel() }
    try list.advance(by: 1)
    #expect(list.viewport.y == 0)
  }
}
