import RowanUIKit
import Testing
import UIKit

@MainActor @Suite struct ScrollingTests {
  func rows(_ ids: Range<Int>) -> some Component {
    ListSection("all", header: "All") {
      Each(ids, id: \.self) {
        TextLabel("\($0) " + String(repeating: "x", count: abs($0) % 4 * 25))
      }
    }.stickyHeader()
  }

  func screenY(of id: Int, on screen: Screen) -> CGFloat? {
    screen.visible.compactMap(screen.cell).first { $0.texts[0].hasPrefix("\(id) ") }.map {
      $0.frame.minY - screen.view.contentOffset.y
    }
  }

  @Test(arguments: [0, 60] as [CGFloat]) func theCollectionViewHoldsTheReadersPlace(inset: CGFloat)
    throws
  {
    let screen = Screen(.collection, rows(0..<2_000))
    screen.view.contentInset.top = inset
    screen.view.contentOffset.y = -inset
    screen.settle()
    screen.view.contentOffset.y = 44_000
    screen.settle()
    let id = try #require(
      screen.driver.layout.items(in: screen.driver.viewport).first?.row.id.value(as: Int.self))
    let y = try #require(screenY(of: id, on: screen))
    screen.show(rows(-500..<2_000))
    #expect(screenY(of: id, on: screen) == y)
    screen.view.frame.size.width = 300
    screen.settle()
    #expect(screenY(of: id, on: screen) == y)
    screen.view.contentOffset.y -= 250
    screen.settle()
    #expect(screenY(of: id, on: screen) == y + 250)
    #expect(screen.header(0)?.frame.minY == screen.view.contentOffset.y + inset)
    #expect(screen.view.all(UICollectionViewCell.self).count < 14)
  }

  @Test func aThrowIsAimedAtAPageAndAStopSnapsToOne() throws {
    let pages = Inline { hooks in
      hooks.snapToRows()
      LazyRows(count: 50) { TextLabel("\($0)").rowHeight(.viewport(1)) }
    }
    let screen = Screen(.collection, pages)
    let view = try #require(screen.view as? UICollectionView)
    view.contentInset.top = 40
    view.contentOffset.y = -40
    screen.settle()
    view.contentOffset.y = 250
    screen.settle()
    #expect(view.contentOffset.y == 250)
    let target = view.collectionViewLayout.targetContentOffset(
      forProposedContentOffset: CGPoint(x: 0, y: 3_000), withScrollingVelocity: CGPoint(x: 0, y: 4))
    #expect(target.y == 360)
    view.delegate?.scrollViewDidEndDecelerating(view)
    screen.settle()
    #expect(view.contentOffset.y == 360)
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

  @Test(arguments: ViewKind.allCases) func aChatStartsAtItsEndAndRowsAppear(kind: ViewKind) async {
    let screen = Screen(kind, Feed())
    await Task {}.value
    screen.settle()
    #expect(screen.visible.last.flatMap(screen.cell)?.texts == ["99 seen"])
  }

  @Test(arguments: ViewKind.allCases) func releasingTheViewReleasesTheList(kind: ViewKind) {
    weak var driver: ListDriver?
    do {
      let screen = Screen(kind, rows(0..<3))
      screen.show(rows(0..<4))
      driver = screen.driver
    }
    #expect(driver == nil)
  }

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
      view.bounds.maxY - 34 == view.contentSize.height && scrolls > 0 && view.standIn.faults == [])
  }

  @Test(arguments: ViewKind.allCases) func aPrefetchedCellShowsAnEditThatItMissed(kind: ViewKind) {
    func rows(_ mark: String) -> some Component {
      Each(0..<30, id: \.self) { TextLabel("\($0)\(mark)") }
    }
    let screen = Screen(kind, rows(""))
    screen.show(rows("!"))
    screen.view.contentOffset.y = 44
    screen.settle()
    #expect(screen.cell(IndexPath(item: 10, section: 0))?.texts == ["10!"])
  }

  @Test func aStickyHeaderIsInPlaceAsSoonAsRowsAreAddedAbove() {
    let screen = Screen(.collection, rows(0..<100))
    screen.view.contentOffset.y = 500
    screen.settle()
    screen.driver.setRoot(rows(-50..<100))
    screen.driver.flush()
    #expect(
      screen.header(0)?.frame.minY == screen.view.contentOffset.y
        && screen.view.contentOffset.y > 2_000)
  }

  @Test func aLargeTitleCollapsesOnlyAsFarAsTheUserScrolls() {
    let screen = Screen(.collection, rows(0..<100))
    screen.view.standInSafeArea.top = 140
    screen.settle()
    screen.view.isDragging = true
    screen.view.contentOffset.y = -130
    screen.view.standInSafeArea.top = 130
    screen.settle()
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
}
