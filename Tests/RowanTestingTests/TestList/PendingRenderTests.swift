import RowanTesting
import Testing

@MainActor @Suite struct PendingRenderTests {
  @Observable final class Store { var names = ["milk", "tea"] }

  struct Names: Component {
    let store: Store

    func render(_ hooks: Hooks) -> some Component {
      Each(store.names, id: \.self) { TextLabel($0) }
    }
  }

  /// A list whose first row has gone from the model, outside any action.
  func changedList() -> TestList {
    let store = Store()
    let list = TestList(Names(store: store))
    store.names.removeFirst()
    return list
  }

  @Test func readingShowsTheChange() {
    #expect(changedList().text == "  tea: tea")
    #expect(changedList().visibleRows.count == 1)
    #expect(changedList().layout.height == 1)
    #expect(throws: ListTestError.self) { try changedList().texts(inRow: "milk") }
    #expect(throws: ListTestError.self) { try changedList().expectText("  milk: milk\n  tea: tea") }
  }

  @Test(arguments: [false, true]) func noChangesetIsAssertedUntilAnActionReportsIt(reads: Bool)
    throws
  {
    let list = changedList()
    if reads { _ = list.text }
    #expect(
      failure { try list.expectChanges("") }?.hasSuffix("update { }:\n  delete row [0, 0]") == true)
    try list.update()
    try list.expectChanges("delete row [0, 0]")
  }

  @Test func norIfTheListHasRenderedItOnItsOwn() async throws {
    let list = changedList()
    while list.driver.hasChanges { await Task.yield() }
    #expect(failure { try list.expectEdits("") }?.contains("changed since the last action") == true)
  }
}
