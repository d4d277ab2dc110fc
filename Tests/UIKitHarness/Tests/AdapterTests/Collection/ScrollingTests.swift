import RowanUIKit
import Testing
import UIKit

extension Adapters {
  @MainActor @Suite struct ScrollingTests {
    func rows(_ ids: Range<Int>) -> some Component {
      ListSection("all", header: "All") {
        Each(ids, id: \.self) {
          TextLabel("\($0) " + String(repeating: "x", count: abs($0) % 4 * 25))
        }
      }.stickyHeader()
    }

    func screenY(of id: Int, on screen: Screen) -> CGFloat? {
      screen.visible.compactMap({ screen.cell($0) }).first { $0.texts[0].hasPrefix("\(id) ") }.map {
        $0.frame.minY - screen.view.contentOffset.y
      }
    }

    @Test(arguments: [0, 60] as [CGFloat]) func theCollectionViewHoldsTheReadersPlace(
      inset: CGFloat
    )
      async
      throws
    {
      let screen = await Screen(.collection, rows(0..<2_000))
      screen.view.contentInset.top = inset
      screen.view.contentOffset.y = -inset
      await screen.settle()
      screen.view.contentOffset.y = 44_000
      await screen.settle()
      let id = try #require(
        screen.driver.layout.items(in: screen.driver.viewport).first?.row.id.value(as: Int.self))
      let y = try #require(screenY(of: id, on: screen))
      await screen.show(rows(-500..<2_000))
      #expect(screenY(of: id, on: screen) == y)
      screen.view.frame.size.width = 300
      await screen.settle()
      #expect(screenY(of: id, on: screen) == y)
      screen.view.contentOffset.y -= 250
      await screen.settle()
      #expect(screenY(of: id, on: screen) == y + 250)
      #expect(screen.header(0)?.frame.minY == screen.view.contentOffset.y + inset)
      #expect(screen.view.all(UICollectionViewCell.self).count < 14)
    }

    @Test func aThrowIsAimedAtAPageAndAStopSnapsToOne() async throws {
      let pages = Inline { hooks in
        hooks.snapToRows()
        LazyRows(count: 50) { TextLabel("\($0)").rowHeight(.viewport(1)) }
      }
      let screen = await Screen(.collection, pages)
      let view = try #require(screen.view as? UICollectionView)
      view.contentInset.top = 40
      view.contentOffset.y = -40
      await screen.settle()
      view.contentOffset.y = 250
      await screen.settle()
      #expect(view.contentOffset.y == 250)
      let target = view.collectionViewLayout.targetContentOffset(
        forProposedContentOffset: CGPoint(x: 0, y: 3_000),
        withScrollingVelocity: CGPoint(x: 0, y: 4))
      #expect(target.y == 360)
      (view.delegate?.scrollViewDidEndDecelerating(_:))?(view)
      await screen.settle()
      #expect(view.contentOffset.y == 360)
    }

    final class Listener: NSObject, UIScrollViewDelegate {
      var heard: [String] = []

      func scrollViewDidScroll(_ scrollView: UIScrollView) { heard.append("scroll") }
      func scrollViewWillBeginDragging(_ scrollView: UIScrollView) { heard.append("drag") }
      func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool { false }
    }

    @Test func theAppsScrollDelegateIsToldAndAsked() async {
      let (window, listener) = (UIWindow.shown(), Listener())
      let table = UITableView(frame: window.bounds, style: .plain)
      let grid = UICollectionView(
        frame: window.bounds, collectionViewLayout: UICollectionViewLayout())
      table.attach(rows(0..<50), scrollDelegate: listener)
      grid.attach(rows(0..<50), scrollDelegate: listener)
      let pairs: [(UIScrollView, (any UIScrollViewDelegate)?)] = [
        (table, table.delegate), (grid, grid.delegate),
      ]
      for (view, delegate) in pairs {
        window.addSubview(view)
        await window.settle()
        listener.heard = []
        (delegate?.scrollViewWillBeginDragging(_:))?(view)
        view.contentOffset.y = 100
        #expect(listener.heard.prefix(2) == ["drag", "scroll"])
        #expect((delegate?.scrollViewShouldScrollToTop(_:))?(view) == false)
      }
    }

    struct Feed: Component {
      func render(_ hooks: Hooks) -> some Component {
        let seen = hooks.state("")
        hooks.followEnd()
        return Each(0..<100, id: \.self) { id in
          TextLabel("\(id) \(seen.value)").onAppear { if id == 99 { seen.value = "seen" } }
        }
      }
    }

    @Test(arguments: ViewKind.allCases) func aChatStartsAtItsEndAndRowsAppear(kind: ViewKind) async
    {
      let screen = await Screen(kind, Feed())
      await screen.settle()
      #expect(screen.visible.last.flatMap({ screen.cell($0) })?.texts == ["99 seen"])
    }

    @Test(arguments: ViewKind.allCases) func releasingTheViewReleasesTheList(kind: ViewKind) async {
      weak var driver: ListDriver?
      do {
        let screen = await Screen(kind, rows(0..<3))
        await screen.show(rows(0..<4))
        driver = screen.driver
        screen.view.removeFromSuperview()
      }
      await UIWindow.shown().settle()
      #expect(driver == nil)
    }

