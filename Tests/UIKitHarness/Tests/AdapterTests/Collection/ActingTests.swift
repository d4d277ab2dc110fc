import RowanUIKit
import Testing
import UIKit

extension Adapters {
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
      screen.visible.compactMap({ screen.cell($0) }).flatMap(\.texts).joined(separator: " ")
    }
    func row(_ index: Int) -> IndexPath { IndexPath(item: index, section: 0) }

    @Test func aTableSwipesAtBothEdgesAndNeverOffersTheStockButton() async throws {
      let screen = await Screen(.table, Mail())
      let table = try #require(screen.view as? UITableView)
      let leading = table.leadingSwipe(at: row(0))?.actions
      #expect(leading?.map(\.title) == ["Choose"] && leading?.first?.backgroundColor != nil)
      let plain = IndexPath(item: 0, section: 1)
      #expect(
        table.trailingSwipe(at: plain)?.actions
          == [])
    }

    @Test(arguments: ViewKind.allCases) func aPullSpinsUntilTheWorkEnds(kind: ViewKind) async throws
    {
      let screen = await Screen(kind, Mail())
      let control = try #require(screen.view.refreshControl)
      control.beginRefreshing()
      control.sendActions(for: .valueChanged)
      screen.window.layoutIfNeeded()
      #expect(control.isRefreshing)
      while screen.driver.isRefreshing { await Task.yield() }
      await screen.settle()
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
    ) async throws {
      let screen = await Screen(kind, Search(count: 5))
      let field = try #require(screen.view.all(UITextField.self).first)
      var endings = 0
      field.addAction(UIAction { _ in endings += 1 }, for: .editingDidEnd)
      field.becomeFirstResponder()
      field.text = "a"
      field.sendActions(for: .editingChanged)
      await screen.settle()
      #expect(endings == 0 && screen.cell(row(0))?.texts == ["1a"])
      await screen.show(Search(count: 20_000))
      screen.expectCalls { $0.last == "reload" }
      #expect(screen.view.all(UITextField.self).map(\.isFirstResponder) == [true])
      screen.view.all(UITextField.self).first?.sendActions(for: .editingDidEndOnExit)
      await screen.settle()
      #expect(screen.view.all(UITextField.self).map(\.isFirstResponder) == [false])
    }

    @Test(arguments: ViewKind.allCases) func theAppMovesTheFocusToAFarRow(kind: ViewKind)
      async throws
    {
      var focus: FocusMover?
      let screen = await Screen(
        kind,
        Inline { hooks in
          let _ = focus = hooks.focus
          LazyRows(count: 300) { TextInput("\($0)", text: "") { _ in } }
        })
      focus?.move(to: 200)
      await screen.settle()
      #expect(
        screen.view.all(UITextField.self).filter(\.isFirstResponder).map(\.placeholder) == ["200"])
    }

    @Test func aSecondListLeavesNothingOfTheFirst() async throws {
      let screen = await Screen(.collection, Mail())
      let grid = try #require(screen.view as? UICollectionView)
      let recognizerCount = grid.gestureRecognizers?.count
      grid.attach(TextLabel("next"))
      screen.window.layoutIfNeeded()
      #expect(grid.gestureRecognizers?.count == recognizerCount)
      #expect(grid.refreshControl == nil && screen.patches.isEmpty)
      #expect(grid.texts == ["next"])
    }

    @Test func theUserPutsTheKeyboardAwayWhileABatchAnimates() async throws {
      let screen = await Screen(.collection, Search(count: 5))
      let field = try #require(screen.view.all(UITextField.self).first)
      field.becomeFirstResponder()
      screen.driver.setRoot(Search(count: 6))
      screen.driver.flush()
      field.resignFirstResponder()
      await screen.settle()
      screen.expectCalls { $0.last == "batch" }
      #expect(!field.isFirstResponder)
    }

    @Test func aFocusedHeaderKeepsItsViewFarFromTheViewport() async throws {
      let screen = await Screen(.collection, Search(count: 500))
      let field = try #require(screen.view.all(UITextField.self).first)
      field.becomeFirstResponder()
      screen.view.contentOffset.y = 9_000
      await screen.settle()
      #expect(field.isFirstResponder && screen.driver.focus != nil)
    }

    @Test func aSwipeWaitsForTheOneThatGoesBack() async throws {
      let (window, controller) = (UIWindow.shown(), ListViewController(Mail()))
      let navigation = UINavigationController(nibName: nil, bundle: nil)
      navigation.viewControllers = [controller]
      window.rootViewController = navigation
      await window.settle()
      let back = try #require(navigation.interactivePopGestureRecognizer)
      let waiting = controller.collectionView.gestureRecognizers?.filter {
        ($0.delegate?.gestureRecognizer(_:shouldRequireFailureOf:))?($0, back) == true
      }
      #expect(waiting?.contains { $0 is UIPanGestureRecognizer } == true)
    }

    #if os(Linux)
      @Test func aCollectionViewSwipesAtBothEdges() async throws {
        let screen = await Screen(.collection, Mail())
        let pan = try screen.recognizer(UIPanGestureRecognizer.self)
        #expect(!pan.standInBegin(from: CGPoint(x: 200, y: 100), to: CGPoint(x: 195, y: 120)))
        for (distance, title) in [(70, "Choose"), (-70, "Delete")] as [(CGFloat, String)] {
          #expect(
            pan.standInBegin(from: CGPoint(x: 200, y: 100), to: CGPoint(x: 200 + distance, y: 100)))
          pan.standInSend(.ended)
          await screen.settle()
          let cell = try #require(screen.cell(row(1)))
          let button = try #require(cell.all(UIButton.self).first)
          #expect(button.currentTitle == title && button.frame.minX == (distance > 0 ? 0 : 244))
          button.sendActions(for: .primaryActionTriggered)
          await screen.settle()
        }
        #expect(texts(screen) == "0 2 3 4 5 6 7 end" && screen.view.all(UIButton.self).isEmpty)
      }

      @Test func aCarouselPansAndSnaps() async throws {
        let screen = await Screen(.collection, Mail(layout: .carousel(itemWidth: 150, snaps: true)))
        let pan = try screen.recognizer(UIPanGestureRecognizer.self)
        pan.standInBegin(from: CGPoint(x: 300, y: 60), to: CGPoint(x: 200, y: 60))
        await screen.settle()
        #expect(screen.cell(row(0))?.frame.minX == -100)
        pan.standInSend(.ended)
        await screen.settle()
        #expect(screen.cell(row(1))?.frame.minX == 0 && texts(screen) == "1 2 3 end")
      }

      @Test func aLongPressDragsACell() async throws {
        let screen = await Screen(.collection, Mail(isReorderable: true))
        let press = try screen.recognizer(UILongPressGestureRecognizer.self)
        let cell = screen.cell(row(0))
        #expect(press.standInBegin(from: CGPoint(x: 50, y: 60)))
        press.standInSend(.changed, at: CGPoint(x: 55, y: 160))
        await screen.settle()
        #expect(screen.cell(row(2)) === cell && cell?.frame.origin == CGPoint(x: 5, y: 144))
        press.standInSend(.ended)
        await screen.settle()
        #expect(
          texts(screen) == "1 2 0 3 4 5 6 7 end" && cell?.frame.origin == CGPoint(x: 0, y: 132))
      }

      @Test func aTableDragsWhileItsModelChanges() async throws {
        let screen = await Screen(.table, Mail(isReorderable: true))
        let table = try #require(screen.view as? UITableView)
        #expect(!table.standInDrag(from: IndexPath(item: 0, section: 1), to: row(0)))
        table.standInDrag(from: row(0), to: row(2)) {
          if let victim = screen.driver.snapshot[[0, 1]] {
            screen.driver.perform(victim.actions[1], in: victim)
          }
          screen.driver.flush()
        }
        for _ in 0..<5 { await Task.yield() }
        await screen.settle()
        #expect(
          texts(screen) == "2 0 3 4 5 6 7 end" && screen.standIn.calls == ["reload", "batch"])
      }

      @Test func decorationsHighlightAndSelectionShow() async throws {
        let screen = await Screen(.collection, Mail())
        let grid = try #require(screen.view as? UICollectionView)
        #expect(
          screen.patches.map(\.backgroundColor?.standInName) == ["secondarySystemBackground"]
            + Array(repeating: "separator", count: 7))
        func colour(_ index: Int) -> String? {
          screen.cell(row(index))?.all(RowContentView.self).first?.backgroundColor?.standInName
        }
        grid.cellForItem(at: row(1))?.isHighlighted = true
        grid.selectRow(at: row(2))
        await screen.settle()
        #expect([0, 1, 2].map { colour($0) } == [nil, "tertiarySystemFill", "tintColor at 14%"])
        #expect(
          try screen.recognizer(UITapGestureRecognizer.self).standInBegin(from: CGPoint(x: 9, y: 9))
        )
        await screen.settle()
        #expect(texts(screen) == "end")
      }

      @Test func holdingAControlDoesNotLiftItsRow() async throws {
        let screen = await Screen(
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

      @Test func aPanThatCanMoveNothingIsLeftToOthers() async throws {
        let carousel = await Screen(.collection, Mail(layout: .carousel(itemWidth: 150)))
        let row = await Screen(.collection, TextLabel("a").action("Delete") {})
        for (screen, y) in [(carousel, 60), (row, 20)] as [(Screen, CGFloat)] {
          let pan = try screen.recognizer(UIPanGestureRecognizer.self)
          #expect(!pan.standInBegin(from: CGPoint(x: 100, y: y), to: CGPoint(x: 130, y: y)))
          #expect(pan.standInBegin(from: CGPoint(x: 100, y: y), to: CGPoint(x: 70, y: y)))
          pan.standInSend(.cancelled)
          await screen.settle()
        }
      }

      @Test(arguments: ViewKind.allCases) func aRowThatCanBeDraggedHasAMenuToo(kind: ViewKind) async
      {
        let screen = await Screen(kind, Mail(isReorderable: true))
        var menu: UIContextMenuConfiguration?
        if let table = screen.view as? UITableView {
          menu = table.delegate?.tableView(
            table, contextMenuConfigurationForRowAt: row(1), point: .zero)
        } else if let grid = screen.view as? UICollectionView {
          menu = grid.delegate?.collectionView(
            grid, contextMenuConfigurationForItemsAt: [row(1)], point: .zero)
        }
        (menu?.standInMenu?.children.last as? UIAction)?.standInRun()
        await screen.settle()
        #expect(texts(screen) == "0 2 3 4 5 6 7 end")
      }

      @Test func aPressLeavesTheMenuOpenUntilTheFingerMoves() async throws {
        let screen = await Screen(.collection, Mail(isReorderable: true))
        let menu = try #require((screen.view as? UICollectionView)?.contextMenuInteraction)
        let press = try screen.recognizer(UILongPressGestureRecognizer.self)
        let others = [
          UIGestureRecognizer(target: nil, action: nil), screen.view.panGestureRecognizer,
        ]
        let allowed = others.map {
          press.delegate?.gestureRecognizer(press, shouldRecognizeSimultaneouslyWith: $0)
        }
        #expect(allowed == [true, false])
        press.standInBegin(from: CGPoint(x: 50, y: 60))
        menu.standInIsShowing = true
        press.standInSend(.changed, at: CGPoint(x: 52, y: 63))
        #expect(screen.driver.drag == nil && menu.standInIsShowing)
        press.standInSend(.changed, at: CGPoint(x: 52, y: 90))
        #expect(screen.driver.drag != nil && !menu.standInIsShowing)
        press.standInSend(.cancelled)
        await screen.settle()
      }
    #endif
  }
}
