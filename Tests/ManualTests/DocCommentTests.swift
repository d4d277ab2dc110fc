import RowanTerminal
import RowanTesting
import Testing

extension Hooks {
  func flag(file: StaticString = #fileID, line: Int = #line, column: Int = #column)
    -> StateRef<Bool>
  {
    state(false, file: file, line: line, column: column)
  }
}

/// The examples in the doc comments, where the manual does not have the same.
@MainActor @Suite struct DocCommentTests {
  struct Screen<Content: Component>: Component {
    @ComponentBuilder let content: @MainActor (Hooks) -> Content

    func render(_ hooks: Hooks) -> some Component { content(hooks) }
  }

  struct Counter: Component {
    func render(_ hooks: Hooks) -> some Component {
      let count = hooks.state(0)
      PushButton("Pressed \(count.value) times") { count.value += 1 }
    }
  }

  struct Badge: Element, Equatable {
    let count: Int
    var body: some Element { TextLabel("\(count)").bold().foreground(.red) }
  }

  let chores = [Chore(id: 1, title: "Sweep"), Chore(id: 2, title: "Mop")]

  @Test func aComponentAndAnElement() throws {
    let list = TestList(Counter())
    try list.press("Pressed 0 times")
    #expect(list.text == "  [Pressed 1 times]")
    #expect(TestList(Badge(count: 2)).text == "  2")
  }

  @Test func aHookOfYourOwn() throws {
    let screen = Screen { hooks in
      let flag = hooks.flag()
      Switch(isOn: flag.value) { flag.value = $0 }
    }
    let list = TestList(screen)
    try list.toggle()
    #expect(list.text == "  [x]")
  }

  @Test func each() throws {
    let rooms = [Room(id: "Hall", chores: chores)]
    let screen = Screen { hooks in
      Each(rooms) { room in
        let isOpen = hooks.state(true)
        PushButton(room.id) { isOpen.value.toggle() }
        if isOpen.value { Each(room.chores) { TextLabel($0.title) } }
      }
    }
    #expect(try TestList(screen).press("Hall").rows.deleted.count == 2)
  }

  @Test func lazyRows() throws {
    var finished: [Int] = []
    func finish(_ chore: Chore) { finished.append(chore.id) }
    let screen = Screen { _ in
      LazyRows(chores) { chore in
        Row {
          TextLabel(chore.title).grow()
          PushButton("Done") { finish(chore) }
        }
      }
    }
    try TestList(screen).press("Done", inRow: 2)
    #expect(finished == [2])
  }

  @Test func aSectionAndItsDrops() throws {
    var drops: [[Int?]] = []
    func move(_ id: Chore.ID, before next: Chore.ID?) { drops.append([id, next]) }
    let screen = Screen { _ in
      ListSection("today", header: "Today", layout: .grid(columns: 2)) {
        LazyRows(chores) { TextLabel($0.title).reorderable() }
      }
      .onDrop(of: Chore.ID.self) { id, next in move(id, before: next) }
    }
    try TestList(screen).drag(row: 2, toSection: "today", before: 1)
    #expect(drops == [[2, 1]])
  }

  @Test func aStack() {
    let stack = Stack(.vertical, alignment: .start) {
      TextLabel("Sweep").textRole(.headline)
      TextLabel("By Friday").foreground(.secondary)
    }
    #expect(TestList(stack).layout.height == 2)
  }

  @Test func addingARow() throws {
    let chore = Chore(id: 3, title: "Dust")
    let scrolling = Screen { hooks in
      let chores = hooks.state(self.chores)
      PushButton("Add") {
        chores.value.append(chore)
        hooks.scroller.scroll(to: chore.id)
      }
      Each(chores.value) { TextLabel($0.title) }
    }
    let short = TestList(scrolling, height: 1)
    try short.press("Add")
    #expect(short.viewport.y == 3)

    let focusing = Screen { hooks in
      let chores = hooks.state(self.chores)
      PushButton("Add") {
        chores.value.append(chore)
        hooks.focus.move(to: chore.id)
      }
      LazyRows(chores.value) { _ in
        let draft = hooks.rowState("")
        TextInput("Note", text: draft.value) { draft.value = $0 }
      }
    }
    let list = TestList(focusing)
    try list.press("Add")
    #expect(list.focusedRow?.value() == 3)
  }

