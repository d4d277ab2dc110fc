import Foundation
import RowanTesting
import SampleScreens
import Testing

@MainActor @Suite struct ExploreTests {
  struct Screen<Body: Component>: Component {
    @ComponentBuilder let body: @MainActor (Hooks) -> Body

    func render(_ hooks: Hooks) -> some Component { body(hooks) }
  }

  struct Counter: Component {
    func render(_ hooks: Hooks) -> some Component {
      let count = hooks.state(0)
      TextLabel("Total: \(count.value)")
      Each([1, 2], id: \.self) { id in PushButton("Take") { count.value += id == 1 ? 1 : -1 } }
    }
  }

  func script(_ explore: () async throws -> Void) async -> [String] {
    do {
      try await explore()
      return []
    } catch {
      return "\(error)".components(separatedBy: "\n")
    }
  }

  @Test func aScriptRepeatsTheCallAndFailsInItsLastLine() async {
    let line = #line + 2
    let script = await script {
      try await TestList.explore(seed: 3, width: 20 + 20, height: max(5, 6)) {
        Counter()  // Brackets in a comment ({ count for nothing,
      } checking: { list in
        !list.text.contains("Total: -\("")") || "}" == #"\("#
      }
    }
    #expect(
      script.joined(separator: "\n") == ##"""
        // \##(#fileID):\##(line): The check does not hold.
        let list = TestList(width: 20 + 20, height: max(5, 6)) {
          Counter()  // Brackets in a comment ({ count for nothing,
        }
        try list.press("Take", inRow: 2)
        try list.expect { list in
          !list.text.contains("Total: -\("")") || "}" == #"\("#
        }
        """##)
  }

  @Test func namedClosuresAreNamedInTheScript() async {
    let isRight: @MainActor (TestList) -> Bool = { list in !list.text.contains("-") }
    let script = await script { try await TestList.explore(Counter.init, checking: isRight) }
    #expect(script[1] == "let list = TestList(making: Counter.init)")
    #expect(script.last == "try list.expect(isRight)")
  }

  @Test func aDiagnosticFailsWithNoCheck() async {
    let script = await script {
      try await TestList.explore {
        Screen { hooks in PushButton("Go") { hooks.scroller.scroll(to: 9) } }
      }
    }
    #expect(
      script[0].hasSuffix("There is no row with the id 9 to scroll to. Scroll once it is there."))
    #expect(
      script.suffix(2) == [#"try list.press("Go")"#, "try list.expect { $0.diagnostics.isEmpty }"])
  }

  @Test func aListThatNeverSettlesFails() async {
    let script = await script {
      try await TestList.explore {
        Screen { hooks in
          let count = hooks.state(0)
          TextLabel("Start").onSelect { count.value = 1 }.id("start")
          TextLabel("").onAppear { if count.value > 0 { count.value += 1 } }.id(count.value)
        }
      }
    }
    #expect(
      script[0].contains("still changing") && script.contains(#"try list.select(row: "start")"#))
  }

  @Test func freshIDsAndLikeControlsAreNamedByPosition() async {
    let script = await script {
      try await TestList.explore {
        Screen { hooks in
          let (id, isOn) = (hooks.state(UUID().uuidString), hooks.state(false))
          Row {
            Switch(isOn: false) { _ in }
            Switch(isOn: isOn.value) { isOn.value = $0 }
          }.id(id.value)
        }
      } checking: {
        !$0.text.contains("[x]")
      }
    }
    #expect(
      script.contains("try list.send(.toggle(true), toControl: 1, inRow: ItemPath.row([0, 0]))"))
  }

  @Test func aComponentThatDoesNotRepeatItselfIsReported() async {
    var copies = 0
    let differing = await script {
      try await TestList.explore {
        copies += 1
        return TextLabel("copy \(copies)")
      }
    }
    #expect(differing[0].hasSuffix("The component does not repeat itself."))
    #expect(differing[1].contains(#""copy 1" where another showed "copy 2""#))

    var checks = 0
    let failingOnce = await script {
      try await TestList.explore(Counter.init) { _ in
        checks += 1
        return checks != 100
      }
    }
    #expect(failingOnce[1].hasPrefix("// The component does not repeat itself"))
  }

  @Test func theSameSeedTakesTheSameSteps() async throws {
    func trace(seed: Int) async throws -> [String] {
      var screens: [String] = []
      try await TestList.explore(steps: 60, seed: seed, Board.init) { list in
        screens.append("\(list.viewport) \(list.lastChangeset)")
        return true
      }
      return screens
    }
    let first = try await trace(seed: 1)
    #expect(try await first == trace(seed: 1))
    #expect(try await first != trace(seed: 2))
  }

  @Test func everyKindOfGestureIsTaken() async throws {
    let log = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: log) }
    var wanted: Set<String> = [
      "press", "type", "submit", "focus", "clearFocus", "toggle", "slide", "step", "pick", "select",
      "perform", "drag", "scroll(by", "scroll(section", "resize", "driver.refresh", "startTasks",
      "runTasks", "endSleep",
    ]
    let screen = Screen { hooks in
      hooks.onRefresh { try? await ListClock.sleep(for: .seconds(1)) }
      TextInput("Name", text: "") { _ in }.onSelect {}.action("Delete") {}
      Row {
        PushButton("Go") {}
        Switch(isOn: false) { _ in }
        ValueSlider(value: 0) { _ in }
        ValueStepper(value: 0) { _ in }
        Segments(["S", "M"], selection: 0) { _ in }
      }
      ListSection(0, layout: .carousel(itemWidth: 50)) {
        Each(0..<3, id: \.self) { TextLabel("\($0)").reorderable() }
      }.onDrop(of: Int.self) { _, _ in }
      Filler().rowHeight(70)
    }
    try await TestList.explore(steps: 700, log: log.path) {
      screen
    } checking: { _ in
      let last = try String(contentsOf: log, encoding: .utf8).split(separator: "\n").last ?? ""
      wanted = wanted.filter { !last.contains("list.\($0)") }
      return true
    }
    #expect(wanted == [])
  }

  @Test func aLogThatCannotBeWrittenIsAnError() async {
    let script = await script {
      try await TestList.explore(log: "/no/such/folder/log", Counter.init)
    }
    #expect(script == ["The log /no/such/folder/log cannot be written: No such file or directory."])
  }

  @Test(arguments: [false, true]) func itMustGetPastTheLoad(showsContent: Bool) async {
    struct Screen: Component {
      let showsContent: Bool
      func render(_ hooks: Hooks) -> some Component {
        let count = hooks.state(0)
        hooks.task { try? await Task.sleep(for: .seconds(600)) }
        PushButton("\(count.value)") { count.value += 1 }
        if !showsContent { Spinner() }
      }
    }
    var message = ""
    do {
      try await TestList.explore(steps: 100, patience: .milliseconds(1)) {
        Screen(showsContent: showsContent)
      }
    } catch { message = "\(error)" }
    #expect(showsContent ? message.isEmpty : message.contains("still loading at every step"))
  }
}
