import RowanUIKit
import Testing
import UIKit

@MainActor @Suite struct ActingTests {
  struct Mail: Component {
    var layout = SectionLayout.stack()
    var isReorderable = false

    func render(_ hooks: Hooks) -> some Component {
      let ids = hooks.state(Array(0..<8))
      let chosen = hooks.state(-1)
      hooks.onRefresh { ids.value.insert(100, at: 0) }
      ListSection("mail", layout: layout) {
        Each(ids.value, id: \.self) { id in
          TextLabel("\(id)").selected(id == chosen.value).reorderable(isReorderable)
            .onSelect { chosen.value = id }
            .action("Choose", edge: .leading, tint: .green) { chosen.value = id }
            .action("Delete", isDestructive: true) { ids.value.removeAll { $0 == id } }
        }
      }
      .header { TextLabel("Mail").onSelect { ids.value = [] } }
      .background(.card).separators()
      .onDrop(of: Int.self) { id, next in
        ids.value.removeAll { $0 == id }
        ids.value.insert(id, at: ids.value.firstIndex { $0 == next } ?? ids.value.count)
      }
      TextLabel("end")
    }
  }

  func texts(_ screen: Screen) -> String {
    screen.visible.compactMap(screen.cell).flatMap(\.texts).joined(separator: " ")
  }
  func row(_ index: Int) -> IndexPath { IndexPath(item: index, section: 0) }

