import RowanTesting
import Testing

/// What the reader has done earlier must not make a later update look at more ids.
@MainActor @Suite struct ScrollingCostTests {
  typealias ID = CostTests.CountedID

  let tally = CostTests.Tally()
  let tick = Box(0)

  func ids(_ count: Int) -> RowArray<ID> {
    RowArray((0..<count).map { ID(number: $0, tally: tally) })
  }

  /// A row that changes at each tick, and another that comes and goes.
  var clock: some Component {
    Inline { [tick] _ in
      TextLabel("\(tick.value)")
      if tick.value.isMultiple(of: 2) { ListSection("even") { TextLabel("even") } }
    }
  }

  func costOfTicks(in driver: ListDriver) -> Int {
    tally.comparisons = 0
    for _ in 0..<2 {
      tick.value += 1
      driver.flush()
    }
    return tally.comparisons
  }

  @Test func aPositionThatWaitsIsSoughtOnlyAmongArrivals() throws {
    let saved = Box<ListPosition<ID>?>(nil)
    _ = TestList(
      Inline { hooks in
        hooks.onScroll { saved.value = $0.position(ID.self) }
        TextLabel("gone").id(ID(number: -1, tally: tally))
      })
    let position = try #require(saved.value)
    let posts = ids(5_000)
    let list = TestList(
      Inline { hooks in
        hooks.effect { hooks.scroller.restore(position) }
        clock
        ListSection("posts") { LazyRows(posts, id: \.self) { _ in TextLabel("post") } }
      })
    #expect(costOfTicks(in: list.driver) < 200)
  }

  @Test func carouselsThatWereScrolledAreLeftAlone() throws {
    let list = TestList(
      Inline { _ in
        clock
        Each(ids(300), id: \.self) { _ in
          ListSection(layout: .carousel(itemWidth: 30)) {
            LazyRows(count: 9) { _ in TextLabel("x") }
          }
        }
      })
    let driver = list.driver
    let before = costOfTicks(in: driver)
    for index in 2..<300 { driver.scroll(section: index, by: 40) }
    driver.resize(width: 70, height: 24)
    #expect(costOfTicks(in: driver) <= before + 50)
    #expect(driver.layout.offset(ofSection: 299) == 40)
  }

  @Test func rowStatesThatNoRowUsesAreLeftAlone() throws {
    let (notes, group) = (ids(1_000), Box("today"))
    let list = TestList(
      Inline { hooks in
        clock
        ListSection(group.value) {
          LazyRows(notes, id: \.self) { _ in TextLabel(hooks.rowState("x").value) }
        }
      })
    for _ in 0..<50 { list.driver.scroll(by: 20) }
    list.driver.scroll(by: -.infinity)
    try list.update { group.value = "yesterday" }
    #expect(costOfTicks(in: list.driver) < 200)
  }

  @Test func anEdgeWatcherOnALiveLogRemembersOnlyTheLatestRows() throws {
    final class Token: Hashable {
      nonisolated(unsafe) static var count = 0
      init() { Self.count += 1 }
      deinit { Self.count -= 1 }
      static func == (lhs: Token, rhs: Token) -> Bool { lhs === rhs }
      func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
    }
    let lines = Box<[Token]>([])
    let list = TestList(
      Inline { hooks in
        hooks.followEnd()
        hooks.onNearEnd {}
        Each(lines.value, id: \.self) { _ in TextLabel("line") }
      }, height: 5)
    for _ in 0..<300 {
      lines.value = lines.value.suffix(9) + [Token()]
      list.driver.flush()
    }
    #expect(Token.count < 100)
  }
}
