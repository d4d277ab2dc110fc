import RowanUIKit
import Testing
import UIKit

extension Adapters {
  @MainActor @Suite struct TimelineTests {
    final class Log { var lines: [String] = [] }
    let log = Log()

    var post: Row {
      Row {
        TextLabel(["Many thanks to all of ", TextRun("the bee club", link: "bees"), "!"]).onLink {
          log.lines.append($0)
        }
      }
      .onSelect {}.accessibilityHint("Opens it").accessibilityID("post").menuAction("Copy") {}
    }

    func stops(_ screen: Screen) -> [UIResponder] {
      screen.view.all(RowContentView.self).flatMap { $0.accessibilityElements ?? [] }.compactMap {
        $0 as? UIResponder
      }
    }

    @Test(arguments: ViewKind.allCases) func voiceOverStopsAtALinkUnlessTheRowIsCombined(
      kind: ViewKind
    ) async throws {
      let screen = await Screen(kind, post)
      #expect(
        stops(screen).map(\.accessibilityLabel) == [
          "Many thanks to all of the bee club!", "the bee club",
        ])
      #expect(
        stops(screen).map(\.accessibilityTraits) == [.button, .link]
          && stops(screen)[0].accessibilityHint == "Opens it")
      await screen.show(post.accessibilityCombined())
      let actions = try #require(stops(screen).last?.accessibilityCustomActions)
      #expect(stops(screen).count == 1 && actions.map(\.name) == ["the bee club", "Copy"])
      _ = actions[0].actionHandler?(actions[0])
      #expect(log.lines == ["bees"])
    }

    @Test func aRowIsOfferedAMoveOnceThatIsPossible() async {
      func queue(_ count: Int) -> some Component {
        ListSection("q") { Each(0..<count, id: \.self) { TextLabel("\($0)").reorderable() } }
          .onDrop(of: Int.self) { _, _ in }
      }
      let screen = await Screen(.collection, queue(1))
      let first = stops(screen)[0]
      #expect(first.accessibilityCustomActions?.isEmpty == true)
      await screen.show(queue(2))
      #expect(first.accessibilityCustomActions?.map(\.name) == ["Move down"])
    }

    #if os(Linux)
      @Test(arguments: ViewKind.allCases)
      func eachLineOfALinkTakesTouchesAndTheRestOfTheTextDoesNot(kind: ViewKind) async throws {
        let screen = await Screen(kind, post)
        let content = try #require(screen.view.all(RowContentView.self).first)
        let hits = [(250, 10), (20, 30), (100, 10), (200, 30)].map {
          content.hitTest(CGPoint(x: $0, y: $1), with: nil)?.gestureRecognizers?.first
        }
        #expect(hits.map { $0 != nil } == [true, true, false, false])
        hits[1]?.standInBegin(from: .zero)
        #expect(log.lines == ["bees"])
      }

      @Test(arguments: ViewKind.allCases) func aLargerTextSizeReachesTheTraits(kind: ViewKind) async
      {
        let screen = await Screen(
          kind, Inline { TextLabel("\($0.traits.textScale) \($0.traits.width)") })
        screen.view.traitOverrides.preferredContentSizeCategory = .accessibilityLarge
        await screen.settle()
        #expect(screen.cell([0, 0])?.texts == ["2.0 320.0"])
      }
    #endif
  }
}
