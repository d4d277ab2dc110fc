import RowanTesting
import Testing

@MainActor @Suite struct EventTests {
  let log = Log()

  func board(_ columns: [String: [Int]]) -> some Component {
    Each(columns.keys.sorted(), id: \.self) { name in
      ListSection {
        Each(columns[name] ?? [], id: \.self) { id in
          PushButton("Go") { log.lines.append("\(name) \(id)") }
            .onSelect { log.lines.append("\(name) \(id)") }
            .action("Go") { log.lines.append("\(name) \(id)") }
        }
      }
    }
  }

  /// Sends all three kinds of event, and returns whose handlers ran.
  func poke(_ row: SnapshotRow, in list: TestList) -> [String] {
    list.driver.send(.press, to: row.elements[0].id, in: row)
    list.driver.select(row)
    list.driver.perform(row.actions[0], in: row)
    return log.take()
  }

  @Test func aLateEventNeverReachesAnotherRowWithTheSameID() throws {
    let list = TestList(board(["all": [1], "pinned": [1]]))
    let row = try list.row(1, inSection: "pinned")
    try list.setRoot(board(["all": [1], "pinned": []]))
    #expect(poke(row, in: list).isEmpty)
    try list.setRoot(board(["all": [1], "pinned": [1]]))
    #expect(poke(row, in: list).isEmpty, "the row that came back is another row")
    #expect(list.diagnostics.map(\.kind) == [.missingRow])
  }

  @Test(arguments: [1, 100]) func anEventFollowsItsRowThroughMoves(updates: Int) throws {
    let list = TestList(board(["a": [1], "b": []]))
    let row = try list.row(1)
    for count in 1...updates { try list.setRoot(board(["a": [], "b": [-count, 1]])) }
    #expect(poke(row, in: list) == ["b 1", "b 1", "b 1"])
  }

  func changesets(of list: TestList, _ act: () throws -> Void) rethrows -> [String] {
    list.driver.observeUpdates { [log] in log.lines.append($0.changeset.description) }
    try act()
    return Array(Set(log.take()))
  }

  @Test func aRendererHearsWhenTheModelRefusesAValue() throws {
    let list = TestList(
      ListSection("form") {
        Row {
          TextInput("PIN", text: "1") { _ in }
          Switch(isOn: false) { _ in }
          ValueSlider(value: 0) { _ in }
          ValueStepper(value: 0, in: 0...9) { _ in }
          Segments(["a", "b"], selection: 0) { _ in }
        }
      }.header { TextInput("Find", text: "") { _ in } })
    let text = list.text
    let acts: [() throws -> Changeset] = [
      { try list.type("12", into: "PIN") }, { try list.toggle() }, { try list.slide(to: 1) },
      { try list.step() }, { try list.pick("b") },
    ]
    for act in acts {
      #expect(try changesets(of: list) { _ = try act() } == ["update row [0, 0] -> [0, 0]"])
      #expect(list.text == text)
    }
    #expect(
      try changesets(of: list) { try list.type("x", into: "Find") } == ["update section 0 -> 0"])
    #expect(try changesets(of: list) { try list.step(by: -1) }.isEmpty, "it was at its least")
  }

  struct Draft: Component, Equatable {
    func render(_ hooks: Hooks) -> some Component {
      let text = hooks.state("")
      TextInput("Say", text: text.value) { text.setWithoutRendering($0) }
    }
  }

  @Test func aHeldSnapshotDoesNotChangeAndTypedTextMovesWithItsRow() throws {
    func drafts(_ ids: [Int]) -> some Component { Each(ids, id: \.self) { _ in Draft() } }
    let list = TestList(drafts([1]))
    let empty = list.snapshot
    try list.type("h")
    let started = list.snapshot
    try list.type("hi")
    #expect(try list.setRoot(drafts([0, 1])).description == "insert row [0, 0]")
    #expect(empty[[0, 0]]?.texts == [""] && started[[0, 0]]?.texts == ["h"])
    try list.expectText("  0: <Say: >\n  1: <Say: hi>")
  }
}
