import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct DropTests {
  struct File: Identifiable, Equatable {
    let id: Int
    var children: [File]?
  }

  let log = Log()
  let ids = Box(Array(0..<6))

  func order(_ list: TestList) -> [Int] { list.visibleRows.compactMap { $0.id.value() } }

  func move(_ id: Int, before next: Int?) {
    ids.value.removeAll { $0 == id }
    ids.value.insert(id, at: ids.value.firstIndex { $0 == next } ?? ids.value.count)
  }

  var rows: ListSection<some Component> {
    ListSection("rows") { LazyRows(ids.value, id: \.self) { TextLabel("\($0)").reorderable() } }
  }

  // MARK: Waiting for a store

  @Test func droppedRowsWaitWhereTheyAreUntilTheirStoreHasAnswered() async throws {
    let list = TestList(
      Inline { _ in
        rows.onDrop(of: Int.self) { id, next in
          try? await ListClock.sleep(for: .seconds(1))
          if id != 5 { move(id, before: next) }
        }
      })
    try list.drag(row: 0, toSection: "rows", before: 4)
    try list.drag(row: 5, toSection: "rows", before: 1)
    try list.update { ids.value.insert(9, at: 2) }
    try await list.runTasks()
    #expect(order(list) == [5, 1, 9, 2, 3, 0, 4] && list.driver.drag == nil)
    #expect(try await list.endSleep(0).isEmpty)
    try await list.settle()
    try list.expectEdits("move 5 within rows")
    #expect(order(list) == [1, 9, 2, 3, 0, 4, 5])
  }

  @Test func aMoveIsStoredEvenIfTheListEndsFirst() async throws {
    let (stored, signal) = AsyncStream<Bool>.makeStream()
    do {
      let driver = ListDriver(
        rows.onDrop(of: Int.self) { _, _ in
          await Task.yield()
          signal.yield(!Task.isCancelled)
        })
      driver.flush()
      let drag = driver.beginDrag(of: try #require(driver.snapshot[[0, 0]]))
      drag?.move(to: [0, 3])
      drag?.drop()
    }
    for await isStored in stored.prefix(1) { #expect(isStored) }
  }

  /// Counts how often an id is read.
  struct Counted: Identifiable, Equatable {
    nonisolated(unsafe) static var reads = 0
    let number: Int

    var id: Int {
      Self.reads += 1
      return number
    }
  }

  @Test func aDragAddsNoSecondDiffToAnUpdate() {
    func rows(_ ids: some Sequence<Int>) -> some Component {
      ListSection(0) { LazyRows(ids.map(Counted.init)) { TextLabel("\($0.id)").reorderable() } }
        .onDrop(of: Int.self) { _, _ in }
    }
    let counts = [false, true].map { isDragging in
      let driver = ListDriver(rows(0..<2_000))
      driver.resize(width: 9, height: 9)
      driver.flush()
      if isDragging {
        driver.snapshot[[0, 2]].flatMap { driver.beginDrag(of: $0) }?.move(to: [0, 5])
      }
      Counted.reads = 0
      driver.setRoot(rows((0..<2_000).reversed()))
      driver.flush()
      return Counted.reads
    }
    #expect(counts[0] > 2_000 && counts[1] < counts[0] + 200)
  }

  @Test func everyUpdateDuringADragIsAsShortAsItsDiff() throws {
    var random = SeededGenerator(seed: 3)
    let list = TestList(Inline { _ in rows.onDrop(of: Int.self) { move($0, before: $1) } })
    var excess: [String] = []
    list.driver.observeUpdates { update in
      let shortest = Changeset(from: update.previous, to: update.snapshot)
      if update.changeset.rows.moved.count != shortest.rows.moved.count {
        excess.append("\(update.changeset)")
      }
    }
    for _ in 0..<300 {
      let drag = try #require(
        list.driver.beginDrag(of: list.row(Int.random(in: 0..<6, using: &random))))
      try list.update { drag.move(to: [0, .random(in: 0..<6, using: &random)]) }
      try list.update {
        move(.random(in: 0..<6, using: &random), before: .random(in: 0..<7, using: &random))
      }
      try list.update { Bool.random(using: &random) ? drag.drop() : drag.cancel() }
    }
    #expect(excess == [])
  }

  // MARK: Refusing a place

  @Test func theGapShowsOnlyWhereTheSectionAccepts() throws {
    let list = TestList(
      Inline { _ in
        rows.onDrop(of: Int.self, accepts: { _, next in next != 0 && next != 2 }) {
          move($0, before: $1)
        }
      })
    #expect(throws: ListTestError.self) { try list.drag(row: 4, toSection: "rows", before: 0) }
    let drag = try #require(list.driver.beginDrag(of: list.row(4)))
    let places = [3.5, 2.5, 1.5, 0.5].map { y in
      drag.move(toX: 1, y: y)
      return drag.path.row
    }
    #expect(places == [3, 3, 1, 1] && !drag.isRefused)
    try list.update { drag.drop() }
    try list.perform("Move down", inRow: 4)
    #expect(order(list) == [0, 1, 2, 4, 3, 5])
  }

  // MARK: Into a row

  func outline(isReorderable: Bool = true) -> some Component {
    let files = [
      File(id: 1), File(id: 2, children: [File(id: 3, children: [File(id: 4)])]), File(id: 5),
    ]
    return Inline { _ in
      let section = ListSection("files") {
        LazyOutline(files, children: \.children, expanded: [2, 3]) { node in
          TextLabel("file \(node.element.id)").rowHeight(4).reorderable()
            .onDropInto(of: File.self, accepts: { _ in node.hasChildren }) {
              log.lines.append("\($0) into \(node.element.id)")
            }
        }
      }
      isReorderable
        ? section.onDrop(of: Int.self) { log.lines.append("\($0) before \($1 ?? 0)") } : section
      Each([7], id: \.self) { TextLabel("other \($0)").reorderable() }
      ListBar(.bottom) {
        TextLabel("Bin").onDropInto(of: File.self) { log.lines.append("\($0) binned") }
      }
    }
  }

  @Test func theMiddleOfAFolderTakesARowInAndItsEdgesPassItBy() throws {
    let list = TestList(outline())
    for y in [4.5, 6, 7.5, 23.5] {
      let drag = try #require(list.driver.beginDrag(of: list.row(1)))
      try list.update { drag.move(toX: 1, y: y) }
      #expect(
        list.shownItems.filter(\.isDropTarget).map(\.row.texts) == (y == 6 ? [["file 2"]] : []))
      try list.update { drag.drop() }
    }
    #expect(log.take() == ["1 into 2", "1 before 3", "1 binned"])
  }

  @Test func nothingGoesInsideItselfNorIntoARowOfAnotherModel() throws {
    let list = TestList(outline())
    for (id, target) in [(2, 2), (2, 3), (7, 2), (1, 5)] {
      #expect(throws: ListTestError.self) { try list.drag(row: id, into: target) }
    }
    #expect(throws: ListTestError.self) { try list.drag(row: 2, toSection: "files", before: 4) }
    try list.drag(row: 3, into: 2)
    #expect(log.take() == ["3 into 2"])
  }

  @Test(arguments: [true, false]) func keysStopOverEachFolder(isReorderable: Bool) throws {
    let list = TestList(outline(isReorderable: isReorderable))
    let drag = try #require(list.driver.beginDrag(of: list.row(1)))
    let stops = [true, true, true, false, false].map { isForward in
      drag.step(isForward: isForward)
      return drag.target.flatMap { list.snapshot[$0] }.map { "into \($0.id)" }
        ?? "at \(drag.path.row)"
    }
    #expect(
      stops
        == (isReorderable
          ? ["into 2", "at 1", "into 3", "at 1", "into 2"]
          : ["into 2", "into 3", "into (no id)", "into 3", "into 2"]))
  }

  @Test func aScreenReaderIsOfferedEachFolder() throws {
    let list = TestList(outline())
    let titles = list.driver.accessibility(of: try list.row(3)).actions.map(\.title)
    #expect(titles == ["Move up", "Move down", "Move into Bin", "Move into file 2"])
    try list.perform("Move into file 2", inRow: 5)
    #expect(log.take() == ["5 into 2"])
  }

  // MARK: Handles

  @Test func aRowWithAHandleIsLiftedOnlyThere() {
    let view = PlainView(
      Each(0..<2, id: \.self) { id in
        Row {
          TextLabel("song").grow()
          if id == 0 { Stack { TextLabel("≡") }.width(40).height(50).dragHandle() }
        }
        .reorderable()
      })
    let points = [(20.0, 25.0), (380, 25), (380, 75)]
    #expect(points.map { view.presenter.accepts(.lift, atX: $0, y: $1) } == [false, true, true])
    #expect(points.map { view.presenter.accepts(.grab, atX: $0, y: $1) } == [false, true, false])
  }

  // MARK: Whole sections

  func shelves(isLazy: Bool, layout: SectionLayout = .stack()) -> some Component {
    Inline { _ in
      ListSection("all", layout: layout) {
        if isLazy {
          LazySections(ids.value, id: { $0 }, rows: { _ in 0..<2 }, rowID: \.self) {
            TextLabel("shelf \($0)")
          } row: {
            TextLabel("\($0)")
          }
          .onReorder(of: Int.self) { move($0, before: $1) }
        } else {
          Each(ids.value, id: \.self) { id in
            ListSection(header: "shelf \(id)") { ListSection("inner") { numbered(0..<2) } }
              .onReorder(of: Int.self) { move($0, before: $1) }
          }
        }
      }
      ListSection("fixed", header: "fixed") {}
    }
  }

  @Test(arguments: [false, true]) func aSectionIsDraggedByItsHeader(isLazy: Bool) throws {
    let list = TestList(shelves(isLazy: isLazy))
    try list.drag(section: 0, before: 3)
    try list.drag(section: 4, before: 1)
    try list.drag(section: 2)
    #expect(ids.value == [4, 1, 0, 3, 5, 2])
    #expect(throws: ListTestError.self) { try list.drag(section: 1, before: "fixed") }
    #expect(throws: ListTestError.self) { try list.drag(section: "fixed") }
    try list.perform("Move down", inRow: ItemPath.header(1))
    #expect(ids.value == [1, 4, 0, 3, 5, 2])

    let drag = try #require(list.snapshot[.header(1)].flatMap { list.driver.beginDrag(of: $0) })
    let lines = [4, 5, 7, 8.9].map { y in
      drag.move(toX: 1, y: y)
      return drag.insertionLine?.y
    }
    #expect(lines == [nil, 5, 5, 8])
    try list.update { ids.value.insert(9, at: 0) }
    try list.update { drag.drop() }
    #expect(ids.value == [9, 4, 0, 1, 3, 5, 2])
  }

  @Test func columnsAreReorderedSideways() throws {
    let list = TestList(shelves(isLazy: false, layout: .grid(columns: 6, spacing: 0)), width: 60)
    let drag = try #require(list.snapshot[.header(1)].flatMap { list.driver.beginDrag(of: $0) })
    drag.move(toX: 27, y: 9)
    #expect(drag.insertionLine == Frame(29, 0, 1, 3))
    try list.update { ids.value.removeFirst() }
    #expect(list.driver.drag == nil)
  }

  @Test func aSectionPassesWhatLiesBetweenItsSiblings() throws {
    let shelves = Each(["A", "B", "C"], id: \.self) { name in
      ListSection(header: name) { TextLabel("in \(name)") }
        .onReorder(of: String.self) { log.lines.append("\($0) before \($1 ?? "nothing")") }
      TextLabel("---")
    }
    for list in [TestList(shelves), TestList(ListSection("outer") { shelves })] {
      try list.drag(section: "A", before: "C")
      #expect(log.take() == ["A before C"])
    }
  }

  @Test func movingIntoARowTellsEqualIDsApart() throws {
    let root = Inline { _ in
      Each([1], id: \.self) { TextLabel("\($0)").reorderable() }
      Each(["Work", "Home"], id: \.self) { place in
        ListSection {
          Each(["Archive"], id: \.self) { name in
            TextLabel("\(place) \(name)").onDropInto(of: Int.self, id: Int.self) { _ in
              log.lines.append(place)
            }
          }
        }
      }
    }
    try TestList(root).perform("Move into Home Archive", inRow: 1)
    #expect(log.take() == ["Home"])
  }

  @Test func keysTakeANodePastAnyNumberOfItsChildren() throws {
    let files = [File(id: 1, children: (10..<200).map { File(id: $0) }), File(id: 2)]
    let root = ListSection("files") {
      LazyOutline(files, children: \.children, expanded: [1]) {
        TextLabel("\($0.element.id)").reorderable()
      }
    }
    .onDrop(of: Int.self) { log.lines.append("\($0) before \($1 ?? 0)") }
    try TestList(root).perform("Move down", inRow: 1)
    #expect(log.take() == ["1 before 0"])
  }

  @Test func keysReachATargetInABarAndComeBack() throws {
    let list = TestList(outline())
    let drag = try #require(list.driver.beginDrag(of: list.row(5)))
    var isInBar: [Bool] = []
    for isForward in [true, true, false, true] {
      try list.update { drag.step(isForward: isForward) }
      isInBar.append(drag.target?.isFixed == true)
    }
    try list.update { drag.drop() }
    #expect(isInBar == [true, true, false, true] && log.take() == ["5 binned"])
  }

  @Test func aRowIsDroppedThroughAnOverlay() throws {
    let list = TestList(
      Inline { _ in
        outline(isReorderable: false)
        ListOverlay(.topLeading) { TextLabel("Syncing").height(20) }
      })
    let drag = try #require(list.driver.beginDrag(of: list.row(1)))
    try list.update { drag.move(toX: 1, y: 6) }
    try list.update { drag.drop() }
    #expect(log.take() == ["1 into 2"])
  }
}
