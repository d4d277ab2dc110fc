// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

@MainActor open class UIResponder: NSObject {
  private static weak var current: UIResponder?

  open var accessibilityLabel: String?
  open var isAccessibilityElement: Bool = false
  open var isFirstResponder: Bool { Self.current === self }

  @discardableResult
  open func becomeFirstResponder() -> Bool {
    Self.current = self
    return true
  }

  static func resign(within view: UIView) {
    if let focused = current as? UIView, sequence(first: focused, next: \.superview).contains(view)
    {
      current = nil
    }
  }
}

@MainActor open class NSLayoutConstraint: NSObject {}

@MainActor open class UIView: UIResponder, UITraitEnvironment {
  public struct AutoresizingMask: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var flexibleWidth: AutoresizingMask { AutoresizingMask(rawValue: 2) }
    public static var flexibleHeight: AutoresizingMask { AutoresizingMask(rawValue: 16) }
  }

  public enum ContentMode: Int, Sendable { case scaleToFill, scaleAspectFit }

  private final class Registration: NSObject, UITraitChangeRegistration {}

  public static let noIntrinsicMetric: CGFloat = -1
  public private(set) static var areAnimationsEnabled: Bool = true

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
  private var needsLayout: Bool = true
  private var traitHandlers: [(UIView, UITraitCollection) -> Void] = []
  private var ownTraits: UITraitCollection?

  public init(frame: CGRect) {
    self.frame = frame
    bounds = CGRect(origin: .zero, size: frame.size)
  }

  public required init?(coder: NSCoder) { return nil }

  open var window: UIWindow? { superview as? UIWindow ?? superview?.window }
  open var constraints: [NSLayoutConstraint] { [] }
  open var safeAreaInsets: UIEdgeInsets { .zero }
  open var intrinsicContentSize: CGSize { CGSize(width: -1, height: -1) }
  open var traitCollection: UITraitCollection {
    ownTraits ?? superview?.traitCollection
      ?? UITraitCollection(preferredContentSizeCategory: .large)
  }

  open func addSubview(_ view: UIView) { insertSubview(view, at: subviews.count) }

  open func insertSubview(_ view: UIView, at index: Int) {
    view.superview?.subviews.removeAll { $0 === view }
    subviews.insert(view, at: min(index, subviews.count))
    view.superview = self
  }

  open func removeFromSuperview() {
    Self.resign(within: self)
    superview?.subviews.removeAll { $0 === self }
    superview = nil
  }

  open func setNeedsLayout() { needsLayout = true }
  open func layoutSubviews() {}
  open func invalidateIntrinsicContentSize() {}
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }

  open func layoutIfNeeded() {
    while needsLayout {
      needsLayout = false
      layoutSubviews()
    }
    for view in subviews { view.layoutIfNeeded() }
  }

  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    CGSize(width: targetSize.width, height: 44)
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
    traitHandlers.append { if let view = $0 as? TraitEnvironment { handler(view, $1) } }
    return Registration()
  }

  public func standInSetTraits(_ traits: UITraitCollection) {
    let previous = traitCollection
    ownTraits = traits
    for view in [self] + subviews {
      for handler in view.traitHandlers { handler(view, previous) }
    }
  }
}

@MainActor open class UIWindow: UIView {}

@MainActor public protocol UIScrollViewDelegate: NSObjectProtocol {}

@MainActor open class UIScrollView: UIView {
  public enum ContentInsetAdjustmentBehavior: Int, Sendable {
    case automatic, scrollableAxes, never, always
  }

  open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic
  open var alwaysBounceVertical: Bool = false
  open var contentInset: UIEdgeInsets = .zero
  open var adjustedContentInset: UIEdgeInsets { contentInset }

  open var contentOffset: CGPoint {
    get { bounds.origin }
    set {
      bounds.origin = newValue
      setNeedsLayout()
    }
  }
}

@MainActor open class UIViewController: UIResponder {
  private var loaded: UIView?

  public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {}
  public required init?(coder: NSCoder) { return nil }

  open var view: UIView! {
    get {
      if loaded == nil { loadView() }
      return loaded
    }
    set { loaded = newValue }
  }

  open func loadView() { view = UIView(frame: .zero) }
}
