#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// The elements of one row as native views, placed by flexbox.
  ///
  /// Rowan's cells each hold one. Put one in a cell or a view of your own to host a row there.
  public final class RowContentView: UIView {
    /// An element's control, and the view that paints its background.
    private struct Parts {
      let backdrop: UIView
      let control: UIView
    }

    private let views: ElementViews<Parts> = ElementViews()
    private var measurer: ViewMeasurer?
    private weak var driver: ListDriver?
    private var pictures: ListPictures<UIImage>?
    private lazy var summary: RowSummary = RowSummary(accessibilityContainer: self)
    /// The fields that are shown.
    private var fields: [UIView] = []
    private(set) var row: SnapshotRow?
    var onVoiceOverFocus: @MainActor () -> Void = {}
    private var laidOutWidth: CGFloat = 0

    /// Shows a row of the driver's snapshot, and sends its events there. Call it again after each update.
    public func show(
      _ row: SnapshotRow, driver: ListDriver?, registry: ViewRegistry = ViewRegistry()
    ) {
      show(row, driver: driver, measurer: ViewMeasurer(registry: registry, traits: traitCollection))
    }

    func show(
      _ row: SnapshotRow, driver: ListDriver?, measurer: ViewMeasurer,
      pictures: ListPictures<UIImage>? = nil
    ) {
      self.row = row
      self.driver = driver
      self.measurer = measurer
      self.pictures = pictures
      invalidateIntrinsicContentSize()
      setNeedsLayout()
    }

    /// The row's height at the given width.
    public override func sizeThatFits(_ size: CGSize) -> CGSize {
      guard let row, let measurer else { return .zero }
      return CGSize(
        width: size.width,
        height: CGFloat(RowLayout(row, width: Double(size.width), measurer: measurer).height))
    }

    /// The row's height at its present width.
    public override var intrinsicContentSize: CGSize {
      CGSize(
        width: UIView.noIntrinsicMetric,
        height: bounds.width > 0 ? sizeThatFits(bounds.size).height : UIView.noIntrinsicMetric)
    }

    /// Updates and places the elements' views.
    public override func layoutSubviews() {
      super.layoutSubviews()
      guard let row, let measurer else { return }
      if laidOutWidth != bounds.width { invalidateIntrinsicContentSize() }
      laidOutWidth = bounds.width
      let layout = RowLayout(
        row, width: Double(bounds.width), height: Double(bounds.height), measurer: measurer)
      var order = 0
      var spoken: [UIView] = []
      fields = []
      views.show(
        row, elements: layout.elements, driver: driver,
        make: { makeParts(for: $0, measurer: measurer, send: $1) },
        update: { parts, placed in
          measurer.registry.update(parts.control, to: placed.element, traits: measurer.traits)
          if let image = pictures?.image(for: placed.element, in: row) {
            (parts.control as? PictureView)?.show(loaded: image)
          }
          place(parts, placed, at: order)
          order += 1
          if parts.backdrop.isUserInteractionEnabled {
            spoken.append(parts.backdrop as? TapButton ?? parts.control)
          }
          if placed.element.takesFocus { fields.append(parts.control) }
        }, hide: { $0.backdrop.removeFromSuperview() })
      describe(row, controls: spoken)
      showFocus()
    }

    /// Gives the keyboard's focus to the field that the driver says has it, and takes it from any other.
    func showFocus() {
      guard let driver, window != nil else { return }
      let focused = views.focusedView?.control
      if let focused, !focused.isFirstResponder { focused.becomeFirstResponder() }
      // A text field takes the keyboard over by itself, but a native view may not be able to.
      guard driver.focus?.element.kind.isField != true else { return }
      for field in fields where field.isFirstResponder && field !== focused {
        field.resignFirstResponder()
      }
    }

    /// Returns whether the row can be selected.
    func select() -> Bool {
      guard let row, row.isSelectable else { return false }
      driver?.select(row)
      return true
    }

    /// The colour that shows that the row is selected, or being pressed.
    func stateColor(isHighlighted: Bool) -> UIColor? {
      if isHighlighted && row?.isSelectable == true { return .tertiarySystemFill }
      return row?.isSelected == true ? Tint.accent.opacity(0.15).color : nil
    }

    private func describe(_ row: SnapshotRow, controls: [UIView]) {
      summary.show(row, driver: driver)
      summary.onActivate = { [weak self] in self?.select() ?? false }
      summary.onFocus = { [weak self] in self?.onVoiceOverFocus() }
      summary.accessibilityFrameInContainerSpace = bounds
      let parts: [NSObject] = (summary.isWorthReading ? [summary] : []) + controls
      accessibilityElements = parts
    }

    private func makeParts(
      for element: ResolvedElement, measurer: ViewMeasurer, send: @escaping ElementViews<Parts>.Send
    ) -> Parts {
      let control = measurer.registry.makeView(for: element, traits: measurer.traits, send: send)
      let backdrop = element.style.isTappable ? TapButton.make(send: send) : UIView(frame: .zero)
      if element.style.isTappable && element.kind != .native {
        control.isUserInteractionEnabled = false
      }
      backdrop.addSubview(control)
      return Parts(backdrop: backdrop, control: control)
    }

    private func place(_ parts: Parts, _ placed: PlacedElement, at order: Int) {
      if order >= subviews.count || subviews[order] !== parts.backdrop {
        insertSubview(parts.backdrop, at: order)
      }
      parts.backdrop.frame = CGRect(placed.frame)
      let style = placed.element.style
      parts.backdrop.backgroundColor = style.background?.color
      parts.backdrop.layer.borderColor =
        style.border?.color.resolvedColor(with: traitCollection).cgColor
      parts.backdrop.layer.borderWidth = CGFloat(style.borderWidth)
      // A layer draws a radius of more than half its side as a point.
      let radius = min(style.cornerRadius, min(placed.frame.width, placed.frame.height) / 2)
      for view in [parts.backdrop, parts.control as? PictureView] {
        view?.layer.cornerRadius = CGFloat(radius)
      }
      parts.backdrop.isUserInteractionEnabled =
        placed.element.isControl || placed.element.kind == .native
      if let button = parts.backdrop as? TapButton {
        button.isEnabled = style.isEnabled
        button.accessibilityLabel = placed.element.spokenName
      }
      parts.control.frame = CGRect(placed.contentFrame).offsetBy(
        dx: CGFloat(-placed.frame.x), dy: CGFloat(-placed.frame.y))
    }
  }

  extension UIView {
    /// The content view that fills this one, made on first use.
    var rowContent: RowContentView {
      if let existing = subviews.lazy.compactMap({ $0 as? RowContentView }).first {
        return existing
      }
      let content = RowContentView(frame: bounds)
      content.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      addSubview(content)
      return content
    }
  }
#endif
