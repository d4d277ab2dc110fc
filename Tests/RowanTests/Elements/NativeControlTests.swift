import RowanTesting
import Testing

@MainActor @Suite struct NativeControlTests {
  struct Stars: NativeControl {
    var value: Int
    var plainText: String? { String(repeating: "★", count: value) }
    var takesFocus: Bool { true }

    func value(after steps: Int) -> Int? { (0...5).contains(value + steps) ? value + steps : nil }
  }

  let review = Inline { hooks in
    let stars = hooks.state(1)
    TextInput("Title", text: "") { _ in }.returnKey(.next)
    Row {
      TextLabel("Taste")
      Stars(value: stars.value).onChange { if $0 != 4 { stars.value = $0 } }.returnKey(.next)
      TextLabel("Look")
      Stars(value: 0).disabled()
    }
    TextInput("Name", text: "") { _ in }
  }

  @Test func aTestFindsReadsAndWorksOne() throws {
    let list = TestList(review)
    try list.change(Stars.self, "Taste", to: 2)
    try list.step("Taste")
    #expect(try list.element(Stars.self, "Taste").value == 3 && list.text.contains("Taste ★★★ "))
    #expect(try list.element(Stars.self, "Look").value == 0)
    #expect(throws: ListTestError.self) { try list.change(Stars.self, "Look", to: 1) }
    #expect(throws: ListTestError.self) { try list.step("Taste", by: 3) }
    #expect(throws: ListTestError.self) { try list.element(Stars.self) }
  }

  @Test func aRefusedValueShowsUntilTheUpdateThatTakesItBack() throws {
    let view = PlainView(review)
    let driver = view.presenter.driver
    let row = try #require(driver.snapshot[[0, 1]])
    driver.send(.value(4), to: row.elements[1].id, in: row)
    #expect(driver.snapshot[[0, 1]]?.elements[1].native as? Stars == Stars(value: 4))
    view.settle()
    #expect(driver.snapshot[[0, 1]]?.texts[1] == "★")
    #expect(view.changes.map(\.changedItems) == [[.row([0, 1])]])
    driver.send(.value("four"), to: row.elements[1].id, in: row)
    #expect(driver.diagnostics.map(\.kind) == [.wrongValue])
  }

  @Test func itTakesItsTurnAtTheFocus() throws {
    let list = TestList(review)
    try list.submit("Title")
    #expect(list.focusedField == "Taste")
    try list.submit("Taste")
    #expect(list.focusedField == "Name")
  }
}
