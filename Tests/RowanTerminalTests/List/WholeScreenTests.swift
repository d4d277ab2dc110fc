import Testing

@testable import RowanTerminal

@MainActor @Suite struct WholeScreenTests {
  let driving = ListScreenTests()

  struct Level: NativeControl {
    var value: Int
    var plainText: String? { "level \(value)" }

    func value(after steps: Int) -> Int? { value + steps }
  }

  struct Directory: Component {
    func render(_ hooks: Hooks) -> some Component {
      let query = hooks.state("")
      let note = hooks.state("")
      let level = hooks.state(0)
      ListBar(.top) { TextInput("Search", text: query.value) { query.value = $0 } }
      Each(["a", "b", "c"].filter { query.value.isEmpty || $0 == query.value }, id: \.self) {
        letter in
        ListSection {
          Each(0..<5, id: { letter + "\($0)" }) { number in
            Row {
              TextLabel("\(letter)\(number)")
              TextLabel("♥").onTap { note.value = "liked \(letter)\(number)" }
            }
            .onSelect { note.value = "chose \(letter)\(number)" }
          }
        }
        .indexTitle(letter.uppercased())
      }
      if query.value == "z" { ListOverlay(.center) { TextLabel("Nothing") } }
      ListBar(.bottom) {
        Row {
          Level(value: level.value).onChange { level.value = $0 }
          TextLabel(note.value)
        }
      }
    }
  }

  func words(_ lines: [String]) -> [String] {
    lines.map { $0.split(separator: " ").joined(separator: " ") }
  }

  @Test func barsTheIndexAndAnOverlayAreDrawnAroundTheRows() {
    let screen = driving.screen(Directory(), height: 6)
    #expect(words(driving.press(screen)) == ["Search", "a0 ♥ A", "a1 ♥ B", "a2 ♥ C", "level 0"])
    #expect(words(driving.press(screen, .text("z"))) == ["z", "", "Nothing", "", "level 0"])
  }

  @Test func theKeysReachEveryPart() {
    let screen = driving.screen(Directory(), height: 6)
    #expect(words(driving.press(screen, .down, .text("]"), .tab, .enter))[4] == "level 0 liked b0")
    #expect(words(driving.press(screen, .end, .down, .right, .right))[4] == "level 2 liked b0")
    #expect(words(driving.press(screen, .tab, .text("a")))[0] == "a")
  }

  @Test func textTypedStraightAfterNextGoesToTheNextField() {
    struct Form: Component {
      func render(_ hooks: Hooks) -> some Component {
        let texts = hooks.state(["", ""])
        Each(0..<2, id: \.self) { index in
          TextInput("Field", text: texts.value[index]) { texts.value[index] = $0 }.returnKey(.next)
        }
      }
    }
    let screen = driving.screen(Form())
    for input in [.text("a"), .enter, .text("b")] as [TerminalInput] { _ = screen.handle(input) }
    #expect(words(driving.press(screen)).prefix(2) == ["a", "b"])
  }

  @Test func theMouseScrubsAndTapsTheInnermostElement() {
    let screen = driving.screen(Directory(), height: 6)
    let scrubbed = driving.press(screen, .click(x: 29, y: 1), .drag(x: 9, y: 3), .release)
    #expect(words(scrubbed)[1] == "c0 ♥ A")
    #expect(words(driving.press(screen, .click(x: 3, y: 2), .release))[4] == "level 0 liked c1")
    #expect(words(driving.press(screen, .click(x: 9, y: 3), .release))[4] == "level 0 chose c2")
  }

  @Test func aSpinnerTurnsOnlyWhileItShows() {
    let screen = ListScreen(Spinner())
    screen.resize(width: 20, height: 5)
    screen.driver.flush()
    let frames = (0..<3).map { _ in
      screen.spinner.turn()
      return screen.draw().output(replacing: nil)
    }
    #expect(Set(frames).count == 3 && screen.spinner.isShown)
    screen.driver.setRoot(TextLabel("Done"))
    screen.driver.flush()
    screen.spinner.turn()
    _ = screen.draw()
    #expect(!screen.spinner.isShown)
  }
}
