import RowanUIKit
import Testing
import UIKit

extension Adapters {
  @MainActor @Suite struct MotionTests {
    func rows(_ ids: [Int]) -> some Component {
      Each(ids, id: \.self) { TextLabel("\($0)").transition([.fade, .slide, .none][$0 % 3]) }
    }

    var jumper: some Component {
      Inline { hooks in
        PushButton("Go") { hooks.scroller.scroll(to: 500, at: .top, animated: true) }
        LazyRows(count: 1_000) { TextLabel("\($0)") }
      }
    }

    @Test func aTablesActionOptsOutOfTheFullSwipe() async throws {
      let row = TextLabel("a").action("Delete", allowsFullSwipe: false) {}.action(
        "Read", edge: .leading
      ) {}
      let screen = await Screen(.table, row)
      let table = try #require(screen.view as? UITableView)
      let path = IndexPath(item: 0, section: 0)
      let swipes = [
        table.trailingSwipe(at: path),
        table.leadingSwipe(at: path),
      ]
      #expect(swipes.map { $0?.performsFirstActionWithFullSwipe } == [false, true])
    }

    #if os(Linux)
      @Test(arguments: ViewKind.allCases) func eachRowHasItsOwnTransition(kind: ViewKind) async {
        let screen = await Screen(kind, rows([0, 1, 2, 9]))
        await screen.show(rows([9, 3, 4, 5]))
        #expect(
          screen.standIn.transitions.sorted() == [
            "delete 0 fade", "delete 1 left", "delete 2 none", "insert 1 fade", "insert 2 left",
            "insert 3 none",
          ])
      }

      func startScroll(_ screen: Screen) {
        screen.view.all(UIButton.self).first?.sendActions(for: .primaryActionTriggered)
        screen.driver.flush()
        screen.window.layoutIfNeeded()
        for _ in 0..<5 where CADisplayLink.standInDrawFrame() { screen.window.layoutIfNeeded() }
      }

      @Test(arguments: [false, true]) func anAnimatedScrollLandsUnlessTheUserEndsIt(isEnded: Bool)
        async
        throws
      {
        let screen = await Screen(.collection, jumper)
        let view = try #require(screen.view as? UICollectionView)
        startScroll(screen)
        let offset = view.contentOffset.y
        #expect(offset > 0 && offset < 440)
        if isEnded { view.delegate?.scrollViewWillBeginDragging(view) }
        await screen.settle()
        #expect(view.contentOffset.y == (isEnded ? offset : 22_044))
      }

      @Test func reducedMotionMakesJumpsAndPlainBatches() async {
        UIAccessibility.standInReducesMotion = true
        defer { UIAccessibility.standInReducesMotion = false }
        let screen = await Screen(.collection, jumper)
        startScroll(screen)
        #expect(screen.view.contentOffset.y == 22_044)
        let other = await Screen(.table, rows([0]))
        await other.show(rows([0, 1]))
        #expect(other.standIn.calls.last == "plain batch")
      }

      @Test func aHandleIsLiftedAtOnceAndARowIsDroppedIntoAnother() async throws {
        var dropped: [Int] = []
        let files = Each(0..<3, id: \.self) { id in
          Row {
            TextLabel("\(id)").grow()
            TextLabel("≡").dragHandle()
          }
          .reorderable().onDropInto(of: Int.self, id: Int.self) { dropped += [$0, id] }
        }
        let screen = await Screen(.collection, files)
        let presses = screen.view.gestureRecognizers?.compactMap {
          $0 as? UILongPressGestureRecognizer
        }
        let grab = try #require(presses?.first { $0.minimumPressDuration == 0 })
        #expect(presses?.contains { $0.standInBegin(from: CGPoint(x: 20, y: 22)) } == false)
        #expect(grab.standInBegin(from: CGPoint(x: 300, y: 22)))
        grab.standInSend(.changed, at: CGPoint(x: 300, y: 110))
        await screen.settle()
        let content = screen.cell(IndexPath(item: 2, section: 0))?.all(RowContentView.self).first
        #expect(content?.backgroundColor?.standInName == "tintColor at 30%")
        grab.standInSend(.ended)
        await screen.settle()
        #expect(dropped == [0, 2] && content?.backgroundColor == nil)
      }

      @Test func aChangeOfHeightAloneIsABatch() async {
        let screen = await Screen(.collection, TextLabel("a").height(40).id(1))
        await screen.show(TextLabel("b").height(40).id(1))
        #expect(screen.standIn.calls == ["reload"])
        await screen.show(TextLabel("b").height(90).id(1))
        #expect(screen.standIn.calls == ["reload", "batch"])
        #expect(screen.cell(screen.visible[0])?.frame.height == 102)
      }

      @Test func motionAsksForTheScreensFullRate() async {
        let screen = await Screen(.collection, jumper)
        startScroll(screen)
        #expect(CADisplayLink.standInRates == [120])
        await screen.settle()
      }
    #endif
  }
}
