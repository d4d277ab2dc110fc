import Rowan
import RowanTesting
import Testing

/// Listable's two "Auto Scrolling" demos that pin the bottom.
private struct Receipt: Component {
  func render(_ hooks: Hooks) -> some Component {
    let count = hooks.state(30)
    hooks.followEnd(within: 2)
    ListBar(.top) {
      Row {
        PushButton("Add") { count.value += 1 }
        PushButton("Remove") { count.value -= 1 }.disabled(count.value == 0)
      }
    }
    ListSection("goods") { LazyRows(count: count.value) { TextLabel("Bulb \($0)") } }
    ListSection("sum") { TextLabel("\(count.value) bulbs") }
  }
}

/// Listable's two "Auto Scrolling3" demos, which pin a row to the centre.
private struct CentredRow: Component {
  func render(_ hooks: Hooks) -> some Component {
    let isListed = hooks.state(true)
    hooks.alignToBottom()
    if isListed.value { hooks.effect { hooks.scroller.scroll(to: 50, at: .center) } }
    ListBar(.top) { PushButton(isListed.value ? "Remove" : "Insert") { isListed.value.toggle() } }
    LazyRows((0...100).filter { isListed.value || $0 != 50 }, id: \.self) {
      TextLabel("Post \($0)")
    }
  }
}

/// Listable's "Custom Auto Scrolling".
private struct Walkthrough: Component {
  func render(_ hooks: Hooks) -> some Component {
    let current = hooks.state(20)
    let tall = hooks.state(Set<Int>())
    let isTall = tall.value.contains(current.value)
    hooks.effect(id: [current.value, isTall ? 1 : 0]) { hooks.scroller.scroll(to: current.value) }
    LazyRows(count: 40) { step in
      TextLabel("Step \(step)")
        .selected(step == current.value)
        .rowHeight(tall.value.contains(step) ? 5 : 1)
    }
    ListBar(.bottom) {
      Row {
        PushButton("Back") { current.value -= 1 }.disabled(current.value == 0)
        PushButton("On") { current.value += 1 }.disabled(current.value == 39)
        PushButton("Resize") { tall.value.formSymmetricDifference([current.value]) }
      }
    }
  }
}

/// Listable's "List State & State Reader", and its two "completion handler" demos.
private struct Jumps: Component {
  func render(_ hooks: Hooks) -> some Component {
    let first = hooks.state(0)
    hooks.onScroll { status in first.value = status.visibleIDs(Int.self).first ?? 0 }
    Each(0..<3, id: \.self) { part in
      ListSection("part \(part)", header: "Part \(part)", footer: "End of part \(part)") {
        LazyRows(part * 40..<part * 40 + 40, id: \.self) { TextLabel("Verse \($0)") }
      }
    }
    ListBar(.bottom) {
      Row {
        PushButton("Start") { hooks.scroller.scrollToStart(animated: true) }
        PushButton("Verse") { hooks.scroller.scroll(to: 60, at: .top, animated: true) }
        PushButton("Part") {
          hooks.scroller.scroll(toSection: "part 2", at: .bottom, animated: true)
        }
      }
      TextLabel("At verse \(first.value)")
    }
  }
}

/// Listable's "Chat App".
private struct Messenger: Component {
  func render(_ hooks: Hooks) -> some Component {
    let oldest = hooks.state(100)
    let newest = hooks.state(140)
    let isLoading = hooks.state(false)
    let isBarTall = hooks.state(false)
    hooks.followEnd()
    hooks.alignToBottom()
    hooks.onNearStart { isLoading.value = oldest.value > 0 }
    if isLoading.value {
      hooks.task(id: oldest.value) {
        try? await ListClock.sleep(for: .seconds(1))
        guard !Task.isCancelled else { return }
        oldest.value -= 20
        isLoading.value = false
      }
      Spinner()
    }
    LazyRows(oldest.value..<newest.value + 1, id: \.self) { number in
      Row(justify: number.isMultiple(of: 2) ? .start : .end) { TextLabel("Message \(number)") }
    }
    ListBar(.bottom) {
      Row {
        PushButton("Send") { newest.value += 1 }
        PushButton("Resize") { isBarTall.value.toggle() }
      }
      .rowHeight(isBarTall.value ? 4 : 1)
    }
  }
}

@MainActor @Suite struct ScrollingTests {
  @Test func newRowsAreFollowedOnlyFromTheBottom() async throws {
    let list = show(Receipt())
    try list.press("Add")
    #expect(list.visibleTexts.suffix(2) == ["Bulb 30", "31 bulbs"])
    try list.scroll(to: 0)
    try list.press("Add")
    #expect(list.visibleTexts.first == "Bulb 0")
    try await explore { Receipt() }
  }

  @Test func anInsertedRowComesToTheCentre() async throws {
    let list = show(CentredRow())
    #expect(try list.top(ofRow: 50) == 5)
    try list.press("Remove")
    try list.scroll(to: 0)
    try list.press("Insert")
    #expect(try list.top(ofRow: 50) == 5)
    try await explore { CentredRow() }
  }

  @Test func theCurrentRowStaysAboveTheBarAsItGrows() async throws {
    let list = show(Walkthrough())
    try list.press("On")
    try list.press("Resize")
    #expect(try list.frame(ofRow: 21).height == 5)
    #expect(try list.frame(ofRow: 21).maxY == list.viewport.maxY)
    try await explore { Walkthrough() }
  }

  @Test func animatedScrollsLandAndAreReported() async throws {
    let list = show(Jumps())
    try list.press("Verse")
    try list.advance(by: 1)
    #expect(list.text.contains("At verse 60"))
    try list.press("Part")
    try list.advance(by: 1)
    #expect(list.viewport.maxY == list.contentHeight)
    try await explore {
      Jumps()
    } checking: { list in
      guard let verse = list.visibleTexts.first else { return true }
      return list.text.contains("At \(verse.lowercased())")
    }
  }

  @Test func aChatKeepsItsEndInViewAndLoadsHistoryInPlace() async throws {
    let list = show(Messenger())
    try list.press("Send")
    try list.press("Resize")
    #expect(list.visibleTexts.last == "Message 141")
    try list.scroll(to: 102, at: .top)
    try await list.settle()
    #expect(list.text.contains("Message 80"))
    #expect(list.visibleTexts.first == "Message 102")
    try await explore { Messenger() }
  }
}
