import RowanTesting
import TestSupport
import Testing

/// One test or two for each rule of the reader's place.
@MainActor @Suite struct PlaceRuleTests {
  struct File: Identifiable {
    let id: Int
    var children: [File] = []
  }

  @Test(arguments: [false, true]) func aListAtItsTopStaysThere(hasHeader: Bool) throws {
    func inbox(_ ids: Range<Int>) -> some Component {
      ListSection("inbox", header: hasHeader ? "Inbox" : nil) { numbered(ids) }.stickyHeader()
    }
    let list = TestList(inbox(1..<100))
    try list.setRoot(inbox(0..<100))
    #expect(list.viewport.y == 0)
  }

  @Test(arguments: 0..<4) func unlessWhatArrivesThereIsHistory(reason: Int) throws {
    func chat(_ ids: Range<Int>) -> some Component {
      Inline { hooks in
        if reason == 0 { hooks.onNearStart {} }
        if reason == 1 { hooks.followEnd(startsAtEnd: false) }
        let section = ListSection("chat") {
          Each(ids, id: \.self) {
            reason == 2 ? TextLabel("\($0)").scrollAnchor(true) : Row { TextLabel("a") }
          }
        }
        reason == 3 ? section.onNearStart {} : section
      }
    }
    let list = TestList(chat(10..<100))
    try list.setRoot(chat(0..<100))
    #expect(try list.screenY(10) == 0)
  }

  @Test func theFocusedFieldClearsTheKeyboardAndAnOverlay() throws {
    let form = Inline { _ in
      LazyRows(count: 40) { TextInput("Field \($0)", text: "") { _ in }.returnKey(.next) }
      ListOverlay(.bottom) { PushButton("Save") {}.rowHeight(3).rowWidth(.fill) }
    }
    let list = TestList(form, height: 20)
    try list.focus("Field 16")
    try list.submit("Field 16")
    #expect(try list.screenY(17) == 16)
    try list.resize(width: 80, height: 10)
    #expect(try list.screenY(17) == 6)
    try list.resize(width: 80, height: 20)
    #expect(try list.screenY(17) == 6)
  }

  @Test(arguments: [(60, 10.0), (51, 3)]) func aTappedRowStaysAsABarComesOrElseShows(
    id: Int, y: Double
  ) throws {
    let parcels = Inline { hooks in
      let isChoosing = hooks.state(false)
      if isChoosing.value { ListBar(.top) { TextLabel("1 chosen").rowHeight(3) } }
      LazyRows(count: 200) { TextLabel("\($0)").onSelect { isChoosing.value = true } }
    }
    let list = TestList(parcels)
    try list.scroll(to: 50, at: .top)
    try list.select(row: id)
    #expect(try list.screenY(id) + list.screen.listFrame.y == y)
  }

  @Test func aTappedHeaderStays() throws {
    let profile = Inline { hooks in
      let tab = hooks.state(0)
      TextLabel("Banner").rowHeight(10)
      ListSection("posts") {
        Each((0..<90).filter { tab.value == 1 || $0 % 3 == 2 }, id: \.self) { TextLabel("\($0)") }
      }
      .header { Segments(["Posts", "Replies"], selection: tab.value) { tab.value = $0 } }
    }
    let list = TestList(profile)
    try list.scroll(by: 1)
    try list.pick("Replies")
    #expect(list.viewport.y == 1)
  }

