#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// The elements of one row as native views, placed by flexbox.
  ///
  /// Rowan's cells each hold one. Put one in a cell or a view of your own to host a row there.
  public final class RowContentView: UIView {
    private let views: ElementViews<ElementParts> = ElementViews()
    private var measurer: ViewMeasurer?
    private weak var driver: ListDriver?
    private var pictures: ListPictures<UIImage>?
    private lazy var summary: RowSummary = RowSummary(accessibilityContainer: self)
    /// The fields that are shown.
    private var fields: [UIView] = []
    private(set) var row: SnapshotRow?
    var onVoiceOverFocus: @MainActor () -> Void = {}
    var isHighlighted: Bool = false {
      didSet { if isHighlighted != oldValue { setNeedsLayout() } }
    }
    private var laidOutWidth: CGFloat = 0
    /// The configured views that show this render of the row.
    private var hosts: [ElementID: ContentHost] = [:]
    /// The width that this render was last measured at, and the height that was reported for it.
    private var reportedSize: CGSize?

    /// Shows a row of the driver's snapshot, and sends its events there. Call it again after each update.
    public func show(
      _ row: SnapshotRow, driver: ListDriver?, registry: ViewRegistry = ViewRegistry()
    ) {
      let fresh = ViewMeasurer(registry: registry, traits: traitCollection)
      fresh.host = self
      if measurer?.host === self { measurer?.removeSpares() }
      show(row, driver: driver, measurer: fresh)
    }

    func show(
      _ row: SnapshotRow, driver: ListDriver?, measurer: ViewMeasurer,
      pictures: ListPictures<UIImage>? = nil
    ) {
      if self.row?.isSameRender(as: row) != true { hosts = [:] }
      reportedSize = nil
      self.row = row
      self.driver = driver
      self.measurer = measurer
      self.pictures = pictures
      invalidateIntrinsicContentSize()
      setNeedsLayout()
    }

    /// The row's height at the given width.
    public override func sizeThatFits(_ size: CGSize) -> CGSize {
      guard let layout = layout(width: size.width, height: nil) else { return .zero }
      return CGSize(width: size.width, height: CGFloat(layout.height))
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
      let isFirstPass = hosts.isEmpty
      showElements(of: row, measurer: measurer)
      // Views that have just been given the row may have kept state from its last render.
      if isFirstPass && !hosts.isEmpty { showElements(of: row, measurer: measurer) }
      if !hosts.isEmpty { reportHeight(of: row) }
      showFocusLater()
    }

    /// UIKit selects the nearest cell around a touch, so a cell of the app's passes on what none of its controls takes.
    public override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
      guard let hit = super.hitTest(point, with: event) else { return nil }
      for view in sequence(first: hit, next: { $0.superview }) {
        if view === self || view is UIControl { break }
        if view is UICollectionViewCell || view is UITableViewCell { return view.superview }
        if view.gestureRecognizers?.isEmpty == false { break }
      }
      return hit
    }

    private func layout(width: CGFloat, height: CGFloat?) -> RowLayout? {
      guard let row, let measurer else { return nil }
      return RowLayout(
        row, width: Double(width), height: height.map { Double($0) },
        measurer: ShownViewMeasurer(base: measurer, hosts: hosts))
    }

    private func showElements(of row: SnapshotRow, measurer: ViewMeasurer) {
      let elements = layout(width: bounds.width, height: bounds.height)?.elements ?? []
      var order = 0
      var stops: [UIView] = []
      let spoken = row.spokenControls
      fields = []
      views.show(
        row, elements: elements, driver: driver,
        make: { ElementParts(for: $0, measurer: measurer, send: $1) },
        update: { parts, placed in
          parts.showLinks(of: placed, traits: measurer.traits)
          for view in parts.views {
            if order >= subviews.count || subviews[order] !== view {
              insertSubview(view, at: order)
            }
            order += 1
          }
          parts.assign(to: placed.element.id, in: row, isHighlighted: isPressed)
          update(parts.control, to: placed.element, in: row, measurer: measurer)
          parts.place(placed)
          stops += parts.voiceOverStops(for: placed.element, among: spoken)
          if placed.element.takesFocus { fields.append(parts.control) }
        }, hide: { parts in for view in parts.views { view.removeFromSuperview() } })
      describe(row, controls: stops)
    }

    private func update(
      _ view: UIView, to element: ResolvedElement, in row: SnapshotRow, measurer: ViewMeasurer
    ) {
      if let host = view as? ContentHost {
        hosts[element.id] = host
        host.sizeDidChange = { [weak self] in self?.setNeedsLayout() }
      }
      if let native = element.native, !measurer.registry.hasView(for: element) {
        driver?.report(
          .missingView,
          "\(type(of: native)) has no view, so only its plainText shows. Register one in the list's ViewRegistry."
        )
      }
      measurer.registry.update(view, to: element, traits: measurer.traits)
      if let image = pictures?.image(for: element, in: row) {
        (view as? PictureView)?.show(loaded: image)
      }
    }

    /// Tells the list of a height that differs from the one that a spare view gave. That waits a turn, since the
    /// list view is laying itself out.
    private func reportHeight(of row: SnapshotRow) {
      let size = sizeThatFits(bounds.size)
      guard exchange(&reportedSize, with: size) != size, size.height != bounds.height else {
        return
      }
      Task { [weak self] in
        self?.driver?.setHeight(Double(size.height), of: row)
        self?.invalidateIntrinsicContentSize()
        // A table listens only to a cell's content view.
        self?.superview?.invalidateIntrinsicContentSize()
      }
    }

    // MARK: The focus

    /// The fields that have the keyboard's focus and should not, and the one that should and does not.
    private var focusChange: (losing: [UIView], gaining: UIView?) {
      guard let driver, window != nil else { return ([], nil) }
      let focused = views.focusedView?.control
      // A text field takes the keyboard over by itself, but a native view may not be able to.
      let isTakenOver = driver.focus?.element.kind.isField == true
      return (
        isTakenOver ? [] : fields.filter { $0.isFirstResponder && $0 !== focused },
        focused?.isFirstResponder == false ? focused : nil
      )
    }

    /// Gives the keyboard's focus to the field that the driver says has it, and takes it from any other.
    func showFocus() {
      let change = focusChange
      change.gaining?.becomeFirstResponder()
      for field in change.losing { field.resignFirstResponder() }
    }

    /// The same from a layout pass, in the next turn. The keyboard's notice would lay the list out again.
    func showFocusLater() {
      let change = focusChange
      guard change.gaining != nil || !change.losing.isEmpty else { return }
      Task { [weak self] in self?.showFocus() }
    }

    // MARK: Selection and VoiceOver

    /// Returns whether the row can be selected.
    func select() -> Bool {
      guard let row, row.isSelectable else { return false }
      driver?.select(row)
      return true
    }

    private var isPressed: Bool { isHighlighted && row?.isSelectable == true }

    /// The colour that shows that the row is selected, or being pressed.
    var stateColor: UIColor? {
      if isPressed { return .tertiarySystemFill }
      return row?.isSelected == true ? Tint.accent.opacity(0.15).color : nil
    }

    private func describe(_ row: SnapshotRow, controls: [UIView]) {
      summary.show(row, driver: driver)
      summary.onActivate = { [weak self] in self?.select() ?? false }
      summary.onFocus = { [weak self] in self?.onVoiceOverFocus() }
      summary.accessibilityFrameInContainerSpace = bounds
      let parts: [NSObject] = (summary.isWorthReading ? [summary] : []) + controls
      accessibilityElements = row.isAccessibilityHidden ? [] : parts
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
