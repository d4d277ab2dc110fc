import Testing

@testable import RowanTerminal

@MainActor @Suite struct ListScreenTests {
  struct Picker: Component {
    var layout = SectionLayout.stack()

    func render(_ hooks: Hooks) -> some Component {
      let query = hooks.state("")
      let names = hooks.state(["ash", "beech", "birch", "elm", "fir", "oak"])
      if !query.value.isEmpty { TextLabel("filtered") }
      TextInput("Filter", text: query.value) { query.value = $0 }
      ListSection("trees", header: "Trees", layout: layout) {
        Each(names.value.filter { $0.hasPrefix(query.value) }, id: \.self) { name in
          TextLabel(name)
            .onSelect { names.value = [name] + names.value.filter { $0 != name } }
            .action("Fell", isDestructive: true) { names.value.removeAll { $0 == name } }
        }
      }.stickyHeader()
    }
  }

  struct Panel: Component {
    func render(_ hooks: Hooks) -> some Component {
      let (flag, number, choice) = (hooks.state(false), hooks.state(0.0), hooks.state(0))
      Row {
        Switch(isOn: flag.value) { flag.value = $0 }
        ValueStepper(value: number.value) { number.value = $0 }
        Segments(["a", "b"], selection: choice.value) { choice.value = $0 }
      }
      ValueSlider(value: number.value, in: 0...29) { number.value = $0 }
    }
  }

  func screen(_ root: some Component, height: Int = 5) -> ListScreen {
    let screen = ListScreen(root)
    screen.resize(width: 30, height: height)
    screen.driver.flush()
    return screen
  }

  @discardableResult func press(_ screen: ListScreen, _ inputs: TerminalInput...) -> [String] {
    for input in inputs {
      #expect(screen.handle(input))
      screen.driver.flush()
    }
    return screen.draw().lines.dropLast()
  }

  @Test func typingKeepsTheCursorThoughTheFieldMoves() {
    let screen = screen(Picker(), height: 12)
    #expect(
      press(screen, .text("b"), .text("q"), .left, .delete, .text("i")).prefix(4) == [
        "filtered", "bi", "Trees", "birch",
      ])
    #expect(screen.draw().cursor == .init(x: 2, y: 1))
    press(screen, .escape)
    #expect(!screen.handle(.text("q")))
  }

  @Test func theSelectionFollowsItsRowAndActionsAreReachable() {
    let screen = screen(Picker(), height: 12)
    #expect(press(screen, .down, .down, .enter).prefix(4) == ["Filter", "Trees", "beech", "ash"])
    #expect(screen.cursorRow?.texts == ["beech"] && screen.draw()[0, 2].style.isReversed)
    #expect(screen.draw().lines.last?.hasPrefix("enter select  1 Fell") == true)
    press(screen, .paste("1"), .text("1"), .delete)
    #expect(screen.cursorRow?.texts == ["birch"])
  }

  @Test func scrollsUnderAStickyHeader() {
    let screen = screen(Picker())
    #expect(press(screen, .down, .end) == ["Trees", "elm", "fir", "oak"])
    #expect(press(screen, .up, .up, .up) == ["Trees", "birch", "elm", "fir"])
    #expect(press(screen, .wheel(by: -1)) == ["Filter", "Trees", "ash", "beech"])
    #expect(press(screen, .pageDown, .home) == ["Filter", "Trees", "ash", "beech"])
  }

  @Test func arrowsCrossAGrid() {
    let screen = screen(Picker(layout: .grid(columns: 3)))
    press(screen, .down, .right, .down)
    #expect(screen.cursorRow?.texts == ["fir"])
  }

  @Test func keysAndClicksWorkEveryControl() {
    let screen = screen(Panel())
    #expect(
      press(screen, .text(" "), .tab, .right, .right, .tab, .right)[0] == "[x] [-] 2 [+]  a (b)")
    #expect(
      press(screen, .click(x: 1, y: 0), .click(x: 5, y: 0), .click(x: 15, y: 0))[0]
        == "[ ] [-] 1 [+] (a) b")
    #expect(press(screen, .click(x: 29, y: 1))[0] == "[ ] [-] 29 [+] (a) b")
  }

  @Test func keysReachAStuckHeaderAndLeaveItWithoutScrolling() {
    let rows = ListSection("rows") { LazyRows(count: 1_000) { PushButton("Row \($0)") {} } }
      .header { TextLabel("Fold").onSelect {} }.stickyHeader()
    let page = ListSection("page") { rows }.header { PushButton("Top") {} }.stickyHeader()
    let screen = screen(page, height: 7)
    let lines = press(screen, .end)
    let paths = [TerminalInput.left, .left, .left, .tab, .left, .down].map { key in
      #expect(press(screen, key) == lines)
      return screen.cursor?.path
    }
    #expect(
      paths == [.header(1), .header(0), .header(0), .row([1, 996]), .header(1), .row([1, 996])])
  }
}
