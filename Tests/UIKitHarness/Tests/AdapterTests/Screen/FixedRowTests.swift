import Observation
import RowanUIKit
import Testing
import UIKit

extension Adapters {
  @MainActor @Suite struct FixedRowTests {
    @Observable final class Model {
      var draft = ""
      var hasBanner = false
      var log: [String] = []
    }

    let model = Model()

    var chat: some Component {
      Inline { [model] hooks in
        hooks.followEnd()
        if model.hasBanner { ListBar(.top) { TextLabel("Offline") } }
        LazyRows(count: 60) { TextLabel("\($0)") }
        ListOverlay(.bottomTrailing) { PushButton("3 new") { model.log.append("pill") } }
        ListBar(.bottom) { TextArea("Message", text: model.draft) { model.draft = $0 } }
      }
    }

    func frame(of view: UIView, in root: UIView) -> CGRect {
      sequence(first: view, next: \.superview).prefix { $0 !== root }.dropFirst()
        .reduce(view.frame) {
          $0.offsetBy(dx: $1.frame.minX - $1.bounds.minX, dy: $1.frame.minY - $1.bounds.minY)
        }
    }

    @Test(arguments: ViewKind.allCases) func aComposerGrowsAndTheListStaysAtItsEnd(kind: ViewKind)
      async
      throws
    {
      let screen = await Screen(kind, chat)
      screen.view.contentOffset.y =
        screen.view.contentSize.height + screen.view.contentInset.bottom - 440
      let area = try #require(screen.window.all(UITextView.self).first)
      area.becomeFirstResponder()
      var heights: [CGFloat] = []
      for text in ["a\nb\nc", "a"] {
        area.type(text)
        await screen.settle()
        let height = screen.view.contentInset.bottom
        heights.append(height)
        #expect(height == area.frame.height + 12 && model.draft == text)
        #expect(screen.view.bounds.maxY - height == screen.view.contentSize.height)
        #expect(frame(of: area, in: screen.window).maxY == 434 && area.isFirstResponder)
      }
      #expect(heights[0] > heights[1] + 30)
    }

    @Test(arguments: ViewKind.allCases) func aTopBarPushesTheRowsDownAndGivesItsRoomBack(
      kind: ViewKind
    ) async {
      let screen = await Screen(kind, chat)
      screen.view.contentOffset.y = 440
      await screen.settle()
      for (hasBanner, inset) in [(true, 44), (false, 0)] as [(Bool, CGFloat)] {
        model.hasBanner = hasBanner
        await screen.settle()
        #expect(screen.view.contentInset.top == inset && screen.view.contentOffset.y + inset == 440)
        #expect(screen.window.texts.contains("Offline") == hasBanner)
      }
    }

    @Test func touchesGoThroughAnOverlayButNotThroughABar() async throws {
      let screen = await Screen(.collection, chat)
      let pill = try #require(screen.window.all(UIButton.self).first)
      let place = frame(of: pill, in: screen.window)
      func hitsList(x: CGFloat, y: CGFloat) -> Bool {
        let hit = screen.window.hitTest(CGPoint(x: x, y: y), with: nil)
        return sequence(first: hit ?? screen.window, next: \.superview).contains(screen.view)
      }
      #expect(screen.window.hitTest(CGPoint(x: place.midX, y: place.midY), with: nil) === pill)
      #expect(hitsList(x: place.maxX + 2, y: place.midY) && !hitsList(x: 2, y: 430))
      screen.view.removeFromSuperview()
      #expect(screen.window.all(RowContentView.self).isEmpty)
    }

    func contacts(_ letters: String) -> some Component {
      Each(letters.map(String.init), id: \.self) { letter in
        ListSection(header: letter) { LazyRows(count: 20) { TextLabel("\(letter)\($0)") } }
          .indexTitle(letter)
      }
    }

    @Test func aStickyFooterStaysAboveTheBar() async {
      let screen = await Screen(
        .collection,
        Inline { _ in
          ListSection(footer: "Total") { LazyRows(count: 50) { TextLabel("\($0)") } }.stickyFooter()
          ListBar(.bottom) { TextLabel("Pay") }
        })
      let footer = (screen.view as? UICollectionView)?.supplementaryView(
        forElementKind: UICollectionView.elementKindSectionFooter,
        at: IndexPath(item: 0, section: 0))
      #expect(footer?.frame.maxY == 396)
    }

    #if os(Linux)
      @Test func aBottomBarRidesTheKeyboard() throws {
        let (controller, window) = (ListViewController(chat), UIWindow(frame: .zero))
        controller.view.frame = CGRect(x: 0, y: 0, width: 320, height: 600)
        controller.view.standInSafeArea.bottom = 34
        window.addSubview(controller.view)
        for (keyboard, bottom) in [(0, 566), (300, 300), (180, 420), (0, 566)]
          as [(CGFloat, CGFloat)]
        {
          window.standInKeyboardHeight = keyboard
          for _ in 0..<2 { window.layoutIfNeeded() }
          let area = try #require(window.all(UITextView.self).first)
          let list = controller.collectionView
          #expect(frame(of: area, in: window).maxY == bottom - 6)
          #expect(list.contentOffset.y + bottom - 48 == list.contentSize.height)
        }
      }

      @Test func theIndexIsScrubbedAndAdjusted() async throws {
        let screen = await Screen(.collection, contacts("ABCD"))
        let cover = try #require(screen.window.subviews.last)
        let index = try #require(cover.subviews.last)
        let press = try #require(index.gestureRecognizers?.first)
        func top() -> [String]? { screen.visible.first.flatMap({ screen.cell($0) })?.texts }
        #expect(index.texts == ["A", "B", "C", "D"] && index.frame.maxX == 320)
        #expect(screen.cell(screen.visible[0])?.frame.maxX == index.frame.minX)
        press.standInBegin(from: CGPoint(x: 2, y: 30))
        await screen.settle()
        #expect(top() == ["C0"])
        press.standInSend(.changed, at: CGPoint(x: -80, y: 14))
        press.standInSend(.ended)
        await screen.settle()
        #expect(top() == ["B0"] && index.accessibilityValue == "B")
        index.accessibilityDecrement()
        await screen.settle()
        #expect(top() == ["C0"] && index.accessibilityValue == "C")
      }

      @Test func aTableUsesItsOwnIndex() async throws {
        let screen = await Screen(.table, contacts("AC"))
        let table = try #require(screen.view as? UITableView)
        await screen.show(contacts("ABC"))
        #expect(table.standInIndexTitles == ["A", "B", "C"] && screen.window.subviews == [table])
        #expect(table.dataSource?.tableView(table, sectionForSectionIndexTitle: "C", at: 2) == 2)
      }
    #endif
  }
}
