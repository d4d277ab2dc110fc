import RowanTesting
import Testing

@MainActor @Suite struct ObservedElementTests {
  struct Plain: Element {
    let model: Box<Int>
    var body: some Element { TextLabel("\(model.value / 10)") }
  }

  struct Erased: Element {
    let model: Box<Int>
    var body: AnyElement { TextLabel("\(model.value / 10)").bold() }
  }

  /// Equal whatever the model holds, and reads it only through the element inside.
  struct Outer: Element, Equatable {
    let model: Box<Int>
    nonisolated static func == (lhs: Self, rhs: Self) -> Bool { true }
    var body: some Element { Stack { Plain(model: model) } }
  }

  let model = Box(0)
  let renders = Box(0)

  func check(@ComponentBuilder _ content: @escaping () -> some Component) throws {
    model.value = 0
    let list = TestList(
      Inline { [renders] _ in
        let _ = renders.value
        content()
      })
    for tens in 1...3 {
      let before = list.snapshot
      let changeset = try list.update { model.value = 10 * tens }
      #expect(changeset.rows.updated.count + changeset.sections.updated.count == 1)
      #expect(list.snapshot.sections[0].items.map(\.texts) == [["\(tens)"]])
      #expect(before.sections[0].items.map(\.texts) == [["\(tens - 1)"]])
      #expect(try list.update { model.value += 1 }.isEmpty)
      #expect(try list.update { renders.value += 1 }.isEmpty)
    }
  }

  @Test func aRowFollowsTheModelThatItsElementReads() throws {
    try check { Plain(model: model) }
    try check { Erased(model: model) }
    try check { Outer(model: model) }
    try check { Row { Outer(model: model) }.rowHeight(1) }
    try check { LazyRows(count: 1, rowHeight: 1) { _ in Outer(model: model) } }
    try check { ListSection {}.header { Outer(model: model) } }
    try check { ListSection {}.footer { Plain(model: model) } }
  }

  @Test func aRowThatComesToReadAModelWithoutChangingIsObserved() throws {
    struct Late: Element {
      let model: Box<Int>?
      var body: some Element { TextLabel("\(model?.value ?? 0)") }
    }
    let list = TestList(Late(model: nil))
    #expect(try list.setRoot(Late(model: model)).isEmpty)
    #expect(try list.update { model.value = 1 }.rows.updated.count == 1)
  }

  @Test func itIsMeasuredAgain() throws {
    struct Lines: Element {
      let model: Box<Int>
      var body: some Element { Stack { for _ in 0...model.value { TextLabel("line") } } }
    }
    let list = TestList(Lines(model: model))
    try list.update { model.value = 2 }
    #expect(list.layout.height == 3)
  }

  @Test func aBodyIsNotReadOnceItsParentHasRemovedIt() throws {
    struct First: Element {
      let names: Box<[String]>
      var body: some Element { TextLabel(names.value[0]) }
    }
    let names = Box(["a"])
    let list = TestList(Inline { _ in if !names.value.isEmpty { First(names: names) } })
    #expect(try list.update { names.value = [] }.description == "delete section 0")
  }

  @Test func aSnapshotKeepsWhatTheModelHeld() {
    let old = ListSnapshot(Plain(model: model))
    model.value = 10
    let changeset = Changeset(from: old, to: ListSnapshot(Plain(model: model)))
    #expect(changeset.rows.updated.count == 1)
  }

  @Test func theModelKeepsNothingOfAListThatHasGone() throws {
    final class Token {}
    struct Holder: Element {
      let model: Box<Int>
      let token: Token
      var body: some Element { TextLabel("\(model.value)") }
    }
    weak var weakToken: Token?
    do {
      let token = Token()
      weakToken = token
      try TestList(Holder(model: model, token: token)).update { model.value = 1 }
    }
    #expect(weakToken == nil)
  }
}
