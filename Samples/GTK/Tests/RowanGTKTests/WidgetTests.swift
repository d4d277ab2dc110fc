import CGtk
import Testing

@testable import RowanGTK

/// Needs a display, such as `xvfb-run` gives.
@MainActor @Suite struct WidgetTests {
  func list(_ random: inout RandomSource) -> some Component {
    func number(_ bound: Int) -> Int { .random(in: 0..<bound, using: &random) }
    let sections = (0..<number(4)).map { _ in
      (
        id: number(4), header: [nil, "A", "B"][number(3)],
        rows: (0..<number(5)).map { _ in (id: number(9), text: "\(number(99))") }
      )
    }
    let footer = number(2) == 0 ? nil : "end"
    return Each([true, false], id: \.self) { isAbove in
      Each(sections.filter { ($0.id < 2) == isAbove }, id: \.id) { section in
        ListSection(header: section.header, footer: footer) {
          Each(section.rows, id: \.id) { row in
            if row.text.count == 1 { PushButton(row.text) {} } else { TextLabel(row.text) }
          }
        }
      }
      if isAbove {
        ListSection("controls") {
          TextInput("Field", text: "kept") { _ in }
          Row {
            Switch(isOn: true) { _ in }
            ValueSlider(value: 0.5) { _ in }
            ValueStepper(value: 2) { _ in }
            Segments(["a", "b"], selection: 1) { _ in }
          }
        }
      }
    }
  }

  func entry(in widget: Object) -> Object? {
    widget.isA(gtk_entry_get_type()) ? widget : widget.children.lazy.compactMap(entry).first
  }

  @Test func theWidgetsShowEachRandomUpdateAndAFieldKeepsItsFocus() throws {
    var random = RandomSource(seed: 1)
    let window = try #require(ListWindow(list(&random), title: "Test"))
    // GTK takes the focus from a row that is out of view, so the longest list must fit.
    gtk_window_set_default_size(window.window.c(), 480, 1_000)
    let field = try #require(entry(in: window.window))
    gtk_widget_grab_focus(field.c())
    let focus = try #require(gtk_window_get_focus(window.window.c()))
    for round in 0..<200 {
      window.driver.setRoot(list(&random))
      window.driver.flush()
      for _ in 0..<5 { g_main_context_iteration(nil, 0) }
      let expected = window.driver.snapshot.sections.flatMap { section -> [[String]] in
        let items: [SnapshotRow?] = [section.header] + Array(section.rows) + [section.footer]
        return items.compactMap { $0?.texts }
      }
      try #require(window.shownTexts == expected, "round \(round)")
      try #require(gtk_window_get_focus(window.window.c()) == focus, "round \(round)")
    }
  }

  @Test func aLinksTextAndAddressAreNotMarkup() throws {
    let runs = [TextRun("<b>a</b> & "), TextRun("</a><i>", link: "\"><b>")]
    let window = try #require(ListWindow(TextLabel(runs).onLink { _ in }, title: "Test"))
    while window.shownTexts.isEmpty { g_main_context_iteration(nil, 1) }
    #expect(window.shownTexts == [["<b>a</b> & </a><i>"]])
  }

  @Test func onlyTheRowsInViewAppear() throws {
    var appeared: [Int] = []
    let rows = LazyRows(count: 5_000) { index in
      TextLabel("\(index)").onAppear { appeared.append(index) }
    }
    let window = try #require(ListWindow(rows, title: "Test"))
    while appeared.isEmpty { g_main_context_iteration(nil, 1) }
    #expect(appeared == Array(0..<11) && window.shownTexts.count > 100)
  }

  @Test func aListOutlivesItsWindow() throws {
    let window = try #require(ListWindow(TextLabel("Open"), title: "Test"))
    gtk_window_destroy(window.window.c())
    window.driver.setRoot(TextLabel("Closed").id(1))
    window.driver.flush()
    window.run()
    #expect(!window.shownTexts.contains(["Closed"]) && window.driver.snapshot.rowCount == 1)
  }
}
