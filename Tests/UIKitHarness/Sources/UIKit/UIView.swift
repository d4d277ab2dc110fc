// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

@MainActor open class UIEvent: NSObject {}

@MainActor open class UIView: UIResponder, UITraitEnvironment {
  public struct AutoresizingMask: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var flexibleWidth: AutoresizingMask { AutoresizingMask(rawValue: 2) }
    public static var flexibleHeight: AutoresizingMask { AutoresizingMask(rawValue: 16) }
  }

  public enum ContentMode: Int, Sendable { case scaleToFill, scaleAspectFit, scaleAspectFill }

  private final class Registration: NSObject, UITraitChangeRegistration {}

  public static let noIntrinsicMetric: CGFloat = -1
  public static let layoutFittingCompressedSize: CGSize = .zero
  public private(set) static var areAnimationsEnabled: Bool = true
  private(set) static var layoutDepth: Int = 0

  open var frame: CGRect {
    didSet { if bounds.size != frame.size { bounds.size = frame.size } }
  }
  open var bounds: CGRect {
    didSet {
      guard bounds.size != oldValue.size else { return }
      for view in subviews where !view.autoresizingMask.isEmpty { view.frame.size = bounds.size }
      setNeedsLayout()
    }
  }
  public private(set) var subviews: [UIView] = []
  public private(set) weak var superview: UIView?
  open var autoresizingMask: AutoresizingMask = []
  open var backgroundColor: UIColor?
  open var tintColor: UIColor!
  open var contentMode: ContentMode = .scaleToFill
  open var isHidden: Bool = false
  open var isUserInteractionEnabled: Bool = true
  open var clipsToBounds: Bool = false
  open var mask: UIView?
  public let layer: CALayer = CALayer()
  public private(set) var gestureRecognizers: [UIGestureRecognizer]?
  public var standInSafeArea: UIEdgeInsets = .zero {
    didSet {
      safeAreaInsetsDidChange()
      for view in subviews where view.frame == bounds { view.standInSafeArea = standInSafeArea }
    }
  }
  open var translatesAutoresizingMaskIntoConstraints: Bool = true
  public private(set) lazy var keyboardLayoutGuide: UIKeyboardLayoutGuide = {
    let guide = UIKeyboardLayoutGuide()
    guide.owningView = self
    return guide
  }()
  var edgeConstraints: [NSLayoutConstraint.Edge: () -> CGFloat?] = [:]
  weak var controller: UIViewController?
  private var needsLayout: Bool = true
  private var traitHandlers: [(traits: [UITrait], run: (UIView, UITraitCollection) -> Void)] = []
  public var traitOverrides: UITraitOverrides = UITraitOverrides() {
    didSet { announceTraits(after: oldValue.applied(to: inheritedTraits)) }
  }

  public init(frame: CGRect) {
    self.frame = frame
    bounds = CGRect(origin: .zero, size: frame.size)
  }

  public required init?(coder: NSCoder) { return nil }

  open var window: UIWindow? { superview as? UIWindow ?? superview?.window }
  open var constraints: [NSLayoutConstraint] { [] }
  open var safeAreaInsets: UIEdgeInsets { standInSafeArea }
  open var intrinsicContentSize: CGSize { CGSize(width: -1, height: -1) }
  open override var next: UIResponder? { controller ?? superview }
  open var traitCollection: UITraitCollection { traitOverrides.applied(to: inheritedTraits) }
  private var inheritedTraits: UITraitCollection {
    superview?.traitCollection ?? UITraitCollection()
  }

  /// Whether this or any view in it that shows has yet to be laid out.
  var hasPendingLayout: Bool {
    needsLayout || subviews.contains { !$0.isHidden && $0.hasPendingLayout }
  }

  open func addSubview(_ view: UIView) { insertSubview(view, at: subviews.count) }

  open func insertSubview(_ view: UIView, at index: Int) {
    let oldWindow = view.window
    view.superview?.subviews.removeAll { $0 === view }
    subviews.insert(view, at: min(index, subviews.count))
    view.superview = self
    if window !== oldWindow { view.announceWindow() }
  }

  open func insertSubview(_ view: UIView, aboveSubview siblingSubview: UIView) {
    let others = subviews.filter { $0 !== view }
    insertSubview(view, at: (others.firstIndex(of: siblingSubview) ?? others.count) + 1)
  }

  open func isDescendant(of view: UIView) -> Bool {
    sequence(first: self, next: \.superview).contains(view)
  }

  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard !isHidden, isUserInteractionEnabled, (self as? UIControl)?.isEnabled != false,
      bounds.contains(point)
    else { return nil }
    let hits = subviews.reversed().lazy.compactMap { view in
      let x = point.x - view.frame.minX + view.bounds.minX
      return view.hitTest(
        CGPoint(x: x, y: point.y - view.frame.minY + view.bounds.minY), with: event)
    }
    return hits.first ?? self
  }

  private func announceWindow() {
    didMoveToWindow()
    for view in subviews { view.announceWindow() }
  }

  open func didMoveToWindow() {}
  open func safeAreaInsetsDidChange() {}

  open func addGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
    gestureRecognizers = (gestureRecognizers ?? []) + [gestureRecognizer]
  }

  open func removeGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
    gestureRecognizers?.removeAll { $0 === gestureRecognizer }
  }

  open func removeFromSuperview() {
    Self.resign(within: self)
    let hadWindow = window != nil
    superview?.subviews.removeAll { $0 === self }
    superview = nil
    edgeConstraints = [:]
    if hadWindow { announceWindow() }
  }

  open func setNeedsLayout() { needsLayout = true }
  open func layoutSubviews() {}
  open func updateConstraintsIfNeeded() {}
  /// A table measures a cell again if that or its content view asks.
  open func invalidateIntrinsicContentSize() {
    (superview as? UITableViewCell)?.superview?.setNeedsLayout()
  }
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }

  open func layoutIfNeeded() {
    while needsLayout {
      needsLayout = false
      Self.layoutDepth += 1
      layoutSubviews()
      Self.layoutDepth -= 1
    }
    for view in subviews { view.solveConstraints() }
    controller?.viewDidLayoutSubviews()
    // A view may add a sibling as it is laid out.
    var done: Set<UIView> = []
    while let view = subviews.first(where: { !done.contains($0) }) {
      done.insert(view)
      view.layoutIfNeeded()
    }
  }

  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    CGSize(width: targetSize.width, height: max(0, intrinsicContentSize.height))
  }

  open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
    systemLayoutSizeFitting(
      targetSize, withHorizontalFittingPriority: .fittingSizeLevel,
      verticalFittingPriority: .fittingSizeLevel)
  }

  open class func performWithoutAnimation(_ actionsWithoutAnimation: () -> Void) {
    let outer = areAnimationsEnabled
    areAnimationsEnabled = false
    actionsWithoutAnimation()
    areAnimationsEnabled = outer
  }

  @discardableResult
  public func registerForTraitChanges<TraitEnvironment: UITraitEnvironment>(
    _ traits: [UITrait],
    handler: @escaping (TraitEnvironment, UITraitCollection) -> Void
  ) -> any UITraitChangeRegistration {
    traitHandlers.append((traits, { if let view = $0 as? TraitEnvironment { handler(view, $1) } }))
    return Registration()
  }

  private func announceTraits(after previous: UITraitCollection) {
    for handler in traitHandlers where traitCollection.differs(from: previous, in: handler.traits) {
      handler.run(self, previous)
    }
    for view in subviews { view.announceTraits(after: view.traitOverrides.applied(to: previous)) }
  }
}
