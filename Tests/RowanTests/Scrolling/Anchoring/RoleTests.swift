import RowanTesting
import Testing

@MainActor @Suite struct RoleTests {
  @Test(arguments: 2...5) func titleRowsStayHoweverManyTheyAre(count: Int) throws {
    func page(_ ids: Range<Int>) -> some Component {
      Inline { _ in
        TextLabel("1")
        TextLabel("2")
        if count > 2 { TextLabel("3") }
        if count > 3 { TextLabel("4") }
        if count > 4 { TextLabel("5") }
        numbered(ids)
      }
    }
    let list = TestList(page(10..<60), height: 10)
    try list.setRoot(page(5..<60))
    #expect(list.viewport.y == 0)
  }

  @Test(arguments: [false, true]) func aDeclaredRoleOverrulesTheDefault(isAnchor: Bool) throws {
    let rows: [(ListSection<Row>) -> AnyComponent] = [
      { AnyComponent($0) }, { section in AnyComponent(Each(["a"], id: \.self) { _ in section }) },
    ]
    let tops = [
      TextLabel("Plain").scrollAnchor(isAnchor),
      TextInput("", text: "") { _ in }.scrollAnchor(isAnchor),
    ]
    for (top, wrap) in tops.flatMap({ top in rows.map { (top, $0) } }) {
      func page(_ ids: Range<Int>) -> some Component {
        Inline { hooks in
          hooks.onNearStart {}
          wrap(ListSection("top") { top })
          numbered(ids)
        }
      }
      let list = TestList(page(10..<60), height: 10)
      try list.setRoot(page(5..<60))
      #expect(list.viewport.y == (isAnchor ? 0 : 5))
    }
  }

  @Test func anExcludedRowThatShowsAloneGivesWayAndIsNotDisturbed() throws {
    func page(_ above: Range<Int>, _ below: Range<Int>) -> some Component {
      Inline { _ in
        numbered(above)
        tall("gap", lines: 12).scrollAnchor(false).id("gap")
        numbered(below)
      }
    }
    let list = TestList(page(0..<30, 100..<130), height: 10)
    try list.scroll(to: "gap", at: .top)
    try list.setRoot(page(-9..<30, 100..<140))
    #expect(try list.screenY("gap") == 0)
    try list.setRoot(page(-9..<50, 100..<140))
    #expect(list.shown.first == 30)
  }

  @Test func aResizeDoesNotAnchorOnAnExcludedRow() throws {
    let list = TestList(
      Inline { _ in
        numbered(0..<30)
        TextLabel(String(repeating: "word ", count: 8)).scrollAnchor(false).id("note")
        numbered(100..<130)
      }, width: 40, height: 10)
    try list.scroll(to: "note", at: .top)
    try list.resize(width: 10)
    #expect(try list.screenY(100) == 1)
  }

  @Test(arguments: [false, true]) func aSectionFromEachIsLikeOneWrittenOut(isWrapped: Bool) throws {
    let log = Log()
    func page(_ count: Int, isLoading: Bool = true) -> some Component {
      let section = ListSection("posts") {
        numbered(0..<count)
        if isLoading { tall("Loading", lines: 12) }
      }
      return Inline { hooks in
        hooks.onNearEnd { log.lines.append("more") }
        if isWrapped { Each([0], id: \.self) { _ in section } } else { section }
      }
    }
    let list = TestList(page(50, isLoading: false), height: 10)
    try list.scroll(by: .infinity)
    try list.setRoot(page(50))
    try list.scroll(by: .infinity)
    try list.setRoot(page(100))
    #expect(list.viewport.y == 52 && log.lines == ["more"])
  }

  @Test func postsThatAreSectionsAreStillDataWithoutTheirComments() throws {
    let count = Box(20)
    let list = TestList(
      Inline { hooks in
        hooks.onNearEnd { count.value = min(60, count.value + 20) }
        Each(0..<count.value, id: \.self) { id in
          ListSection {
            TextLabel("post \(id)")
            numbered(0..<0)
          }
        }
      }, height: 50)
    #expect(list.snapshot.rowCount == 60)
  }

  @Test func aTappedRowStaysPutAsTheOneAboveCloses() throws {
    let open = Box(30)
    let list = TestList(
      Inline { _ in
        Each(0..<80, id: \.self) { id in
          tall(id, lines: open.value == id ? 25 : 1).onSelect {
            open.value = id == 33 ? open.value : id
          }
        }
      }, height: 16)
    try list.scroll(to: 31, at: .top)
    try list.scroll(by: -9)
    try list.select(row: 31)
    #expect(try list.screenY(31) == 9)

    // A tap that changes nothing has no say in a later update.
    try list.scroll(to: 33, at: .bottom)
    try list.select(row: 33)
    try list.update { open.value = 70 }
    #expect(try list.screenY(31) == 0)
  }

  @Test func aStuckHeaderThatWasEmptyAllAlongIsNotFolding() throws {
    func agenda(_ count: Int) -> some Component {
      Inline { _ in
        ListSection("today", header: "Today") {}.footer { tall("none", lines: 6) }.stickyHeader()
        ListSection("later") { numbered(0..<count) }
      }
    }
    let list = TestList(agenda(100))
    try list.scroll(by: 5)
    try list.setRoot(agenda(101))
    #expect(list.viewport.y == 5)
  }
}
