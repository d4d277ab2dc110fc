import RowanUIKit
import Testing
import UIKit

extension Adapters {
  @MainActor @Suite struct ElementViewTests {
    struct Search: Component {
      func render(_ hooks: Hooks) -> some Component {
        let query = hooks.state("")
        ListSection("results") {
          if query.value.count == 1 { TextLabel("Keep typing") }
          Row {
            if !query.value.isEmpty { PushButton("Clear") { query.value = "" } }
            TextInput("Search", text: query.value) { query.value = $0.filter(\.isLetter) }
              .nativeTag(
                "query")
          }
        }
      }
    }

    @Test(arguments: ViewKind.allCases) func aFieldKeepsItsFocusAndCursor(kind: ViewKind)
      async throws
    {
      var registry = ViewRegistry()
      registry.customize("query", as: UITextField.self) { $0.keyboardType = .emailAddress }
      let screen = await Screen(kind, Search(), registry: registry)
      let field = try #require(screen.view.all(UITextField.self).first)
      field.becomeFirstResponder()
      for text in ["a", "as", "as!"] {
        field.text = text
        field.sendActions(for: .editingChanged)
        for row in screen.view.all(RowContentView.self) { row.setNeedsLayout() }
        screen.view.layoutIfNeeded()
        #expect(field.text == text, "a layout before the update leaves the typing alone")
        await screen.settle()
      }
      #expect(field.isFirstResponder && field.keyboardType == .emailAddress)
      #expect(field.text == "as")
      #if os(Linux)
        #expect(field.standInTextSets == 4, "only the refused text was set back")
      #endif
    }

    struct Panel: Component {
      func render(_ hooks: Hooks) -> some Component {
        let last = hooks.state("none")
        TextLabel(last.value).onSelect { last.value = "selected" }.action(
          "Fell", isDestructive: true
        ) { last.value = "felled" }
        Stack {
          PushButton("Go") { last.value = "pressed" }.accessibilityLabel("Start")
          Switch(isOn: false) { last.value = "toggled \($0)" }
          ValueSlider(value: 0) { last.value = "slid \($0)" }
          ValueStepper(value: 0) { last.value = "stepped \($0)" }
          Segments(["a", "b"], selection: nil) { last.value = "picked \($0)" }
          Picture("star")
        }
      }
    }

    @Test(arguments: ViewKind.allCases) func controlsAndRowsSendTheirEvents(kind: ViewKind)
      async throws
    {
      let screen = await Screen(kind, Panel())
      let first = IndexPath(item: 0, section: 0)
      func expect(_ text: String, after act: () -> Void) async {
        act()
        await screen.settle()
        #expect(screen.cell(first)?.texts == [text])
      }
      func change<Control: UIControl>(_ type: Control.Type, _ edit: (Control) -> Void) {
        for control in screen.view.all(type) {
          edit(control)
          control.sendActions(for: [.valueChanged, .primaryActionTriggered])
        }
      }
      await expect("pressed") {
        change(UIButton.self) { #expect($0.accessibilityLabel == "Start") }
      }
      await expect("toggled true") { change(UISwitch.self) { $0.isOn = true } }
      #expect(screen.view.all(UISwitch.self).map(\.isOn) == [false], "the model refused the value")
      await expect("slid 0.5") { change(UISlider.self) { $0.value = 0.5 } }
      await expect("stepped 1.0") { change(UIStepper.self) { $0.value = 1 } }
      await expect("picked 1") { change(UISegmentedControl.self) { $0.selectedSegmentIndex = 1 } }
      await expect("selected") { screen.view.selectRow(at: first) }
      if let table = screen.view as? UITableView {
        let swipe = try #require(
          table.trailingSwipe(at: first)?.actions
            .first)
        await expect("felled") { swipe.handler(swipe, table) { _ in } }
      }
    }

    @Test(arguments: ViewKind.allCases) func aLatePictureReachesOnlyItsOwnRow(kind: ViewKind) async
    {
      let images = ["a": UIImage(), "b": UIImage()]
      var mayEnd: Set<String> = []
      var registry = ViewRegistry()
      registry.loadPictures { source in
        while !mayEnd.contains(source) { await Task.yield() }
        return images[source] ?? UIImage()
      }
      let screen = await Screen(kind, Picture(loading: "a"), registry: registry)
      func shown(after source: String) async -> UIImage? {
        mayEnd.insert(source)
        for _ in 0..<20 { await Task.yield() }
        await screen.settle()
        return screen.view.all(UIImageView.self).first?.image
      }
      #expect(await shown(after: "") == nil)
      await screen.show(Picture(loading: "b"))
      #expect(await shown(after: "a") == nil)
      #expect(await shown(after: "b") === images["b"])
    }

    @Test func aStepperTakesAnyRange() async {
      let screen = await Screen(.collection, TextLabel(""))
      for range in [200...300, -9 ... -1, 5...5] as [ClosedRange<Double>] {
        await screen.show(ValueStepper(value: range.lowerBound, in: range) { _ in })
        #expect(screen.view.all(UIStepper.self).map(\.minimumValue) == [range.lowerBound])
      }
    }

    struct Chart: NativeElement { let height: Double }

    final class ChartView: UIView {
      var height: CGFloat = 0
      var usesConstraints = false

      #if os(Linux)
        override var constraints: [NSLayoutConstraint] {
          usesConstraints ? [NSLayoutConstraint()] : []
        }
      #else
        override func updateConstraints() {
          widthAnchor.constraint(greaterThanOrEqualToConstant: 0).isActive = usesConstraints
          super.updateConstraints()
        }
      #endif

      override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: 10, height: height) }

