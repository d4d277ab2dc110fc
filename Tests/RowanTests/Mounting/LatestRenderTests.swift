import RowanTesting
import Testing

/// A view holds its update throughout, as while it animates.
@MainActor @Suite struct LatestRenderTests {
  final class BusyView: ListRenderer {
    var completion: (@MainActor () -> Void)?
    var updates: [ListUpdate] = []

    func apply(_ update: ListUpdate, completion: @escaping @MainActor () -> Void) {
      updates.append(update)
      self.completion = completion
    }
  }

  let view = BusyView()
  let log = Log()

  func mount(_ root: some Component) -> ListDriver {
    let driver = ListDriver(root)
    driver.attach(view)
    driver.resize(width: 40, height: 10)
    driver.flush()
    return driver
  }

  func finish(_ driver: ListDriver) {
    while let completion = view.completion.take() {
      completion()
      driver.flush()
    }
  }

  func texts(_ driver: ListDriver) -> [String] {
    driver.layout.items(in: driver.viewport).flatMap(\.row.texts)
  }

  struct PayButton: Element {
    let isPaying: Box<Bool>
    let pay: @MainActor () -> Void
    var body: some Element { PushButton("Pay") { pay() }.disabled(isPaying.value) }
  }

  enum Place: CaseIterable { case row, lazyRow, bar, header, body }

  @Test(arguments: Place.allCases) func aSecondTapReachesTheNewRender(place: Place) throws {
    let isPaying = Box(false)
    func pay() {
      log.lines.append("paid")
      isPaying.value = true
    }
    func button() -> AnyElement { PushButton("Pay") { pay() }.disabled(isPaying.value) }
    let driver = mount(
      Inline { _ in
        switch place {
        case .row: button()
        case .lazyRow: LazyRows(count: 1) { _ in button() }
        case .bar: ListBar(.top) { button() }
        case .header: ListSection {}.header { button() }
        case .body: PayButton(isPaying: isPaying, pay: pay)
        }
      })
    let row = try #require(
      driver.snapshot.fixedRows.first ?? driver.snapshot.sections.first?.items.first)
    for _ in 0..<2 { driver.send(.press, to: row.elements[0].id, in: row) }
    #expect(log.lines == ["paid"] && view.updates.count == 1)
    finish(driver)
    #expect(view.updates.count == 2 && driver.diagnostics.isEmpty)
  }

  @Test(arguments: Form.allCases) func anEventFollowsItsRowToTheNewRender(form: Form) {
    let store = Shelves([1, 2], [])
    let driver = mount(
      Inline { _ in
        store.sections(form) { id, section in
          TextLabel("\(id)").onSelect { log.lines.append("\(id) in \(section)") }.action("Go") {
            log.lines.append("go \(id)")
          }
        }
      })
    let rows = Array(driver.snapshot.sections[0].rows)
    store.rows = [[], [2]]
    for row in rows {
      driver.select(row)
      driver.perform(row.actions[0], in: row)
    }
    #expect(log.lines == ["2 in 1", "go 2"] && driver.diagnostics.isEmpty)
  }

  @Test(arguments: Form.lazy, [nil, 1.0]) func noClosureIsGivenADeletedID(
    form: Form, rowHeight: Double?
  ) {
    let store = Shelves(Array(0..<200))
    let driver = mount(
      Inline { _ in
        store.sections(form, rowHeight: rowHeight) { id, _ in
          let _ = log.lines += store.rows[0].contains(id) ? [] : ["\(id)"]
          TextLabel("\(id)")
        }
      })
    store.rows[0].remove(at: 23)
    driver.scroll(by: 20)
    #expect(texts(driver).prefix(3) == ["20", "21", "22"])
    finish(driver)
    #expect(log.lines == [] && texts(driver) == (20...30).filter { $0 != 23 }.map { "\($0)" })
  }

  @Test func aRowThatShowedBlankIsShownAgainIfItComesBack() {
    let store = Shelves(Array(0..<200))
    let driver = mount(Inline { _ in store.sections(.array) { id, _ in TextLabel("\(id)") } })
    store.rows[0].remove(at: 23)
    driver.scroll(by: 20)
    store.rows[0].insert(23, at: 23)
    finish(driver)
    #expect(
      view.updates[1].changeset.rows.updated.contains { $0.to == [0, 23] }
        && texts(driver).contains("23"))
  }

  @Test func aCallbackSeesWhatTheOneBeforeItDid() {
    let ids = Box([1, 2, 3])
    let driver = mount(
      Inline { _ in
        let count = ids.value.count
        Each(ids.value, id: \.self) { id in
          TextLabel("\(id)").onAppear {
            log.lines.append("\(id) of \(count)")
            ids.value.removeAll { $0 == 2 }
          }.onDisappear { log.lines.append("\(id) left") }
        }
      })
    finish(driver)
    #expect(log.lines == ["1 of 3", "3 of 2"])
  }

  @Test func aDropNamesNoRowThatHasGone() throws {
    let ids = Box([1, 2, 3, 4])
    let driver = mount(
      Inline { _ in
        ListSection { Each(ids.value, id: \.self) { TextLabel("\($0)").reorderable() } }
          .onDrop(of: Int.self) { id, next in log.lines.append("\(id) before \(next ?? 0)") }
      })
    finish(driver)
    let drag = try #require(driver.beginDrag(of: driver.snapshot.sections[0].rows[0]))
    drag.move(to: [0, 1])
    ids.value = [1, 2, 4]
    drag.drop()
    #expect(log.lines == ["1 before 4"])
  }
}
