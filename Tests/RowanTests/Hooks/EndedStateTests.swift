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

  @Test(arguments: Ending.allCases) func soDoesOneThatRefersToAClosure(ending: Ending) throws {
    typealias Checked = (text: String, isValid: (String) -> Bool)
    let initial: Checked = ("", { !$0.isEmpty })
    #expect(
      try ended(
        ending, initial: initial, set: { _ in ("typed", initial.isValid) }, read: \.value.text)
        == "typed")
    let editor = Editor()
    editor.onDone = {}
    #expect(
      try ended(ending, initial: Editor?.none, set: { _ in editor }, read: \.value) === editor)
    #expect(
      try ended(ending, initial: [() -> Void]?.none, set: { _ in [{}] }, read: \.value?.count) == 1)
  }

  @Test(arguments: Ending.allCases) func aLateWriteIsStored(ending: Ending) throws {
    let value = try ended(ending, initial: [1], set: { _ in [2] }) { state in
      state.value.append(3)
      state.modify { $0.append(4) }
      state.setWithoutRendering(state.value + [5])
      return state.value
    }
    #expect(value == [2, 3, 4, 5])
  }

  @Test(arguments: Ending.allCases) func anOptionalClosureOfAnyKindIsCleared(ending: Ending) throws
  {
    func isCleared<Closure>(_ closure: Closure) throws -> Bool {
      try ended(ending, initial: Closure?.none, set: { _ in closure }, read: { $0.value == nil })
    }
    #expect(try isCleared({} as () -> Void))
    #expect(try isCleared({} as @MainActor () -> Void))
    #expect(try isCleared({ $0 + $1 } as @Sendable (Int, Int) async throws -> Int))
    #expect(try isCleared({ $0 += 1 } as (inout Int) -> Void))
    #expect(
      try !isCleared(1) && !isCleared(Token()) && !isCleared(Int.self)
        && !isCleared(1 as any Equatable))
  }

  @Test func theInitialValueIsNotKept() throws {
    weak var token: Token?
    let list = TestList(
      Inline { hooks in
        let tokens = hooks.state([Token()])
        let _ = token = token ?? tokens.value.first
        PushButton("Clear") { tokens.value = [] }
      })
    #expect(token != nil)
    try list.press("Clear")
    #expect(token == nil)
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