      override func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
      ) -> CGSize {
        CGSize(
          width: withHorizontalFittingPriority == .required ? targetSize.width : 10,
          height: 2 * height)
      }
    }

    @Test(arguments: ViewKind.allCases, [false, true]) func aNativeViewSizesItself(
      kind: ViewKind, usesConstraints: Bool
    ) async {
      var (registry, made) = (ViewRegistry(), 0)
      registry.register(Chart.self) {
        made += 1
        return ChartView(frame: .zero)
      } update: { (view: ChartView, chart) in
        (view.height, view.usesConstraints) = (CGFloat(chart.height), usesConstraints)
      }
      let screen = await Screen(kind, Chart(height: 50).id(1), registry: registry)
      await screen.show(Chart(height: 80).id(1))
      #expect(screen.cell(screen.visible[0])?.frame.height == (usesConstraints ? 172 : 92))
      #expect(made == 2, "one to show and one to measure")
      await screen.show(
        Row {
          Chart(height: 80)
          TextLabel("beside")
        }.id(1))
      #expect(screen.view.all(ChartView.self).map(\.frame.width) == [10])
      await screen.show(TextLabel("gone").id(1))
      #expect(screen.view.texts == ["gone"])
    }

    @Test(arguments: ViewKind.allCases) func rowsFollowDynamicType(kind: ViewKind) async {
      let screen = await Screen(kind, TextLabel("Rowan"))
      screen.view.traitOverrides.preferredContentSizeCategory = .accessibilityLarge
      await screen.settle()
      let font = UIFont.preferredFont(
        forTextStyle: .body, compatibleWith: screen.view.traitCollection)
      #expect(screen.view.all(UILabel.self).map(\.font.pointSize) == [font.pointSize])
      #expect(
        font.pointSize > 30
          && screen.cell(screen.visible[0])?.frame.height ?? 0 >= font.lineHeight + 12)
    }

    @Test func aRowCanBeHostedInAPlainView() throws {
      let row = try #require(ListSnapshot(TextLabel(String(repeating: "x", count: 20)))[[0, 0]])
      let view = RowContentView(frame: CGRect(x: 0, y: 0, width: 132, height: 52))
      view.show(row, driver: nil)
      view.layoutIfNeeded()
      #expect(
        view.intrinsicContentSize.height > 44
          && view.subviews.map { [$0.frame.minX, $0.frame.width] } == [[16, 100]])
    }

    @Test func aStackViewHasItsFittingSize() async {
      final class Block: UIView {
        override var intrinsicContentSize: CGSize { CGSize(width: 30, height: 70) }
      }
      var registry = ViewRegistry()
      registry.register(
        Chart.self, make: { UIStackView(arrangedSubviews: [Block(frame: .zero)]) },
        update: { _, _ in })
      let screen = await Screen(.collection, Row { Chart(height: 0) }, registry: registry)
      #expect(
        screen.view.all(UIStackView.self).map(\.frame.size) == [CGSize(width: 30, height: 70)])
    }

    @Test func voiceOverReadsANativeElementOnce() async {
      struct Note: NativeElement { let plainText: String? }
      var registry = ViewRegistry()
      registry.register(Note.self, make: { UIView(frame: .zero) }) { view, note in
        view.accessibilityLabel = note.plainText ?? "Unnamed"
      }
      let notes = Row {
        Note(plainText: "Named")
        Note(plainText: nil)
      }
      let screen = await Screen(.collection, notes, registry: registry)
      let stops = screen.view.all(RowContentView.self).first?.accessibilityElements ?? []
      #expect(stops.map { ($0 as? UIResponder)?.accessibilityLabel } == ["Named", "Unnamed"])
    }

    @Test func aTextAreaLeavesTheTapOnTheStatusBarToTheList() async {
      let screen = await Screen(.collection, TextArea("Notes", text: "") { _ in })
      #expect(screen.view.all(UITextView.self).map(\.scrollsToTop) == [false])
    }

    #if os(Linux)
      @Test func aReusedButtonDoesNotFlashItsOldTitle() async {
        let screen = await Screen(.collection, PushButton("One") {})
        await screen.show(PushButton("Two") {})
        #expect(
          screen.view.all(UIButton.self).map { [$0.currentTitle == "Two", $0.standInFlashes] } == [
            [true, false]
          ])
      }

      @Test func theMacIdiomGetsNeitherAStepperNorARefreshControl() async throws {
        var value = 0.0
        let screen = await Screen(.collection, TextLabel(""))
        screen.view.traitOverrides.userInterfaceIdiom = .mac
        await screen.show(
          Inline {
            $0.onRefresh {}
            ValueStepper(value: 3) { value = $0 }
          })
        let control = try #require(screen.view.all(UISegmentedControl.self).first)
        control.selectedSegmentIndex = 1
        control.sendActions(for: .valueChanged)
        #expect(value == 4 && screen.view.refreshControl == nil)
      }

      @Test(arguments: ViewKind.allCases) func aTextAreaGrowsAndAMenuChooses(kind: ViewKind)
        async throws
      {
        let screen = await Screen(
          kind,
          Inline { hooks in
            let (text, choice) = (hooks.state(""), hooks.state(0))
            TextArea("Notes", text: text.value) { text.setWithoutRendering($0) }.lineLimit(3)
            ChoiceMenu(["a", "b"], selection: choice.value) { choice.value = $0 }
          })
        let area = try #require(screen.view.all(UITextView.self).first)
        area.type("1\n2\n3\n4")
        let menu = try #require(screen.view.all(UIButton.self).first)
        (menu.menu?.children.last as? UIAction)?.standInRun()
        await screen.settle()
        #expect(area.frame.height == 76 && menu.currentTitle == "b ▾")
      }
    #endif
  }
}
