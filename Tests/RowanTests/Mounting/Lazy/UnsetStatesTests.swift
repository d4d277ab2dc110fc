import RowanTesting
import Testing

@MainActor @Suite struct UnsetStatesTests {
  final class Token {}

  func scrollAwayAndBack(_ list: TestList, meanwhile change: () throws -> Void) throws {
    for _ in 0..<20 { try list.scroll(by: 4) }
    try change()
    try list.scroll(to: 5, at: .top)
  }

  @Test func aRowComesBackWithTheValueThatItBeganWith() throws {
    let initial = Box("old")
    let list = TestList(
      Inline { hooks in LazyRows(count: 500) { _ in TextLabel(hooks.state(initial.value).value) } },
      height: 4)
    try scrollAwayAndBack(list) { try list.update { initial.value = "new" } }
    #expect(try list.texts(inRow: 5) == ["old"])
    try list.scroll(to: 400)
    #expect(try list.texts(inRow: 400) == ["new"])
  }

  @Test func eachRowKeepsAnObjectOfItsOwn() throws {
    let list = TestList(
      Inline { hooks in
        LazyRows(count: 500) { _ in TextLabel("\(ObjectIdentifier(hooks.state(Token()).value))") }
      }, height: 4)
    let before = try (0..<8).map { try list.texts(inRow: $0) }
    try scrollAwayAndBack(list) {}
    #expect(try (0..<8).map { try list.texts(inRow: $0) } == before && Set(before).count == 8)
  }

  @Test func aStateThatTheAppHoldsCanStillBeSetFromFarAway() throws {
    var held: StateRef<String>?
    let list = TestList(
      Inline { hooks in
        LazyRows(count: 500) { index in
          let text = hooks.state("unset")
          let _ = index == 5 ? held = text : ()
          TextLabel(text.value)
        }
      }, height: 4)
    try scrollAwayAndBack(list) { try list.update { held?.value = "set" } }
    #expect(try list.texts(inRow: 5) == ["set"])
  }

  @Test func anUnsetRowStateFollowsItsRowToAnotherSection() throws {
    let done = Box(Set<Int>())
    let list = TestList(
      Inline { hooks in
        Each([false, true], id: \.self) { isDone in
          ListSection {
            LazyRows((0..<500).filter { done.value.contains($0) == isDone }, id: \.self) { _ in
              TextLabel(hooks.rowState(isDone ? "began done" : "began open").value)
            }
          }
        }
      }, height: 4)
    try scrollAwayAndBack(list) { try list.update { done.value = [5] } }
    #expect(try list.texts(inRow: 5) == ["began open"])
  }

  @Test func aDeletedRowLosesTheValueThatItBeganWith() throws {
    let (ids, initial) = (Box(Array(0..<500)), Box("old"))
    let list = TestList(
      Inline { hooks in
        LazyRows(ids.value, id: \.self) { _ in TextLabel(hooks.state(initial.value).value) }
      }, height: 4)
    try scrollAwayAndBack(list) {
      try list.update { (ids.value, initial.value) = (ids.value.filter { $0 != 5 }, "new") }
      try list.update { ids.value = Array(0..<500) }
    }
    #expect(try [5, 6].flatMap { try list.texts(inRow: $0) } == ["new", "old"])
  }
}
