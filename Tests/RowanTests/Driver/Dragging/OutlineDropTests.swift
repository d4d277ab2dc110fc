import RowanTesting
import Testing

@MainActor @Suite struct OutlineDropTests {
  struct Node: Identifiable {
    let id: String
    var children: [Node] = []
  }

  final class Log { var drops: [String] = [] }
  let log = Log()

  /// Its rows are a, a1, a2, a21, b, c and d, of which c is folded.
  func makeList(refusing refused: String? = "-") -> TestList {
    let tree = [
      Node(id: "a", children: [Node(id: "a1"), Node(id: "a2", children: [Node(id: "a21")])]),
      Node(id: "b"),
      Node(id: "c", children: [Node(id: "c1")]), Node(id: "d"),
    ]
    let outline = LazyOutline(tree, children: \.children, expanded: ["a", "a2"]) {
      TextLabel($0.element.id).reorderable()
    }
    return TestList(
      outline.onDrop(accepts: { _, parent, _ in parent != refused }) {
        log.drops.append("\($0) in \($1 ?? "root") before \($2 ?? "end")")
      })
  }

  func drag(_ id: String, in list: TestList, by x: Double, toY y: Double) throws {
    try list.update {
      let drag = try #require(list.driver.beginDrag(of: list.row(id)))
      drag.move(toX: 20, y: try list.frame(ofRow: id).y + 0.5)
      drag.move(toX: 20 + x, y: y + 0.25)
      drag.drop()
    }
  }

  @Test func thePointerChoosesAmongTheLevelsOfAGap() throws {
    for x in [-9.0, 0, 2, 4, 30] { try drag("d", in: makeList(), by: x, toY: 4) }
    #expect(
      log.drops == [
        "d in root before b", "d in root before b", "d in a before end", "d in a2 before end",
        "d in a2 before end",
      ])
  }

  @Test func aGapWithOneLevelIgnoresThePointer() throws {
    try drag("d", in: makeList(), by: -9, toY: 1)
    try drag("b", in: makeList(), by: 9, toY: 5.5)
    #expect(log.drops == ["d in a before a1", "b in root before d"])
  }

  @Test func aChangeOfDepthAloneIsADrop() throws {
    try drag("a21", in: makeList(), by: 0, toY: 3)
    try drag("a21", in: makeList(), by: -2, toY: 3)
    try drag("a2", in: makeList(), by: 9, toY: 2)
    #expect(log.drops == ["a21 in a before end"])
  }

  @Test func aRefusedLevelGivesWayToTheNearest() throws {
    try drag("d", in: makeList(refusing: "a2"), by: 4, toY: 4)
    #expect(log.drops == ["d in a before end"])
  }

  @Test func aLineShowsTheDepthThatTheKeysChoose() throws {
    let list = makeList()
    var lines: [Double?] = []
    try list.update {
      let drag = try #require(list.driver.beginDrag(of: list.row("b")))
      for key in [ArrowKey.right, .right, .right, .left] {
        drag.move(towards: key)
        lines.append(drag.insertionLine?.x)
      }
      drag.drop()
    }
    #expect(lines == [2, 4, 4, 2] && log.drops == ["b in a before end"])
  }

  @Test func aScreenReaderHearsWhatIsOpenAndIsOfferedWhatIsPossible() throws {
    let list = makeList()
    #expect(
      list.spokenText == """
        a, expanded [Move down]
        a1 [Move up, Move down]
        a2, expanded [Move up, Move down, Move out]
        a21 [Move up, Move down, Move out]
        b [Move up, Move down, Move in]
        c, collapsed [Move up, Move down]
        d [Move up]
        """)
    try list.perform("Move out", inRow: "a2")
    #expect(log.drops == ["a2 in root before b"])
  }

  @Test func aTestNamesTheParent() throws {
    let list = makeList()
    try list.drag(row: "d", toParent: "a2")
    try list.drag(row: "a1", toParent: nil, before: "b")
    try list.drag(row: "a", toParent: nil)
    #expect(throws: ListTestError.self) { try list.drag(row: "d", toParent: "c") }
    #expect(throws: ListTestError.self) { try list.drag(row: "a", toParent: "a2") }
    #expect(log.drops == ["d in a2 before end", "a1 in root before b", "a in root before end"])
  }
}
