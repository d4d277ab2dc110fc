import RowanTesting
import Testing

@MainActor @Suite struct FocusTests {
  let ids = Box(Array(0..<1_000))
  let disabled = Box(-1)
  let log = Log()
  let mover = Box<FocusMover?>(nil)

  func form() -> TestList {
    let root = Inline { hooks in
      let _ = hooks.effect { mover.value = hooks.focus }
      LazyRows(ids.value, id: \.self) { id in
        let _ = hooks.effect {
        } cleanup: {
          if id == 3 { log.lines.append("3 released") }
        }
        TextInput("Field", text: "") { _ in }.disabled(id == disabled.value)
          .onFocusChange { log.lines.append("\(id) \($0)") }
      }
    }
    return TestList(root, height: 5)
  }

  @Test func itGoesToALaterRowOfTheSameElement() throws {
    let list = TestList(
      Inline { hooks in
        let open = hooks.state(0)
        Each([1, 2], id: \.self) { id in
          PushButton("Reply") {
            open.value = id
            hooks.focus.move(to: id)
          }
          if open.value == id { TextInput("Your reply", text: "") { _ in } }
        }
      })
    try list.press("Reply", inRow: 1)
    #expect(list.driver.focus?.path == .row([0, 1]))
  }

  @Test func movingItBuildsTheRowAndScrollsThere() throws {
    let list = form()
    try list.update {
      ids.value.append(5_000)
      mover.value?.move(to: 5_000)
    }
    #expect(list.focusedRow?.value() == 5_000 && list.visibleRows.last?.id == list.focusedRow)
    try list.focus(inRow: 999)
    try list.update { mover.value?.clear() }
    #expect(
      log.take().filter { $0 != "3 released" } == [
        "5000 true", "5000 false", "999 true", "999 false",
      ])
    #expect(list.focusedRow == nil)
  }

  @Test func aFocusedRowStaysAliveFarAway() throws {
    let list = form()
    try list.type("a", inRow: 3)
    try list.scroll(to: 900)
    try list.update { ids.value.removeFirst() }
    #expect(log.take() == ["3 true"] && list.focusedRow?.value() == 3)
    try list.clearFocus()
    try list.scroll(by: 1)
    #expect(log.take() == ["3 false", "3 released"])
  }

  @Test func itIsLostWithItsField() throws {
    let list = form()
    try list.focus(inRow: 1)
    try list.update { ids.value.remove(at: 1) }
    try list.focus(inRow: 2)
    try list.update { disabled.value = 2 }
    #expect(log.take() == ["1 true", "1 false", "2 true", "2 false"] && list.focusedRow == nil)
  }

  @Test func aMoveToNoFieldRaisesADiagnosticAndLeavesIt() throws {
    disabled.value = 4
    let list = form()
    try list.focus(inRow: 1)
    try list.update { mover.value?.move(to: 4) }
    try list.update { mover.value?.move(to: -7) }
    #expect(
      list.diagnostics.map(\.kind) == [.missingRow, .missingRow] && list.focusedRow?.value() == 1)
  }

  @Test func aRendererHearsOfAMoveThoughNoRowChanges() throws {
    let list = form()
    list.driver.observeUpdates { [unowned list] _ in
      log.lines.append("update to \(list.driver.focus?.path.description ?? "")")
    }
    try list.update { mover.value?.move(to: 2) }
    #expect(log.take() == ["update to row [0, 2]", "2 true"])
  }

  @Test func aFieldThatTheAppHasLeftKeepsNoPlace() throws {
    let count = Box(20)
    let list = TestList(
      Inline { hooks in
        numbered(0..<count.value)
        TextInput("Reply", text: "", onChange: { _ in }, onSubmit: { hooks.focus.clear() })
        numbered(100..<150)
      }, height: 10)
    try list.scroll(to: 15, at: .top)
    try list.submit("Reply")
    try list.update { count.value = 23 }
    #expect(list.shown[0] == 15)
  }

  @Test func theFieldOfATallRowIsBroughtIntoView() throws {
    let list = TestList(
      Inline { hooks in
        PushButton("Answer") { hooks.focus.move(to: "terms") }
        Stack(.vertical) {
          tall("clause", lines: 14)
          TextInput("Initials", text: "") { _ in }
          tall("small print", lines: 14)
        }.id("terms")
      }, height: 10)
    try list.press("Answer")
    #expect(try list.screenY("terms") == -5)
  }

  @Test func aTextAreaKeepsItsLastLineInViewAsItGrows() throws {
    let list = TestList(
      Inline { hooks in
        let note = hooks.state("")
        numbered(0..<8)
        TextArea("Note", text: note.value) { note.value = $0 }.id("note")
        numbered(8..<30)
      }, height: 10)
    for count in 2...14 {
      try list.type(Array(repeating: "line", count: count).joined(separator: "\n"))
      #expect(try list.frame(ofRow: "note").maxY == list.viewport.maxY)
    }
  }

  @Test func aRowHearsThatItHasLostTheFocusWhenTheListIsReleased() throws {
    let log = Log()
    let field = TextInput("Name", text: "") { _ in }.onFocusChange { log.lines.append("\($0)") }
    var list: TestList? = TestList(field)
    try list?.focus()
    list = nil
    #expect(log.lines == ["true", "false"])
  }
}
