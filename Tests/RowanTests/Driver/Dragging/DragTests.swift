import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct DragTests {
  let model = Box([[1, 2, 3], [4, 5], []])
  let log = Log()

  /// The third column is empty, and a fourth takes only strings. Each "add" row has its column's id.
  func board(
    outer: SectionLayout = .stack(), inner: SectionLayout = .stack(), obeys: Bool = true,
    height: Double = 24
  ) -> TestList {
    let root = Inline { _ in
      ListSection("board", layout: outer) {
        Each([-1, -2, -3], id: \.self) { name in
          let column = -name - 1
          ListSection(header: "Column", layout: inner) {
            LazyRows(model.value[column], id: \.self) { id in
              TextLabel("card \(id)").rowHeight(id == 50 ? 6 : 1).reorderable()
            }
            TextLabel("add")
          }
          .onDrop(of: Int.self) { id, next in
            log.lines.append("\(id) to \(column) before \(next ?? 0)")
            guard obeys else { return }
            model.value = model.value.map { $0.filter { $0 != id } }
            model.value[column].insert(
              id, at: model.value[column].firstIndex { $0 == next } ?? model.value[column].count)
          }
        }
        ListSection("words") { TextLabel("word").id("word") }.onDrop(of: String.self) { _, _ in }
      }
    }
    return TestList(root, width: 40, height: height)
  }

  func shown(_ list: TestList) -> [[Int]] {
    list.snapshot.sections[1...3].map { $0.rows.compactMap { $0.id.value() }.filter { $0 > 0 } }
  }

  func lift(_ id: Int, in list: TestList) throws -> ListDrag {
    try #require(list.driver.beginDrag(of: list.row(id)))
  }

  @Test func aDropSpeaksInIDs() throws {
    let list = board()
    #expect(
      try list.drag(row: 1, toSection: -1, before: 3).description == "move row [1, 0] -> [1, 1]")
    #expect(
      try list.drag(row: 3, toSection: -2, before: 5).description == "move row [1, 2] -> [2, 1]")
    try list.drag(row: 4, toSection: -3)
    #expect(try list.drag(row: 5, toSection: -2).isEmpty)
    #expect(log.take() == ["1 to 0 before 3", "3 to 1 before 5", "4 to 2 before 0"])
    #expect(shown(list) == [[2, 1], [3, 5], [4]])
  }

  @Test func whatCannotBeDraggedOrDroppedThrows() throws {
    let list = board()
    #expect(throws: ListTestError.self) { try list.drag(row: 1, toSection: "words") }
    #expect(throws: ListTestError.self) { try list.drag(row: 1, toSection: "board") }
    #expect(throws: ListTestError.self) { try list.drag(row: "word", toSection: "words") }
    #expect(log.take().isEmpty && list.driver.drag == nil)
  }

  @Test(arguments: [true, false]) func theGapIsAMoveAndTheModelHasTheLastWord(obeys: Bool) throws {
    let list = board(obeys: obeys)
    let drag = try lift(1, in: list)
    #expect(
      try list.update { drag.move(toX: 5, y: 7.1) }.description == "move row [1, 0] -> [2, 1]")
    #expect(log.take().isEmpty)
    #expect(
      try list.update { drag.drop() }.description == (obeys ? "" : "move row [2, 1] -> [1, 0]"))
  }

  @Test func cancellingOrARefusalPutsTheRowBack() throws {
    let list = board()
    for isCancelled in [true, false] {
      let drag = try lift(1, in: list)
      #expect(list.driver.beginDrag(of: try list.row(2)) == nil)
      drag.move(to: [2, 0])
      if !isCancelled { drag.move(toX: 1, y: try list.frame(ofRow: "word").y) }
      #expect(drag.isRefused != isCancelled)
      try list.update { isCancelled ? drag.cancel() : drag.drop() }
      try list.update { drag.move(to: [3, 0]) }
      #expect(shown(list) == model.value && log.take().isEmpty)
    }
  }

  @Test func theModelMayChangeOrDropTheRow() throws {
    let list = board()
    let drag = try lift(2, in: list)
    drag.move(to: [2, 1])
    try list.update { model.value = [[2, 3], [7, 4, 5], [1]] }
    #expect(shown(list) == [[3], [7, 4, 2, 5], [1]])
    model.value[0] = [3]
    try list.update { drag.drop() }
    #expect(shown(list) == model.value && log.take().isEmpty && list.driver.drag == nil)
  }

  @Test func aPointBelowAShortColumnIsItsEnd() throws {
    let list = board(outer: .grid(columns: 4))
    let drag = try lift(1, in: list)
    drag.move(toX: 15, y: 20)
    #expect(shown(list) == [[2, 3], [4, 5, 1], []])
    drag.move(toX: 25, y: 20)
    #expect(shown(list) == [[2, 3], [4, 5], [1]] && drag.path == [3, 0])
  }

  @Test(arguments: [3.0, 8]) func aPointBelowACarouselCountsAcross(scrolled: Double) throws {
    let root = ListSection("board", layout: .grid(columns: 2)) {
      ListSection("tall") { Each(100..<130, id: \.self) { TextLabel("\($0)").reorderable() } }
      ListSection("line", layout: .carousel(itemWidth: 5, spacing: 0)) {
        Each([1, 50, 3, 4, 5, 6], id: \.self) { TextLabel("\($0)").rowHeight($0 == 50 ? 6 : 1) }
      }
      .onDrop(of: Int.self) { _, _ in }
    }
    let list = TestList(root, width: 40, height: 10)
    try list.scroll(by: scrolled)
    let drag = try lift(110, in: list)
    for _ in 0..<3 {
      drag.move(toX: 36, y: 8)
      #expect(drag.path == [2, 3])
    }
  }

  @Test func aTallRowIsPassedAtItsMiddleAndACellAtOnce() throws {
    model.value = [[1, 50, 3], [], []]
    let stack = board()
    let drag = try lift(1, in: stack)
    let rows = [4.5, 5.5, 5.5, 4.5, 3.5].map { y in
      drag.move(toX: 0, y: y)
      return drag.path.row
    }
    #expect(rows == [0, 1, 1, 1, 0])
    model.value = [Array(1...6), [], []]
    let grid = board(inner: .grid(columns: 3))
    try lift(1, in: grid).move(toX: 14, y: 2.5)
    #expect(shown(grid)[0] == [2, 3, 4, 5, 1, 6])
  }

  @Test func theFirstRowInViewMakesWayWithoutScrolling() throws {
    model.value[0] = Array(100..<200)
    let list = board(height: 10)
    try list.scroll(to: 130, at: .top)
    let before = list.viewport
    try lift(130, in: list).move(toX: 0, y: 1.5)
    #expect(list.viewport == before && list.visibleRows[0].id.value() == 131)
  }

  @Test(arguments: [false, true]) func itScrollsNearAnEdge(isCarousel: Bool) throws {
    model.value[0] = Array(100..<1_000_000)
    let list = board(
      inner: isCarousel ? .carousel(itemWidth: 8, snaps: true) : .stack(), height: 10)
    let drag = try lift(101, in: list)
    drag.move(toX: 20, y: isCarousel ? 1.5 : 5)
    drag.scrollNearEdges(for: 1)
    #expect(list.visibleRows[0].id.value() == 100)
    drag.move(toX: 39.9, y: isCarousel ? 1.5 : 9.9)
    for _ in 0..<200 { drag.scrollNearEdges(for: 1 / 60) }
    try list.update()
    #expect(drag.path.row > 25 && list.visibleRows.contains { $0.id.value() == 101 })
    #expect(list.snapshot.sections[1].builtRows.count < 60)
    try list.update { drag.drop() }
    #expect(log.take() == ["101 to 0 before \(101 + drag.path.row)"])
    #expect(list.layout.offset(ofSection: 1)?.truncatingRemainder(dividingBy: 8) ?? 0 == 0)
  }

  @Test func theRowKeepsUpWithACarouselOfGrids() throws {
    model.value = [[1, 2], [3, 4], [5, 6]]
    let list = board(outer: .carousel(itemWidth: 30, spacing: 0), inner: .grid(columns: 2))
    let drag = try lift(1, in: list)
    drag.move(toX: 39.5, y: 1.5)
    #expect(drag.path.section == 2)
    for _ in 0..<30 { drag.scrollNearEdges(for: 1 / 60) }
    #expect(drag.path.section == 3)
  }

  @Test func fromRightToLeftARowIsPassedOnItsLeft() throws {
    var measurer = CellMeasurer()
    measurer.metrics.isRightToLeft = true
    let root = ListSection("all") {
      ListSection("from") { TextLabel("1").reorderable().id(1) }
      ListSection("to", layout: .carousel(itemWidth: 20, spacing: 0)) { numbered([2, 3]) }
        .onDrop(of: Int.self) { _, _ in }
    }
    for (x, row) in [(38.0, 0), (22, 1), (2, 2)] {
      let list = TestList(root, width: 40, measurer: measurer)
      let drag = try lift(1, in: list)
      try list.update { drag.move(toX: x, y: 1.5) }
      #expect(drag.path == [2, row])
    }
  }

  @Test func aDraggedRowThatGetsTheFocusDoesNotTakeTheListWithIt() throws {
    let list = TestList(
      ListSection("all") {
        Each(0..<40, id: \.self) { _ in TextInput("Note", text: "") { _ in }.reorderable() }
      }.onDrop(of: Int.self) { _, _ in }, height: 10)
    try list.update { list.driver.scroll(toOffset: 20) }
    let drag = try lift(25, in: list)
    try list.type("a", inRow: 25)
    try list.update { drag.move(to: [0, 19]) }
    #expect(list.focusedRow?.value() == 25 && list.visibleRows.first?.id.value() == 20)
  }

  @Test func nothingIsDroppedAmongTheRowsOfOneElement() throws {
    let list = TestList(
      ListSection("all") {
        Each([1, 2], id: \.self) { id in
          TextLabel("\(id)").reorderable()
          if id == 2 { TextLabel("its note") }
        }
      }.onDrop(of: Int.self) { _, _ in })
    let drag = try lift(1, in: list)
    let rows = [0, 1, 2].map { row in
      drag.move(to: [0, row])
      return drag.path.row
    }
    #expect(rows == [0, 0, 2])
  }

  @Test func aScreenReaderMovesARowAStepAtATime() throws {
    let list = board()
    func moves() throws -> [String] {
      try list.driver.accessibility(of: list.row(3)).actions.map(\.title)
    }
    #expect(try moves() == ["Move up", "Move down"])
    for _ in 0..<4 { try list.perform("Move down", inRow: 3) }
    #expect(try moves() == ["Move up"])
    #expect(
      log.take() == ["3 to 1 before 4", "3 to 1 before 5", "3 to 1 before 0", "3 to 2 before 0"])
    try list.perform("Move up", inRow: 3)
    #expect(shown(list) == [[1, 2], [4, 5, 3], []])
  }

  @Test func theNextRowMayFollowANestedSection() throws {
    let list = TestList(
      ListSection("all") {
        Each([1, 2], id: \.self) { TextLabel("\($0)").reorderable() }
        ListSection("inner") { numbered([3]) }
        numbered([4])
      }.onDrop(of: Int.self) { log.lines.append("\($0) before \($1 ?? 0)") })
    try list.perform("Move down", inRow: 1)
    try list.drag(row: 1, toSection: "all")
    #expect(log.take() == ["1 before 4", "1 before 0"])
  }

  @Test func aMoveByKeyIsNotUndoneByThePointerAtTheNextFrame() throws {
    let rows = ListSection("all") { Each(0..<9, id: \.self) { TextLabel("\($0)").reorderable() } }
    let list = TestList(rows.onDrop(of: Int.self) { _, _ in })
    let moves: [(ListDrag) -> Void] = [{ $0.move(to: [0, 3]) }, { $0.step(isForward: true) }]
    for move in moves {
      let drag = try #require(list.driver.beginDrag(of: list.row(2)))
      drag.move(toX: 1, y: 2.5)
      move(drag)
      drag.scrollNearEdges(for: 0.1)
      #expect(drag.path == [0, 3])
      drag.cancel()
    }
  }

  @Test func norIsAMoveIntoARow() throws {
    let rows = Each(0..<9, id: \.self) {
      TextLabel("\($0)").reorderable().onDropInto(of: Int.self, id: Int.self) { _ in }
    }
    let list = TestList(rows)
    let drag = try #require(list.driver.beginDrag(of: list.row(2)))
    drag.move(toX: 1, y: 2.5)
    drag.move(into: .row([0, 5]))
    try list.scroll(by: 1)
    try list.resize(width: 70, height: 24)
    drag.scrollNearEdges(for: 0.1)
    #expect(drag.target == .row([0, 5]))
  }
}
