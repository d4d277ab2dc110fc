import Foundation
import RowanTesting
import Testing

@MainActor @Suite struct MisuseTests {
  @Test func aHookThatIsCalledOutsideItsRenderIsReported() throws {
    var kept: (state: StateRef<Int>, hooks: Hooks)?
    let list = TestList(Inline { hooks in let _ = kept = (hooks.state(1), hooks) })
    try list.setRoot(TextLabel("other"))
    #expect(try list.update { kept?.state.value = 2 }.isEmpty)
    #expect(kept?.state.value == 2 && kept?.hooks.state(5).value == 5)
    #expect(list.diagnostics.map(\.kind) == [.staleState])
  }

  struct Restless: Component {
    let inEffect: Bool

    func render(_ hooks: Hooks) -> some Component {
      let count = hooks.state(0)
      if inEffect { hooks.effect(id: count.value) { count.value += 1 } } else { count.value += 1 }
      return TextLabel("\(count.value)")
    }
  }

  @Test(arguments: [false, true]) func endlessStateChangesAreStopped(inEffect: Bool) throws {
    let list = TestList(Restless(inEffect: inEffect))
    #expect(list.diagnostics.map(\.kind) == [.endlessUpdate])
    #expect(list.diagnostics[0].description.hasPrefix("Restless still had new state"))
    #expect(try list.update().isEmpty)
  }

  struct Nest: Component {
    let levels: Int
    var branches = 1
    var text = "row"

    func render(_ hooks: Hooks) -> some Component {
      ListSection(levels) {
        TextLabel(text)
        if levels > 1 {
          Each(0..<branches, id: \.self) { _ in
            Nest(levels: levels - 1, branches: branches, text: text)
          }
        }
      }
    }
  }

  struct Chain: Component {
    func render(_ hooks: Hooks) -> some Component { AnyComponent(Chain()) }
  }

  struct Spiral: Element {
    var body: some Element {
      Stack {
        Spiral()
        Spiral()
      }
    }
  }

  /// `.ci/run` runs this on a 1 MB stack too.
  @Test func nestingHasALimitThatAllowsAHundredSections() throws {
    let list = TestList(Nest(levels: 100))
    #expect(try list.setRoot(Nest(levels: 100, text: "new")).rows.updated.count == 100)
    #expect(list.diagnostics.isEmpty && list.driver.dump().count == 1)
    let endless = [
      AnyComponent(Nest(levels: .max, branches: 2)), AnyComponent(Chain()), AnyComponent(Spiral()),
    ]
    let wrapped = (0..<500).reduce(AnyComponent(Filler())) { inner, id in
      AnyComponent(ListSection(id) { inner })
    }
    for root in endless + [wrapped] {
      let list = TestList(root)
      try list.setRoot(root)
      #expect(list.diagnostics.first?.kind == .tooDeep)
      let rowCount = list.snapshot.rowCount
      try list.setRoot(root)
      #expect(list.snapshot.rowCount == rowCount, "what was left out stays out")
      try list.setRoot(Nest(levels: 2))
      try list.expectText("[2]\n  row\n[2/1]\n  0: row")
    }
  }

  struct Tree: Component, Equatable {
    /// Nil for one that forks without end.
    let depth: Int?
    var children: [Int?]?

    func render(_ hooks: Hooks) -> some Component {
      TextLabel(depth.map { "\($0)" } ?? "endless")
      let own: [Int?] = depth.map { $0 > 0 ? [$0 - 1] : [] } ?? [nil, nil]
      Each(Array((children ?? own).enumerated()), id: { $0.element ?? -1 - $0.offset }) {
        Tree(depth: $0.element)
      }
    }
  }

  @Test func aBranchThatIsTooDeepLeavesItsSiblingsWhole() throws {
    let list = TestList(Tree(depth: 0, children: [1_000, 1]))
    #expect(list.snapshot.sections[0].rows.suffix(2).flatMap { $0.texts } == ["1", "0"])
    try list.setRoot(Tree(depth: 0, children: [1]))
    #expect(list.snapshot.rowCount == 3)
  }

  @Test func whatAnEndlessForkCrowdedOutComesBackWhenItGoes() throws {
    let list = TestList(Tree(depth: 0, children: [nil, 1]))
    try list.setRoot(Tree(depth: 0, children: [1]))
    #expect(list.snapshot.sections[0].rows.flatMap { $0.texts } == ["0", "1", "0"])
  }

  final class Token {}

  @Test func releasingTheDriverFreesStateAndCancelsTasks() async throws {
    let log = Log()
    weak var token: Token?
    var list: TestList? = TestList(
      Inline { hooks in
        let held = hooks.state((() -> Token?)?.none)
        hooks.effect {
          let own = Token()
          held.value = { held.value == nil ? nil : own }
          token = own
        } cleanup: {
          log.lines.append("cleaned up with token: \(held.value?() != nil)")
        }

        hooks.task {
          log.lines.append("started")
          try? await Task.sleep(for: .seconds(600))
          log.lines.append("cancelled")
        }
        PushButton("Go") { _ = held.value?() }
      })
    try await list?.wait { log.lines == ["started"] }
    #expect(token != nil)
    list = nil
    #expect(token == nil)
    try await TestList(Filler()).wait { log.lines.count == 3 }
    #expect(log.lines == ["started", "cleaned up with token: true", "cancelled"])
  }

  @Test func aLongRunOfMountsAndRemovalsKeepsNothing() throws {
    let model = Box(0)
    var tokens: [() -> Token?] = []
    func root(_ id: Int) -> some Component {
      Inline { hooks in
        let token = hooks.state(Token())
        hooks.effect { tokens.append { [weak value = token.value] in value } }
        PushButton("\(model.value)") { token.value = Token() }
      }.id(id)
    }
    let list = TestList(root(0))
    for id in 1...300 { try list.setRoot(root(id)) }
    // The list, and the snapshot from before the last action, each hold one.
    #expect(tokens.count == 301 && tokens.count { $0() != nil } <= 2)
  }

  @Test(arguments: 0..<4) func aHandlerThatCapturesItsHooksIsFreedWithItsList(place: Int) {
    weak var freed: Log?
    do {
      let log = Log()
      freed = log
      let root = Inline { hooks in
        let handler: @MainActor () -> Void = { log.lines.append("\(hooks.scroller)") }
        if place == 0 { PushButton("Row", action: handler) }
        if place == 1 { LazyRows(count: 3) { _ in PushButton("Lazy", action: handler) } }
        if place == 2 { ListSection {}.header { PushButton("Header", action: handler) } }
        if place == 3 { TextLabel("\(hooks.rowState([handler]).value.count)").id(1) }
      }
      _ = (TestList(root), ListSnapshot(root))
    }
    #expect(freed == nil)
  }
}
