import RowanTesting
import Testing

@MainActor @Suite struct EndedStateTests {
  enum Ending: CaseIterable { case componentGoes, hookIsNotReached, listIsReleased }

  final class Token {}
  @Observable final class Draft { var text = "" }
  final class Editor { var onDone: (() -> Void)? }

  /// Sets a state, ends it, and returns what `read` makes of it afterwards.
  func ended<Value, Result>(
    _ ending: Ending, initial: Value, set: (StateRef<Value>) -> Value,
    read: (StateRef<Value>) -> Result
  ) throws -> Result {
    let (isMounted, isReached) = (Box(true), Box(true))
    var state: StateRef<Value>?
    func keep(_ new: StateRef<Value>) { state = new }
    var list: TestList? = TestList(
      Inline { _ in
        if isMounted.value {
          Inline { hooks in if isReached.value { keep(hooks.state(initial)) } }
        }
      })
    let held = try #require(state)
    try list?.update { held.value = set(held) }
    switch ending {
    case .componentGoes: try list?.update { isMounted.value = false }
    case .hookIsNotReached: try list?.update { isReached.value = false }
    case .listIsReleased: list = nil
    }
    defer { withExtendedLifetime(list) {} }
    return read(held)
  }

  @Test(arguments: Ending.allCases) func aStateKeepsItsLastValue(ending: Ending) throws {
    #expect(try ended(ending, initial: "", set: { _ in "typed" }, read: \.value) == "typed")
    let many = try ended(ending, initial: [Int](), set: { _ in Array(0..<50_000) }, read: \.value)
    #expect(many.count == 50_000)
    let draft = Draft()
    withObservationTracking {
      _ = draft.text
    } onChange: {
    }
    #expect(try ended(ending, initial: Draft?.none, set: { _ in draft }, read: \.value) === draft)
  }

  @Test(arguments: Ending.allCases) func aClosureInAStateIsReleased(ending: Ending) throws {
    typealias Step = @MainActor () -> Void
    enum Mode {
      case idle
      case asking(title: String, confirm: Step)
    }
    func isFreed<Value>(initial: Value, holding: (@escaping Step) -> Value) throws -> Bool {
      weak var weakToken: Token?
      try ended(ending, initial: initial) { state in
        let token = Token()
        weakToken = token
        return holding { withExtendedLifetime((token, state)) {} }
      } read: { _ in
      }
      return weakToken == nil
    }
    #expect(try isFreed(initial: Step?.none) { $0 })
    #expect(try isFreed(initial: [String: Step]()) { ["undo": $0] })
    #expect(try isFreed(initial: Mode.idle) { .asking(title: "Sure?", confirm: $0) })
    #expect(try isFreed(initial: ([Int](), Step?.none)) { (Array(0..<50_000), $0) })
    #expect(
      try isFreed(initial: Editor?.none) { step in
        let editor = Editor()
        editor.onDone = { MainActor.assumeIsolated(step) }
        return editor
      })
  }

  @Test func aClosureInTheStateOfARowThatGoesIsReleased() throws {
    weak var weakToken: Token?
    let ids = Box([1])
    let list = TestList(
      Inline { hooks in
        Each(ids.value, id: \.self) { _ in
          let undo = hooks.rowState((@MainActor () -> Void)?.none)
          PushButton("Set") {
            let token = Token()
            weakToken = token
            undo.value = { withExtendedLifetime((token, undo)) {} }
          }
        }
      })
    try list.press("Set")
    #expect(weakToken != nil)
    try list.update { ids.value = [] }
    #expect(weakToken == nil)
  }
}
