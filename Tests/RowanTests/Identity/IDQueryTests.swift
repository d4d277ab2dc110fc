import RowanTesting
import Testing

@MainActor @Suite struct IDQueryTests {
  @Test(arguments: Form.allCases) func anOptionalIDIsUnwrapped(form: Form) throws {
    let store = Shelves(Array(0..<100), Array(100..<200))
    var hooks: Hooks?
    let list = TestList(
      Inline { own in
        let _ = hooks = own
        store.sections(form) { _, _ in TextInput("", text: "") { _ in }.fieldID("field") }
      })
    try list.update {
      hooks?.scroller.scroll(to: store.rows[1].last, inSection: store.rows.indices.last)
    }
    #expect(list.viewport.maxY == 200)
    try list.update { hooks?.scroller.scroll(toSection: store.rows.indices.first) }
    #expect(list.viewport.y == 0)
    try list.update { hooks?.focus.move(to: Int??.some(150)) }
    #expect(list.focusedRow?.value() == 150 && list.snapshot.path(of: Int?.some(150)) == [1, 50])
    #expect(list.diagnostics.isEmpty)
  }

  @Test func aRowsOwnIDMayBeOptional() {
    let ids: [Int?] = [nil, 5]
    for snapshot in [
      ListSnapshot(Each(ids, id: \.self) { _ in Filler() }),
      ListSnapshot(LazyRows(ids, id: \.self) { _ in Filler() }),
    ] {
      #expect(
        [snapshot.path(of: ids[0]), snapshot.path(of: ids[1]), snapshot.path(of: 5)] == [
          [0, 0], [0, 1], [0, 1],
        ])
    }
  }
}
