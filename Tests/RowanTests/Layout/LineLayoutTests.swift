import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct LineLayoutTests {
  struct Broken: LineLayout {
    var frame: Frame?
    var firstBadIndex = 0
    var itemsPerLine: Int?

    func arrange(_ line: inout LayoutLine) {
      if line.firstIndex < firstBadIndex {
        line.add(Frame(x: 0, y: 0, width: 5, height: 3))
      } else if let frame {
        line.add(frame)
      }
    }
  }

  func wall(_ layout: SectionLayout, count: Int = 1_000_000, log: Log = Log()) -> some Component {
    ListSection("wall", layout: layout) {
      LazyRows(count: count) { id in
        let _ = log.lines.append("\(id)")
        TextLabel("tile \(id)").rowAspectRatio(Double(2 + id * id % 5)).rowWidth(.content)
      }
    }
  }

  func frames(_ list: TestList) -> [Frame] { list.layout.items(in: list.viewport).map(\.frame) }

  /// The stress run takes many more walks.
  @Test(arguments: TileWall.Kind.allCases) func aWalkShowsWhatAPlainLayoutWould(kind: TileWall.Kind)
    throws
  {
    var walk = TileWalk(kind, seed: 1)
    try walk.readFromTop()
    try walk.run(steps: 30)
  }

  @Test func aSeamThatALongScrollUpLeavesBelowTheScreenIsRemoved() throws {
    var walk = TileWalk(.flowOfContent, seed: 1)
    try walk.run(steps: 17)
  }

  @Test(arguments: [
    SectionLayout.custom(Mosaic()), .custom(Chips()), .flow(spacing: 1), .justified(lineHeight: 4),
  ])
  func aJumpAndAScrollBuildOnlyWhatIsNear(layout: SectionLayout) throws {
    let log = Log()
    let list = TestList(wall(layout, log: log), width: 60, height: 20)
    try list.scroll(to: 500_000, at: .top)
    #expect(try list.frame(ofRow: 500_000).y == list.viewport.y)
    try list.scroll(by: -20)
    #expect(log.take().count < 8 * frames(list).count)
  }

  @Test func aMosaicIsExactFarBelowTheScreenAndMirrors() throws {
    var measurer = CellMeasurer()
    measurer.metrics.isRightToLeft = true
    let list = TestList(
      wall(.custom(Mosaic(), lineSpacing: 1, insets: 3), count: 3_001), width: 36,
      measurer: measurer)
    #expect(frames(list)[0] == Frame(x: 13, y: 3, width: 20, height: 4))
    #expect(try list.frame(ofRow: 2_999) == Frame(x: 3, y: 5_000, width: 10, height: 2))
    #expect(list.layout.height == 5_010)
  }

  @Test func aLineSeesWhatItsItemsAskFor() {
    struct Probe: LineLayout {
      func arrange(_ line: inout LayoutLine) {
        guard let item = line.item(), line.item(ahead: line.remaining) == nil else { return }
        // Measuring at two widths must not go on for ever.
        let height = item.height(atWidth: 2) + item.height(atWidth: 20)
        line.add(
          Frame(
            x: Double(item.columnSpan), y: Double(line.remaining),
            width: item.requestedWidth ?? item.aspectRatio ?? 0, height: height))
      }
    }
    let section = ListSection("probe", layout: .custom(Probe())) {
      TextLabel("a b c").rowWidth(.ratio(0.5))
      TextLabel("wide").columnSpan(3).rowAspectRatio(2)
      TextLabel("seven..").rowWidth(.content).rowHeight(2)
    }
    #expect(
      frames(TestList(section, width: 40, height: 40)) == [
        Frame(x: 1, y: 3, width: 20, height: 4), Frame(x: 3, y: 9, width: 2, height: 11),
        Frame(x: 1, y: 21, width: 7, height: 4),
      ])
  }

  @Test func aNestedSectionHasALineToItself() {
    let section = ListSection("wall", layout: .custom(Mosaic(), lineSpacing: 1)) {
      TextLabel("a")
      ListSection("inner") { TextLabel("b") }
      TextLabel("c")
    }
    let expected = [
      Frame(x: 0, y: 0, width: 20, height: 4), Frame(x: 0, y: 5, width: 30, height: 1),
      Frame(x: 0, y: 7, width: 20, height: 4),
    ]
    #expect(frames(TestList(section, width: 30)) == expected)
  }

  @Test(arguments: [
    (nil, "placed no item"), (Frame(x: -1, y: 0, width: 1, height: 1), "an x of -1"),
    (Frame(x: 0, y: -1, width: 1, height: 1), "a y of -1"),
    (Frame(x: 0, y: 0, width: .nan, height: 1), "a width of nan"),
    (Frame(x: 0, y: 0, width: 1, height: .infinity), "a height of inf"),
  ])
  func aBadLineIsReportedAndStacked(frame: Frame?, cause: String) throws {
    let section = ListSection("wall", layout: .custom(Broken(frame: frame, firstBadIndex: 1))) {
      LazyRows(count: 100_000) { TextLabel("tile \($0)") }
    }
    let list = TestList(section, width: 30, height: 5)
    #expect(frames(list).map(\.y) == [0, 3, 4] && frames(list).map(\.width) == [5, 30, 30])
    try list.scroll(by: .infinity)
    #expect(frames(list).count == 5)
    #expect(list.diagnostics.map(\.kind) == [.badLayout])
    #expect(list.diagnostics.allSatisfy { $0.description.contains(cause) })
  }

  @Test(arguments: [-1, 0, 2, .max]) func aWrongItemsPerLineIsReported(count: Int) {
    let layout = Broken(frame: Frame(x: 0, y: 0, width: 5, height: 5), itemsPerLine: count)
    let section = ListSection("wall", layout: .custom(layout)) { numbered(0..<4) }
    let list = TestList(section, width: 30)
    #expect(frames(list).map(\.y) == [0, 1, 2, 3])
    #expect(list.diagnostics.map(\.kind) == [.badLayout])
  }

  @Test func aLayoutNeverSeesNoWidthAndLinesOfNoHeightEnd() throws {
    struct Flat: LineLayout {
      func arrange(_ line: inout LayoutLine) {
        line.add(Frame(x: 0, y: 0, width: Double(400 / Int(line.width)), height: 0))
      }
    }
    let log = Log()
    let list = TestList(wall(.custom(Flat()), log: log), width: 40, height: 10)
    try list.resize(width: 0, height: 0)
    #expect(log.take().count < 50 && list.diagnostics.isEmpty)
  }

  @Test func aLonePictureAboveASeamIsNotStretched() throws {
    func roll(_ ids: Range<Int>) -> some Component {
      ListSection("roll", layout: .justified(lineHeight: 4)) {
        Each(ids.filter { $0 != 100 || ids.count > 500 }, id: \.self) { _ in
          Filler().rowAspectRatio(2.5)
        }
      }
    }
    let list = TestList(roll(0..<500), width: 40, height: 8)
    try list.scroll(by: 130)
    try list.setRoot(roll(0..<501))
    for _ in 0..<10 {
      try list.scroll(by: -5)
      #expect(frames(list).allSatisfy { $0.height <= 8 })
    }
  }

  @Test func badSizesOfTheBuiltInLayoutsAreReported() {
    let sections = [
      ListSection("a", layout: .justified(lineHeight: .nan)) { Row { TextLabel("a") } },
      ListSection("a", layout: .carousel(lines: 0)) { Row { TextLabel("a") } },
      ListSection("a", layout: .grid(columns: 2)) { TextLabel("a").columnSpan(0) },
      ListSection("a", layout: .justified(lineHeight: 3)) { TextLabel("a").rowAspectRatio(0) },
      ListSection("a") { TextLabel("a").rowHeight(.viewport(-1)) },
    ]
    for section in sections { #expect(TestList(section).diagnostics.map(\.kind) == [.badSize]) }
  }

  @Test func anAspectRatioSizesARowInOtherLayouts() {
    let grid = ListSection("a", layout: .grid(columns: 2)) { TextLabel("a").rowAspectRatio(4) }
    let strip = ListSection("a", layout: .carousel()) {
      TextLabel("a").rowAspectRatio(4).rowHeight(3)
    }
    #expect(frames(TestList(grid, width: 40)) == [Frame(x: 0, y: 0, width: 20, height: 5)])
    #expect(frames(TestList(strip, width: 40)) == [Frame(x: 0, y: 0, width: 12, height: 3)])
    let row = TestList(grid).visibleRows[0]
    #expect(RowLayout(row, width: 20, measurer: CellMeasurer()).height == 5)
  }

  @Test func aNestedSectionSpansColumns() throws {
    let grid = ListSection("grid", layout: .grid(columns: 3, spacing: 1)) {
      ListSection("wide") { TextLabel("a").id("a") }.columnSpan(2)
      TextLabel("b").id("b")
    }
    #expect(frames(TestList(grid, width: 32)).map(\.maxX) == [21, 32])
  }

  @Test func separatorsLieBetweenLinesAndBetweenStackedTiles() {
    let section = ListSection("wall", layout: .custom(Mosaic(), lineSpacing: 1)) { numbered(0..<4) }
    let list = TestList(section.separators(), width: 30)
    #expect(list.visibleDecorations.map(\.frame.y) == [4, 1, 4])
  }

  @Test(arguments: [
    SectionLayout.custom(Mosaic()), .justified(lineHeight: 4), .carousel(itemWidth: 8, lines: 2),
  ])
  func aRowCanBeDraggedToAnyOther(layout: SectionLayout) throws {
    let log = Log()
    let section = ListSection("wall", layout: layout) {
      Each(0..<6, id: \.self) { TextLabel("\($0)").rowAspectRatio(2).reorderable() }
    }
    .onDrop(of: Int.self) { id, next in log.lines.append("\(id) before \(next ?? -1)") }
    let list = TestList(section, width: 30)
    let target = try list.frame(ofRow: 1)
    let drag = try #require(list.driver.beginDrag(of: list.row(5)))
    drag.move(toX: target.x, y: target.y)
    drag.drop()
    #expect(log.take() == ["5 before 1"])
  }

  @Test func scrollingUpAfterAJumpLaysOutFullLines() throws {
    let tags = ListSection("tags", layout: .flow(spacing: 1, lineSpacing: 0)) {
      LazyRows(count: 20_000) { TextLabel("a").rowWidth(Double(5 + $0 * $0 % 11)) }
    }
    let list = TestList(tags)
    try list.scroll(to: 15_000, at: .top)
    try list.scroll(by: -48)
    for _ in 0..<10 {
      let lines = Dictionary(grouping: list.layout.items(in: list.viewport), by: \.frame.y)
      #expect(lines.count == 24 && lines.values.allSatisfy { $0.last!.frame.maxX >= 80 - 16 })
      try list.scroll(by: -24)
    }
  }
}
