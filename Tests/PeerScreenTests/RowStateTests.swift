import Rowan
import RowanTesting
import Testing

/// Epoxy's "Tap Me" and "Counter".
private struct Tally: Component {
  func render(_ hooks: Hooks) -> some Component {
    let taps = hooks.state(0)
    TextLabel("\(taps.value) taps").onSelect { taps.value += 1 }.id("tally")
  }
}

/// Listable's "Expand / Collapse Items".
private struct Episodes: Component {
  func render(_ hooks: Hooks) -> some Component {
    let open = hooks.state(Int?.none)
    LazyRows(count: 30) { number in
      let quarters = hooks.state(0)
      let isOpen = number == open.value
      if isOpen && quarters.value < 4 {
        hooks.task(id: quarters.value) {
          try? await ListClock.sleep(for: .seconds(1))
          if !Task.isCancelled { quarters.value += 1 }
        }
      }
      Stack(.vertical) {
        TextLabel(quarters.value == 4 ? "Episode \(number), saved" : "Episode \(number)")
        if isOpen { ProgressBar(value: Double(quarters.value) / 4) }
      }
      .selected(isOpen)
      .onSelect { open.value = number }
    }
  }
}

/// Listable's "Animating On Tap".
private struct PriceList: Component {
  func render(_ hooks: Hooks) -> some Component {
    LazyRows(["Mint", "Sage", "Thyme"], id: \.self) { herb in
      let isAdded = hooks.state(false)
      if isAdded.value {
        hooks.task {
          try? await ListClock.sleep(for: .seconds(1))
          isAdded.value = false
        }
      }
      Row {
        TextLabel(herb).grow()
        TextLabel(isAdded.value ? "In basket" : "€3")
      }
      .onSelect { isAdded.value = true }
    }
  }
}

/// Epoxy's "Dynamic".
private struct Poll: Component {
  func render(_ hooks: Hooks) -> some Component {
    LazyRows(count: 3) { number in
      let isOpen = hooks.state(false)
      let answer = hooks.state("none")
      Stack(.vertical) {
        TextLabel("Question \(number): \(answer.value)")
        if isOpen.value {
          for option in ["yes", "no", "maybe"] {
            PushButton(option) {
              answer.value = option
              isOpen.value = false
            }
          }
        } else {
          PushButton("Answer") { isOpen.value = true }
        }
      }
    }
  }
}

/// Stands for a view of the app's own, such as a `HostedView`.
private struct OwnView: NativeElement {
  let text: String

  var plainText: String? { text }
}

/// Epoxy's two "SwiftUI in Epoxy" demos, and Listable's "Using Autolayout".
private struct OwnViews: Component {
  func render(_ hooks: Hooks) -> some Component {
    LazyRows(count: 100) { number in
      let isOpen = hooks.state(false)
      Stack(.vertical) {
        OwnView(text: "View \(number)")
        if isOpen.value { OwnView(text: "Its detail") }
      }
      .onSelect { isOpen.value.toggle() }
    }
    ListBar(.bottom) { OwnView(text: "A bar") }
  }
}

@MainActor @Suite struct RowStateTests {
  @Test func aTapUpdatesItsRow() async throws {
    let list = show(Tally())
    try list.select(row: "tally")
    try list.select(row: "tally")
    #expect(list.visibleTexts == ["2 taps"])
    try await explore { Tally() }
  }

  @Test func theSelectedRowOpensAndDownloads() async throws {
    let list = show(Episodes())
    try list.select(row: 1)
    #expect(try list.frame(ofRow: 1).height == 2)
    try await list.settle()
    try list.select(row: 2)
    #expect(try list.frame(ofRow: 1).height == 1)
    #expect(try list.texts(inRow: 1) == ["Episode 1, saved"])
    try await explore { Episodes() }
  }

  @Test func aTapHidesThePriceForAMoment() async throws {
    let list = show(PriceList())
    try list.select(row: "Sage")
    #expect(try list.texts(inRow: "Sage") == ["Sage", "In basket"])
    try await list.settle()
    #expect(try list.texts(inRow: "Sage") == ["Sage", "€3"])
    try await explore { PriceList() }
  }

  @Test func optionsUnfoldInsideARow() async throws {
    let list = show(Poll())
    try list.press("Answer", inRow: 1)
    #expect(try list.frame(ofRow: 1).height == 4)
    try list.press("maybe")
    #expect(try list.texts(inRow: 1) == ["Question 1: maybe", "Answer"])
    try await explore { Poll() }
  }

  @Test func aNativeViewThatGrowsPushesTheNextRowDown() async throws {
    let list = show(OwnViews())
    try list.select(row: 0)
    #expect(try list.top(ofRow: 1) == 2)
    try await explore { OwnViews() }
  }
}
