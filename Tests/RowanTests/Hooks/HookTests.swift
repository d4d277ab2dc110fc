import RowanTesting
import Testing

@MainActor @Suite struct HookTests {
  let log = Log()

  @Test func hooksAreKeyedByCallSiteAndCount() throws {
    let flag = Box(false)
    let list = TestList(
      Inline { hooks in
        if flag.value { TextLabel(hooks.state("extra").value) }
        Each(0..<2, id: \.self) { index in
          let count = hooks.state(index * 10)
          PushButton("\(count.value)") { count.value += 1 }
        }
      })
    try list.press("10")
    try list.update { flag.value = true }
    try list.expectText("  extra\n  0: [0]\n  1: [11]")
  }

  @Test func effectsFollowTheirIDAndCleanUp() throws {
    let (id, other) = (Box<Int?>(1), Box(0))
    let list = TestList(
      Inline { hooks in
        if let id = id.value {
          hooks.effect(id: id) {
            log.lines.append("start \(id)")
            return id
          } cleanup: {
            log.lines.append("stop \($0)")
          }
        }
        TextLabel("\(other.value)")
      })
    try list.update { other.value = 1 }
    try list.update { id.value = 2 }
    try list.update { id.value = nil }
    #expect(log.lines == ["start 1", "stop 1", "start 2", "stop 2"])
  }

  @Test func aTaskIsCancelledWhenItsIDChanges() async throws {
    let query = Box("slow")
    let list = TestList(
      Inline { hooks in
        let (result, text) = (hooks.state("…"), query.value)
        hooks.task(id: text) {
          log.lines.append(text)
          guard (try? await Task.sleep(for: .seconds(text == "slow" ? 600 : 0))) != nil else {
            return log.lines.append("cancelled")
          }
          result.value = text
        }
        TextLabel(result.value)
      })
    try await list.wait { log.lines == ["slow"] }
    try list.update { query.value = "quick" }
    #expect(try await list.settle().description == "update row [0, 0] -> [0, 0]")
    try await list.wait { log.lines.contains("cancelled") }
    #expect(list.text == "  quick")
  }

  @Test func memoAndRefKeepValuesWithoutRendering() throws {
    let (id, other) = (Box(1), Box(0))
    let list = TestList(
      Inline { hooks in
        let presses = hooks.ref(0)
        hooks.memo(id: id.value) { log.lines.append("computed") }
        PushButton("\(presses.value) \(other.value)") { presses.value += 1 }
      })
    #expect(try list.press("0 0").isEmpty)
    try list.update { other.value = 1 }
    #expect(list.text == "  [1 1]" && log.take().count == 1)
    try list.update { id.value = 2 }
    #expect(log.take().count == 1)
  }

  struct Child: Component, Equatable {
    let action: Action<Void>
    func render(_ hooks: Hooks) -> some Component { PushButton("Go") { action() } }
  }

  @Test func anActionIsStableAndRunsTheLatestClosure() throws {
    let number = Box(1)
    let list = TestList(
      Inline { hooks in
        let seen = number.value
        Child(action: hooks.action { log.lines.append("\(seen)") })
      })
    try list.update { number.value = 2 }
    try list.press("Go")
    #expect(log.lines == ["2"] && list.driver.dump()[0].children[0].renderCount == 1)
  }

  @Test(arguments: Form.allCases) func theActionAndTheProgramOfAFarRowAreUpToDate(form: Form) throws
  {
    let (store, price) = (Shelves(Array(0..<500), [500]), Box(10))
    var kept: (action: Action<Void>, program: Program<Int, Void>)?
    let list = TestList(
      Inline { hooks in
        let seen = price.value
        store.sections(form) { id, _ in
          let action: Action<Void> = hooks.action { log.lines.append("\(id) \(seen)") }
          let program = hooks.program(
            Program(model: 0) { (_: Void, total: inout Int) in
              total += seen
              return .none
            })
          PushButton("Keep") { kept = (action, program) }
        }
      })
    try list.press("Keep", inRow: 0)
    for (new, use) in [(20, { kept?.action() }), (30, { kept?.program.send(()) })] {
      try list.scroll(by: .infinity)
      try list.update { price.value = new }
      try list.update { use() }
      try list.scroll(by: -.infinity)
    }
    try list.update { store.rows[0].removeFirst() }
    kept?.action()
    #expect(log.lines == ["0 20"] && kept?.program.model == 30)
  }

  @Test func aProgramsModelAndCommandAreMadeOnce() throws {
    let tick = Box(0)
    func load() -> Int {
      log.lines.append("load")
      return 0
    }
    let list = TestList(
      Inline { hooks in
        let program = hooks.program(
          Program(model: load(), command: .send(())) { (_: Void, _: inout Int) in
            log.lines.append("update")
            return .none
          })
        TextLabel("\(tick.value) \(program.model)")
      })
    try list.update { tick.value = 1 }
    #expect(log.lines == ["load", "update"])
  }