  @Test func tints() {
    let highlight = Tint.accent.opacity(0.15)
    let paper = Tint(light: .white, dark: Tint(red: 30, green: 30, blue: 34))
    #expect(highlight.named == .accent && paper.resolved(isDark: true).blue == 34)
  }

  @Test func aProgram() {
    let total = Program(model: 0) { (amount: Int, total: inout Int) in
      total += amount
      return .none
    }
    total.send(5)
    #expect(total.model == 5)
  }

  @Test func snapshotsAndLayouts() {
    let old = ListSnapshot(ChoreList(initial: chores))
    let new = ListSnapshot(ChoreList(initial: [chores[1]]))
    let changeset = Changeset(from: old, to: new)
    #expect(changeset.description == "delete row [0, 0]")

    let layout = ListLayout(ListSnapshot(ChoreList(initial: chores)), width: 40)
    let frame = layout.frame(of: RowPath(section: 0, row: 1))
    #expect(frame == Frame(x: 0, y: 2, width: 40, height: 1))
  }

  @Test func aDriver() {
    let renderer = PrintingRenderer()
    let driver = ListDriver(ChoreList(initial: chores))
    driver.attach(renderer)
    driver.resize(width: 80, height: 24)
    driver.flush()
    #expect(renderer.lines == ["insert section 0\ninsert section 1"])
  }

  @Test func aPresenter() {
    let presenter = ListPresenter(ChoreList(initial: chores), measurer: CellMeasurer())
    let view = DrawnView(presenter: presenter)
    presenter.attach(view)
    presenter.driver.flush()
    view.place()
    #expect(view.drawn == [["Open"], ["Sweep", "Done"]])
  }

  @Test func aTestList() throws {
    let list = TestList(ChoreList(initial: chores), width: 40)
    let changeset = try list.press("Done", inRow: 2)
    #expect(changeset.rows.moved.first?.to == RowPath(section: 1, row: 0))
  }

  /// Swift 6.0 crashes on this closure inside the attribute.
  nonisolated static let withoutATerminal = ConditionTrait.enabled {
    await !TerminalList.isAvailable
  }

  @Test(withoutATerminal) func aTerminalListNeedsATerminal() async {
    await #expect(throws: TerminalList.UnavailableError.self) {
      try await TerminalList(ChoreList(initial: chores)).run()
    }
  }

  final class DrawnView: PresentedView {
    let presenter: ListPresenter
    var area = Frame(x: 0, y: 0, width: 40, height: 2)
    var drawn: [[String]] = []

    init(presenter: ListPresenter) { self.presenter = presenter }

    func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool { false }

    func setNeedsPlacing() {}

    func show(_ change: ViewChange) {
      change.swap()
      change.finish()
      change.complete()
    }

    func place() {
      area.y = presenter.synchronize(with: area)
      for item in presenter.items(in: area) { draw(item.row, in: item.frame) }
    }

    func draw(_ row: SnapshotRow, in frame: Frame) { drawn.append(row.texts) }
  }

  @Test func aCarouselLoadsMore() {
    final class Store {
      var pages = 0
      func loadMore() { pages += 1 }
    }
    struct Offer: Identifiable, Equatable { let id: Int }
    struct OfferCard: Element {
      let offer: Offer
      init(_ offer: Offer) { self.offer = offer }
      var body: some Element { TextLabel("Offer \(offer.id)") }
    }
    let (store, offers) = (Store(), [Offer(id: 1)])
    _ = TestList(
      ListSection("offers", layout: .carousel(itemWidth: 200)) {
        LazyRows(offers) { OfferCard($0) }
      }
      .onNearEnd { store.loadMore() })
    #expect(store.pages == 1)
  }

  @Test func aDebounceTakesNoTimeInATest() async throws {
    struct Search: Component {
      func search(_ query: String) -> String { "Results for \(query)" }

      func render(_ hooks: Hooks) -> some Component {
        let (query, results) = (hooks.state("ash"), hooks.state(""))
        hooks.task(id: query.value) {
          guard (try? await ListClock.sleep(for: .milliseconds(300))) != nil else { return }
          results.value = search(query.value)
        }
        TextLabel(results.value)
      }
    }
    let list = TestList(Search())
    try await list.settle()
    try list.expectEdits(#"update "Results for ash""#)
  }
}
