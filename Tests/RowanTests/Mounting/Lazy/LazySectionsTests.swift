import Observation
import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct LazySectionsTests {
  struct Photo: Identifiable, Equatable {
    let id: Int
  }

  struct Day: Identifiable, Equatable {
    let id: Int
    var photos: [Photo]
    var title: String { "Day \(id)" }

    init(_ id: Int, count: Int = 3) {
      self.id = id
      photos = (0..<count).map { Photo(id: id * 10 + $0) }
    }
  }

  let log = Log()
  var days = RowArray((0..<2_000).map { Day($0) })

  func library(_ days: RowArray<Day>, columns: Int = 3) -> LazySections<Day> {
    LazySections(days, rows: \.photos, layout: .grid(columns: columns)) { [log] day in
      let _ = log.lines.append(day.title)
      TextLabel(day.title)
    } row: { [log] photo in
      let _ = log.lines.append("photo \(photo.id)")
      TextLabel("photo \(photo.id)").reorderable()
    }
  }

  func driver(_ root: some Component) -> ListDriver {
    let driver = ListDriver(root)
    driver.resize(width: 60, height: 6)
    driver.flush()
    return driver
  }

  @Test func aSectionWithoutRowsLosesItsHeaderWhileTheOthersChangeHeight() throws {
    struct Group: Identifiable, Equatable {
      let id: Int
      let rows: Range<Int>
    }
    let groups = (0..<90).map { Group(id: $0, rows: 0..<$0 % 3) }
    func root(rowHeight: Double) -> LazySections<Group> {
      LazySections(groups, id: \.id, rows: \.rows, rowID: \.self, rowHeight: rowHeight) {
        TextLabel("\($0)")
      }
    }
    let list = TestList(root(rowHeight: 1).header { TextLabel("\($0.id)") }, height: 8)
    try list.setRoot(root(rowHeight: 2))
    #expect(list.contentHeight == 180)
  }

  @Test mutating func onlyWhatIsNearOrEditedIsBuilt() throws {
    let driver = driver(library(days))
    var changeset = Changeset()
    driver.observeUpdates { changeset = $0.changeset }
    #expect(driver.snapshot.rowCount == 6_000 && driver.layout.height == 4_000)
    #expect(log.take().count == 16)
    #expect(
      driver.snapshot.sections[1_500].rows.count == 3
        && driver.snapshot.path(of: 15_001) == [1_500, 1])
    #expect(driver.snapshot.index(ofSection: 1_999) == 1_999 && log.take().isEmpty)

    days[1_500].photos.remove(at: 1)
    driver.setRoot(library(days))
    driver.flush()
    #expect(changeset.description == "delete row [1500, 1]")
    #expect(log.take().count == 18, "the screen, and the edited day's header before and after")

    driver.setRoot(library(days, columns: 2))
    driver.flush()
    #expect(changeset.sections.updated.count == 2_000 && changeset.rows.isEmpty)
    #expect(driver.layout.height == 5_999 && log.take().count <= 20)
    try driver.checkInvariants()
  }

  @Test func headersStickAndAStoredPositionComesBack() throws {
    struct Screen: Component {
      let sections: LazySections<Day>
      var start: ListPosition<Int>?
      var onScroll: (ScrollStatus) -> Void = { _ in }

      func render(_ hooks: Hooks) -> some Component {
        hooks.effect { if let start { hooks.scroller.restore(start) } }
        hooks.onScroll { onScroll($0) }
        sections.stickyHeader()
      }
    }
    var position: ListPosition<Int>?
    let first = TestList(
      Screen(sections: library(days, columns: 1)) { position = $0.position(Int.self) }, height: 3)
    try first.scroll(to: 12_341, at: .top)
    let second = TestList(
      Screen(sections: library(RowArray(days[700...]), columns: 1), start: position), height: 3)
    for list in [first, second] {
      let shown = list.layout.visibleItems(in: list.viewport).flatMap(\.row.texts)
      #expect(shown == ["photo 12340", "photo 12341", "photo 12342", "Day 1234"])
    }
  }

  struct Caption: Component {
    func render(_ hooks: Hooks) -> some Component {
      let (own, shared) = (hooks.state(0), hooks.rowState(""))
      Row {
        PushButton("Like \(own.value)") { own.value += 1 }
        TextInput("Caption", text: shared.value) { shared.value = $0 }
      }
    }
  }

  @Test mutating func stateLastsWhileFarAwayAndEndsWithItsRow() throws {
    func root() -> some Component {
      LazySections(RowArray(days.prefix(150)), rows: \.photos) { _ in Caption() }
    }
    let list = TestList(root(), height: 4)
    for id in [0, 1, 2] {
      try list.press("Like 0", inRow: id)
      try list.type("sea", inRow: id)
    }
    try list.clearFocus()
    try list.scroll(to: 1_490)
    _ = list.text
    days[0].photos = [Photo(id: 0)]
    days[90].photos.append(Photo(id: 1))
    try list.setRoot(root())
    days[0].photos.append(Photo(id: 2))
    days.insert(Day(5_000), at: 0)
    try list.setRoot(root())
    #expect(
      try [0, 1, 2].map { try list.texts(inRow: $0) } == [
        ["Like 1", "sea"], ["Like 0", "sea"], ["Like 0", ""],
      ])
  }

  @Test func theFocusedRowStaysBuiltWhereverTheListGoes() throws {
    let list = TestList(
      LazySections(Array(days.prefix(150)), rows: \.photos) { _ in Caption() }, height: 4)
    try list.type("s", inRow: 11)
    try list.scroll(to: 1_490)
    _ = list.text
    #expect(list.driver.focus?.path == .row([1, 1]) && list.snapshot[[1, 1]]?.isBuilt == true)
  }

  @Test func handlersAreGivenTheirSection() throws {
    let sections = library(RowArray(days.prefix(200)))
      .onDrop(of: Int.self) { [log] day, id, next in
        log.lines.append("drop \(id) in \(day.id) before \(next ?? -1)")
      }
      .onNearEnd { [log] day in log.lines.append("end \(day.id)") }
    let list = TestList(sections, height: 2)
    #expect(log.take().filter { $0.hasPrefix("end") } == ["end 0"])
    try list.drag(row: 1, toSection: 150, before: 1_502)
    #expect(log.take().filter { $0.hasPrefix("drop") } == ["drop 1 in 150 before 1502"])
  }

  @Test func aHeaderHasHooksAndRunsEffectsOnlyWhileNear() throws {
    struct Screen: Component {
      let days: [Day]
      let log: Log

      func render(_ hooks: Hooks) -> some Component {
        LazySections(days, rows: \.photos) { day in
          let taps = hooks.state(0)
          hooks.effect {
            log.lines.append("start \(day.id)")
          } cleanup: {
            log.lines.append("stop \(day.id)")
          }
          PushButton("Day \(day.id), \(taps.value)") { taps.value += 1 }
        } row: { _ in
          TextLabel("photo")
        }
      }
    }
    let list = TestList(Screen(days: Array(days.prefix(100)), log: log), height: 2)
    #expect(
      try list.press("Day 0, 0").description == "update section 0 -> 0" && log.take() == ["start 0"]
    )
    try list.scroll(toSection: 50)
    #expect(log.take().contains("stop 0"))
    #expect(list.snapshot.sections[0].header?.texts == ["Day 0, 1"])
  }

  @Test func aHeaderOfSeveralRowsIsReported() {
    let sections = LazySections(Array(days.prefix(1)), rows: \.photos) { _ in
      Inline { _ in
        TextLabel("Day")
        TextLabel("3 photos")
      }
    } row: { _ in
      TextLabel("photo")
    }
    let messages = TestList(sections).diagnostics.map(\.description)
    #expect(messages.count == 1 && messages[0].hasSuffix("Put its elements in one Row."))
  }

  @Observable final class Album: Identifiable, Equatable {
    let id = 1
    var photos = [Photo(id: 1)]

    static func == (lhs: Album, rhs: Album) -> Bool { lhs === rhs }
  }

  @Test func rowsThatAreNotStoredInTheElementAreReadAtEachRender() throws {
    struct Screen: Component {
      let albums: [Album]

      func render(_ hooks: Hooks) -> some Component {
        LazySections(albums, rows: \.photos) { TextLabel("\($0.id)") }
      }
    }
    let album = Album()
    let list = TestList(Screen(albums: [album]))
    #expect(
      try list.update { album.photos.append(Photo(id: 2)) }.description == "insert row [0, 1]")

    func folding(_ folded: Int) -> some Component {
      LazySections(Array(days.prefix(50)), rows: { $0.id == folded ? [] : $0.photos }) { _ in
      } row: {
        TextLabel("\($0.id)")
      }
    }
    let folder = TestList(folding(-1), height: 2)
    #expect(try folder.setRoot(folding(40)).rows.deleted == [[40, 0], [40, 1], [40, 2]])
  }

  @Test func withNoElementsTheRowsAroundAreOneSection() throws {
    @ComponentBuilder func root(_ count: Int) -> some Component {
      TextLabel("above")
      library(RowArray(days.prefix(count)))
      TextLabel("below")
    }
    let list = TestList(root(0))
    for count in [0, 2, 0, 1] {
      try list.setRoot(root(count))
      #expect(
        list.snapshot.sections.map(\.rows.count)
          == (count == 0 ? [2] : [1] + repeatElement(3, count: count) + [1]))
    }
  }

  @Test mutating func aRepeatedIDIsReportedHoweverFarAway() throws {
    let list = TestList(library(RowArray(days.prefix(300))), height: 2)
    days[250] = Day(200)
    try list.setRoot(library(RowArray(days.prefix(300))))
    #expect(list.diagnostics.map(\.kind) == [.repeatedID] && list.snapshot.sections.count == 300)
    #expect(
      list.diagnostics[0].description.hasPrefix(
        "Sections 200 and 250 of a LazySections have the same id"))
    #expect(TestList(library(days), height: 2).diagnostics.map(\.kind) == [.repeatedID])
  }

  @Test func aSnapshotNeedsNoList() {
    let old = ListSnapshot(library([Day(1), Day(2)]))
    let new = ListSnapshot(library([Day(2, count: 2), Day(3)]))
    #expect(
      Changeset(from: old, to: new).description
        == "delete section 0\ninsert section 1\ndelete row [1, 2]")
    #expect(ListLayout(new, width: 60).frame(of: [1, 2]) == Frame(40, 3, 20, 1))
  }

  @Test func rowsOfAnotherTypeAreMountedAfresh() throws {
    let some = Array(days.prefix(2))
    let list = TestList(LazySections(some, rows: \.photos) { _ in Counter(name: "tile") })
    try list.setRoot(LazySections(some, rows: \.photos) { _ in TextLabel("line") })
    #expect(
      Set(list.visibleRows.flatMap(\.texts)) == ["line"]
        && list.lastChangeset.rows.updated.count == list.snapshot.rowCount)
  }
}