  @Test func aReadInsideModifyGivesTheValueFromBefore() throws {
    let list = TestList(
      Inline { hooks in
        let items = hooks.state([Int]())
        PushButton("\(items.value)") { items.modify { $0 += [0, items.value.count] } }
      })
    for title in ["[]", "[0, 0]"] { try list.press(title) }
    #expect(list.text == "  [[0, 0, 0, 2]]" && list.diagnostics.isEmpty)
  }

  protocol Service {}
  class Mailer: Service {}
  final class FakeMailer: Mailer {}

  struct ServiceReader: Component, Equatable {
    func render(_ hooks: Hooks) -> some Component {
      let found: [Any?] = [
        hooks.environment((any Service).self), hooks.environment(Mailer.self),
        hooks.environment(FakeMailer.self),
      ]
      TextLabel(
        found.map { $0 == nil ? "-" : $0 is FakeMailer ? "fake" : "live" }.joined(separator: " "))
      TextLabel("\(hooks.environment([String].self) ?? [])")
    }
  }

  @Test func theEnvironmentGivesTheNearestValueThatIsOfAType() throws {
    func root(_ mailer: Mailer) -> some Component {
      ServiceReader().environment([Int]()).environment(mailer).environment(["outer"])
    }
    let list = TestList(root(Mailer()))
    try list.expectText("  live live -\n  [\"outer\"]")
    try list.setRoot(root(FakeMailer()))
    try list.expectText("  fake fake fake\n  [\"outer\"]")
  }

  struct Field: Component, Equatable {
    let text: String
    let onChange: Action<String>

    func render(_ hooks: Hooks) -> some Component { TextInput("Say", text: text) { onChange($0) } }
  }

  @Test(arguments: [false, true]) func anOrdinaryWriteShowsInAnEqualChildToo(isInBar: Bool) throws {
    let list = TestList(
      Inline { hooks in
        let draft = hooks.state("")
        let field = Field(
          text: draft.value, onChange: hooks.action { draft.setWithoutRendering($0) })
        if isInBar { ListBar(.bottom) { field } } else { field }
        PushButton("Send") { draft.value = "" }
      })
    try list.type("hi")
    #expect(list.text.contains("<Say: hi>"))
    try list.press("Send")
    #expect(list.text.contains("<Say: >"))
  }

  struct Reader: Component, Equatable {
    var reads = true
    func render(_ hooks: Hooks) -> some Component {
      TextLabel(reads ? hooks.environment(String.self) ?? "none" : "deaf")
    }
  }

  @Test func theEnvironmentRendersOnlyItsReaders() throws {
    func root(_ theme: String) -> some Component {
      ListSection("s") {
        Reader()
        Reader(reads: false)
        Reader().environment("inner")
      }.environment(theme)
    }
    let list = TestList(root("light"))
    try list.setRoot(root("dark"))
    try list.expectText("[s]\n  dark\n  deaf\n  inner")
    #expect(list.driver.dump().map(\.renderCount) == [2, 1, 1])
    #expect(TestList(Reader()).text == "  none")
  }

  @Test func textSetWithoutRenderingCanStillBeCleared() throws {
    let list = TestList(
      Inline { hooks in
        let draft = hooks.state("")
        TextInput("Say", text: draft.value, onChange: draft.setWithoutRendering) {
          log.lines.append(draft.value)
          draft.value = ""
        }
      })
    #expect(try list.type("hi").isEmpty && list.text == "  <Say: hi>")
    #expect(try list.submit().description == "update row [0, 0] -> [0, 0]")
    #expect(log.lines == ["hi"] && list.text == "  <Say: >")
  }

  @Test func anObservableChangedOnAnotherThreadRendersLater() async throws {
    nonisolated(unsafe) let model = Box("old")
    let list = TestList(Inline { _ in TextLabel(model.value) })
    await Task.detached { model.value = "new" }.value
    try await list.wait { list.text == "  new" }
    #expect(list.driver.dump()[0].renderCount == 2)
    #expect(list.diagnostics.map(\.kind) == [.wrongThread])
    #expect(list.diagnostics[0].description.contains("Write to it on the main actor"))
  }

  struct Total: Component, Equatable {
    let count: StateRef<Int>
    func render(_ hooks: Hooks) -> some Component { TextLabel("\(count.value)") }
  }

  @Test func anEqualChildFollowsStateThatItReads() throws {
    let list = TestList(
      Inline { hooks in
        let count = hooks.state(0)
        PushButton("Add") { count.value += 1 }
        Total(count: count)
      })
    for _ in 0..<2 { try list.press("Add") }
    try list.expectText("  [Add]\n  2")
  }

  @Test func textThatTheModelRefusesDoesNotStay() throws {
    let pin = Box("1")
    let list = TestList(
      Inline { _ in TextInput("PIN", text: pin.value) { if $0.count < 3 { pin.value = $0 } } })
    try list.type("12")
    try list.type("123")
    try list.expectText("  <PIN: 12>")
  }
}
