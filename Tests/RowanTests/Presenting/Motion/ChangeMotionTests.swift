import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct ChangeMotionTests {
  let log = Log()

  func rows(
    _ ids: some RandomAccessCollection<Int>, tall: Int? = nil, transition: RowTransition = .fade
  )
    -> some Component
  {
    ListSection("rows") {
      LazyRows(ids, id: \.self) { id in
        TextLabel("\(id)").rowHeight(id == tall ? 30 : 10).transition(transition)
          .onSelect { log.lines.append("\(id)") }
      }
    }
    .background(.card).separators()
  }

  func list(_ root: some Component) -> TestList {
    let list = TestList(root, width: 100, height: 100)
    list.animatesChanges = true
    return list
  }

  /// Where each item is on screen, by its text.
  func screen(_ list: TestList) -> [String: Frame] {
    let pairs = list.shownItems.map { item in
      var frame = item.frame
      frame.y -= list.viewport.y
      return ((item.leavingID == nil ? "" : "leaving ") + item.row.texts[0], frame)
    }
    return Dictionary(pairs) { first, _ in first }
  }

  @Test func aTestSeesTheEndAtOnceUnlessItAsks() throws {
    let list = TestList(rows([0, 1]))
    try list.setRoot(rows([1, 0]))
    #expect(try !list.isAnimating && list.shownFrame(ofRow: 0).y == 10)
  }

  @Test func aMoveGlidesAndAnUpdateInMidFlightGoesOnFromThere() throws {
    let list = list(rows([0, 1, 2, 3]))
    try list.setRoot(rows([1, 2, 3, 0]))
    #expect(try list.shownFrame(ofRow: 0).y == 0 && list.frame(ofRow: 0).y == 30)
    try list.advance(by: 0.1)
    let before = screen(list)
    #expect((15..<30).contains(before["0"]?.y ?? 0))
    try list.setRoot(rows([1, 0, 3, 2]))
    #expect(screen(list).allSatisfy { abs($1.y - (before[$0]?.y ?? -9)) < 1e-9 })
    try list.advance(by: .infinity)
    #expect(!list.isAnimating && screen(list)["0"]?.y == 10)
  }

  @Test(arguments: [RowTransition.fade, .slide, .none])
  func rowsComeAndGoByTheirTransition(transition: RowTransition) throws {
    let list = list(rows([0, 1, 2], transition: transition))
    try list.setRoot(rows([0, 2, 3], transition: transition))
    try list.advance(by: 0.1)
    let items = list.shownItems.filter { ["1", "3"].contains($0.row.texts[0]) }
    #expect(items.map(\.row.texts[0]) == (transition == .none ? ["3"] : ["1", "3"]))
    #expect(items.allSatisfy { (0.1..<0.9).contains($0.opacity) == (transition != .none) })
    #expect(items.allSatisfy { ($0.frame.x < 0) == (transition == .slide) })
    #expect((10.1..<20).contains(screen(list)["2"]?.y ?? 0))
  }

  @Test func heightsAndDecorationsChangeInStep() throws {
    let view = PlainView(rows(0..<3))
    view.wantsAnimatedChanges = true
    view.presenter.driver.setRoot(rows(0..<3, tall: 1))
    var heights: [Double] = []
    repeat {
      view.drawFrame()
      let frames = view.presenter.items(in: view.area).map(\.frame)
      let decorations = view.presenter.decorations(in: view.area).map(\.frame.maxY)
      let edges = zip(
        [frames[2].maxY, frames[0].maxY, frames[1].maxY, frames[1].maxY],
        decorations + [frames[2].y])
      #expect(decorations.count == 3 && edges.allSatisfy { abs($0 - $1) < 1e-9 })
      heights.append(frames[1].height)
    } while view.presenter.isAnimating
    #expect(
      heights == heights.sorted() && heights.first == 10 && heights.last == 30 && heights.count > 10
    )
  }

  @Test func aRowFromFarAwayCrossesTheNearestEdgeAndTheAnchorStaysStill() throws {
    var ids = RowArray(0..<100_000)
    let list = list(rows(ids))
    try list.scroll(to: 50_000, at: .top)
    ids.insert(ids.remove(at: 7), at: 50_003)
    ids.append(ids.remove(at: 50_006))
    try list.setRoot(rows(ids))
    #expect(screen(list)["7"]?.y == -10 && screen(list)["50006"]?.y == 60)
    while list.isAnimating {
      #expect(screen(list)["50000"]?.y == 0 && list.shownItems.count < 14)
      #expect(screen(list).values.allSatisfy { (-10...100).contains($0.y) })
      try list.advance(by: 0.05)
    }
    #expect(screen(list)["7"]?.y == 40 && screen(list)["50006"] == nil)
  }

  @Test func rowsThatCloseAGapComeInTogether() throws {
    let list = list(rows(0..<1_000))
    try list.setRoot(rows([0] + (900..<1_000)))
    #expect((900..<909).map { screen(list)["\($0)"]?.y } == (0..<9).map { 100 + 10 * Double($0) })
  }

  @Test func aTapGoesToTheModelsRowAndNeverToOneThatIsLeaving() {
    let view = PlainView(rows(0..<3))
    view.wantsAnimatedChanges = true
    view.presenter.driver.setRoot(rows([0, 2]))
    view.drawFrame()
    #expect(view.presenter.leavingItems.map(\.frame.y) == [10])
    for y in [15.0, 25] { view.presenter.tap(atX: 1, y: y) }
    #expect(log.take() == ["2"])
  }

  @Test func reducedMotionOrARequestTurnsItOff() {
    let view = PlainView(rows(0..<3))
    view.wantsAnimatedChanges = true
    withListAnimation(false) { view.presenter.driver.setRoot(rows(1..<3)) }
    view.drawFrame()
    #expect(!view.presenter.isAnimating)
    view.isMotionReduced = true
    view.presenter.driver.setRoot(rows(0..<3))
    view.drawFrame()
    #expect(!view.presenter.isAnimating && view.changes.map(\.isAnimated) == [false, false])
  }

  @Test func aDroppedRowGlidesFromThePointer() {
    let view = PlainView(TextLabel("a").reorderable())
    view.wantsAnimatedChanges = true
    view.presenter.begin(.lift, atX: 9, y: 9)
    view.presenter.move(toX: 9, y: 209)
    view.presenter.endGesture()
    view.drawFrame()
    #expect((100..<200).contains(view.presenter.items(in: view.area)[0].frame.y))
  }

  @Test(arguments: PointerTests.layouts.indices) func noUpdateMakesAnythingOnScreenJump(layout: Int)
    throws
  {
    var random = SeededGenerator(seed: layout)
    var ids = Array(0..<60)
    func wall() -> some Component {
      ListSection("wall", header: "wall", layout: PointerTests.layouts[layout]) {
        LazyRows(ids, id: \.self) { TextLabel("\($0)").rowHeight(Double(20 + $0 * 7 % 30)) }
      }
      .stickyHeader()
    }
    let list = TestList(wall(), width: 300, height: 200)
    list.animatesChanges = true
    try list.scroll(by: 150)
    for step in 0..<40 {
      let before = screen(list).filter { $1.maxY > 0 && $1.y < 200 && $1.x < 300 && $1.maxX > 0 }
      let moved = ids.remove(at: .random(in: 0..<30, using: &random))
      ids.insert(step % 3 == 0 ? 100 + step : moved, at: .random(in: 0..<59, using: &random))
      try list.setRoot(wall())
      let after = screen(list)
      for (text, old) in before {
        let new = try #require(after[text] ?? after["leaving " + text], "\(text) at step \(step)")
        #expect(abs(new.y - old.y) + abs(new.x - old.x) + abs(new.height - old.height) < 1e-6)
      }
      try list.advance(by: .random(in: 0..<0.2, using: &random))
    }
  }

  @Test func aLiveFeedAnimatesOnlyWhatShows() throws {
    func feed(_ count: Int) -> some Component {
      Inline { hooks in
        hooks.followEnd()
        rows(0..<count)
      }
    }
    let list = list(feed(10))
    for count in 11..<70 {
      try list.setRoot(feed(count))
      try list.advance(by: 0.1)
      #expect(list.shownItems.count < 16)
    }
  }

  @Test func aRowOnItsWayToAFarPlaceIgnoresWhatMovesThatPlace() throws {
    var ids = Array(0..<1_000)
    let list = list(rows(ids))
    ids.append(ids.remove(at: 5))
    try list.setRoot(rows(ids))
    try list.advance(by: 0.05)
    let y = try #require(screen(list)["5"]?.y)
    ids.insert(contentsOf: 2_000..<2_100, at: 500)
    try list.update { withListAnimation(false) { list.driver.setRoot(rows(ids)) } }
    #expect(y > 50 && y < 100 && abs((screen(list)["5"]?.y ?? 0) - y) < 1e-9)
  }

  @Test func aRowThatComesBackWhileItLeavesTurnsRound() throws {
    let list = list(rows([0, 1], transition: .slide))
    try list.setRoot(rows([0], transition: .slide))
    try list.advance(by: 0.05)
    let leaving = try #require(screen(list)["leaving 1"])
    try list.setRoot(rows([0, 1], transition: .slide))
    #expect(screen(list)["1"] == leaving && screen(list)["leaving 1"] == nil)
  }

  @Test func aHeldRowThatIsDeletedLeavesFromUnderThePointer() {
    func cards(_ ids: Range<Int>) -> some Component {
      ListSection { Each(ids, id: \.self) { TextLabel("\($0)").reorderable() } }
        .onDrop(of: Int.self) { _, _ in }
    }
    let view = PlainView(cards(0..<3))
    view.wantsAnimatedChanges = true
    view.presenter.begin(.lift, atX: 10, y: 10)
    view.presenter.move(toX: 200, y: 20)
    view.drawFrame()
    view.presenter.driver.setRoot(cards(1..<3))
    view.presenter.driver.flush()
    #expect(view.presenter.leavingItems.map(\.frame) == [Frame(190, 10, 400, 50)])
  }
}
