import RowanTesting
import Testing

@MainActor @Suite struct GestureTests {
  let log = Log()

  func mail(_ ids: Range<Int>) -> some Component {
    Each(ids, id: \.self) { id in
      TextLabel("\(id)").onSelect { log.lines.append("select \(id)") }
        .action("Delete") { log.lines.append("delete \(id)") }.action("Pin") {
          log.lines.append("pin \(id)")
        }
        .action("Read", edge: .leading) { log.lines.append("read \(id)") }
    }
  }

  func buttons(_ view: PlainView) -> [String] {
    view.presenter.items(in: view.area).flatMap { item in
      item.buttons.map { "\(item.row.id) \($0.action.title) \(Int($0.frame.x))" }
    }
  }

  @Test func aSwipeOpensFollowsItsRowAndRunsAnAction() throws {
    let view = PlainView(mail(0..<20))
    view.slide(.sideways, from: (300, 60), to: (280, 60))
    #expect(buttons(view) == [])
    view.slide(.sideways, from: (300, 60), to: (280, 60), speed: -600)
    view.set(mail(-1..<20))
    #expect(buttons(view) == ["1 Delete 324", "1 Pin 248"])
    view.presenter.press(try #require(view.presenter.item(at: .row([0, 2]))?.buttons.last))
    view.settle()
    view.slide(.sideways, from: (10, 100), to: (300, 100))
    #expect(log.take() == ["pin 1", "read 1"] && buttons(view) == [])
  }

  @Test func aTapAScrollOrItsRowsGoingClosesIt() {
    let view = PlainView(mail(0..<20), isMirrored: true)
    let closers: [() -> Void] = [
      { view.presenter.tap(.row([0, 3])) }, { view.area.y += 1 }, { view.set(mail(2..<20)) },
    ]
    for close in closers {
      view.slide(.sideways, from: (300, 60), to: (200, 60))
      #expect(buttons(view) == ["1 Read 324"])
      close()
      view.settle()
      view.settle()
      #expect(buttons(view) == [])
    }
    view.presenter.tap(.row([0, 0]))
    #expect(log.take() == ["select 2"])
  }

  @Test func anActionOptsOutOfTheFullSwipe() {
    let view = PlainView(
      TextLabel("a").action("Delete", allowsFullSwipe: false) { log.lines.append("delete") })
    view.slide(.sideways, from: (390, 10), to: (10, 10))
    #expect(log.take() == [] && view.presenter.items(in: view.area)[0].swipeOffset == -76)
  }

  @Test func anyOtherTouchClosesItAndSoDoesCode() {
    let close = Box<() -> Void>({})
    let view = PlainView(
      Inline { hooks in
        hooks.effect { close.value = { hooks.swipe.close() } }
        hooks.onRefresh {}
        mail(0..<3)
        ListBar(.bottom) {
          Switch(isOn: false) { _ in }
          TextInput("Search", text: "") { _ in }
        }
      })
    func send(_ event: ElementEvent, toBar index: Int) {
      let row = view.presenter.fixedItems[index].row
      view.presenter.driver.send(event, to: row.elements[0].id, in: row)
    }
    let closers: [() -> Void] = [
      { send(.toggle(true), toBar: 0) }, { send(.focus(true), toBar: 1) }, { close.value() },
      { view.presenter.tap(atX: 9, y: 180) }, { view.slide(.pull, from: (9, 9), to: (9, 20)) },
    ]
    for close in closers {
      view.slide(.sideways, from: (300, 60), to: (180, 60))
      #expect(buttons(view).count == 2)
      close()
      view.presenter.driver.flush()
      view.settle()
      #expect(buttons(view) == [] && log.take() == [])
    }
  }

  @Test(arguments: [false, true]) func aCarouselFollowsThePointerAndGlidesToRest(snaps: Bool) {
    let view = PlainView(
      ListSection(0, layout: .carousel(itemWidth: 150, snaps: snaps)) { mail(0..<30) })
    #expect(view.presenter.begin(.sideways, atX: 300, y: 10))
    for x in [290.5, 281, 260] { view.presenter.move(toX: x, y: 10) }
    #expect(view.presenter.driver.layout.offset(ofSection: 0) == 40)
    view.presenter.endGesture(speed: -800)
    view.presenter.advance(by: 1 / 60)
    #expect((41..<100).contains(view.presenter.driver.layout.offset(ofSection: 0) ?? 0))
    view.settle()
    #expect(
      view.presenter.layout.offset(ofSection: 0) == (snaps ? 300 : 240)
        && !view.presenter.isAnimating)
    #expect(!view.presenter.accepts(.sideways, atX: 10, y: 200))
  }

