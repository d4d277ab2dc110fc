import RowanUIKit
import Testing
import UIKit

extension Adapters {
  @MainActor @Suite struct ControllerTests {
    let window = UIWindow.shown()

    func list(_ names: [String]) -> some Component {
      ListSection("trees", header: "Trees") { Each(names, id: \.self) { TextLabel($0) } }
    }

    func text(in view: UIView?) -> String {
      (view as? UILabel)?.text ?? (view?.subviews ?? []).map { text(in: $0) }.joined()
    }

    func change(_ driver: ListDriver, to names: [String]) {
      window.layoutIfNeeded()
      withListAnimation(false) { driver.setRoot(list(names)) }
      driver.flush()
      window.layoutIfNeeded()
    }

    @Test func aCollectionViewShowsAnUpdate() {
      let controller = ListViewController(list(["ash", "elm"]))
      controller.view.frame = window.bounds
      window.addSubview(controller.view)
      change(controller.driver, to: ["elm", "oak", "ash"])
      let cells = (0..<3).map {
        controller.collectionView.cellForItem(at: IndexPath(item: $0, section: 0))
      }
      #expect(cells.map { text(in: $0) } == ["elm", "oak", "ash"])
      #expect(cells[0]?.frame.width == 320)
    }

    func show(_ root: some Component, registry: ViewRegistry = ViewRegistry()) -> ListViewController
    {
      let controller = ListViewController(root, registry: registry)
      controller.view.frame = window.bounds
      window.addSubview(controller.view)
      window.layoutIfNeeded()
      return controller
    }

    @Test func anEmptyPathHasNoAttributes() {
      let layout = show(list(["ash"])).collectionView.collectionViewLayout
      #expect(layout.layoutAttributesForItem(at: IndexPath()) == nil)
      #expect(
        layout.layoutAttributesForSupplementaryView(
          ofKind: UICollectionView.elementKindSectionHeader, at: IndexPath()) == nil)
    }

    @Test func aLargeChangeKeepsThePlace() throws {
      let names = (0..<20_000).map { "\($0)" }
      let controller = show(list(Array(names.suffix(100))))
      let view = controller.collectionView
      view.contentOffset.y += 500
      window.layoutIfNeeded()
      func top(of item: Int) -> CGFloat? {
        view.cellForItem(at: IndexPath(item: item, section: 0)).map {
          $0.frame.minY - view.contentOffset.y
        }
      }
      let before = try #require(top(of: 13))
      change(controller.driver, to: names)
      #expect(top(of: 19_913) == before)
    }

    @Test func aListAtItsEndStaysThereWhenAnInsetComesAndGoes() {
      struct Chat: Component {
        func render(_ hooks: Hooks) -> some Component {
          hooks.followEnd()
          LazyRows(count: 100) { TextLabel("\($0)") }
        }
      }
      let view = show(Chat()).collectionView
      for inset in [300, 0] as [CGFloat] {
        view.contentInset.bottom = inset
        window.layoutIfNeeded()
        #expect(
          abs(view.bounds.maxY - view.adjustedContentInset.bottom - view.contentSize.height) < 1)
      }
    }

    @Test func aViewWithOnlyAnIntrinsicSizeGetsThat() {
      struct Dot: NativeElement {}
      final class DotView: UIView {
        override var intrinsicContentSize: CGSize { CGSize(width: 30, height: 70) }
      }
      var registry = ViewRegistry()
      registry.register(Dot.self) {
        DotView(frame: .zero)
      } update: { (_: DotView, _) in
      }
      let controller = show(Row { Dot() }, registry: registry)
      #expect(
        controller.view.all(DotView.self).map(\.frame.size) == [CGSize(width: 30, height: 70)])
    }

    @Test func textTakesItsFontLimitAndKeyboard() throws {
      let controller = show(
        Stack {
          TextLabel([TextRun("a", isBold: true), "b"]).font(size: 30, family: .monospaced)
            .lineLimit(2).lineAlignment(.center)
          TextInput("Email", text: "") { _ in }.keyboard(.email)
        })
      let label = try #require(controller.view.all(UILabel.self).first { $0.text == "ab" })
      let font = try #require(
        label.attributedText?.attribute(.font, at: 0, effectiveRange: nil) as? UIFont)
      #expect(
        font.pointSize == 30
          && font.fontDescriptor.symbolicTraits.contains([.traitBold, .traitMonoSpace]))
      #expect(label.numberOfLines == 2 && label.textAlignment == .center)
      #expect(controller.view.all(UITextField.self).map(\.keyboardType) == [.emailAddress])
    }

    @Test func voiceOverReadsARowAndThenItsControls() throws {
      var log: [String] = []
      let controller = show(
        Row {
          TextLabel("Ash")
          PushButton("Plant") {}
        }.selected().reorderable().onSelect { log.append("select") }.action("Fell") {
          log.append("fell")
        })
      let elements = try #require(
        controller.view.all(RowContentView.self).first?.accessibilityElements)
      let summary = try #require(elements.first as? UIAccessibilityElement)
      let actions = summary.accessibilityCustomActions ?? []
      #expect(
        summary.accessibilityLabel == "Ash" && summary.accessibilityTraits == [.button, .selected])
      #expect(actions.map(\.name) == ["Fell"] && elements.last is UIButton)
      #expect(summary.accessibilityActivate() && actions[0].actionHandler?(actions[0]) == true)
      #expect(log == ["select", "fell"])
    }

    @Test func aTableViewShowsAnUpdate() {
      let table = UITableView(frame: window.bounds, style: .plain)
      window.addSubview(table)
      change(table.attach(list(["ash", "elm"])), to: ["elm", "oak", "ash"])
      #expect(
        (0..<3).map { text(in: table.cellForRow(at: IndexPath(item: $0, section: 0))) } == [
          "elm", "oak", "ash",
        ])
      #expect(text(in: table.headerView(forSection: 0)).contains("Trees"))
    }
  }
}
