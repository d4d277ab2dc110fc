import RowanTesting
import Testing

@MainActor @Suite struct DisabledRowTests {
  let log = Log()
  let isDisabled = Box(false)

  func list() -> TestList {
    TestList(
      Inline { _ in
        ListSection("s") {
          Each([1, 2], id: \.self) { id in
            Row { TextLabel("\(id)") }
              .onSelect { log.lines.append("select") }.action("Go") { log.lines.append("action") }
              .reorderable().onDropInto(of: Int.self, id: Int.self) { _ in log.lines.append("into")
              }
              .disabled(id == 1 && isDisabled.value)
          }
        }
        .header { TextLabel("s").disabled(isDisabled.value) }
        .onDrop(of: Int.self) { _, _ in log.lines.append("drop") }
        .onReorder(of: String.self) { _, _ in }
      })
  }

  @Test(arguments: [false, true]) func itTakesNoEventEvenFromAnOldCell(disables: Bool) throws {
    let list = list()
    let (row, header) = (try list.row(1), try list.row(ItemPath.header(0)))
    try list.update { isDisabled.value = disables }
    try list.update {
      list.driver.select(row)
      list.driver.perform(row.actions[0], in: row)
    }
    _ = try? list.drag(row: 2, into: 1)
    _ = try? list.drag(row: 1, toSection: "s")
    #expect(log.lines == (disables ? [] : ["select", "action", "into", "drop"]))
    #expect((list.driver.beginDrag(of: header) == nil) == disables && list.diagnostics.isEmpty)
  }

  @Test func itOffersNothing() throws {
    isDisabled.value = true
    let list = list()
    let offered = list.driver.accessibility(of: try list.row(1))
    #expect(!offered.isButton && offered.actions.isEmpty)
    #expect(throws: ListTestError.self) { try list.select(row: 1) }
  }

  @Test func disablingADraggedRowEndsTheDrag() throws {
    let list = list()
    let drag = try #require(list.driver.beginDrag(of: list.row(1)))
    try list.update { drag.move(to: [0, 1]) }
    try list.update { isDisabled.value = true }
    #expect(list.driver.drag == nil && list.visibleRows.flatMap(\.texts) == ["1", "2"])
  }

  @Test func aDisabledControlLeavesItsRowEnabled() throws {
    let row = Row { PushButton("Go") {}.disabled() }.onSelect { log.lines.append("select") }
    try TestList(row.id(1)).select(row: 1)
    #expect(log.lines == ["select"])
  }
}
