import RowanTesting
import Testing

struct Transcript: Component {
  let lines: Range<Int>
  let isLoading: Bool
  let loadHistory: @MainActor () -> Void

  func render(_ hooks: Hooks) -> some Component {
    hooks.followEnd(within: 2)
    hooks.alignToBottom()
    hooks.onNearStart(loadHistory)
    if isLoading { TextLabel("Loading") }
    LazyRows(lines, id: \.self) { TextLabel("Line \($0)") }
  }
}

struct Index: Component {
  func render(_ hooks: Hooks) -> some Component {
    PushButton("Go to 500") { hooks.scroller.scroll(to: 500, at: .center) }
    LazyRows(count: 1_000) { TextLabel("Entry \($0)") }
  }
}

struct News: Component {
  let stories: Range<Int>

  func render(_ hooks: Hooks) -> some Component {
    TextLabel("Today's stories").scrollAnchor(true)
    Each(stories, id: \.self) { TextLabel("Story \($0)") }
    Spinner().scrollAnchor(false)
  }
}

struct Shelf: Component {
  func render(_ hooks: Hooks) -> some Component {
    let count = hooks.state(10)
    ListSection("offers", layout: .carousel(itemWidth: 20)) {
      LazyRows(count: count.value) { TextLabel("Offer \($0)") }
    }
    .onNearEnd { count.value += 10 }
    PushButton("First offer") { hooks.scroller.scroll(section: "offers", to: 0) }
  }
}

@MainActor @Suite struct ScrollingTests {
  @Test func historyLoadsAboveTheReader() throws {
    var requests = 0
    func transcript(_ lines: Range<Int>, isLoading: Bool) -> Transcript {
      Transcript(lines: lines, isLoading: isLoading) { requests += 1 }
    }
    let list = TestList(transcript(100..<200, isLoading: false), height: 10)
    #expect(list.viewport.y == 90 && requests == 0)
    try list.scroll(by: -90)
    try list.setRoot(transcript(100..<200, isLoading: true))
    try list.scroll(by: -1)
    try list.setRoot(transcript(0..<200, isLoading: false))
    #expect(try list.frame(ofRow: 100).y - list.viewport.y == 1)
    #expect(requests == 1)
  }

  @Test func aDeclaredAnchorStaysInView() throws {
    let list = TestList(News(stories: 10..<50), height: 5)
    try list.setRoot(News(stories: 0..<50))
    #expect(list.viewport.y == 0)
  }

  @Test func aShelfLoadsMoreAndTurnsBack() throws {
    let list = TestList(Shelf())
    try list.scroll(section: "offers", by: 100)
    #expect(list.snapshot.sections[0].rows.count == 20)
    try list.press("First offer")
    #expect(try list.offset(ofSection: "offers") == 0)
  }

  @Test func scrollingToARow() throws {
    let list = TestList(Index(), height: 5)
    try list.press("Go to 500")
    #expect(list.visibleRows[2].texts == ["Entry 500"])
  }
}
