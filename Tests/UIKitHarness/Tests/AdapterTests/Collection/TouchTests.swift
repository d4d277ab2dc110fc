#if os(Linux)
  import RowanUIKit
  import Testing
  import UIKit

  extension Adapters {
    @MainActor @Suite struct TouchTests {
      @Test(arguments: ViewKind.allCases) func aFingerThatRestsOnATappableElementScrolls(
        kind: ViewKind
      ) async {
        let link = TextLabel([TextRun("A link", link: "a")]).onLink { _ in }
        let screen = await Screen(
          kind,
          Inline { _ in
            TextLabel("A bubble").onTap {}
            link
          })
        #expect(screen.view.standInScrolls(afterRestingAt: CGPoint(x: 20, y: 22)))
        #expect(screen.view.standInScrolls(afterRestingAt: CGPoint(x: 20, y: 66)))
      }

      @Test func soDoesOneOnAButtonOfAController() async {
        let (window, controller) = (UIWindow.shown(), ListViewController(PushButton("Send") {}))
        window.rootViewController = controller
        await window.settle()
        #expect(controller.collectionView.hitTest(CGPoint(x: 20, y: 22), with: nil) is UIButton)
        #expect(controller.collectionView.standInScrolls(afterRestingAt: CGPoint(x: 20, y: 22)))
      }

      #if compiler(>=6.2)
        @Test func aSwipeOfARowComesBeforeGoingBackFromTheContent() async throws {
          let controller = ListViewController(TextLabel("A").action("Read", edge: .leading) {})
          let navigation = UINavigationController(nibName: nil, bundle: nil)
          navigation.viewControllers = [controller]
          let back = try #require(navigation.interactiveContentPopGestureRecognizer)
          let first = (controller.collectionView.gestureRecognizers ?? []).filter {
            $0.delegate?.gestureRecognizer($0, shouldBeRequiredToFailBy: back) == true
          }
          #expect(first.count == 1 && first.first is UIPanGestureRecognizer)
        }
      #endif

      @Test func aTopBarLeavesTheLargeTitleInSight() async {
        let screen = await Screen(
          .collection,
          Inline { _ in
            ListBar(.top) { TextLabel("Search") }
            TextLabel("A")
          })
        screen.view.standInSafeArea.top = 140
        await screen.settle()
        let covers = screen.window.subviews.filter { $0 !== screen.view }.flatMap(\.subviews)
        #expect(covers.filter { !$0.isHidden }.map(\.frame.minY).min() == 140)
      }
    }
  }
#endif