  @Test(arguments: ["Move down", "Move up"]) func aSectionThatIsMovedComesIntoView(title: String)
    throws
  {
    let shelves = Inline { hooks in
      let order = hooks.state([0, 1, 2])
      Each(order.value, id: \.self) { shelf in
        ListSection(header: "Shelf") { numbered(shelf * 100..<shelf * 100 + 30) }
          .onReorder(of: Int.self) { _, next in order.value = next == nil ? [0, 2, 1] : [1, 0, 2] }
      }
    }
    let list = TestList(shelves, height: 12)
    try list.scroll(toSection: 1)
    let header = try #require(list.snapshot[.header(1)])
    let action = try #require(
      list.driver.accessibility(of: header).actions.first { $0.title == title })
    try list.update { list.driver.perform(action, in: header) }
    #expect(try list.screenY(100) == (title == "Move up" ? 1 : 12))
  }

  @Test func aFooterThatIsCutOffDoesNotJumpAtAResize() throws {
    let sections = Each(0..<6, id: \.self) { section in
      ListSection { numbered(section * 10..<section * 10 + 6) }
        .header { TextLabel("Header").rowHeight(4) }.footer { TextLabel("Footer").rowHeight(4) }
        .stickyHeader().stickyFooter()
    }
    let list = TestList(sections, height: 30)
    try list.scroll(by: 25)
    try list.resize(width: 80, height: 20)
    #expect(list.viewport.y == 25)
  }

  @Test func thePlaceIsKeptWhileAStickyHeaderFillsTheScreen() throws {
    func inbox(_ ids: Range<Int>) -> some Component {
      ListSection("inbox") { numbered(ids) }.header { TextLabel("Search").rowHeight(3) }
        .stickyHeader()
    }
    let list = TestList(inbox(50..<300))
    try list.scroll(to: 150, at: .top)
    try list.resize(width: 80, height: 2)
    try list.setRoot(inbox(0..<300))
    try list.resize(width: 80, height: 24)
    #expect(try list.screenY(150) == 3)
  }

  @Test func aLoneRowStaysWhileItsNeighboursMove() throws {
    func reel(_ ids: [Int]) -> some Component {
      LazyRows(ids, id: \.self) { TextLabel("\($0)").rowHeight(.viewport(1)) }
    }
    let list = TestList(reel(Array(0..<20)))
    try list.scroll(to: 5, at: .top)
    try list.setRoot(reel([0, 1, 2, 3, 5] + (7..<20) + [4, 6]))
    #expect(try list.screenY(5) == 0)
  }

  @Test func theReaderGoesToTheNodeThatIsFolded() throws {
    let roots = (0..<60).map { root in
      File(id: root * 100, children: (1...60).map { File(id: root * 100 + $0) })
    }
    func tree(open: Set<Int>) -> some Component {
      LazyOutline(roots, children: \.children, expanded: open) { TextLabel("\($0.element.id)") }
    }
    let list = TestList(tree(open: Set(roots.map(\.id))), height: 12)
    try list.scroll(to: 2_020, at: .top)
    try list.setRoot(tree(open: []))
    #expect(try list.screenY(2_000) == 0)
  }

  @Test func aScrollFollowsItsIDInASourceAndOutlastsAButtonInABar() throws {
    let table = Table(0..<2_000)
    func records() -> some Component {
      Inline { [source = table.source] hooks in
        ListBar(.top) {
          PushButton("Go") { hooks.scroller.scroll(to: 1_500, at: .top, animated: true) }
          PushButton("Mute") {}
        }
        LazyRows(source: source) { _ in TextLabel("a") }
      }
    }
    let list = TestList(records())
    try list.press("Go")
    try list.advance(by: 0.1)
    try list.press("Mute")
    table.ids.insert(contentsOf: 9_000..<9_050, at: 700)
    try list.setRoot(records())
    try list.advance(by: 1)
    #expect(try list.screenY(1_500) == 0)
  }

  @Test func aScrollThatTheAppAsksForStopsAGlide() {
    let shelf = Inline { hooks in
      ListSection("offers", layout: .carousel(itemWidth: 100)) { numbered(0..<100) }
      TextLabel("First").onSelect { hooks.scroller.scroll(section: "offers", to: 0) }
    }
    let view = PlainView(shelf)
    view.presenter.begin(.sideways, atX: 300, y: 5)
    view.presenter.move(toX: 100, y: 5)
    view.presenter.endGesture(speed: -4_000)
    view.presenter.advance(by: 0.05)
    view.presenter.tap(.row([1, 0]))
    view.settle()
    #expect(view.presenter.driver.layout.offset(ofSection: 0) == 0)
  }

  @Test func aDraggedNodeTakesItsDescendantsAlong() throws {
    let files = [
      File(id: 1), File(id: 2, children: [File(id: 20), File(id: 21)]), File(id: 3), File(id: 4),
    ]
    let tree = ListSection("tree") {
      LazyOutline(files, children: \.children, expanded: [2]) {
        TextLabel("\($0.element.id)").rowHeight(4).reorderable()
      }
    }
    let list = TestList(tree.onDrop(of: Int.self) { _, _ in }, height: 30)
    let drag = try #require(list.driver.beginDrag(of: list.row(2)))
    for y in 6...19 { try list.update { drag.move(toX: 5, y: Double(y)) } }
    #expect(list.visibleRows.flatMap(\.texts) == ["1", "3", "2", "20", "21", "4"])
  }

  @Test func aGapDoesNotOpenBelowANestedSectionThatEndsItsParent() throws {
    let folder = ListSection("folder", footer: "3 files") {
      Each(0..<3, id: \.self) { TextLabel("\($0)").reorderable() }
      ListSection("nested") { TextLabel("Photo") }
    }
    let list = TestList(folder.onDrop(of: Int.self) { _, _ in })
    let drag = try #require(list.driver.beginDrag(of: list.row(0)))
    try list.update { drag.move(toX: 1, y: 4.5) }
    #expect(drag.path == [0, 2])
  }
}
