#if os(Linux)
  import RowanUIKit
  import Testing
  import UIKit

  extension Adapters {
    /// The view moves by itself in these.
    @MainActor @Suite struct FlingTests {
      final class Log {
        var appeared: [Int] = []
        var scroller: ListScroller?
      }

      let log = Log()

      func rows(_ ids: Range<Int>) -> some Component {
        Inline { hooks in
          let _ = log.scroller = hooks.scroller
          LazyRows(ids, id: \.self) { id in
            TextLabel("\(id)").height(Double(32 + id % 3 * 20)).onAppear { log.appeared.append(id) }
          }
        }
      }

      func drawFrame(of screen: Screen) {
        CADisplayLink.standInDrawFrame()
        screen.window.layoutIfNeeded()
      }

      @Test(arguments: [false, true]) func aScrollThatTheAppAsksForEndsAFling(isAnimated: Bool)
        async
      {
        let screen = await Screen(.collection, rows(0..<500))
        screen.view.standInFling(speed: 30)
        drawFrame(of: screen)
        log.scroller?.scroll(to: 300, at: .top, animated: isAnimated)
        await screen.settle()
        #expect(screen.y(of: "300") == 0)
      }

      @Test func aScrollThroughTheDriverEndsAFling() async {
        let screen = await Screen(.collection, rows(0..<500))
        screen.view.standInFling(speed: 30)
        drawFrame(of: screen)
        screen.driver.scroll(to: .row([0, 300]), at: .top)
        await screen.settle()
        #expect(screen.y(of: "300") == 0)
      }

      @Test(arguments: ViewKind.allCases) func aFlingGoesOnThroughRowsThatComeAbove(kind: ViewKind)
        async throws
      {
        let screen = await Screen(kind, rows(100..<500))
        log.scroller?.scroll(to: 300, at: .top)
        await screen.settle()
        screen.view.standInFling(speed: -20)
        drawFrame(of: screen)
        screen.driver.setRoot(rows(50..<500))
        screen.driver.flush()
        screen.window.layoutIfNeeded()
        #expect(screen.y(of: "300") == 20)
        drawFrame(of: screen)
        #expect(screen.y(of: "300") == 39 && screen.view.isDecelerating)
        await screen.settle()
      }

      @Test func anAnimatedScrollOfTheViewsOwnStartsWhereTheReaderIs() async {
        let screen = await Screen(.collection, rows(0..<500))
        log.scroller?.scroll(to: 300, at: .top)
        await screen.settle()
        log.appeared = []
        screen.view.setContentOffset(.zero, animated: true)
        screen.window.layoutIfNeeded()
        #expect(log.appeared == [] && screen.y(of: "300") == 0)
        await screen.settle()
        #expect(screen.y(of: "0") == 0)
      }
    }
  }
#endif
