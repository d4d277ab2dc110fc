#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// The view of a ``ConfiguredView``. It keeps its content view for as long as that supports the configuration.
  final class ContentHost: UIView, NativeView {
    var isHighlighted: Bool = false
    var isSelected: Bool = false
    var sizeDidChange: @MainActor () -> Void = {}
    private(set) var content: (any UIView & UIContentView)?
    private var reuseCount: Int = 0

    /// Otherwise a hosted view could change its size as it passes under a bar.
    override var safeAreaInsets: UIEdgeInsets { .zero }

    func prepareForReuse() { reuseCount &+= 1 }

    func show(_ element: any ConfiguredElement) {
      var state = UICellConfigurationState(traitCollection: traitCollection)
      state.isHighlighted = isHighlighted
      state.isSelected = isSelected
      let context = ConfigurationContext(id: reuseCount, state: state, sizeDidChange: sizeDidChange)
      let configuration = element.configuration(in: context).updated(for: state)
      if let content, content.supports(configuration) {
        content.configuration = configuration
        return
      }
      content?.removeFromSuperview()
      let view = configuration.makeContentView()
      view.frame = bounds
      view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      addSubview(view)
      content = view
    }
  }

  /// Sizes a row's configured views by asking those that show it, since they may have state that no spare view has.
  @MainActor
  struct ShownViewMeasurer: ElementMeasurer {
    let base: ViewMeasurer
    let hosts: [ElementID: ContentHost]

    var metrics: LayoutMetrics { base.metrics }

    func size(of element: ResolvedElement, fitting width: Double) -> Dimensions {
      guard let host = hosts[element.id] else { return base.size(of: element, fitting: width) }
      return ViewMeasurer.size(of: host, showing: element, fitting: width)
    }

    func firstBaseline(of element: ResolvedElement, fitting width: Double) -> Double? {
      base.firstBaseline(of: element, fitting: width)
    }
  }
#endif
