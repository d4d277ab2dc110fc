import RowanUIKit
import Testing
import UIKit

extension Adapters {
  @MainActor @Suite struct NativeViewTests {
    struct Tree: NativeElement {
      let id: Int
      var plainText: String? { "Tree \(id)" }
    }

    final class TreeCell: UICollectionViewCell, NativeView {
      var id: Int?
      /// Whether it was ever given a tree while it still had another.
      var wasStale = false

      override var intrinsicContentSize: CGSize { CGSize(width: 100, height: 32) }

      override func prepareForReuse() {
        super.prepareForReuse()
        id = nil
      }
    }

    var registry: ViewRegistry {
      var registry = ViewRegistry()
      registry.register(Tree.self) {
        TreeCell(frame: .zero)
      } update: { (cell: TreeCell, tree) in
        if let old = cell.id, old != tree.id { cell.wasStale = true }
        cell.id = tree.id
      }
      return registry
    }

    func trees(selecting selected: Int) -> some Component {
      LazyRows(count: 100) { Tree(id: $0).onSelect {}.selected($0 == selected) }
    }

    func highlight(_ cell: UIView?, _ isHighlighted: Bool) {
      (cell as? UICollectionViewCell)?.isHighlighted = isHighlighted
      (cell as? UITableViewCell)?.setHighlighted(isHighlighted, animated: false)
    }

    @Test(arguments: ViewKind.allCases) func aCellOfTheAppsHearsAboutItsRow(kind: ViewKind) async {
      let screen = await Screen(kind, trees(selecting: 1), registry: registry)
      func ids(_ isWanted: (TreeCell) -> Bool) -> [Int?] {
        screen.view.all(TreeCell.self).filter(isWanted).map(\.id)
      }
      highlight(screen.cell([0, 2]), true)
      await screen.settle()
      #expect(ids(\.isSelected) == [1] && ids(\.isHighlighted) == [2])
      highlight(screen.cell([0, 2]), false)
      await screen.show(trees(selecting: 3))
      #expect(ids(\.isSelected) == [3] && ids(\.isHighlighted) == [])
      screen.view.contentOffset.y = 2_000
      await screen.settle()
      #expect(ids(\.isSelected) == [] && ids(\.wasStale) == [] && ids { _ in true }.count >= 10)
      #expect(screen.driver.diagnostics == [])
    }

    @Test func aTouchOnACellOfTheAppsIsForItsRow() async throws {
      let screen = await Screen(.collection, trees(selecting: 1), registry: registry)
      let hit = try #require(screen.view.hitTest(CGPoint(x: 40, y: 22), with: nil))
      #expect(
        sequence(first: hit) { $0.superview }.first { $0 is UICollectionViewCell }
          === screen.cell([0, 0]))
    }

    @Test(arguments: ViewKind.allCases) func aConfigurationHearsAboutItsRow(kind: ViewKind) async {
      let row = ConfiguredView(value: 0) { context in
        var content = UIListContentConfiguration.subtitleCell()
        content.text = "\(context.state.isSelected) \(context.state.isHighlighted)"
        return content
      }
      let screen = await Screen(kind, row.onSelect {}.selected(true))
      #expect(screen.cell([0, 0])?.texts == ["true false"])
      highlight(screen.cell([0, 0]), true)
      await screen.settle()
      #expect(screen.cell([0, 0])?.texts == ["true true"])
      #if os(Linux)
        let shown =
          screen.view.all(UIListContentView.self).first?.configuration
          as? UIListContentConfiguration
        #expect(shown?.standInState?.isHighlighted == true)
      #endif
    }

    @Test(arguments: ViewKind.allCases) func anElementWithNoViewIsReported(kind: ViewKind) async {
      let screen = await Screen(kind, trees(selecting: 0))
      #expect(
        screen.cell([0, 0])?.texts == ["Tree 0"]
          && screen.driver.diagnostics.map(\.kind) == [.missingView])
      #expect(
        screen.driver.diagnostics.first?.description
          == "Tree has no view, so only its plainText shows. Register one in the list's ViewRegistry."
      )
    }

    #if os(Linux)
      @Test func aTintNamesAColourOfTheAssets() async {
        let fallback = Tint(red: 255, green: 0, blue: 0)
        let row = Row {
          TextLabel("A").foreground(Tint(asset: "Brand", fallback: fallback))
          TextLabel("B").foreground(Tint(asset: "Brand", fallback: fallback).opacity(0.6))
          TextLabel("C").foreground(Tint(asset: "Other", fallback: fallback))
        }
        let screen = await Screen(.collection, row)
        #expect(
          screen.view.all(UILabel.self).map(\.textColor.standInName) == [
            "Brand", "Brand at 60%", "[255, 0, 0, 255]",
          ])
      }
    #endif
  }
}
