import RowanTesting
import TestSupport
import Testing

/// An assertion that cannot know throws.
@MainActor @Suite struct KnowingTests {
  struct Library: Component {
    var album = "Blue"
    var track = "River"
    var trackID = 1

    func render(_ hooks: Hooks) -> some Component {
      ListSection("albums") { TextLabel(album).id(1) }
      ListSection("tracks") { LazyRows([trackID], id: \.self) { _ in TextLabel(track) } }
    }
  }

  func accepted(_ texts: String..., by list: TestList) -> [String] {
    texts.filter { text in failure { try list.expectEdits(text) } == nil }
  }

  @Test func anUpdateOfAnIDThatSeveralSectionsHaveNamesItsSection() throws {
    let list = TestList(Library())
    try list.setRoot(Library(track: "New"))
    #expect(
      accepted("update 1", "update 1 in albums", "update 1 in tracks", by: list) == [
        "update 1 in tracks"
      ])
    #expect(
      failure { try list.expectEdits("update 1") }?.hasSuffix("\nupdate 1 in tracks\n\"\"\"")
        == true)
  }

  @Test func anyOtherMayDoSo() throws {
    let list = TestList(Library(trackID: 2))
    try list.setRoot(Library(album: "New", trackID: 2))
    #expect(
      accepted("update 1", "update 1 in albums", "update 1 in tracks", by: list) == [
        "update 1", "update 1 in albums",
      ])
  }

  func rows(of table: Table) -> some Component {
    LazyRows(source: table.source) { _ in TextLabel("row") }
  }

  @Test func theEditsOfASmallSourceAreThoseOfAnArray() throws {
    let table = Table(0..<500)
    let list = TestList(rows(of: table))
    table.ids[300] = 9_999
    #expect(try list.setRoot(rows(of: table)).isEmpty)
    #expect(accepted("", "delete 300\ninsert 9999", by: list) == ["delete 300\ninsert 9999"])
    try list.expectChanges("delete row [0, 300]\ninsert row [0, 300]")
  }

  @Test func thoseOfALargeOneAreNotKnown() throws {
    let table = Table(0..<5_000)
    let list = TestList(rows(of: table))
    try list.scroll(by: 5)
    try list.expectEdits("")
    table.ids[300] = 9_999
    try list.setRoot(rows(of: table))
    #expect(
      failure { try list.expectEdits("") }?.contains("more than 1000 rows has changed") == true)
    #expect(failure { try list.expectChanges("") } != nil)
  }

  @Test func theChangesetIsTheOneThatTheViewWasGiven() throws {
    let list = TestList(TextInput("PIN", text: "1") { _ in }.id("pin"))
    var given: [Changeset] = []
    list.driver.observeUpdates { given.append($0.changeset) }
    #expect(try [list.type("12")] == given)
    try list.expectEdits("update pin")
  }
}