    @Test(arguments: ViewKind.allCases) func aPrefetchedCellShowsAnEditThatItMissed(kind: ViewKind)
      async
    {
      func rows(_ mark: String) -> some Component {
        Each(0..<30, id: \.self) { TextLabel("\($0)\(mark)") }
      }
      let screen = await Screen(kind, rows(""))
      await screen.show(rows("!"))
      screen.view.contentOffset.y = 44
      await screen.settle()
      #expect(screen.cell(IndexPath(item: 10, section: 0))?.texts == ["10!"])
    }

    @Test func aStickyHeaderIsInPlaceAsSoonAsRowsAreAddedAbove() async {
      let screen = await Screen(.collection, rows(0..<100))
      screen.view.contentOffset.y = 500
      await screen.settle()
      screen.driver.setRoot(rows(-50..<100))
      screen.driver.flush()
      #expect(
        screen.header(0)?.frame.minY == screen.view.contentOffset.y
          && screen.view.contentOffset.y > 2_000)
    }

    @Test func rowsThatArriveDuringABounceLeaveTheOthersStill() async throws {
      func rows(_ ids: Range<Int>) -> some Component {
        LazyRows(ids, id: \.self) { TextLabel("\($0) a").scrollAnchor(true) }
      }
      let screen = await Screen(.collection, rows(0..<100))
      screen.view.contentOffset.y = -60
      screen.window.layoutIfNeeded()
      let y = try #require(screenY(of: 0, on: screen))
      await screen.show(rows(-20..<100))
      #expect(screenY(of: 0, on: screen) == y)
    }

    @Test func rowsUnderAnInsetAreMeasured() async {
      let tall = LazyRows(count: 100) { TextLabel("\($0)").height(Double(40 + 10 * $0)) }
      let screen = await Screen(.collection, TextLabel(""))
      screen.view.contentInset.bottom = 360
      await screen.settle()
      await screen.show(tall)
      #expect(screen.visible.map { screen.cell($0)?.frame.height } == [52, 62, 72, 82, 92, 102])
    }

    @Test func theAppsBackgroundLiesBehindAllAndSeparatorsUnderAStickyHeader() async throws {
      let list = ListSection(header: "A") { LazyRows(count: 30) { TextLabel("\($0)") } }
      let screen = await Screen(.collection, TextLabel(""))
      let backdrop = UILabel(frame: .zero)
      (screen.view as? UICollectionView)?.backgroundView = backdrop
      await screen.show(list.stickyHeader().background(.card).separators())
      screen.view.contentOffset.y = 300
      await screen.settle()
      let drawn = screen.view.subviews.sorted { $0.layer.zPosition < $1.layer.zPosition }
      let parts = [
        backdrop, screen.patches.first, screen.visible.last.flatMap({ screen.cell($0) }),
        screen.patches.last, screen.header(0),
      ]
      let order = try parts.map { part in
        try #require(drawn.firstIndex { $0 === part || $0 === part?.superview })
      }
      #expect(order == order.sorted() && Set(order).count == 5)
    }

    #if os(Linux)
      @Test func aChatStaysAtItsEndThroughTheKeyboard() {
        let controller = ListViewController(
          Inline {
            $0.followEnd()
            rows(0..<60)
          })
        let (window, view) = (UIWindow(frame: .zero), controller.collectionView)
        var scrolls = 0
        controller.onScroll = { _ in scrolls += 1 }
        controller.view.frame = CGRect(x: 0, y: 0, width: 320, height: 600)
        controller.view.standInSafeArea.bottom = 34
        window.addSubview(controller.view)
        for (keyboard, covered) in [(0, 34), (300, 300), (0, 34)] as [(CGFloat, CGFloat)] {
          window.standInKeyboardHeight = keyboard
          window.layoutIfNeeded()
          #expect(view.bounds.maxY - covered == view.contentSize.height)
        }
        controller.view.frame.size.height = 900
        window.layoutIfNeeded()
        #expect(
          view.bounds.maxY - 34 == view.contentSize.height && scrolls > 0
            && view.standIn.faults == [])
      }

      @Test func aLargeTitleCollapsesOnlyAsFarAsTheUserScrolls() async {
        let screen = await Screen(.collection, rows(0..<100))
        screen.view.standInSafeArea.top = 140
        await screen.settle()
        screen.view.isDragging = true
        screen.view.contentOffset.y = -130
        screen.view.standInSafeArea.top = 130
        await screen.settle()
        #expect(screen.view.contentOffset.y == -130 && screen.driver.viewport.y == 0)
      }

      @Test func aKeyboardThatWasUpFirstIsAvoidedToo() {
        let (controller, window) = (ListViewController(rows(0..<60)), UIWindow(frame: .zero))
        controller.view.frame = CGRect(x: 0, y: 0, width: 320, height: 600)
        window.standInKeyboardHeight = 200
        window.addSubview(controller.view)
        window.layoutIfNeeded()
        #expect(controller.collectionView.contentInset.bottom == 200)
      }

      @Test func aRotationKeepsThePlace() async throws {
        let screen = await Screen(.collection, rows(0..<500))
        screen.view.contentOffset.y = 2_000
        await screen.settle()
        let first = screen.driver.layout.items(in: screen.driver.viewport).first
        let id = try #require(first?.row.id.value(as: Int.self))
        let y = try #require(screenY(of: id, on: screen))
        (screen.view as? UICollectionView)?.standInRotate(to: CGSize(width: 600, height: 320))
        await screen.settle()
        #expect(screenY(of: id, on: screen) == y)
      }
    #endif
  }
}
