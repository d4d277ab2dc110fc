import Testing

@testable import RowanTerminal

@MainActor @Suite struct ActingTests {
  let driving = ListScreenTests()

  struct Columns: Component {
    func render(_ hooks: Hooks) -> some Component {
      let names = hooks.state([["a", "b", "c"], []])
      let chosen = hooks.state("")
      ListSection(0, layout: .grid(columns: 2)) {
        Each(0..<2, id: \.self) { column in
          ListSection {
            Each(names.value[column], id: \.self) { name in
              TextLabel(name).reorderable().selected(name == chosen.value).onSelect {
                chosen.value = name
              }
            }
          }
          .onDrop(of: String.self) { name, next in
            var new = names.value.map { $0.filter { $0 != name } }
            new[column].insert(name, at: new[column].firstIndex { $0 == next } ?? new[column].count)
            names.value = new
          }
        }
      }
    }
  }

  struct Letter: Component {
    var onEdit: () -> Void = {}

    func render(_ hooks: Hooks) -> some Component {
      let text = hooks.state("")
      let choice = hooks.state(0)
      TextArea("Write", text: text.value) {
        text.value = $0
        onEdit()
      }.lineLimit(3).width(9).id("text")
      ChoiceMenu(["ash", "elm", "oak"], selection: choice.value) {
        choice.value = $0
        hooks.focus.move(to: "text")
      }
    }
  }

  @Test func keysDragAndPutBack() {
    let screen = driving.screen(Columns())
    let gap = String(repeating: " ", count: 14)
    #expect(driving.press(screen, .text("m"), .down).prefix(3) == ["b", "a", "c"])
    #expect(driving.press(screen, .escape).prefix(3) == ["a", "b", "c"])
    #expect(
      driving.press(screen, .text("m"), .right, .enter, .left).prefix(3) == ["b\(gap)a", "c", ""])
    #expect(screen.driver.drag == nil && screen.cursorRow?.texts == ["b"])
  }

  @Test func keysDropARowIntoAnotherAndMoveASection() {
    var log: [String] = []
    let shelves = Each(["top", "low"], id: \.self) { shelf in
      ListSection(header: shelf) {
        Each([shelf + " tool", shelf + " box"], id: \.self) { name in
          TextLabel(name).reorderable()
            .onDropInto(of: String.self, id: String.self, accepts: { _ in name.hasSuffix("box") }) {
              log.append("\($0) into \(name)")
            }
        }
      }
      .onReorder(of: String.self) { log.append("\($0) before \($1 ?? "nothing")") }
    }
    let screen = driving.screen(shelves, height: 8)
    driving.press(screen, .text("m"), .down, .enter, .down, .text("m"), .down, .down)
    #expect((0..<6).filter { screen.draw()[0, $0].style.isReversed } == [1, 5])
    driving.press(screen, .enter)
    #expect(log == ["top before nothing", "top tool into low box"])
  }

  @Test func theMouseDragsOrClicks() {
    let screen = driving.screen(Columns())
    #expect(
      driving.press(screen, .click(x: 0, y: 0), .drag(x: 0, y: 2), .release).prefix(3) == [
        "b", "c", "a",
      ])
    #expect(screen.cursorRow?.isSelected == false)
    driving.press(screen, .click(x: 0, y: 1), .release, .up)
    #expect(
      screen.draw()[5, 1].style.background != nil && screen.draw()[5, 2].style.background == nil)
  }

  @Test func aTextAreaWrapsScrollsAndIsLeftAtItsEnd() {
    let screen = driving.screen(Letter(), height: 8)
    #expect(
      driving.press(screen, .paste("one two three\nx")).prefix(4) == [
        "one two", "three", "x", "[ash ▾]",
      ])
    #expect(driving.press(screen, .enter, .text("y")).prefix(3) == ["three", "x", "y"])
    #expect(driving.press(screen, .up, .up, .up, .text("!")).prefix(2) == ["o!ne", "two"])
    #expect(screen.draw().cursor == .init(x: 2, y: 0))
    driving.press(screen, .end, .down)
    #expect(screen.cursorElement?.kind == .menu)
  }

  @Test func aMenuOpensAndTheAppMovesTheFocus() {
    let screen = driving.screen(Letter(), height: 8)
    #expect(driving.press(screen, .tab, .enter).prefix(4) == ["Write", " ash", " elm", " oak"])
    #expect(
      driving.press(screen, .text("o"), .enter, .text("z")).prefix(3) == ["z", "[oak ▾]", ""])
  }

  @Test func anUnmarkedPasteIsOneEdit() {
    var edits = 0
    let screen = driving.screen(Letter { edits += 1 })
    #expect(screen.handle(Array(repeating: TerminalInput.text("q"), count: 10_000)) && edits == 1)
  }

  @Test func runsAlignmentAndBordersAreDrawn() {
    let label = TextLabel(["one ", TextRun("two three", isBold: true), " four five"])
    let screen = driving.screen(
      Row {
        label.width(9).lineLimit(2).lineAlignment(.trailing).padding(1).border(.red).cornerRadius(1)
        PushButton("") {}
      },
      height: 6)
    #expect(
      driving.press(screen).prefix(4).map { $0.prefix(9) } == [
        "╭───────╮", "│one two│", "│three …│", "╰───────╯",
      ])
    let drawn = screen.draw()
    #expect(
      [(1, 1), (5, 1), (1, 2), (6, 2)].map { drawn[$0, $1].style.isBold } == [
        false, true, true, false,
      ])
  }
}
