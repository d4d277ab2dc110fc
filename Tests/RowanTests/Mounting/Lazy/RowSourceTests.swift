import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct RowSourceTests {
  /// Ten million ids, in order or reversed, that take no memory.
  final class Numbers: RowSource {
    var ids = 0..<10_000_000 { didSet { edits += 1 } }
    var isReversed = false { didSet { edits += 1 } }
    var calls = 0
    private var edits = 0

    var count: Int { counted(ids.count) }
    var version: Int { counted(edits) }

    func id(at index: Int) -> Int {
      counted(isReversed ? ids.upperBound - 1 - index : ids.lowerBound + index)
    }

    func index(of id: Int) -> Int? {
      counted(ids.contains(id) ? isReversed ? ids.upperBound - 1 - id : id - ids.lowerBound : nil)
    }

    private func counted<Answer>(_ answer: Answer) -> Answer {
      calls += 1
      return answer
    }
  }

  struct Star: Component {
    func render(_ hooks: Hooks) -> some Component {
      let stars = hooks.state(0)
      TextLabel("\(stars.value)").onSelect { stars.value += 1 }
    }
  }

  func rows(_ table: Table) -> some Component {
    LazyRows(source: table.source) { TextLabel("row \(table.ids[$0])") }
  }

  @Test func anyChangeToTenMillionRowsTakesAFewCalls() throws {
    let numbers = Numbers()
    func root() -> some Component { LazyRows(source: numbers) { TextLabel("\($0)") } }
    let list = TestList(root(), height: 40)
    try list.scroll(to: 5_000_000, at: .top)
    func calls(after change: () -> Void) throws -> Int {
      change()
      numbers.calls = 0
      try list.setRoot(root())
      return numbers.calls
    }
    #expect(try calls {} < 5 && list.lastChangeset.isEmpty)
    #expect(try calls { numbers.ids = -700..<10_000_300 } < 300)
    #expect(
      list.lastChangeset.rows.inserted.map(\.row) == Array(0..<700) + (10_000_700..<10_001_000))
    #expect(!list.lastChangeset.isShortest && list.visibleRows[0].id.value() == 5_000_000)
    #expect(try calls { numbers.ids = -697..<10_000_300 } < 300)
    #expect(list.lastChangeset.rows.deleted == [[0, 0], [0, 1], [0, 2]])
    #expect(try calls { numbers.isReversed = true } < 400)
    #expect(list.lastChangeset.rows.moved.count < 100 && list.lastChangeset.rows.inserted.isEmpty)
    #expect(try calls { numbers.ids = 20_000_000..<30_000_997 } < 400)
    #expect(list.lastChangeset.rows.deleted.count < 200 && list.diagnostics.isEmpty)
  }

  @Test func onlyARowWhoseStateWasSetTakesACallWhileItIsFarAway() throws {
    let table = Table(0..<2_000)
    func root() -> some Component { LazyRows(source: table.source) { _ in Star() } }
    let list = TestList(root(), height: 4)
    try list.select(row: 2)
    try list.select(row: 3)
    for _ in 0..<100 { try list.scroll(by: 4) }
    _ = table.takeCalls()
    table.ids.removeSubrange(0..<3)
    try list.setRoot(root())
    #expect(table.takeCalls() < 40)
    table.ids.insert(2, at: 0)
    try list.setRoot(root())
    #expect(try [2, 3].flatMap { try list.texts(inRow: $0) } == ["0", "1"])
  }

  @Test func anOldSnapshotKeepsItsBuiltRowsAndReadsNoOthers() throws {
    let table = Table(0..<100)
    let list = TestList(rows(table), height: 2)
    let old = list.snapshot
    table.ids = [7]
    try list.setRoot(rows(table))
    _ = table.takeCalls()
    #expect(
      old[[0, 1]]?.texts == ["row 1"] && old[[0, 50]]?.texts == [] && old.path(of: 7) == nil)
    #expect(table.takeCalls() == 0)
  }

  @Test func aViewGetsTheNewVersionEvenIfNoBuiltRowHasChanged() throws {
    let table = Table(0..<100)
    let list = TestList(rows(table), height: 2)
    var shown = list.snapshot
    list.driver.observeUpdates { shown = $0.snapshot }
    table.ids[50] = 700
    #expect(try list.setRoot(rows(table)).isEmpty)
    #expect(shown[[0, 50]]?.texts == ["row 700"])
  }

  @Test func aSourceThatShrinksWithNoRenderIsReadAgain() throws {
    let table = Table(0..<100)
    let list = TestList(rows(table), height: 2)
    table.ids = [7, 8]
    try list.scroll(by: 50)
    #expect(list.visibleRows.flatMap(\.texts) == ["row 7", "row 8"] && list.diagnostics.isEmpty)
  }

  @Test func anotherSourceWithTheSameVersionIsAnotherList() throws {
    let list = TestList(rows(Table(0..<3)))
    #expect(
      try list.setRoot(rows(Table([0, 5, 2]))).description == "delete row [0, 1]\ninsert row [0, 1]"
    )
  }

  @Test func aLateEventForARowThatWasReleasedReachesThatRowOrNone() throws {
    let table = Table(0..<500)
    var selected: [Int] = []
    func root() -> some Component {
      LazyRows(source: table.source) { index in
        let id = table.ids[index]
        TextLabel("\(id)").onSelect { selected.append(id) }
      }
    }
    let list = TestList(root(), height: 2)
    let (first, second) = (try list.row(0), try list.row(1))
    try list.scroll(to: 400)
    table.ids.replaceSubrange(0..<2, with: [1, 900])
    try list.setRoot(root())
    for row in [first, second] { list.driver.select(row) }
    #expect(selected == [1])
  }

  @Test func aDroppedRowKeepsItsCellInAnotherSource() throws {
    let tables = [Table(0..<3), Table(10..<13)]
    struct Board: Component {
      let tables: [Table]

      func render(_ hooks: Hooks) -> some Component {
        let drops = hooks.state(0)
        Each(0..<2, id: \.self) { number in
          ListSection {
            LazyRows(source: tables[number].source) { _ in TextLabel("card").reorderable() }
          }
          .onDrop(of: Int.self) { id, _ in
            tables[0].ids.removeAll { $0 == id }
            tables[1].ids.insert(id, at: 1)
            drops.value += 1
          }
        }
      }
    }
    let list = TestList(Board(tables: tables))
    var changesets: [String] = []
    list.driver.observeUpdates { changesets.append($0.changeset.description) }
    #expect(
      try list.drag(row: 0, toSection: 1, before: 11).description == "move row [0, 0] -> [1, 1]")
    #expect(changesets.filter { !$0.isEmpty } == ["move row [0, 0] -> [1, 1]"])
  }

  struct Liar: RowSource {
    let count: Int
    let version: Int
    var id: @MainActor (Int) -> Int = { $0 }
    var index: @MainActor (Int) -> Int? = { $0 }

    func id(at index: Int) -> Int { id(index) }
    func index(of id: Int) -> Int? { index(id) }
  }

  @Test(arguments: 0..<6) func aSourceThatDisagreesWithItselfIsReportedAndStillShows(kind: Int)
    throws
  {
    let liar = [
      Liar(count: -4, version: 1), Liar(count: 50, version: 1, index: { $0 + 1 }),
      Liar(count: 50, version: 1, index: { $0 + 1_000 }),
      Liar(count: 50, version: 1, index: { _ in nil }),
      Liar(count: 50, version: 1, index: { _ in -1 }), Liar(count: 50, version: 1, id: { _ in 0 }),
    ][kind]
    func root(_ source: Liar) -> some Component { LazyRows(source: source) { _ in Star() } }
    let edited = TestList(root(Liar(count: 50, version: 0)), height: 4)
    try edited.scroll(by: 20)
    try edited.setRoot(root(liar))
    for list in [edited, TestList(root(liar), height: 4)] {
      try list.scroll(by: 9)
      try list.scroll(by: -30)
      #expect(list.diagnostics.contains { [.badSource, .repeatedID].contains($0.kind) })
      #expect(
        list.snapshot.rowCount == max(0, liar.count)
          && list.visibleRows.count == (kind == 0 ? 0 : 4))
    }
  }
}
