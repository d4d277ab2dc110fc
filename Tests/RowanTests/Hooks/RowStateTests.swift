import RowanTesting
import Testing

@MainActor @Suite struct RowStateTests {
  struct Note: Component {
    func render(_ hooks: Hooks) -> some Component {
      let draft = hooks.rowState("")
      TextInput("Note", text: draft.value) { draft.value = $0 }
    }
  }

  func field(_ name: String, _ hooks: Hooks) -> TextInput {
    let text = hooks.rowState("")
    return TextInput(name, text: text.value) { text.value = $0 }
  }

  @Test(arguments: Form.allCases, [false, true]) func itFollowsItsRowAndEndsWithIt(
    form: Form, isInComponent: Bool
  ) throws {
    let far = Array(100..<2_000)
    let store = Shelves([1, 2], far)
    let list = TestList(
      Inline { hooks in
        store.sections(form) { _, _ in if isInComponent { Note() } else { field("Note", hooks) } }
      })
    try list.type("draft", inRow: 1)
    try list.clearFocus()
    for rows in [[[2], far + [1]], [[2], [3] + far + [1]], [[2, 1], far]] {
      try list.update { store.rows = rows }
    }
    #expect(try list.texts(inRow: 1) == ["draft"] && list.texts(inRow: 2) == [""])
    for rows in [[[2], far + [1]], [[2], []], [[1, 2], []]] {
      try list.update { store.rows = rows }
    }
    #expect(try list.texts(inRow: 1) == [""] && list.diagnostics.isEmpty)
  }

  @Test(arguments: Form.allCases) func itFollowsARowThatWasFarAway(form: Form) throws {
    let store = Shelves([0], Array(1..<500))
    let list = TestList(Inline { _ in store.sections(form) { _, _ in Note() } })
    try list.scroll(to: 300)
    try list.type("draft", inRow: 300)
    try list.clearFocus()
    try list.scroll(by: -.infinity)
    try list.update { store.rows = [[0, 300], Array(1..<300) + Array(301..<500)] }
    #expect(try list.texts(inRow: 300) == ["draft"])
  }

  @Test(arguments: Form.allCases) func rowsWithOneIDHaveOneEach(form: Form) throws {
    let store = Shelves([1], [1], [])
    let list = TestList(Inline { hooks in store.sections(form) { _, _ in field("Note", hooks) } })
    try list.type("first", inRow: 1, inSection: 0)
    try list.type("second", inRow: 1, inSection: 1)
    try list.update { store.rows = [[1], [], [1]] }
    #expect(list.visibleRows.flatMap(\.texts) == ["first", "second"])
    try list.update { store.rows = [[], [], [1]] }
    #expect(list.visibleRows.flatMap(\.texts) == ["second"])
  }

  @Test(arguments: Form.allCases) func eachCallOfAHelperHasItsOwn(form: Form) throws {
    let store = Shelves([1], [])
    let list = TestList(
      Inline { hooks in
        store.sections(form) { _, section in
          Row {
            if section == 0 { field("Card", hooks) } else { field("Message", hooks) }
            field("User", hooks)
            field("Password", hooks)
          }
        }
      })
    for name in ["Card", "User", "Password"] { try list.type(name, into: name) }
    try list.update { store.rows = [[], [1]] }
    #expect(try list.texts(inRow: 1) == ["", "User", "Password"])
  }

  @Test func itStaysWithARowThatAnotherCollectionTakesOver() throws {
    let (store, form) = (Shelves([1, 2]), Box(Form.each))
    let list = TestList(Inline { _ in store.sections(form.value) { _, _ in Note() } })
    try list.type("draft", inRow: 2)
    for next in [Form.array, .idClosure, .sections, .each] {
      try list.update { form.value = next }
      #expect(list.visibleRows.flatMap(\.texts) == ["", "draft"])
    }
  }

  @Test func sectionsThatAreWrittenApartMayShareAFunctionOrAComponent() throws {
    let isDone = Box(false)
    let list = TestList(
      Inline { hooks in
        ListSection("open") {
          Each(isDone.value ? [] : [7], id: \.self) { _ in field("Count", hooks) }
          if !isDone.value { Note().id("note") }
        }
        ListSection("done") {
          LazyRows(isDone.value ? [7] : [], id: \.self) { _ in field("Count", hooks).bold() }
          if isDone.value { Note().id("note") }
        }
      })
    try list.type("1", into: "Count")
    try list.type("kept", into: "Note")
    try list.update { isDone.value = true }
    #expect(try list.texts(inRow: 7) == ["1"] && list.texts(inRow: "note") == ["kept"])
  }

  @Test(arguments: Form.allCases) func aMovedRowNeverActsOnTheInitialValue(form: Form) throws {
    let (store, saved) = (Shelves([1], []), Log())
    var states: [StateRef<String>] = []
    let list = TestList(
      Inline { hooks in
        store.sections(form) { _, _ in
          let draft = hooks.rowState("")
          let copy = hooks.state(draft.value)
          hooks.effect(id: draft.value) {
            saved.lines.append(draft.value)
            states.append(draft)
          }
          TextInput(copy.value, text: draft.value) { draft.value = $0 }
        }
      })
    try list.type("typed")
    _ = saved.take()
    try list.update { store.rows = [[], [1]] }
    #expect(saved.take() == ["typed"] && list.text.contains("<typed: typed>"))
    try list.update { states[0].value = "late" }
    #expect(try list.texts(inRow: 1) == ["late"])
  }

  @Test func itsValueIsReleasedWithItsRow() throws {
    final class Draft {}
    weak var draft: Draft?
    let ids = Box([1])
    let list = TestList(
      Inline { hooks in
        Each(ids.value, id: \.self) { _ in
          let _ = draft = hooks.rowState(Draft()).value
          TextLabel("row")
        }
      })
    #expect(draft != nil)
    try list.update { ids.value = [] }
    #expect(draft == nil)
  }
}
