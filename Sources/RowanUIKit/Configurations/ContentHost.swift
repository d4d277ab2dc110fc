#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// The view of a ``ConfiguredView``. It keeps its content view for as long as that supports the configuration.
  final class ContentHost: UIView {
    /// The element that a host shows, from one update to the next.
    struct Owner: Equatable {
      let row: ItemIdentity
      let element: ElementID
    }

    private(set) var content: (any UIView & UIContentView)?
    private(set) var owner: Owner?
    private var context: ConfigurationContext = ConfigurationContext(id: 0) {}

    /// A spare view has no owner, so it keeps nothing from one measurement to the next.
    func assign(to owner: Owner?, sizeDidChange: @escaping @MainActor () -> Void) {
      let isSame = owner != nil && owner == self.owner
      context = ConfigurationContext(
        id: isSame ? context.id : context.id &+ 1, sizeDidChange: sizeDidChange)
      self.owner = owner
    }

    func show(_ element: any ConfiguredElement) {
      let configuration = element.configuration(in: context)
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
