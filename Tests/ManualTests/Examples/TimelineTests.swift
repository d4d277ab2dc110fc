import RowanTesting
import Testing

@MainActor @Suite struct TimelineTests {
  struct PostRow: RowComponent {
    let author: String
    let open: (String) -> Void

    func render(_ hooks: Hooks) -> Row {
      let likes = hooks.state(3)
      let isLarge = hooks.traits.textScale > 1.5
      return Row {
        Picture("person", fallback: "@").width(.scaled(40)).accessibilityHidden()
        Stack {
          Stack(isLarge ? .vertical : .horizontal) {
            TextLabel(author).bold()
            TextLabel("2h")
          }
          TextLabel(["Thanks, ", TextRun("@bees", link: "user:bees")]).onLink { open($0) }
        }.grow()
        Picture("heart", fallback: "♥").onTap { likes.value += 1 }
          .accessibilityLabel("Like").accessibilityValue("\(likes.value) likes")
          .width(min: 44).height(min: 44)
      }
      .accessibilityCombined()
    }
  }

  struct Counter: RowComponent {
    func render(_ hooks: Hooks) -> Row {
      let count = hooks.state(0)
      return Row { PushButton("Pressed \(count.value) times") { count.value += 1 } }
    }
  }

  struct Screen<Content: Component>: Component {
    @ComponentBuilder let content: @MainActor (Hooks) -> Content

    func render(_ hooks: Hooks) -> some Component { content(hooks) }
  }

  @MainActor final class Store {
    var log: [String] = []

    func loadMore() async { log.append("more") }
  }

  @Test func aPostIsAccessible() throws {
    let post = PostRow(author: "Seed Library") { print($0) }
    let list = TestList(post.onSelect {}.menuAction("Copy link") {}, device: .phone)
    #expect(
      list.spokenText == "Seed Library, 2h, Thanks, @bees, 3 likes, button [@bees, Like, Copy link]"
    )
    try list.setTextScale(3)
    try list.expectAccessible()
  }

  @Test func aRowComponentIsARowOrAHeader() throws {
    let list = TestList(
      ListSection("counters") { Counter().accessory(.disclosure) }.header { Counter() }
    )
    try list.press("Pressed 0 times", inRow: ItemPath.header(0))
    #expect(list.text == "[counters] [Pressed 1 times]\n  [Pressed 0 times] ›")
  }

  @Test func aLinkHandsBackItsAddress() throws {
    var opened: [String] = []
    func open(_ address: String) { opened.append(address) }
    let label =
      TextLabel(["Thanks, ", TextRun("@ada", link: "user:ada")]).onLink { address in open(address) }
    try TestList(label).press("@ada")
    #expect(opened == ["user:ada"])
  }

  @Test func aStackTurnsForLargeText() throws {
    let (name, age) = ("Seed Library", "2h")
    let list = TestList(
      Screen { hooks in
        Stack(hooks.traits.textScale > 1.5 ? .vertical : .horizontal) {
          TextLabel(name)
          TextLabel(age)
        }
      })
    try list.setTextScale(2)
    #expect(list.contentHeight == 2)
  }

  @Test func aPageIsAwaited() async throws {
    let store = Store()
    let list = TestList(
      Screen { hooks in
        hooks.onNearEnd { await store.loadMore() }
      })
    try await list.settle()
    #expect(store.log == ["more"])
  }

  @Test func aDropInATreeNamesItsParent() throws {
    var moves: [[String?]] = []
    func move(_ path: String, into parent: String?, before next: String?) {
      moves.append([path, parent, next])
    }
    let files = LazyOutline(
      ["docs", "notes"], id: \.self, children: { $0 == "docs" ? ["docs/a"] : [] },
      expanded: ["docs"]
    ) {
      TextLabel($0.element).reorderable()
    }
    .onDrop(of: String.self) { path, parent, next in move(path, into: parent, before: next) }
    try TestList(files).drag(row: "notes", toParent: "docs", before: "docs/a")
    #expect(moves == [["notes", "docs", "docs/a"]])
  }
}
