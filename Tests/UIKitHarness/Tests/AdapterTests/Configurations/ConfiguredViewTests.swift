import RowanUIKit
import Testing
import UIKit

extension Adapters {
  @MainActor @Suite struct ConfiguredViewTests {
    struct Tree: Equatable {
      var name: String
      var latinName: String?
    }

    func cell(for tree: Tree) -> some Element {
      ConfiguredView(value: tree, plainText: tree.name) { _ in
        var content = UIListContentConfiguration.subtitleCell()
        content.text = tree.name
        content.secondaryText = tree.latinName
        return content
      }
    }

    @Test(arguments: ViewKind.allCases) func aListCellIsMeasuredAndKeepsItsView(kind: ViewKind)
      async throws
    {
      let screen = await Screen(kind, cell(for: Tree(name: "Rowan")).id(1))
      let view = try #require(screen.view.all(UIListContentView.self).first)
      let height = view.frame.height
      await screen.show(cell(for: Tree(name: "Rowan", latinName: "Sorbus")).id(1))
      #expect(
        screen.view.all(UIListContentView.self) == [view]
          && view.texts.sorted() == ["Rowan", "Sorbus"])
      #expect(height > 0 && view.frame.height > height)
      #expect(screen.driver.snapshot[[0, 0]]?.texts == ["Rowan"])
    }

    @Test func anEqualValueIsNoUpdate() async {
      let screen = await Screen(.collection, cell(for: Tree(name: "Rowan")).id(1))
      var updates = 0
      screen.driver.observeUpdates { updates += $0.changeset.rows.updated.count }
      await screen.show(cell(for: Tree(name: "Rowan")).id(1))
      #expect(updates == 0)
    }

    @Test func theContextsIDLastsThroughAnUpdateButNotThroughRecycling() async {
      func rows(_ mark: String) -> some Component {
        LazyRows(count: 200) { _ in
          ConfiguredView(value: mark) { context in
            var content = UIListContentConfiguration.subtitleCell()
            content.text = "\(context.id)"
            return content
          }
        }
      }
      let screen = await Screen(.collection, rows("a"))
      let views = screen.view.all(UIListContentView.self)
      let ids = views.map(\.texts)
      await screen.show(rows("b"))
      #expect(views.map(\.texts) == ids && !ids.isEmpty)
      screen.view.contentOffset.y = 4_400
      await screen.settle()
      #expect(views.map(\.texts) != ids)
    }

    @Test func voiceOverReadsTheViewAndNotItsPlainText() async throws {
      let screen = await Screen(.collection, cell(for: Tree(name: "Rowan")))
      let stops = try #require(screen.view.all(RowContentView.self).first?.accessibilityElements)
      #expect(stops.map { ($0 as? UIView)?.texts } == [["Rowan"]])
    }
  }
}