  @Test func aLiftedRowFollowsThePointerAndLetsGoIfItIsRemoved() {
    func list(_ ids: Range<Int>) -> some Component {
      ListSection(0) { Each(ids, id: \.self) { TextLabel("\($0)").reorderable() } }
        .onDrop(of: Int.self) { log.lines.append("\($0) before \($1 ?? -1)") }
    }
    let view = PlainView(list(0..<5))
    view.slide(.lift, from: (20, 10), to: (20, 120))
    #expect(view.presenter.begin(.lift, atX: 20, y: 10))
    view.presenter.move(toX: 25, y: 170)
    let lifted = view.presenter.items(in: view.area).last
    #expect(
      lifted?.isLifted == true && lifted?.frame == Frame(5, 160, 400, 50)
        && lifted?.row.path == .row([0, 3]))
    view.set(list(1..<5))
    view.presenter.endGesture()
    #expect(log.take() == ["0 before 3"] && !view.presenter.isAnimating)
  }

  @Test func aPullRestsUntilTheRefreshEnds() async {
    let view = PlainView(
      Inline {
        $0.onRefresh { log.lines.append("refresh") }
        numbered(0..<3)
      })
    view.slide(.pull, from: (9, 10), to: (9, 60))
    #expect(!view.presenter.driver.isRefreshing && view.presenter.pullDistance == 0)
    view.slide(.pull, from: (9, 10), to: (9, 200))
    #expect(view.presenter.pullDistance == 56 && !view.presenter.accepts(.pull, atX: 9, y: 9))
    while view.presenter.driver.isRefreshing { await Task.yield() }
    view.settle()
    #expect(view.presenter.pullDistance == 0 && log.take() == ["refresh"])
  }

  @Test(arguments: [Double.infinity, -.infinity, .nan]) func noGestureBeginsNowhere(place: Double) {
    let view = PlainView(
      Inline { hooks in
        hooks.onRefresh {}
        mail(0..<20)
      })
    for gesture in [ListPresenter.Gesture.pull, .sideways, .lift] {
      #expect(!view.presenter.begin(gesture, atX: 0, y: place))
      #expect(!view.presenter.begin(gesture, atX: place, y: 0))
    }
  }

  @Test(arguments: [false, true]) func aSidewaysMoveThatWouldMoveNothingIsRefused(isMirrored: Bool)
  {
    let root = Inline { _ in
      TextLabel("row").action("Delete") {}
      ListSection(layout: .carousel(itemWidth: 300)) {
        Each(0..<3, id: \.self) { TextLabel("\($0)") }
      }
    }
    let view = PlainView(root, isMirrored: isMirrored)
    func ways(atY y: Double) -> [Bool] {
      [true, false].map {
        view.presenter.acceptsSideways(atX: 200, y: y, isToRight: $0 != isMirrored)
      }
    }
    #expect(ways(atY: 10) == [false, true] && ways(atY: 60) == [false, true])
    view.slide(.sideways, from: (200, 10), to: (isMirrored ? 270 : 130, 10))
    #expect(ways(atY: 10) == [true, true])
    view.presenter.driver.scroll(section: 1, by: 9_999)
    view.settle()
    #expect(ways(atY: 60) == [true, false])
  }
}
