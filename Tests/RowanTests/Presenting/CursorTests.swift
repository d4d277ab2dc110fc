import RowanTesting
import Testing

@MainActor @Suite struct CursorTests {
  func text(atCursorOf view: PlainView) -> String? {
    view.presenter.cursor.flatMap { view.presenter.snapshot[$0] }?.texts.first
  }

  /// Every subset of five rows is left, with two new ones before them.
  @Test(arguments: 0..<5) func theCursorStaysWithItsRowOrGoesToTheNext(start: Int) {
    for kept in 1..<32 {
      let view = PlainView(numbered(Array(0..<5)))
      view.presenter.cursor = .row(RowPath(section: 0, row: start))
      let rows = (0..<5).filter { kept & 1 << $0 != 0 }
      view.set(numbered(rows))
      view.set(numbered([8, 9] + rows))
      #expect(text(atCursorOf: view) == "row \(rows.first { $0 >= start } ?? rows.last!)")
    }
  }

  @Test func theCursorEndsWithItsSection() {
    let view = PlainView(numbered([1]))
    view.presenter.cursor = .row(RowPath(section: 0, row: 0))
    view.set(numbered([Int]()))
    #expect(view.presenter.cursor == nil)
  }

  @Test func theCursorGoesToAFieldThatIsFocused() {
    func form(isEditing: Bool) -> some Component {
      Inline { hooks in
        let _ = hooks.effect(id: isEditing) { if isEditing { hooks.focus.move(to: "name") } }
        TextLabel("Title")
        TextInput("Name", text: "Ada") { _ in }.id("name")
      }
    }
    let view = PlainView(form(isEditing: false))
    view.presenter.cursor = .row(RowPath(section: 0, row: 0))
    view.set(form(isEditing: true))
    #expect(text(atCursorOf: view) == "Ada")
  }
}
