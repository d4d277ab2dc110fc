import RowanTesting
import TestSupport
import Testing

/// A view that clamps its offset, as a real one does, and notes what it is told.
@MainActor final class PlainView: PresentedView {
  let presenter: ListPresenter
  var area = Frame(0, 0, 400, 300)
  var isOnScreen = true
  var wantsAnimatedChanges = false
  var isMotionReduced = false
  var changes: [ViewChange] = []

  init(_ root: some Component, isMirrored: Bool = false) {
    var measurer = CellMeasurer()
    measurer.metrics.minimumRowHeight = 50
    measurer.metrics.isRightToLeft = isMirrored
    presenter = ListPresenter(root, measurer: measurer)
    presenter.attach(self)
    settle()
    changes = []
  }

  func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool { isOnScreen }
  func setNeedsPlacing() {}

  func show(_ change: ViewChange) {
    changes.append(change)
    change.swap()
    area.y = change.offset ?? area.y
    change.finish()
    change.complete()
  }

  func settle() {
    for _ in 0..<500 where presenter.isAnimating { presenter.advance(by: 1 / 60) }
    presenter.driver.flush()
    area.y = presenter.synchronize(with: area)
  }

  func drawFrame() {
    presenter.advance(by: 1 / 60)
    presenter.driver.flush()
    area.y = presenter.synchronize(with: area)
  }

  func resize(height: Double) {
    area.height = height
    area.y = min(area.y, max(0, presenter.layout.height - height))
    settle()
  }

  @discardableResult func set(_ root: some Component) -> ViewChange? {
    changes = []
    presenter.driver.setRoot(root)
    settle()
    return changes.last
  }

  func slide(
    _ gesture: ListPresenter.Gesture, from: (Double, Double), to: (Double, Double),
    speed: Double = 0
  ) {
    #expect(presenter.begin(gesture, atX: from.0, y: from.1))
    presenter.move(toX: to.0, y: to.1)
    presenter.endGesture(speed: speed)
    settle()
  }
}

@MainActor @Suite struct ListPresenterTests {
  func rows(_ ids: some RandomAccessCollection<Int>, edited: Int = -1, header: String = "Rows")
    -> some Component
  {
    ListSection("rows", header: header) {
      LazyRows(ids, id: \.self) { TextLabel($0 == edited ? "edited" : "\($0)").reorderable() }
    }.stickyHeader().onDrop(of: Int.self) { _, _ in }
  }

  @Test func itChoosesAReloadABatchOrARefresh() {
    let view = PlainView(rows(0..<1))
    #expect(view.set(rows(0..<501))?.kind == .batch && view.set(rows(0..<20_000))?.kind == .reload)
    let edit = view.set(rows(0..<20_000, edited: 2, header: "New"))
    #expect(edit?.kind == .refresh && edit?.changedItems == [.header(0), .row([0, 2])])
    #expect(view.set(rows(1..<20_000, edited: 2, header: "New"))?.changedItems == [])
    view.isOnScreen = false
    #expect(view.set(rows(2..<20_000))?.kind == .reload)
  }

  @Test func theRowsOfAWholeSectionCountTowardsAReload() {
    let sections = Box([1])
    let root = Inline { _ in
      Each(sections.value, id: \.self) { count in
        ListSection { LazyRows(count: count) { TextLabel("\($0)") } }
      }
    }
    let view = PlainView(root)
    for counts in [[1, 400], [1, 400, 600], [1, 400]] {
      sections.value = counts
      view.settle()
    }
    #expect(view.changes.map(\.kind) == [.batch, .reload, .reload])
  }

  @Test func aChangedHeaderIsNamedByItsNewPath() {
    func root(_ ids: [Int], header: String) -> some Component {
      Each(ids, id: \.self) { _ in ListSection(header: header) {} }
    }
    let view = PlainView(root([1], header: "Old"))
    #expect(view.set(root([0, 1], header: "New"))?.changedItems == [.header(1)])
  }

  @Test func aReloadKeepsThePlaceAndAStickyHeaderGoesWithIt() {
    let view = PlainView(rows(0..<100))
    view.area.y = 60
    view.settle()
    let before = view.presenter.item(at: .row([0, 1])).map { $0.frame.y - view.area.y }
    #expect(view.set(rows(-9_000..<100))?.kind == .reload)
    #expect(view.presenter.item(at: .row([0, 9_001])).map { $0.frame.y - view.area.y } == before)
    #expect(view.presenter.items(in: view.area).last?.frame.y == view.area.y)
  }

