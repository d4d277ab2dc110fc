import RowanTesting
import Testing

@MainActor final class Journal {
  private(set) var lines: [String] = []

  func note(_ line: String) { lines.append(line) }
}

struct Notebook: Component {
  let titles: [String]

  func render(_ hooks: Hooks) -> some Component {
    let journal = hooks.environment(Journal.self)
    let sorted = hooks.memo(id: titles) { titles.sorted() }
    let draft = hooks.state("")
    let openCount = hooks.ref(0)
    let open: Action<String> = hooks.action { title in
      openCount.value += 1
      journal?.note("Opened \(title)")
    }
    hooks.effect {
      journal?.note("Arrived")
    } cleanup: {
      journal?.note("Left after \(openCount.value), with the draft \(draft.value)")
    }
    TextInput("Draft", text: draft.value) { draft.setWithoutRendering($0) }
    LazyRows(sorted, id: \.self) { title in TextLabel(title).onSelect { open(title) } }
  }
}

struct Confirming: Component {
  let initial: [Post]

  func render(_ hooks: Hooks) -> some Component {
    let posts = hooks.state(initial)
    let doomed = hooks.state(Post?.none)
    LazyRows(posts.value) { post in TextLabel(post.text).action("Delete") { doomed.value = post } }
    if let post = doomed.value {
      ListBar(.bottom) {
        Row {
          TextLabel("Delete \(post.text)?").grow()
          PushButton("Keep") { doomed.value = nil }
          PushButton("Yes") {
            posts.value.removeAll { $0.id == post.id }
            doomed.value = nil
          }
        }
      }
    }
  }
}

@MainActor @Suite struct HookExampleTests {
  @Test func aNotebookTellsItsJournal() throws {
    let journal = Journal()
    let list = TestList(Notebook(titles: ["b", "a"]).environment(journal))
    try list.type("Hello")
    try list.select(row: "a")
    #expect(list.visibleRows.map(\.texts) == [["Hello"], ["a"], ["b"]])
    try list.setRoot(TextLabel("Gone"))
    #expect(journal.lines == ["Arrived", "Opened a", "Left after 1, with the draft Hello"])
  }

  @Test func aTestAnswersAConfirmation() throws {
    let list = TestList(Confirming(initial: [Post(id: 1, text: "Ash")]))
    try list.perform("Delete", inRow: 1)
    try list.press("Keep")
    #expect(list.snapshot.rowCount == 1)
    try list.perform("Delete", inRow: 1)
    try list.press("Yes")
    try list.expectEdits("delete 1")
  }
}
