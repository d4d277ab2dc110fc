import RowanTesting
import Testing

struct Contents: Component {
  func render(_ hooks: Hooks) -> some Component {
    PushButton("Go to 500") { hooks.scroller.scroll(to: 500, at: .top, animated: true) }
    LazyRows(count: 1_000) { TextLabel("Entry \($0)") }
  }
}

@MainActor @Suite struct DragAndMotionTests {
  @MainActor final class SongStore {
    let songs = ["a", "b", "c"]
    let playing = "a"
    var moves: [String] = []

    func move(_ id: String, before next: String?) async { moves.append(id + (next ?? "")) }
  }

  struct File: Identifiable, Equatable {
    let name: String
    var id: String { name }
    var isFolder: Bool { name == "archive" }
  }

  @Test func aPlaylist() async throws {
    let store = SongStore()
    let playlist = ListSection("playlist") {
      LazyRows(store.songs, id: \.self) { song in
        Row {
          TextLabel(song).grow()
          Picture("line.3.horizontal", fallback: "≡").dragHandle()
        }
        .reorderable()
      }
    }
    .onDrop(of: String.self, accepts: { _, next in next != store.playing }) { id, next in
      await store.move(id, before: next)
    }
    let list = TestList(playlist)
    #expect(throws: ListTestError.self) {
      try list.drag(row: "c", toSection: "playlist", before: "a")
    }
    try list.drag(row: "c", toSection: "playlist", before: "b")
    try await list.settle()
    #expect(store.moves == ["cb"])
  }

  @Test func aFolder() throws {
    let files = [File(name: "notes"), File(name: "archive")]
    var moves: [String] = []
    func move(_ id: String, into folder: File) { moves += [id, folder.name] }
    let browser = LazyRows(files) { file in
      TextLabel(file.name)
        .reorderable()
        .onDropInto(of: File.self, accepts: { _ in file.isFolder }) { id in move(id, into: file) }
    }
    try TestList(browser).drag(row: "notes", into: "archive")
    #expect(moves == ["notes", "archive"])
  }

  @Test func shelves() throws {
    var moves: [String?] = []
    func moveShelf(_ id: String, before next: String?) { moves += [id, next] }
    let shelves = Each(["Top", "Low"], id: \.self) { name in
      ListSection(header: name) { TextLabel("Twine") }
        .onReorder(of: String.self) { id, next in moveShelf(id, before: next) }
    }
    try TestList(shelves).drag(section: "Low", before: "Top")
    #expect(moves == ["Low", "Top"])
  }

  @Test func aChangeInSteps() throws {
    func trees(_ names: [String]) -> some Component {
      Each(names, id: \.self) { TextLabel($0).rowHeight(10).transition(.slide) }
    }
    let list = TestList(trees(["ash", "elm"]))
    list.animatesChanges = true
    try list.setRoot(trees(["elm"]))
    try list.advance(by: 0.1)
    #expect(try list.shownFrame(ofRow: "elm").y > 0 && list.frame(ofRow: "elm").y == 0)
  }

  @Test func anAnimatedScroll() throws {
    let list = TestList(Contents())
    try list.press("Go to 500")
    try list.advance(by: 1)
    #expect(!list.isAnimating && list.visibleRows[0].texts == ["Entry 500"])
  }
}
