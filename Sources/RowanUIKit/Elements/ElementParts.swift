#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// An element's control, and the view that paints its background.
  @MainActor
  struct ElementParts {
    let backdrop: UIView
    let control: UIView

    init(for element: ResolvedElement, measurer: ViewMeasurer, send: @escaping ViewRegistry.Send) {
      control = measurer.registry.makeView(for: element, traits: measurer.traits, send: send)
      backdrop = element.style.isTappable ? TapButton.make(send: send) : UIView(frame: .zero)
      if element.style.isTappable && element.kind != .native {
        control.isUserInteractionEnabled = false
      }
      backdrop.addSubview(control)
    }

    func place(_ placed: PlacedElement) {
      let style = placed.element.style
      backdrop.frame = CGRect(placed.frame)
      backdrop.backgroundColor = style.background?.color
      backdrop.layer.borderColor =
        style.border?.color.resolvedColor(with: backdrop.traitCollection).cgColor
      backdrop.layer.borderWidth = CGFloat(style.borderWidth)
      // A layer draws a radius of more than half its side as a point.
      let radius = min(style.cornerRadius, min(placed.frame.width, placed.frame.height) / 2)
      for view in [backdrop, control as? PictureView] { view?.layer.cornerRadius = CGFloat(radius) }
      backdrop.isUserInteractionEnabled = placed.element.isControl || placed.element.kind == .native
      if let button = backdrop as? TapButton {
        button.isEnabled = style.isEnabled
        button.accessibilityLabel = placed.element.spokenName
      }
      control.frame = CGRect(placed.contentFrame).offsetBy(
        dx: CGFloat(-placed.frame.x), dy: CGFloat(-placed.frame.y))
    }

    /// The views that VoiceOver goes to after the row's summary. None of them repeats what that says.
    func voiceOverStops(for element: ResolvedElement) -> [UIView] {
      func controls(in view: UIView) -> [UIView] {
        view is UIControl ? [view] : view.subviews.flatMap { controls(in: $0) }
      }
      if element.isControl { return [backdrop as? TapButton ?? control] }
      guard element.kind == .native else { return [] }
      let isInSummary = element.configured == nil && !element.spokenName.isEmpty
      return isInSummary ? control.subviews.flatMap { controls(in: $0) } : [control]
    }
  }
#endif
