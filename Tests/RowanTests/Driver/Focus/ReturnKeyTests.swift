import RowanTesting
import Testing

@MainActor @Suite struct ReturnKeyTests {
  let log = Log()

  func field(_ name: String) -> AnyElement {
    TextInput(name, text: "") { _ in }.returnKey(.next).fieldID(name)
  }

  func form(gap: Int) -> some Component {
    Inline { hooks in
      ListBar(.bottom) { field("note") }
      ListSection("a") {
        Row {
          field("given")
          field("middle").disabled()
          field("family")
        }
        .id("name")
        LazyRows(count: gap) { index in
          let _ = log.lines.append("build")
          TextLabel("\(index)")
        }
      }
      .footer { field("footer") }
      LazyRows(["town"], id: \.self) { field($0) }
      ListBar(.top) {
        field("search").id("search")
        Row {
          PushButton("To family") { hooks.focus.move(to: "name", field: "family") }
          PushButton("To middle") { hooks.focus.move(to: "name", field: "middle") }
          PushButton("To town") { hooks.focus.move(toField: "town") }
          PushButton("To search") { hooks.focus.move(to: "search") }
        }
      }
    }
  }

  @Test func nextVisitsTheEnabledFieldsInReadingOrderAndShowsEach() throws {
    let list = TestList(form(gap: 200), height: 8)
    try list.focus("search")
    var visited: [String] = []
    while let name = list.focusedField {
      visited.append(name)
      let path = try #require(list.driver.focus?.path)
      #expect(path.isFixed || list.layout.items(in: list.viewport).contains { $0.row.path == path })
      try list.submit(name)
    }
    #expect(visited == ["search", "given", "family", "footer", "town", "note"])
  }

  @Test func nextBuildsOnlySoManyLazyRows() throws {
    let list = TestList(form(gap: 10_000_000), height: 8)
    try list.submit("family")
    #expect(list.focusedField == "footer" && log.take().count < 1_100)
  }

  @Test func theFocusMovesToAFieldByItsID() throws {
    let list = TestList(form(gap: 200), height: 8)
    for name in ["family", "town", "search"] {
      try list.press("To \(name)")
      #expect(list.focusedField == name && list.diagnostics.isEmpty)
    }
    try list.press("To middle")
    #expect(list.focusedField == "search" && list.diagnostics.map(\.kind) == [.missingRow])
  }

  @Test(arguments: [(ReturnKey.next, String?("b")), (.send, "a"), (.done, nil), (.search, nil)])
  func aMoveInOnSubmitComesBeforeTheKey(key: ReturnKey, expected: String?) throws {
    let movesOn = Box(false)
    let list = TestList(
      Inline { hooks in
        TextInput("a", text: "") { _ in
        } onSubmit: {
          if movesOn.value { hooks.focus.move(toField: "c") }
        }
        .returnKey(key)
        field("b")
        field("c")
      })
    try list.submit("a")
    #expect(list.focusedField == expected)
    movesOn.value = true
    try list.submit("a")
    #expect(list.focusedField == "c")
  }

  @Test func contentChoosesTheKeyboardUnlessOneIsGivenAndHidesAPassword() throws {
    let list = TestList(
      Row {
        field("a").textContent(.email)
        field("b").keyboard(.text).textContent(.phone)
        TextInput("c", text: "quince") { _ in }.textContent(.password)
      })
    #expect(list.snapshot[[0, 0]]?.elements.map(\.style.keyboard) == [.email, .text, .text])
    #expect(list.text.hasSuffix("<c: ••••••>"))
  }

  @Test(arguments: [false, true]) func nextGoesOnFromAFieldThatItHasDisabled(sharesRow: Bool) throws
  {
    let list = TestList(
      Inline { hooks in
        let isSent = hooks.state(false)
        Row {
          TextInput("code", text: "") { _ in
          } onSubmit: {
            isSent.value = true
          }
          .returnKey(.next).disabled(isSent.value)
          if sharesRow { field("name") }
        }
        field("town")
      })
    try list.type("1", into: "code")
    try list.submit("code")
    let focus = try #require(list.driver.focus)
    let focused = list.driver.snapshot[focus.path]?.elements.first { $0.id == focus.element }
    #expect(focused?.values.placeholder == (sharesRow ? "name" : "town"))
  }
}
