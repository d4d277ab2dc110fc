import RowanTesting
import Testing

@MainActor @Suite struct HookScopeTests {
  func draft(_ hooks: Hooks) -> some Component {
    let text = hooks.state("")
    return TextInput("Reply", text: text.value) { text.value = $0 }
  }

  @Test func aHookInAnEachStaysWithItsElement() throws {
    let ids = Box([1, 2, 3])
    let list = TestList(Inline { hooks in Each(ids.value, id: \.self) { _ in draft(hooks) } })
    for id in 1...3 { try list.type("for \(id)", inRow: id) }
    try list.update { ids.value = [4, 3, 2] }
    try list.update { ids.value = [1, 4, 3, 2] }
    #expect(try ids.value.flatMap { try list.texts(inRow: $0) } == ["", "", "for 3", "for 2"])
  }

  @Test func theSectionsAndElementsAroundItCountToo() throws {
    let firsts = Box([1])
    let list = TestList(
      Inline { hooks in
        ListSection("a") { Each(firsts.value, id: \.self) { _ in draft(hooks) } }
        ListSection("b") { Each([1], id: \.self) { _ in draft(hooks) } }
        Each(["c", "d"], id: \.self) { name in
          ListSection { Each(name == "c" ? firsts.value : [1], id: \.self) { _ in draft(hooks) } }
        }
      })
    for name in ["a", "b", "c", "d"] { try list.type(name, inRow: 1, inSection: name) }
    try list.update { firsts.value = [] }
    try list.expectText("[a]\n[b]\n  1: <Reply: b>\n[c]\n[d]\n  1: <Reply: d>")
  }

  @Test(arguments: ["Reply", "Header", "Footer"]) func aHookInASectionStartsAfreshWithItsID(
    name: String
  ) throws {
    func field(_ name: String, _ hooks: Hooks) -> TextInput {
      let text = hooks.state("")
      return TextInput(name, text: text.value) { text.value = $0 }
    }
    let person = Box("Ada")
    let list = TestList(
      Inline { hooks in
        ListSection(person.value) { field("Reply", hooks) }
          .header { field("Header", hooks) }
          .footer { field("Footer", hooks).rowHeight(1) }
      })
    try list.type("secret", into: name)
    #expect(list.text.contains("secret"))
    try list.update { person.value = "Bob" }
    #expect(!list.text.contains("secret") && list.diagnostics.isEmpty)
  }

  @Test func amongRepeatedIDsItStaysWithTheEqualElement() throws {
    let titles = Box(["a"])
    let list = TestList(
      Inline { hooks in
        Each(titles.value, id: { _ in 0 }) { TextLabel("\($0)=\(hooks.state($0).value)") }
      })
    for new in [["b", "a", "c"], ["a", "c"], ["c"], ["d", "c"]] {
      try list.update { titles.value = new }
      #expect(list.visibleRows.flatMap(\.texts) == new.map { "\($0)=\($0)" })
    }
    #expect(list.diagnostics.allSatisfy { $0.kind == .repeatedID })
  }

  struct Room: Component, Equatable {
    let name: String
    let log: Log

    nonisolated static func == (lhs: Self, rhs: Self) -> Bool { lhs.name == rhs.name }

    func render(_ hooks: Hooks) -> some Component {
      let floor = hooks.environment(Int.self) ?? 0
      hooks.effect(id: floor) {
        log.lines.append("+")
      } cleanup: {
        log.lines.append("-")
      }
    }
  }

  @Test func everyCleanupRunsBeforeAnyNewEffect() throws {
    let log = Log()
    func house(_ floor: Int) -> some Component {
      Inline { _ in
        if floor == 2 { Room(name: "new", log: log) }
        Room(name: "stays", log: log)
        if floor == 1 { Room(name: "old", log: log) }
        Fixed { Room(name: "behind an equal parent", log: log) }
      }.environment(floor)
    }
    let list = TestList(house(1))
    #expect(log.take().joined() == "+++")
    try list.setRoot(house(2))
    #expect(log.take().joined() == "---+++")
  }

  struct Fixed<Content: Component>: Component, Equatable {
    @ComponentBuilder let content: Content
    nonisolated static func == (lhs: Self, rhs: Self) -> Bool { true }
    func render(_ hooks: Hooks) -> some Component { content }
  }

  /// A model whose registrations can be seen: each holds the key path that it watches, and so its token.
  final class Counted: Observable {
    final class Token: Hashable, Sendable {
      static func == (lhs: Token, rhs: Token) -> Bool { lhs === rhs }
      func hash(into hasher: inout Hasher) {}
    }

    private let registrar = ObservationRegistrar()

    subscript(token: Token) -> Int {
      registrar.access(self, keyPath: \.[token])
      return 0
    }
  }

  struct Watcher: Component {
    let model: Counted
    let token: Counted.Token
    func render(_ hooks: Hooks) -> some Component { TextLabel("\(model[token])") }
  }

  @Test func listsThatHaveGoneDoNotPileUpOnAModel() {
    let model = Counted()
    let tokens: [() -> AnyObject?] = (0..<20).map { _ in
      let token = Counted.Token()
      _ = ListSnapshot(Watcher(model: model, token: token))
      return { [weak token] in token }
    }
    withExtendedLifetime(model) { #expect(tokens.count { $0() != nil } <= 1) }
  }
}
