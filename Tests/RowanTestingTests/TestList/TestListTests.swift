import RowanTesting
import Testing
import XCTest

struct Form: Component {
  func render(_ hooks: Hooks) -> some Component {
    let last = hooks.state("nothing")
    ListSection("form", header: last.value) {
      TextInput("Name", text: "") {
        last.value = "typed \($0)"
      } onSubmit: {
        last.value = "submitted"
      }
      Row {
        Switch(isOn: false) { last.value = "toggled \($0)" }
        ValueSlider(value: 0.5) { last.value = "slid \($0)" }
        ValueStepper(value: 4, in: 0...9, step: 2) { last.value = "stepped \($0)" }
        Segments(["S", "M"], selection: 0) { last.value = "picked \($0)" }
      }
      Each([1, 2], id: \.self) { id in
        Row { PushButton("Go") { last.value = "pressed \(id)" }.disabled(id == 2) }
          .onSelect { last.value = "selected \(id)" }.action("Delete") {
            last.value = "deleted \(id)"
          }
      }
    }
  }
}

@MainActor @Suite struct TestListTests {
  let list = TestList(Form())

  @Test func everyActionReachesItsHandler() throws {
    let actions: [(String, () throws -> Changeset)] = [
      ("toggled true", { try list.toggle() }), ("slid 1.0", { try list.slide(to: 7) }),
      ("stepped 0.0", { try list.step(by: -3) }), ("picked 1", { try list.pick("M") }),
      ("pressed 1", { try list.press("Go", inRow: 1) }),
      ("selected 2", { try list.select(row: 2) }),
      ("deleted 1", { try list.perform("Delete", inRow: 1, inSection: "form") }),
      ("submitted", { try list.submit("Name") }),
      ("typed Al", { try list.type("Al", into: "Name") }),
    ]
    for (header, action) in actions {
      #expect(try action().sections.updated.count == 1)
      #expect(list.snapshot.sections[0].header?.texts == [header])
    }
  }

  @Test func aFailedLookUpSaysWhatIsThere() {
    #expect(
      failure { try list.press("Stop", inRow: 1) } == """
        There is no button "Stop" in row 1. The controls are:
          button ["Go"] in row [0, 2] (id 1)
        """)
    #expect(
      failure { try list.press("Go") } == """
        More than one button "Go" matches. Give a name, a row or a section:
          button ["Go"] in row [0, 2] (id 1)
          button ["Go"] in row [0, 3] (id 2)
        """)
    #expect(
      failure { try list.row("1") } == """
        There is no row with the id 1 of type String. The rows are:
          row [0, 0]: <Name: >
          row [0, 1]: [ ] <0.5 in 0.0...1.0> [-] 4 [+] (S) M\u{20}
          row [0, 2] (id 1): [Go]
          row [0, 3] (id 2): [Go]
        """)
    #expect(failure { try list.press("Go", inRow: 2) } == "The button \"Go\" in row 2 is disabled.")
    #expect(
      failure { try list.perform("Pin", inRow: 1) }
        == #"Row 1 has no action "Pin". Its actions are ["Delete"]."#)
    #expect(
      failure { try list.row(1, inSection: "x") }
        == "There is no section x. The sections are:\n  form")
  }

  @Test func aPositionNamesAnyItemAndACountAnyControl() throws {
    try list.press("Go", inRow: ItemPath.row([0, 2]))
    #expect(list.snapshot.sections[0].header?.texts == ["pressed 1"])
    try list.send(
      .selection(1), toControl: 3, inRow: ItemPath.row([0, 1]), inSection: ItemPath.header(0))
    #expect(list.snapshot.sections[0].header?.texts == ["picked 1"])
    #expect(
      failure { try list.send(.press, toControl: 1, inRow: 1) }?.hasPrefix(
        "Row 1 has no control 1.") == true)
    #expect(
      failure { try list.send(.press, toControl: 0, inRow: 2) } == "Control 0 of row 2 is disabled."
    )
    #expect(
      failure { try list.select(row: ItemPath.footer(4)) }?.hasPrefix("There is no row") == true)
  }

  @Test func waitingTooLongThrows() async {
    await #expect(throws: ListTestError.self) {
      try await list.wait(timeout: .milliseconds(2)) { false }
    }
  }

  @Test func extremeSizesAndPathsDoNotTrap() {
    let field = ListSnapshot(TextInput("", text: "") { _ in }).sections[0].rows[0].elements[0]
    #expect(CellMeasurer().lines(of: field, width: .max).count == 1)
    #expect(
      Changeset(rows: Changes(inserted: [[0, .min], [0, .min]])).newPath(
        of: RowPath(section: 1, row: 1)) == [1, 1])
    let nested = (0..<10).reduce(AnyElement(TextLabel("x"))) { inner, _ in
      AnyElement(Stack { inner.width(.ratio(100)) })
    }
    #expect(!ListInspector(recording: TestList(nested).driver).html().isEmpty)
  }
}

final class TestListUnderXCTest: XCTestCase {
  @MainActor func testActsAndThrows() async throws {
    let list = TestList(Form())
    XCTAssertEqual(
      try list.toggle().description, "update section 0 -> 0\nupdate row [0, 1] -> [0, 1]")
    XCTAssertThrowsError(try list.expectChanges(""))
  }
}
