import RowanTesting
import Testing

@MainActor @Suite struct ExploringTests {
  @MainActor @Observable final class Store {
    var prices = [1: 5, 2: 30]
    var discount = 0
  }

  struct Basket: Component {
    let store: Store

    func render(_ hooks: Hooks) -> some Component {
      let sum = store.prices.values.reduce(0, +)
      Each(store.prices.keys.sorted(), id: \.self) { id in
        PushButton("Remove") { store.prices[id] = nil }
      }
      PushButton("Use coupon") { store.discount = 10 }.disabled(sum < 35)
      TextLabel("Total: \(sum - store.discount)")
    }
  }

  @Test func exploringFindsANegativeTotal() async {
    do {
      try await TestList.explore(steps: 2_000, seed: 1) {
        Basket(store: Store())
      } checking: { list in
        !list.text.contains("Total: -")
      }
      Issue.record("Nothing was found.")
    } catch {
      #expect(
        "\(error)".contains(
          "}\ntry list.press(\"Use coupon\")\ntry list.press(\"Remove\", inRow: 2)\ntry list.expect"
        ))
    }
  }

  @Test func itsScriptFails() {
    #expect(throws: ListTestError.self) {
      // ShopTests/BasketTests.swift:6: The check does not hold.
      let list = TestList {
        Basket(store: Store())
      }
      try list.press("Use coupon")
      try list.press("Remove", inRow: 2)
      try list.expect { list in
        !list.text.contains("Total: -")
      }
    }
  }
}