  @Test func aCollectionViewSwipesAtBothEdges() throws {
    let screen = Screen(.collection, Mail())
    let pan = try screen.recognizer(UIPanGestureRecognizer.self)
    #expect(!pan.standInBegin(from: CGPoint(x: 200, y: 100), to: CGPoint(x: 195, y: 120)))
    for (distance, title) in [(70, "Choose"), (-70, "Delete")] as [(CGFloat, String)] {
      #expect(
        pan.standInBegin(from: CGPoint(x: 200, y: 100), to: CGPoint(x: 200 + distance, y: 100)))
      pan.standInSend(.ended)
      screen.settle()
      let button = try #require(screen.cell(row(1))?.all(UIButton.self).first)
      #expect(button.currentTitle == title && button.frame.minX == (distance > 0 ? 0 : 244))
      button.sendActions(for: .primaryActionTriggered)
      screen.settle()
    }
    #expect(texts(screen) == "0 2 3 4 5 6 7 end" && screen.view.all(UIButton.self).isEmpty)
  }

  @Test func aTableSwipesAtBothEdgesAndNeverOffersTheStockButton() throws {
    let table = try #require(Screen(.table, Mail()).view as? UITableView)
    let leading = table.delegate?.tableView(
      table, leadingSwipeActionsConfigurationForRowAt: row(0))?.actions
    #expect(leading?.map(\.backgroundColor.standInName) == ["systemGreen"])
    let plain = IndexPath(item: 0, section: 1)
    #expect(
      table.delegate?.tableView(table, trailingSwipeActionsConfigurationForRowAt: plain)?.actions
        == [])
  }

  @Test func aCarouselPansAndSnaps() throws {
    let screen = Screen(.collection, Mail(layout: .carousel(itemWidth: 150, snaps: true)))
    let pan = try screen.recognizer(UIPanGestureRecognizer.self)
    pan.standInBegin(from: CGPoint(x: 300, y: 60), to: CGPoint(x: 200, y: 60))
    screen.settle()
    #expect(screen.cell(row(0))?.frame.minX == -100)
    pan.standInSend(.ended)
    screen.settle()
    #expect(screen.cell(row(1))?.frame.minX == 0 && texts(screen) == "1 2 3 end")
  }

  @Test func aLongPressDragsACell() throws {
    let screen = Screen(.collection, Mail(isReorderable: true))
    let press = try screen.recognizer(UILongPressGestureRecognizer.self)
    let cell = screen.cell(row(0))
    #expect(press.standInBegin(from: CGPoint(x: 50, y: 60)))
    press.standInSend(.changed, at: CGPoint(x: 55, y: 160))
    screen.settle()
    #expect(screen.cell(row(2)) === cell && cell?.frame.origin == CGPoint(x: 5, y: 144))
    press.standInSend(.ended)
    screen.settle()
    #expect(texts(screen) == "1 2 0 3 4 5 6 7 end" && cell?.frame.origin == CGPoint(x: 0, y: 132))
  }

  @Test func aTableDragsWhileItsModelChanges() async throws {
    let screen = Screen(.table, Mail(isReorderable: true))
    let table = try #require(screen.view as? UITableView)
    #expect(!table.standInDrag(from: IndexPath(item: 0, section: 1), to: row(0)))
    table.standInDrag(from: row(0), to: row(2)) {
      if let victim = screen.driver.snapshot[[0, 1]] {
        screen.driver.perform(victim.actions[1], in: victim)
      }
      screen.settle()
    }
    for _ in 0..<5 { await Task.yield() }
    screen.settle()
    #expect(texts(screen) == "2 0 3 4 5 6 7 end" && screen.standIn.calls == ["reload", "batch"])
  }

  @Test func decorationsHighlightAndSelectionShow() throws {
    let screen = Screen(.collection, Mail())
    let grid = try #require(screen.view as? UICollectionView)
    let patches = grid.subviews.filter { type(of: $0) == UIView.self && !$0.isHidden }
    #expect(
      patches.map(\.backgroundColor?.standInName) == ["secondarySystemBackground"]
        + Array(repeating: "separator", count: 7))
    func colour(_ index: Int) -> String? {
      screen.cell(row(index))?.all(RowContentView.self).first?.backgroundColor?.standInName
    }
    grid.cellForItem(at: row(1))?.isHighlighted = true
    grid.delegate?.collectionView(grid, didSelectItemAt: row(2))
    screen.settle()
    #expect([0, 1, 2].map(colour) == [nil, "tertiarySystemFill", "tintColor at 14%"])
    #expect(
      try screen.recognizer(UITapGestureRecognizer.self).standInBegin(from: CGPoint(x: 9, y: 9)))
    screen.settle()
    #expect(texts(screen) == "end")
  }

  @Test(arguments: ViewKind.allCases) func aPullSpinsUntilTheWorkEnds(kind: ViewKind) async throws {
    let screen = Screen(kind, Mail())
    let control = try #require(screen.view.refreshControl)
    control.beginRefreshing()
    control.sendActions(for: .valueChanged)
    screen.settle()
    #expect(control.isRefreshing)
    while screen.driver.isRefreshing { await Task.yield() }
    screen.settle()
    #expect(!control.isRefreshing && texts(screen).hasPrefix("100 0"))
  }

  struct Search: Component {
    let count: Int

    func render(_ hooks: Hooks) -> some Component {
      let query = hooks.state("")
      ListSection("results") {
        LazyRows(query.value.count..<count, id: \.self) { TextLabel("\($0)\(query.value)") }
      }
      .header {
        TextInput("Search", text: query.value) {
          query.value = $0
        } onSubmit: {
          hooks.focus.clear()
        }
      }
    }
  }

  @Test(arguments: ViewKind.allCases) func aHeadersFieldKeepsTheFocusThroughBatchesAndAReload(
    kind: ViewKind
  ) throws {
    let screen = Screen(kind, Search(count: 5))
    let field = try #require(screen.view.all(UITextField.self).first)
    var endings = 0
    field.addAction(UIAction { _ in endings += 1 }, for: .editingDidEnd)
    field.becomeFirstResponder()
    field.text = "a"
    field.sendActions(for: .editingChanged)
    screen.settle()
    #expect(endings == 0 && screen.cell(row(0))?.texts == ["1a"])
    screen.show(Search(count: 20_000))
    #expect(
      screen.standIn.calls.last == "reload"
        && screen.view.all(UITextField.self).map(\.isFirstResponder) == [true])
    screen.view.all(UITextField.self).first?.sendActions(for: .editingDidEndOnExit)
    screen.settle()
    #expect(screen.view.all(UITextField.self).map(\.isFirstResponder) == [false])
  }

  @Test(arguments: ViewKind.allCases) func theAppMovesTheFocusToAFarRow(kind: ViewKind) throws {
    var focus: FocusMover?
    let screen = Screen(
      kind,
      Inline { hooks in
        let _ = focus = hooks.focus
        LazyRows(count: 300) { TextInput("\($0)", text: "") { _ in } }
      })
    focus?.move(to: 200)
    screen.settle()
    #expect(
      screen.view.all(UITextField.self).filter(\.isFirstResponder).map(\.placeholder) == ["200"])
  }

  @Test func aSecondListLeavesNothingOfTheFirst() throws {
    let screen = Screen(.collection, Mail())
    let grid = try #require(screen.view as? UICollectionView)
    grid.attach(TextLabel("next"))
    screen.window.layoutIfNeeded()
    #expect(grid.gestureRecognizers?.map { $0.delegate != nil } == [true, true, true, true])
    #expect(grid.refreshControl == nil && !grid.subviews.contains { type(of: $0) == UIView.self })
    #expect(grid.texts == ["next"])
  }

  @Test func holdingAControlDoesNotLiftItsRow() throws {
    let screen = Screen(
      .collection,
      Row {
        TextLabel("a")
        ValueStepper(value: 1) { _ in }
      }.reorderable())
    let press = try screen.recognizer(UILongPressGestureRecognizer.self)
    let touched: [UIView?] = [
      screen.view.all(UILabel.self).first, screen.view.all(UIStepper.self).first,
    ]
    let answers = touched.map {
      press.delegate?.gestureRecognizer(press, shouldReceive: UITouch(standInView: $0))
    }
    #expect(answers == [true, false])
  }

  @Test func theUserPutsTheKeyboardAwayWhileABatchAnimates() throws {
    let screen = Screen(.collection, Search(count: 5))
    let field = try #require(screen.view.all(UITextField.self).first)
    field.becomeFirstResponder()
    screen.driver.setRoot(Search(count: 6))
    screen.driver.flush()
    field.resignFirstResponder()
    screen.settle()
    #expect(screen.standIn.calls.last == "batch" && !field.isFirstResponder)
  }

  @Test func aFocusedHeaderKeepsItsViewFarFromTheViewport() throws {
    let screen = Screen(.collection, Search(count: 500))
    let field = try #require(screen.view.all(UITextField.self).first)
    field.becomeFirstResponder()
    screen.view.contentOffset.y = 9_000
    screen.settle()
    #expect(field.isFirstResponder && screen.driver.focus != nil)
  }
}
