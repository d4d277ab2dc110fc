import RowanTesting
import SampleScreens
import Testing

@MainActor @Suite struct ScreenTests {
  func ids(_ list: TestList, in section: String) throws -> [Int] {
    let index = try #require(list.snapshot.index(ofSection: section))
    return list.snapshot.sections[index].rows.compactMap { $0.id.value() }
  }

  @Test func aReplyFollowsItsMailAndARefreshShowsWhatIsNew() async throws {
    let list = TestList(Inbox(), width: 50)
    try list.select(row: 39)
    #expect(try list.row(39).isSelected && list.row(39).accessory == .disclosure)
    try list.type("On my way", inRow: 39)
    try list.perform("Pin", inRow: 39)
    try list.select(row: 38)
    #expect(try ids(list, in: "Pinned") == [39, 36] && list.texts(inRow: 39).last == "On my way")
    #expect(try list.row(40).actions.map(\.edge) == [.leading, .trailing, .trailing])
    #expect(try list.row(40).accessibility.label.hasPrefix("Unread, Bee Club"))

    #expect(try await list.refresh().rows.inserted == [[2, 0]])
    #expect(list.visibleRows.contains { $0.id.value() == 41 } && list.viewport.y == 0)
    try list.select(header: "Pinned")
    #expect(try ids(list, in: "Pinned").isEmpty && list.diagnostics.isEmpty)
  }

  @Test func aNewCardHasTheFocusAndKeepsItsDraftWhenDragged() throws {
    let list = TestList(Board())
    try list.press("Add a card", inSection: "Growing")
    #expect(list.focusedRow?.value() == 8)
    try list.type("Net the cherries")
    try list.drag(row: 8, toSection: "Done", before: 7)
    try list.expectChanges(
      "update section 2 -> 2\nupdate section 3 -> 3\nmove row [2, 2] -> [3, 0]")
    #expect(try list.texts(inRow: 8) == ["Net the cherries"] && list.focusedRow?.value() == 8)
    try list.submit()
    try list.perform("Move down", inRow: 8)
    #expect(
      try ids(list, in: "Done") == [7, 8] && list.focusedRow == nil && list.diagnostics.isEmpty)
  }

  @Test func theFormChecksAFieldThatIsLeftAndLeadsToWhatIsMissing() async throws {
    let list = TestList(SignUp())
    try list.type("rowan", into: "Email")
    #expect(!list.text.contains("not an email"))
    try list.press("Sign up")
    #expect(list.text.contains("not an email") && list.focusedRow?.description == "name")
    try list.type("Rowan", into: "Name")
    try list.submit("Name")
    #expect(list.focusedRow?.description == "email")
    try list.type("rowan@example.org", into: "Email")
    try list.pick("Half plot")
    try list.toggle("Frost warnings")
    try list.select(row: "Monthly")
    try list.press("Sign up")
    #expect(list.text.contains("◌ [Sign up]") && list.focusedRow == nil)
    try await list.settle()
    for text in ["Welcome, Rowan.", "[Half plot ▾]", "Pay monthly ✓", "Frost warnings [ ]"] {
      #expect(list.text.contains(text))
    }
  }

  @Test func theChatCountsRepliesThatComeOutOfView() async throws {
    let list = TestList(Conversation(), height: 12)
    try await list.settle()
    try list.type("Shall we plant them?\nToday?")
    #expect(list.viewport.height == 9 && list.viewport.maxY == list.contentHeight)
    try list.press("Send")
    try list.scroll(to: 180)
    try await list.settle()
    #expect(list.text.contains("(overlay) ↓ 1 new") && list.focusedField == "Message")
    try list.press("↓ 1 new")
    try list.advance(by: 1)
    #expect(list.visibleRows.last?.id.value() == 201 && !list.text.contains("(overlay)"))
  }

  @Test func theContactsAreSearchedAndIndexed() throws {
    let list = TestList(ContactList())
    try list.scroll(toIndexTitle: "M")
    try list.press("Add star", inRow: 180)
    try list.expectEdits("update 180")
    try list.type("el mill")
    #expect(list.indexTitles == ["E", "H"] && list.viewport.y == 0)
    try list.type("elk")
    #expect(list.indexTitles.isEmpty && list.text.contains("(overlay) No results for “elk”"))
  }

  @Test func theCheckoutGoesThroughItsFieldsAboveItsTotal() throws {
    let list = TestList(Checkout(), height: 8)
    try list.step("Tree guard")
    try list.press("Pay")
    var visited: [String] = []
    while let field = list.focusedField {
      visited.append(field)
      try list.type("x", into: field)
      try list.submit(field)
    }
    try list.press("Pay")
    #expect(visited == ["Name", "Email", "Street", "Town", "Postcode"])
    #expect(list.text.hasSuffix("(bottom bar) Total £74.00 Thank you. It is on its way. [Pay]"))
  }

  @Test func theStoreFiltersAndFillsItsBasket() throws {
    let list = TestList(StoreFront())
    try list.select(row: "Fruit", inSection: "kinds")
    try list.select(row: "Pear")
    try list.select(row: "Apple")
    #expect(list.text.contains("Basket · £74") && !list.text.contains("£49"))
    #expect(list.visibleDecorations.count { $0.kind == .separator } == 1)
  }
}