  @Test func theOffsetIsAbsoluteThoughTheViewClampsItsOwn() {
    let view = PlainView(
      Inline {
        $0.followEnd()
        numbered(0..<40)
      })
    for height in [100.0, 400, 100, 300] {
      view.resize(height: height)
      #expect(view.area.maxY == view.presenter.layout.height)
    }
  }

  @Test func aBounceIsLeftAloneAndTheAppsScrollIsFollowed() {
    let view = PlainView(rows(0..<100))
    view.area.y = -40
    view.set(rows(0..<101))
    view.resize(height: 250)
    #expect(view.area.y == -40)
    view.presenter.driver.scroll(by: 120)
    view.settle()
    #expect(view.area.y == 120)
  }

  @Test(arguments: [true, false]) func aViewsOwnMoveIsNotMadeTwice(obeys: Bool) {
    let ids = Box([1, 2, 3])
    let view = PlainView(
      Inline { _ in
        ListSection(0) { Each(ids.value, id: \.self) { TextLabel("\($0)").reorderable() } }
          .onDrop(of: Int.self) { id, _ in
            if obeys { ids.value = ids.value.filter { $0 != id } + [id] }
          }
        ListSection(1) { TextLabel("refuses") }
      })
    #expect(view.presenter.destination(forMoveFrom: [0, 0], to: [1, 0]) == [0, 0])
    view.presenter.isHeld = true
    ids.value.insert(9, at: 0)
    view.settle()
    view.presenter.viewDidMoveRow(from: [0, 0], to: [0, 2])
    view.settle()
    #expect(view.changes.isEmpty)
    view.presenter.isHeld = false
    view.settle()
    #expect(
      view.changes.map(\.changeset.description) == [
        "insert row [0, 0]" + (obeys ? "" : "\nmove row [0, 2] -> [0, 1]")
      ])
  }

  @Test func aScrollThatTheViewMissedFollowsItsRow() {
    let (ids, scroller) = (Box(0..<100), Box<ListScroller?>(nil))
    let view = PlainView(
      Inline { hooks in
        let _ = scroller.value = hooks.scroller
        numbered(ids.value)
      })
    view.presenter.isHeld = true
    scroller.value?.scroll(to: 70)
    view.presenter.driver.flush()
    ids.value = -5..<100
    view.presenter.driver.flush()
    view.presenter.isHeld = false
    view.settle()
    #expect(view.changes.map { $0.scrollTarget?.path } == [[0, 75]])
    #expect(view.set(numbered(0..<99))?.scrollTarget == nil)
  }

  @Test func rowsThatComeDuringABounceMoveNothingOnScreen() {
    func history(_ ids: Range<Int>) -> some Component {
      LazyRows(ids, id: \.self) { TextLabel("\($0)").scrollAnchor(true) }
    }
    let view = PlainView(history(0..<100))
    view.area.y = -40
    view.settle()
    view.set(history(-10..<100))
    #expect(view.presenter.item(at: .row([0, 10])).map { $0.frame.y - view.area.y } == 40)
  }

  @Test(arguments: [SectionLayout.stack(), .grid(columns: 2), .masonry(columns: 2)])
  func rowsUnderTheCoveredMarginsAreMeasured(layout: SectionLayout) {
    let view = PlainView(
      ListSection(layout: layout) {
        LazyRows(count: 50_000) { TextLabel("\($0)").height(70) }
      })
    view.presenter.coveredMargins = Insets(top: 200, bottom: 400)
    view.area.y = 5_000
    view.settle()
    let whole = Frame(0, view.area.y - 200, 400, 900)
    #expect(Set(view.presenter.items(in: whole).map(\.frame.height)) == [70])
  }

  @Test func completingAChangeDoesTheStepsThatWereLeftOut() {
    final class HastyView: PresentedView {
      func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool { true }
      func setNeedsPlacing() {}
      func show(_ change: ViewChange) { change.complete() }
    }
    let (view, presenter) = (HastyView(), ListPresenter(numbered(0..<9), measurer: CellMeasurer()))
    presenter.attach(view)
    presenter.driver.flush()
    _ = presenter.synchronize(with: Frame(0, 0, 20, 4))
    #expect(presenter.snapshot.rowCount == 9 && presenter.viewport.height == 4)
  }
}
