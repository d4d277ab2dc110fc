#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// An element's control, and the view that paints its background.
  @MainActor
  final class ElementParts {
    let backdrop: UIView
    let control: UIView
    /// Nil unless it has links. They lie over the backdrop, and not in it, since that may take no touches.
    private(set) var links: LinkButtons?
    private let send: ViewRegistry.Send
    /// What it showed last.
    private var owner: (row: ItemIdentity, element: ElementID)?

    init(for element: ResolvedElement, measurer: ViewMeasurer, send: @escaping ViewRegistry.Send) {
      self.send = send
      control = measurer.registry.makeView(for: element, traits: measurer.traits, send: send)
      backdrop = element.style.isTappable ? TapView.make { send(.press) } : UIView(frame: .zero)
      if element.style.isTappable && element.kind != .native {
        control.isUserInteractionEnabled = false
      }
      backdrop.addSubview(control)
    }

    /// In the order in which to draw them.
    var views: [UIView] { [backdrop] + (links.map { [$0] } ?? []) }

    /// Tells a native view of the row that it is about to show an element of.
    func assign(to element: ElementID, in row: SnapshotRow, isHighlighted: Bool) {
      guard let view = control as? any NativeView else { return }
      if let owner, owner != (row.identity, element) { view.prepareForReuse() }
      owner = (row.identity, element)
      if view.isSelected != row.isSelected { view.isSelected = row.isSelected }
      if view.isHighlighted != isHighlighted { view.isHighlighted = isHighlighted }
    }

    func showLinks(of placed: PlacedElement, traits: UITraitCollection) {
      guard !placed.element.values.links.isEmpty else {
        return links.take()?.removeFromSuperview() ?? ()
      }
      links = links ?? LinkButtons(frame: .zero)
      links?.send = send
      links?.show(placed.element, in: CGRect(placed.contentFrame), traits: traits)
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
      if let button = backdrop as? TapView {
        button.isUserInteractionEnabled = style.isEnabled
        button.accessibilityTraits = style.isEnabled ? .button : [.button, .notEnabled]
        button.describe(as: style)
        button.accessibilityLabel = placed.element.spokenName
      }
      control.frame = CGRect(placed.contentFrame).offsetBy(
        dx: CGFloat(-placed.frame.x), dy: CGFloat(-placed.frame.y))
    }

    /// The views that VoiceOver goes to after the row's summary. None of them repeats what that says.
    func voiceOverStops(for element: ResolvedElement, among spoken: [RowControl]) -> [UIView] {
      func controls(in view: UIView) -> [UIView] {
        view is UIControl ? [view] : view.subviews.flatMap { controls(in: $0) }
      }
      guard element.kind == .native, !element.isControl else {
        let own = spoken.filter { $0.element.id == element.id }
        return (own.contains { $0.link == nil } ? [backdrop as? TapView ?? control] : [])
          + (own.contains { $0.link != nil } ? links?.stops ?? [] : [])
      }
      guard !element.style.isAccessibilityHidden else { return [] }
      let isInSummary = element.configured == nil && !element.spokenName.isEmpty
      return isInSummary ? control.subviews.flatMap { controls(in: $0) } : [control]
    }
  }
#endif
