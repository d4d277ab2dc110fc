import RowanTesting
import Testing

@MainActor @Suite struct ChoreTests {
  @Test func theWholeListAsText() throws {
    let list = TestList(ChoreList(initial: [Chore(id: 1, title: "Sweep")]))
    try list.expectText(
      """
      [open] Open
        1: Sweep [Done]
      [done] Done
      """)
    try list.press("Done")
    try list.expectEdits("move 1 from open to done\nupdate 1")
    #expect(try list.frame(ofRow: 1) == Frame(x: 0, y: 2, width: 80, height: 1))
  }

  @Test func anInspectorRecordsATest() throws {
    let list = TestList(ChoreList(initial: [Chore(id: 1, title: "Sweep")]))
    let inspector = ListInspector(recording: list.driver)
    try list.press("Done")
    let page = inspector.html(title: "Chores")
    #expect(page.contains(#""moved":[[[0, 0],[1, 0]]]"#), "the page has the press's move")
  }
}
