import RowanTesting
import Testing

/// Shapes of list in which a small change once cost as much as the whole.
@MainActor @Suite struct GrowthTests {
  final class Tally: @unchecked Sendable {
    var comparisons = 0
  }

  struct Same: Hashable {
    let number: Int
    let tally: Tally

    static func == (lhs: Self, rhs: Self) -> Bool {
      lhs.tally.comparisons += 1
      return lhs.number == rhs.number
    }

    func hash(into hasher: inout Hasher) { hasher.combine(number) }
  }

  struct Cell: Component, Equatable {
    let index: Int
    let hidden: Box<Set<Int>>?
    let text: String

    nonisolated static func == (lhs: Self, rhs: Self) -> Bool { lhs.text == rhs.text }

    func render(_ hooks: Hooks) -> some Component {
      if hidden?.value.contains(index) != true { TextLabel(text) }
    }
  }

  let tally = Tally()

  @Test func oneEditAmongRowsWithOneIDTakesLinearTime() {
    let hidden = Box(Set<Int>())
    let driver = ListDriver(
      Each(0..<5_000, id: { _ in Same(number: 0, tally: tally) }) {
        Cell(index: $0, hidden: $0 == 2_000 ? hidden : nil, text: $0 == 1_000 ? "odd" : "row")
      })
    driver.flush()
    var changeset = Changeset()
    driver.observeUpdates { changeset = $0.changeset }
    tally.comparisons = 0
    hidden.value = [2_000]
    driver.flush()
    #expect(changeset.description == "delete row [0, 4999]" && tally.comparisons < 20_000)
  }

  @Test func hooksThatChangeTheirOrderAreFoundWithoutASearch() {
    func root(_ numbers: [Int]) -> some Component {
      Inline { hooks in
        Each(numbers, id: { Same(number: $0, tally: tally) }) {
          TextLabel("\(hooks.state($0).value)")
        }
      }
    }
    let driver = ListDriver(root(Array(0..<1_000)))
    driver.flush()
    driver.setRoot(root((0..<1_000).reversed()))
    driver.flush()
    #expect(driver.snapshot[[0, 0]]?.texts == ["999"] && tally.comparisons < 50_000)
  }

  final class Token {}

  struct Badge: Element, Equatable {
    let number: Int
    let note: @MainActor (Token) -> Void

    nonisolated static func == (lhs: Self, rhs: Self) -> Bool { lhs.number == rhs.number }

    var body: some Element {
      let token = Token()
      let _ = note(token)
      PushButton("Go") { _ = token }
    }
  }

  @Test func rowsScrolledPastDoNotKeepTheirBodies() {
    var tokens: [() -> Token?] = []
    let driver = ListDriver(
      Each(0..<3_000, id: \.self) {
        Badge(number: $0) { token in tokens.append { [weak token] in token } }
      })
    driver.resize(width: 20, height: 100)
    driver.flush()
    while driver.viewport.maxY < driver.layout.height {
      driver.scroll(toOffset: driver.viewport.maxY)
    }
    #expect(tokens.count == 3_000 && tokens.count { $0() != nil } <= 1_024)
  }
}
