import RowanUIKit
import Testing
import UIKit

extension Adapters {
  /// The reader's place is the same in both views.
  @MainActor @Suite struct PlaceTests {
    func rows(_ ids: some Sequence<Int>) -> some Component {
      ListSection("all") {
        LazyRows(Array(ids), id: \.self) {
          TextLabel("\($0)").height(Double(32 + abs($0) % 3 * 20))
        }
      }
      .separators()
    }

    func screen(_ kind: ViewKind) async -> Screen {
      let screen = await Screen(kind, rows(0..<100))
      for _ in 0..<5 {
        screen.view.contentOffset.y += 130
        await screen.settle()
      }
      return screen
    }

    @Test(arguments: ViewKind.allCases, [-3, -2_000, 5])
    func rowsComeAndGoAboveWithNoMoveAndNoAnimation(kind: ViewKind, first: Int) async throws {
      let screen = await screen(kind)
      let y = try #require(screen.y(of: "12"))
      await screen.show(rows(first..<100))
      #expect(screen.y(of: "12") == y)
      screen.expectCalls { $0.last != "batch" }
    }

    @Test(arguments: ViewKind.allCases) func theNextRowTakesThePlaceOfAllThatShowed(kind: ViewKind)
      async
    {
      let screen = await screen(kind)
      await screen.show(rows((0..<100).filter { !(5..<40).contains($0) }))
      #expect(screen.y(of: "40") == 0)
    }

    @Test(arguments: ViewKind.allCases) func aListAtItsTopStaysThere(kind: ViewKind) async {
      let screen = await Screen(kind, rows(0..<100))
      await screen.show(rows(-3..<100))
      #expect(screen.y(of: "-3") == 0)
      screen.view.contentOffset.y = 10
      await screen.settle()
      await screen.show(rows(-6..<100))
      #expect(screen.y(of: "-3") == -10)
    }

    @Test(arguments: ViewKind.allCases) func anEditOnScreenIsStillAnimated(kind: ViewKind) async {
      let screen = await screen(kind)
      await screen.show(rows((0..<100).filter { $0 != 13 }))
      screen.expectCalls { $0.last == "batch" }
    }
  }
}
