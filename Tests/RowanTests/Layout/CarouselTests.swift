import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct CarouselTests {
  /// Slides ten wide and two apart, in a list thirty wide, with plain rows below.
  func shelf(
    _ ids: some RandomAccessCollection<Int>,
    layout: SectionLayout = .carousel(itemWidth: 10, spacing: 2),
    log: Log = Log()
  ) -> some Component {
    Inline { _ in
      ListSection("shelf", header: "Shelf", layout: layout) {
        LazyRows(ids, id: \.self) { id in
          TextLabel("slide \(id)").onAppear { log.lines.append("+\(id)") }.onDisappear {
            log.lines.append("-\(id)")
          }
        }
      }
      ListSection("rest") { numbered(-50..<0) }
    }
  }

  func list(_ root: some Component, isMirrored: Bool = false) -> TestList {
    var measurer = CellMeasurer()
    measurer.metrics.isRightToLeft = isMirrored
    return TestList(root, width: 30, height: 6, measurer: measurer)
  }

  func slides(_ list: TestList) -> [String] {
    list.layout.items(in: list.viewport).filter {
      $0.row.path.rowPath != nil && $0.row.section.value() == "shelf"
    }
    .map { "\($0.row.id)@\(Int($0.frame.x))" }
  }

  @Test func itScrollsOnItsOwnAndStopsAtItsEnds() throws {
    let list = list(shelf(0..<10))
    #expect(slides(list) == ["0@0", "1@12", "2@24"])
    #expect(try list.scroll(section: "shelf", by: 15).isEmpty)
    #expect(slides(list) == ["1@-3", "2@9", "3@21"] && list.viewport.y == 0)
    #expect(list.layout.items(in: list.viewport)[1].visibleFrame == Frame(0, 1, 7, 1))
    #expect(list.layout.frame(of: .header(0)) == Frame(0, 0, 30, 1))
    try list.scroll(section: "shelf", by: .infinity)
    #expect(slides(list) == ["7@-4", "8@8", "9@20"])
    try list.scroll(section: "shelf", by: -1_000)
    #expect(try list.offset(ofSection: "shelf") == 0)
    #expect(throws: ListTestError.self) { try list.scroll(section: "rest", by: 1) }
  }

  @Test func rightToLeftMirrorsIt() throws {
    let list = list(shelf(0..<10), isMirrored: true)
    try list.scroll(section: "shelf", by: 15)
    #expect(slides(list) == ["1@23", "2@11", "3@-1"])
  }

  @Test func widthsAreFixedARatioOrTheContents() {
    let words = ["a", "three", "a very long line that cannot fit"]
    func widths(_ width: Length?) -> [Double] {
      let section = ListSection(0, layout: .carousel(itemWidth: width, spacing: 2)) {
        Each(words, id: \.self) { TextLabel($0) }
        TextLabel("own").rowWidth(4)
      }
      let layout = ListLayout(ListSnapshot(section), width: 30)
      return (0..<4).compactMap { layout.frame(of: [0, $0])?.width }
    }
    #expect(widths(7) == [7, 7, 7, 4])
    #expect(widths(.ratio(0.5)) == [14, 14, 14, 4])
    #expect(widths(nil) == [1, 5, 30, 4])
  }

  @Test func aScrollAmongUnmeasuredWidthsIsExact() throws {
    let list = list(shelf(0..<1_000, layout: .carousel(spacing: 1)))
    try list.scroll(to: 500, at: .top)
    #expect(slides(list).first == "500@0")
    try list.scroll(section: "shelf", by: -95)
    #expect(slides(list).first == "490@-5")
  }

  @Test(arguments: [(5.0, 0.0), (7, 12), (31, 36), (83, 84), (87, 88)])
  func itSnapsToTheNearestItemOrTheEnd(distance: Double, rest: Double) throws {
    let list = list(shelf(0..<10, layout: .carousel(itemWidth: 10, spacing: 2, snaps: true)))
    try list.scroll(section: "shelf", by: distance)
    #expect(try list.offset(ofSection: "shelf") == rest)
  }

  @Test func onlyWhatShowsAppearsOrIsBuilt() throws {
    let log = Log()
    let list = list(shelf(0..<1_000_000, log: log))
    #expect(log.take() == ["+0", "+1", "+2"])
    try list.scroll(section: "shelf", by: 12)
    #expect(log.take() == ["-0", "+3"])
    try list.scroll(to: 700_000)
    #expect(log.take() == ["-1", "-2", "-3", "+699998", "+699999", "+700000"])
    #expect(list.snapshot.sections[0].builtRows.count < 10)
    try list.scroll(by: 20)
    #expect(log.take() == ["-699998", "-699999", "-700000"])
  }

  @Test func scrollingToARowGoesBothWays() throws {
    let list = list(shelf(0..<100))
    try list.scroll(by: 30)
    try list.scroll(to: 40, at: .center)
    #expect(slides(list) == ["39@-2", "40@10", "41@22"] && list.viewport.y == 0)
  }

  @Test(arguments: [0.0, 30]) func itHoldsItsPlaceThroughEditsInViewOrNot(distance: Double) throws {
    let list = list(shelf(Array(10..<30)))
    try list.scroll(section: "shelf", by: 39)
    try list.scroll(by: distance)
    try list.setRoot(shelf(Array(0..<30)))
    try list.setRoot(shelf(Array(0..<5) + Array(12..<30)))
    try list.resize(width: 50)
    try list.resize(width: 30)
    try list.scroll(by: -distance)
    #expect(slides(list) == ["13@-3", "14@9", "15@21"])
  }

  @Test func aSortKeepsTheOffset() throws {
    let list = list(shelf(Array(0..<30)))
    try list.scroll(section: "shelf", by: 24)
    try list.setRoot(shelf(Array((0..<30).reversed())))
    #expect(slides(list) == ["27@0", "26@12", "25@24"])
    try list.setRoot(shelf(Array((0..<35).reversed())))
    #expect(slides(list) == ["27@0", "26@12", "25@24"])
  }

  @Test func offsetsFollowTheSectionsIDs() throws {
    func shelves(_ ids: [Int], plain: Int? = nil) -> some Component {
      Each(ids, id: \.self) { id in
        ListSection(layout: id == plain ? .stack() : .carousel(itemWidth: 10)) {
          numbered(id * 100..<id * 100 + 9)
        }
      }
    }
    let list = list(shelves([1, 2, 3]))
    try list.scroll(section: 1, by: 5)
    try list.scroll(section: 3, by: 25)
    try list.setRoot(shelves([3, 4, 2, 1]))
    #expect(try [1, 2, 3, 4].map { try list.offset(ofSection: $0) } == [5, 0, 25, 0])
    try list.setRoot(shelves([3, 1], plain: 1))
    try list.setRoot(shelves([1]))
    try list.setRoot(shelves([1, 3]))
    #expect(try [1, 3].map { try list.offset(ofSection: $0) } == [0, 0])
  }

  @Test func aRowMovesInAndOutAsAnywhere() {
    func page(_ shelf: [Int], _ rest: [Int], _ layout: SectionLayout) -> some Component {
      Inline { _ in
        ListSection(0, layout: layout) { numbered(shelf) }
        ListSection(1) { numbered(rest) }
      }
    }
    let diffs = [SectionLayout.stack(), .carousel()].map {
      diff(page([1, 2], [3], $0), page([3, 1], [2], $0))
    }
    #expect(diffs[0] == diffs[1] && diffs[0].hasPrefix("move row"))
  }

  @Test(arguments: [false, true]) func itGrowsToATallerRowAndNeverShrinksAsItScrolls(isLazy: Bool)
    throws
  {
    let text: @MainActor (Int) -> TextLabel = {
      TextLabel($0 == 20 ? "1\n2\n3\n4" : $0 == 1 ? "1\n2" : "1")
    }
    let list = list(
      Inline { _ in
        ListSection("shelf", layout: .carousel(itemWidth: 10)) {
          if isLazy {
            LazyRows(count: 50, content: text)
          } else {
            Each(0..<50, id: \.self, content: text)
          }
        }
        ListSection("rest") { numbered(100..<150) }
      })
    try list.scroll(by: 1)
    var heights: [Double] = []
    for distance in [100.0, 90, 200, -400] {
      try list.scroll(section: "shelf", by: distance)
      heights.append(try list.frame(ofRow: 100).y)
      #expect(list.viewport.y == 1)
    }
    #expect(heights == [2, 4, 4, 4])
  }

  @Test(arguments: [SectionLayout.carousel(), .carousel(itemWidth: 10)])
  func theHeightOfLazyRowsHolds(layout: SectionLayout) {
    let list = list(
      ListSection("shelf", layout: layout) {
        LazyRows(count: 99, rowHeight: 5) { TextLabel("\($0)") }
      })
    #expect(
      list.layout.height == 5
        && list.layout.items(in: list.viewport).allSatisfy { $0.frame.height == 5 })
  }

  /// The plain layout: columns as wide as their widest row, and lines as tall as the tallest of all.
  @Test(arguments: 1...4, 0..<4) func severalLinesAreLaidOutInColumns(lines: Int, seed: Int) throws
  {
    var random = SeededGenerator(seed: seed)
    var widths = Array(repeating: 4, count: random.below(20))
    var ids = Array(widths.indices)
    func root() -> some Component {
      ListSection("shelf", layout: .carousel(lines: lines, spacing: 2, lineSpacing: 1)) {
        Each(Array(zip(ids, widths)), id: \.0) {
          TextLabel("a").rowWidth(Double($1)).rowHeight($1 > 8 ? 3 : 2)
        }
      }
    }
    let list = list(root())
    for step in 0..<30 {
      let start = random.below(ids.count + 1)
      let range = start..<min(ids.count, start + random.below(3))
      let new = (0..<random.below(5)).map { 100 + 10 * step + $0 }
      ids.replaceSubrange(range, with: new)
      widths.replaceSubrange(range, with: new.map { _ in random.pick([4, 4, 6, 9]) })
      try list.setRoot(root())
      let advance = widths.contains(9) ? 4.0 : 3
      var x = -(list.layout.offset(ofSection: 0) ?? 0)
      for first in stride(from: 0, to: ids.count, by: lines) {
        let column = widths[first...].prefix(lines)
        let width = Double(column.max() ?? 0)
        for row in column.indices {
          let expected = Frame(x, Double(row - first) * advance, width, widths[row] > 8 ? 3 : 2)
          #expect(list.layout.frame(of: [0, row]) == expected)
        }
        x += width + 2
      }
    }
  }

  @Test func aCarouselOfSeveralLinesSnapsToColumns() throws {
    let layout = SectionLayout.carousel(itemWidth: 20, lines: 3, snaps: true)
    let list = list(shelf(0..<1_000_000, layout: layout))
    try list.scroll(section: "shelf", by: 35)
    #expect(slides(list) == ["6@0", "7@0", "8@0", "9@20", "10@20", "11@20"])
    try list.scroll(to: 500_002, at: .top)
    #expect(slides(list).first == "500002@0")
  }

  @Test func nestedSectionsAreItsSlides() throws {
    let list = list(
      ListSection("board", layout: .carousel(itemWidth: 20, spacing: 1)) {
        Each(0..<3, id: \.self) { column in
          ListSection(header: "Column") { numbered(column * 10...column * 10 + column) }
        }
      })
    #expect(
      list.visibleRows.map(\.texts) == [["row 0"], ["row 10"], ["row 11"]]
        && list.layout.height == 3)
    try list.scroll(to: 22)
    #expect(try list.frame(ofRow: 22) == Frame(10, 3, 20, 1) && list.layout.height == 4)
  }

  @Test func aLastCarouselAsksForMoreOnlyNearItsOwnEnd() throws {
    let log = Log()
    let count = Box(40)
    let list = list(
      Inline { hooks in
        let _ = hooks.onNearEnd { log.lines.append("more") }
        ListSection("shelf", layout: .carousel(itemWidth: 10)) { numbered(0..<count.value) }
      })
    #expect(log.take() == ["more"])
    try list.update { count.value = 80 }
    #expect(log.take() == [])
    try list.scroll(to: 78)
    #expect(log.take() == ["more"])
  }
}
