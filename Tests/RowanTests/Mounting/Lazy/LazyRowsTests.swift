import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct LazyRowsTests {
  let log = Log()

  func logged(_ ids: some RandomAccessCollection<Int>, suffix: String = "") -> some Component {
    LazyRows(ids, id: \.self) { [log] id in
      let _ = log.lines.append("\(id)")
      TextLabel("row \(id)\(suffix)")
    }
  }

  @Test(arguments: [SectionLayout.stack(), .grid(columns: 2), .flow(spacing: 1)])
  func onlyRowsNearTheViewportAreBuilt(layout: SectionLayout) throws {
    func root(_ count: Int) -> some Component {
      ListSection(0, layout: .stack(insets: 1)) {
        ListSection(1, layout: layout) { logged(0..<count) }
      }
    }
    let list = TestList(root(1_000_000), height: 8)
    #expect(list.snapshot.rowCount == 1_000_000 && (5...25).contains(log.take().count))
    try list.scroll(to: 900_000, at: .top)
    #expect(list.visibleRows[0].texts == ["row 900000"] && log.take().count <= 30)
    #expect(try list.setRoot(root(1_000_001)).description == "insert row [1, 1000000]")
    #expect(log.take().allSatisfy { $0.count == 6 }, "the first rows were released")
    #expect(list.snapshot[[1, 5]]?.id.value() == 5 && log.take().isEmpty, "an id needs no row")
    #expect(list.snapshot[[1, 5]]?.texts == ["row 5"] && log.take() == ["5"])
  }

  @Test func anUpdateIsAnUnequalElementOrABuiltRowThatLooksDifferent() throws {
    struct Mail: Identifiable, Equatable {
      let id: Int
      var unseenNote = ""
    }
    var mails = (0..<500).map { Mail(id: $0) }
    func root(_ mark: String) -> some Component { LazyRows(mails) { TextLabel("\($0.id)\(mark)") } }
    let list = TestList(root(""), height: 4)
    mails[400].unseenNote = "new"
    #expect(try list.setRoot(root("")).description == "update row [0, 400] -> [0, 400]")
    #expect(try list.setRoot(root("!")).rows.updated.map(\.to.row) == Array(0..<5))
    #expect(try list.texts(inRow: 499) == ["499!"])
  }

  @Test(arguments: [2, 400]) func anIDClosureMayGiveOneEqualElementAnotherID(renamed: Int) throws {
    let numbers = Array(0..<500)
    func root(_ renamed: Int) -> some Component {
      LazyRows(numbers, id: { $0 == renamed ? -1 : $0 }) { TextLabel("\($0)") }
    }
    let changeset = try TestList(root(-1), height: 4).setRoot(root(renamed))
    #expect(changeset.description == "delete row [0, \(renamed)]\ninsert row [0, \(renamed)]")
  }

  @Test func aCollectionThatIsEqualToTheLastIsNotRead() throws {
    struct Cursor: RandomAccessCollection, Equatable {
      let log: Log
      let indices = 0..<100_000
      var startIndex: Int { 0 }
      var endIndex: Int { 100_000 }

      subscript(index: Int) -> Int {
        MainActor.assumeIsolated { [log] in log.lines.append("read") }
        return index
      }

      static func == (lhs: Cursor, rhs: Cursor) -> Bool { true }
    }
    func root() -> some Component { LazyRows(Cursor(log: log), id: \.self) { TextLabel("\($0)") } }
    try TestList(root(), height: 4).setRoot(root())
    #expect(log.take().count < 100)
  }

  @Test func aRowThatChangedWhileFarAwayIsMeasuredAgain() throws {
    let list = TestList(logged(0..<500), height: 4)
    try list.scroll(to: 300)
    try list.setRoot(logged(0..<500, suffix: "\nmore"))
    try list.scroll(to: 0)
    #expect(try list.frame(ofRow: 1) == Frame(0, 2, 80, 2))
  }

  @Test func aCarouselKeepsItsHeightWhenAJumpBuildsItsRowsAgain() throws {
    let root = Inline { _ in
      ListSection("above") { numbered(100..<120) }
      ListSection("shelf", layout: .carousel(itemWidth: 8)) {
        LazyRows([1], id: \.self) { _ in TextLabel("a\nb\nc\nd\ne\nf\ng") }
        TextLabel("more")
      }
      ListSection("below") { numbered(200..<260) }
    }
    let list = TestList(root, width: 30, height: 7)
    for distance in [15.0, 25, -25] { try list.scroll(by: distance) }
    #expect(list.viewport.y == 15 && list.layout.frame(ofSection: 1)?.height == 7)
  }

  @Test func aCarouselKeepsItsHeightWhenAnUpdateBuildsItsRowsAgain() throws {
    func page(_ below: Range<Int>) -> some Component {
      Inline { _ in
        ListSection("shelf", layout: .carousel(itemWidth: 10, spacing: 0)) {
          LazyRows(count: 9) { TextLabel($0 == 8 ? "a\nb\nc" : "a") }
        }
        ListSection("below") { numbered(below) }
      }
    }
    let list = TestList(page(100..<160), width: 30, height: 7)
    try list.scroll(section: "shelf", by: .infinity)
    try list.scroll(to: 159)
    try list.setRoot(page(100..<102))
    #expect(list.layout.frame(ofSection: 0)?.height == 3)
  }

  @Test func everyPairOfRangesDiffsAsItsArraysDo() {
    let ranges = (0...5).flatMap { start in (start...6).map { start..<$0 } }
    for old in ranges {
      for new in ranges {
        #expect(diff(logged(old), logged(new)) == diff(numbered(old), numbered(new)))
      }
    }
  }

  @Test func aScreenOfHundredsOfRowsRunsEachEffectOnce() {
    let rows = Inline { hooks in
      LazyRows(count: 1_000) { id in
        hooks.effect {
          log.lines.append("+\(id)")
        } cleanup: { _ in
          log.lines.append("-\(id)")
        }
        TextLabel("\(id)")
      }
    }
    let list = TestList(rows, height: 400)
    #expect(list.snapshot.sections[0].builtRows.count == 500)
    #expect(log.take() == (0..<500).map { "+\($0)" })
  }

  @Test func aFarRowsStateEndsWithItsElement() throws {
    let ids = Box(Array(0..<300))
    let first = Box<StateRef<Int>?>(nil)
    let list = TestList(
      Inline { hooks in
        LazyRows(ids.value, id: \.self) { id in
          let count = hooks.state(0)
          PushButton("\(count.value)") {
            count.value += 1
            first.value = count
          }
        }
      }, height: 4)
    try list.press("0", inRow: 0)
    try list.scroll(to: 200)
    try list.update { ids.value.removeFirst() }
    try list.update { first.value?.value = 5 }
    try list.update { ids.value.insert(0, at: 0) }
    #expect(try list.texts(inRow: 0) == ["0"])
  }

  @Test func aRowsOwnSizesCountOnceItIsBuilt() throws {
    let rows = LazyRows(count: 300) { TextLabel("\($0)").rowHeight(3).rowWidth(.ratio(0.5)) }
    let root = ListSection(0, layout: .flow()) { rows }
    #expect(try TestList(root).frame(ofRow: 3) == Frame(40, 3, 40, 3))
    #expect(ListLayout(ListSnapshot(root), width: 80).height == 450)
    #expect(ListLayout(ListSnapshot(rows), width: 80).height == 900)
  }

  @Test func stateLastsWhileTheIDIsThereAndEffectsOnlyWhileNear() throws {
    let ids = Box(Array(0..<300))
    let list = TestList(
      Inline { hooks in
        LazyRows(ids.value, id: \.self) { id in
          let draft = hooks.state("")
          if id == 1 {
            hooks.effect {
              log.lines.append("+")
            } cleanup: {
              log.lines.append("-")
            }
          }
          if id == 2 { Counter() } else { TextInput("", text: draft.value) { draft.value = $0 } }
        }
      }, height: 4)
    try list.type("kept", inRow: 1)
    try list.clearFocus()
    try list.press("count 0")
    try list.scroll(to: 200)
    #expect(log.take() == ["+", "-"])
    try list.update { ids.value = [-1] + ids.value.reversed() }
    try list.scroll(to: 150)
    _ = log.take()
    #expect(try list.texts(inRow: 1) + list.texts(inRow: 2) == ["kept", "count 1"])
    #expect(try list.type("far", inRow: 1).rows.updated.count == 1)
    // The focus holds a far row, until it goes.
    try list.clearFocus()
    try list.scroll(to: 160)
    #expect(log.take() == ["+", "-"])
    try list.scroll(to: 1)
    #expect(log.take() == ["+"])
    try list.scroll(to: 200)
    try list.update { ids.value.removeAll { $0 == 1 } }
    try list.update { ids.value.append(1) }
    #expect(try list.texts(inRow: 1) + list.texts(inRow: 2) == ["", "count 1"])
    #expect(list.diagnostics.isEmpty)
  }

  @Test func aTaskIsCancelledWhenItsRowIsFarAway() async throws {
    let list = TestList(
      Inline { hooks in
        LazyRows(count: 100) { index in
          hooks.task {
            guard index == 0 else { return }
            log.lines.append("started")
            try? await Task.sleep(for: .seconds(600))
            log.lines.append("cancelled")
          }
          TextLabel("\(index)")
        }
      }, height: 4)
    try await list.wait { log.lines == ["started"] }
    try list.scroll(to: 99)
    try await list.wait { log.lines == ["started", "cancelled"] }
  }

  @Test func aRowFollowsTheModelsAndTheEnvironmentThatItReads() throws {
    let (word, theme) = (Box("a"), Box(1))
    struct Rows: Component, Equatable {
      let word: Box<String>
      nonisolated static func == (lhs: Self, rhs: Self) -> Bool { true }

      func render(_ hooks: Hooks) -> some Component {
        LazyRows(count: 2) {
          TextLabel($0 == 0 ? word.value : "\(hooks.environment(Int.self) ?? 0)")
        }
      }
    }
    let root = Inline { _ in Rows(word: word).environment(theme.value) }
    let list = TestList(root)
    let held = list.snapshot
    #expect(try list.update { word.value = "b" }.description == "update row [0, 0] -> [0, 0]")
    #expect(try list.update { theme.value = 2 }.description == "update row [0, 1] -> [0, 1]")
    #expect(held.sections[0].rows.flatMap { $0.texts } == ["a", "1"])
    #expect(ListSnapshot(root).sections[0].rows.flatMap { $0.texts } == ["b", "2"])
  }

  @Test func contentThatIsNotOneRowRaisesADiagnostic() throws {
    let list = TestList(
      LazyRows(count: 4) { index in
        Inline { _ in
          if index == 1 { numbered([7, 8]) }
          if index == 2 { ListSection { TextLabel("inner") } }
          if index == 3 { TextLabel("fine").id("other") }
        }
      })
    try list.expectText("  0: \n  1: row 7\n  2: inner\n  3: fine")
    #expect(list.diagnostics.map(\.kind) == [.notOneRow, .notOneRow, .notOneRow])
  }

  @Test func badCountsHeightsAndRepeatsRaiseDiagnostics() {
    func kinds(_ root: some Component) -> [Diagnostic.Kind] {
      TestList(root).diagnostics.map(\.kind)
    }
    #expect(kinds(LazyRows(count: .max) { _ in Filler() }) == [.badSize])
    #expect(kinds(LazyRows(count: 2, rowHeight: .nan) { _ in Filler() }) == [.badSize])
    #expect(kinds(LazyRows(count: .min) { _ in Filler() }) == [])
    #expect(kinds(logged([1, 2, 1])) == [.repeatedID])
  }

  @Test func anIndexIsNeverLookedUpInAModelThatHasShrunk() throws {
    let lines = Box((0..<500).map(String.init))
    let list = TestList(
      Inline { _ in LazyRows(count: lines.value.count) { TextLabel(lines.value[$0]) } }, height: 4)
    try list.update {
      lines.value.removeLast(98)
      list.driver.scroll(toOffset: 400)
    }
    #expect(list.visibleRows.flatMap { $0.texts }.suffix(2) == ["400", "401"])
  }

  struct Map: NativeElement {}

  @Test func aChangeOfCellKindOrOfIDsReplacesTheRow() throws {
    func root(isMap: Bool, shift: Int = 0) -> some Component {
      LazyRows([0, 1], id: { $0 + shift }) { if isMap && $0 == 1 { Map() } else { Filler() } }
    }
    let list = TestList(root(isMap: false))
    #expect(
      try list.setRoot(root(isMap: true)).description == "delete row [0, 1]\ninsert row [0, 1]")
    try list.setRoot(root(isMap: true, shift: 5))
    #expect(list.lastChangeset.rows.deleted.count == 2 && list.snapshot.path(of: 6) == [0, 1])
  }

  @Test func aRendererWithItsOwnLayoutSaysWhichRowsAreNear() {
    let driver = ListDriver(
      Inline { hooks in
        LazyRows(count: 100) { index in
          hooks.effect {
            log.lines.append("+\(index)")
          } cleanup: {
            log.lines.append("-\(index)")
          }
          Filler()
        }
      })
    driver.flush()
    for rows in [[0, 1], [1, 2]] {
      driver.setVisibleRows(rows.map { [0, $0] })
      driver.flush()
    }
    #expect(log.lines == ["+0", "+1", "-0", "+2"])
  }

  @Test func measuringAllForgetsTheHeightsOfRowsThatChangedUnseen() throws {
    func mails(lines: Int) -> some Component { LazyRows(count: 200) { tall($0, lines: lines) } }
    let list = TestList(mails(lines: 1))
    try list.scroll(by: 170)
    try list.setRoot(mails(lines: 2))
    list.measureAll()
    #expect(list.layout.height == 400)
  }

  @Test(arguments: [nil, 2.0]) func aRowThatLeavesTheLazyOnesHasItsOwnSize(rowHeight: Double?)
    throws
  {
    func cards(pinned: [Int]) -> some Component {
      func card(_ id: Int) -> Row { TextLabel("\(id)").rowHeight(rowHeight ?? 5).rowWidth(20) }
      return Inline { _ in
        ListSection("pinned", layout: .flow()) { Each(pinned, id: \.self) { card($0) } }
        LazyRows((0..<900).filter { !pinned.contains($0) }, id: \.self, rowHeight: rowHeight) {
          card($0)
        }
      }
    }
    let list = TestList(cards(pinned: []))
    try list.setRoot(cards(pinned: [500]))
    #expect(try list.frame(ofRow: 500) == Frame(0, 0, 20, rowHeight ?? 5))
  }

  @Test func aSectionMayHaveMoreRowsThanOneRunCounts() {
    let driver = ListDriver(
      ListSection("log") {
        LazyRows(count: Int(Int32.max), rowHeight: 1) { TextLabel("\($0)") }
        TextLabel("End")
      })
    driver.resize(width: 80, height: 24)
    driver.flush()
    driver.scroll(by: .infinity)
    #expect(driver.layout.items(in: driver.viewport).last?.row.texts == ["End"])
  }

  @Test func anIDClosureIsCalledOnlyWithTheElementsOfItsOwnRender() throws {
    func rows(_ names: [String]) -> some Component {
      LazyRows(names.indices, id: { names[$0] }) { TextLabel(names[$0]) }
    }
    let list = TestList(rows(["ash", "elm", "oak"]))
    try list.setRoot(rows(["ash", "elm"]))
    try list.expectEdits("delete oak")
  }

  @Test(arguments: Form.allCases) func theRowsOfTwoListsAreComparedByWhatTheyShow(
    form: Form
  ) {
    func snapshot(_ rows: [Int], _ sign: String) -> ListSnapshot {
      ListSnapshot(
        Shelves(rows).sections(form) { id, _ in TextLabel(id == 2 ? sign : "same") })
    }
    let changeset = Changeset(
      from: snapshot([0, 1, 2, 3], "$"), to: snapshot([1, 2, 3], "€"))
    #expect(changeset.description == "delete row [0, 0]\nupdate row [0, 2] -> [0, 1]")
  }

  @Test func rowsThatAScrollHasMeasuredAreKeptOnlyWithinAScreen() throws {
    let log = Log()
    func root() -> some Component {
      LazyRows(count: 1_000) { id in
        log.lines.append("\(id)")
        TextLabel("a")
      }
    }
    let list = TestList(root(), height: 8)
    try list.scroll(by: 100)
    _ = log.take()
    try list.setRoot(root())
    #expect(log.lines == (91..<110).map(String.init))
  }

  @Test func anIfBetweenTwoCollectionsOfOneModelIsAnUpdateOfOneRun() throws {
    let (isSearching, log) = (Box(false), Log())
    func row(_ id: Int) -> TextLabel {
      log.lines.append("\(id)")
      return TextLabel("\(id)")
    }
    let list = TestList(
      Inline { _ in
        if isSearching.value {
          LazyRows(Array(0..<5_000).filter { $0 != 4_000 }, id: \.self, content: row)
        } else {
          LazyRows(Array(0..<5_000), id: \.self, content: row)
        }
      }, height: 4)
    try list.update { isSearching.value = true }
    #expect(list.lastChangeset.description == "delete row [0, 4000]" && log.lines.count < 30)
  }

  @Test func aFarRowThatWasReadIsReleasedOnceTheListMoves() throws {
    let log = Log()
    func root() -> some Component {
      LazyRows(count: 1_000) { id in
        log.lines.append("\(id)")
        TextLabel("a")
      }
    }
    let list = TestList(root(), height: 8)
    #expect(try list.row(500).texts == ["a"])
    try list.scroll(by: 1)
    _ = log.take()
    try list.setRoot(root())
    #expect(log.lines == (0..<11).map(String.init))
  }
}
