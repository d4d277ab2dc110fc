import RowanTesting
import Testing

@MainActor @Suite struct TapTests {
  let log = Log()

  func post(_ version: Int, isDisabled: Bool = false) -> some Component {
    Row {
      Stack(.horizontal) {
        TextLabel("Ada")
        TextLabel("2h")
        Picture("heart", fallback: "♥").accessibilityLabel("Like")
          .onTap { log.lines.append("like \(version)") }.disabled(isDisabled)
          .onTap { log.lines.append("outer") }
        PushButton("Reply") { log.lines.append("reply") }.onTap { log.lines.append("outer") }
      }
      .onTap { log.lines.append("profile") }
      TextLabel("planted a rowan")
      ProgressBar(value: 0.4)
    }
    .onSelect { log.lines.append("row") }
  }

  @Test func theInnermostHandlerOfTheLatestRenderWins() throws {
    let list = TestList(post(1))
    #expect(try list.setRoot(post(2)).isEmpty)
    for name in ["Like", "Ada", "Ada, 2h", "Reply"] { try list.press(name) }
    #expect(log.take() == ["like 2", "profile", "profile", "reply"])
    try list.setRoot(post(2, isDisabled: true))
    #expect(throws: ListTestError.self) { try list.press("Like") }
  }

  @Test func aScreenReaderHearsEachTextOnce() throws {
    let row = try #require(ListSnapshot(post(1))[[0, 0]])
    #expect(row.accessibility.label == "planted a rowan, 40%")
    #expect(row.elements.filter(\.isControl).map(\.spokenName) == ["Ada, 2h", "Like", "Reply"])
  }

  @Test(arguments: [(0.4, "████░░░░░░"), (7, "██████████"), (.nan, "░░░░░░░░░░")])
  func aProgressBarFillsItsWidth(value: Double, expected: String) throws {
    let row = try #require(ListSnapshot(Row { ProgressBar(value: value) })[[0, 0]])
    let placed = RowLayout(row, width: 10, measurer: CellMeasurer()).elements[0]
    #expect(CellMeasurer().lines(of: placed.element, width: Int(placed.frame.width)) == [expected])
  }

  @Test func wrappingCanBeSaidWithTrue() {
    let list = TestList(Row(wrap: true) { for _ in 0..<3 { PushButton("wide") {} } }, width: 14)
    #expect(list.contentHeight == 2)
  }
}
