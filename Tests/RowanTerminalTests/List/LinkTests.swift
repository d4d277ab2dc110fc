import Testing

@testable import RowanTerminal

@MainActor @Suite struct LinkTests {
  final class Log { var lines: [String] = [] }
  let log = Log()

  func makeScreen() -> ListScreen {
    let runs = [
      "Thanks to ", TextRun("the bee club", link: "\u{1B}]8;;bees"), " and ",
      TextRun("\u{1B}[2J", isStruckThrough: true, link: "b"),
    ]
    let screen = ListScreen(
      TextLabel(runs).onLink { log.lines.append($0) }.onSelect { log.lines.append("row") })
    screen.resize(width: 18, height: 5)
    screen.driver.flush()
    return screen
  }

  @Test func aLinkWrapsWithItsParagraphAndStaysText() {
    let buffer = makeScreen().draw()
    #expect(buffer.lines.prefix(2) == ["Thanks to the bee", "club and ␛[2J"])
    #expect(!buffer.output(replacing: nil).contains("bees"))
  }

  @Test func aClickFollowsALinkOnAnyOfItsLinesAndBesideItSelectsTheRow() {
    let screen = makeScreen()
    for (x, y) in [(10, 0), (3, 1), (5, 1), (9, 1), (16, 1)] {
      _ = screen.handle(.click(x: x, y: y))
    }
    #expect(log.lines == ["\u{1B}]8;;bees", "\u{1B}]8;;bees", "row", "b", "row"])
  }

  @Test func tabStopsAtEachLink() {
    let screen = makeScreen()
    _ = screen.handle([.tab, .tab])
    let buffer = screen.draw()
    #expect(buffer[9, 1].style.isReversed && buffer[9, 1].style.isStruckThrough)
    #expect(
      !buffer[0, 1].style.isReversed && buffer[0, 1].style.isUnderlined
        && !buffer[5, 1].style.isUnderlined)
    _ = screen.handle([.enter, .backTab, .enter])
    #expect(log.lines == ["b", "\u{1B}]8;;bees"])
  }
}
