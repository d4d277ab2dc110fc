import RowanUIKit
import Testing
import UIKit

extension Adapters {
  @MainActor @Suite struct TraitTests {
    #if os(Linux)
      @Test func boldTextReachesTheRows() async {
        let screen = await Screen(.collection, TextLabel("Rowan"))
        let before = screen.view.all(UILabel.self).map(\.font.fontDescriptor.symbolicTraits)
        screen.view.traitOverrides.legibilityWeight = .bold
        await screen.settle()
        #expect(screen.view.all(UILabel.self).map(\.font.fontDescriptor.symbolicTraits) != before)
      }
    #endif

    @Test func textTakesItsSideFromTheListAndNotTheLanguage() async {
      let screen = await Screen(
        .collection,
        Stack {
          TextLabel("a")
          TextLabel("b").lineAlignment(.trailing)
        })
      #expect(screen.view.all(UILabel.self).map(\.textAlignment) == [.left, .right])
      screen.view.traitOverrides.layoutDirection = .rightToLeft
      await screen.settle()
      #expect(screen.view.all(UILabel.self).map(\.textAlignment) == [.right, .left])
    }

    @Test func aSymbolIsAsLargeAsItsFont() async {
      let screen = await Screen(
        .collection,
        Row {
          Picture("star").textRole(.caption)
          Picture("star").textRole(.largeTitle)
        })
      let widths = screen.view.all(UIImageView.self).filter { $0.image != nil }.map(\.frame.width)
      #expect(widths.count == 2 && widths[1] > 2 * widths[0])
    }

    struct Gauge: NativeElement {}

    final class GaugeView: UIView {
      override var intrinsicContentSize: CGSize {
        CGSize(width: 40, height: traitCollection.preferredContentSizeCategory == .large ? 50 : 90)
      }
    }

    @Test func aNativeViewIsMeasuredUnderTheListsTraits() async {
      var registry = ViewRegistry()
      registry.register(Gauge.self, make: { GaugeView(frame: .zero) }, update: { _, _ in })
      let screen = await Screen(.collection, Gauge(), registry: registry)
      screen.view.traitOverrides.preferredContentSizeCategory = .accessibilityLarge
      await screen.settle()
      #expect(screen.view.all(GaugeView.self).map(\.frame.height) == [90])
    }
  }
}
