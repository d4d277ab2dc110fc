import RowanTesting
import Testing

@Observable final class Download {
  var percent = 0
}

struct ProgressLabel: Element {
  let download: Download
  var body: some Element { TextLabel("\(download.percent)%") }
}

@MainActor @Suite struct ChoosingTests {
  @Test func manyRows() {
    let posts = posts(0..<1_000)
    var built = 0
    func row(for post: Post) -> TextLabel {
      built += 1
      return TextLabel(post.text)
    }
    // Wrong: this makes a row for every post, each time that the parent renders.
    let eager = Each(posts) { row(for: $0) }
    // Right: this makes a screenful.
    let lazy = LazyRows(posts) { row(for: $0) }

    #expect(built == 1_000)
    #expect(TestList(eager).text == TestList(lazy).text)
    built = 0
    _ = TestList(lazy)
    #expect(built < 50)

  }

  @Test func sections() {
    let rooms = [Room(id: "hall", chores: [Chore(id: 1, title: "Sweep")])]
    // A few hundred sections, whose rows are lazy.
    let few = Each(rooms) { room in
      ListSection(header: room.id) { LazyRows(room.chores) { TextLabel($0.title) } }
    }
    // Any number of sections.
    let many = LazySections(rooms, rows: \.chores) { room in
      TextLabel(room.id)
    } row: { chore in
      TextLabel(chore.title)
    }

    #expect(TestList(few).text == TestList(many).text)
  }

  @Test func ids() throws {
    func lists(_ posts: [Post]) -> (some Component, some Component) {
      // Wrong: deleting the first post updates every row, and deletes the last.
      let byIndex = Each(posts.indices, id: \.self) { TextLabel(posts[$0].text) }
      // Right: deleting the first post deletes its row.
      let byID = Each(posts) { TextLabel($0.text) }
      return (byIndex, byID)
    }
    let (old, new) = (lists(posts(0..<3)), lists(posts(1..<3)))
    let edits = try TestList(old.0).setRoot(new.0).rows
    #expect(edits.deleted == [[0, 2]] && edits.updated.count == 2)
    #expect(try TestList(old.1).setRoot(new.1).description == "delete row [0, 0]")
  }

  @Test func observing() throws {
    let download = Download()
    let list = TestList(ProgressLabel(download: download))
    #expect(try list.update { download.percent = 50 }.rows.updated.count == 1)
  }

  @Test func whereStateLives() throws {
    let posts = posts(0..<3)
    #expect(try rowsBuiltByAReply { SharedDrafts(posts: posts, field: $0) } == 3)
    #expect(try rowsBuiltByAReply { OwnDrafts(posts: posts, field: $0) } == 1)
  }

  typealias Field = @MainActor (String, @escaping @MainActor (String) -> Void) -> TextInput

  func rowsBuiltByAReply(_ screen: (@escaping Field) -> some Component) throws -> Int {
    var built = 0
    let root = screen { text, onChange in
      built += 1
      return TextInput("Reply", text: text, onChange: onChange)
    }
    let list = TestList(root)
    built = 0
    try list.type("Yes", inRow: 1)
    return built
  }

  struct SharedDrafts: Component {
    let posts: [Post]
    let field: Field

    func render(_ hooks: Hooks) -> some Component {
      // Wrong: each key renders the parent, and so every row that is built.
      let drafts = hooks.state([Post.ID: String]())
      LazyRows(posts) { post in
        field(drafts.value[post.id] ?? "") { drafts.value[post.id] = $0 }
      }
    }
  }

  struct OwnDrafts: Component {
    let posts: [Post]
    let field: Field

    func render(_ hooks: Hooks) -> some Component {
      // Right: each key renders one row.
      LazyRows(posts) { _ in
        let draft = hooks.state("")
        field(draft.value) { draft.value = $0 }
      }
    }
  }
}
