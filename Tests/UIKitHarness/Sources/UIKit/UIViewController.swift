// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

@MainActor open class UIWindow: UIView {
  public var standInKeyboardHeight: CGFloat = 0 {
    didSet { setNeedsLayout() }
  }
  open var rootViewController: UIViewController? {
    didSet {
      oldValue?.view.removeFromSuperview()
      if let view = rootViewController?.view { fill(with: view) }
    }
  }
}

extension UIView {
  package func fill(with view: UIView) {
    view.frame = bounds
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    addSubview(view)
  }
}

@MainActor open class UIViewController: UIResponder {
  open var title: String?
  public private(set) var children: [UIViewController] = []
  private var loaded: UIView?

  public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {}
  public required init?(coder: NSCoder) { return nil }

  open override var next: UIResponder? { loaded?.superview }

  open var viewIfLoaded: UIView? { loaded }

  open var view: UIView! {
    get {
      guard loaded == nil else { return loaded }
      loadView()
      viewDidLoad()
      return loaded
    }
    set {
      loaded = newValue
      loaded?.controller = self
    }
  }

  open func loadView() { view = UIView(frame: .zero) }
  open func viewDidLoad() {}
  open func viewDidLayoutSubviews() {}
  open func setContentScrollView(_ scrollView: UIScrollView?, for edge: NSDirectionalRectEdge) {}

  /// Makes a controller the only child, and fills the view with that one's.
  package func embed(_ child: UIViewController?) {
    for old in children { old.view.removeFromSuperview() }
    children = child.map { [$0] } ?? []
    if let child { view.fill(with: child.view) }
  }
}

@MainActor open class UINavigationController: UIViewController {
  public let interactivePopGestureRecognizer: UIGestureRecognizer? = UIPanGestureRecognizer(
    target: nil, action: nil)
  public let interactiveContentPopGestureRecognizer: UIGestureRecognizer? = UIPanGestureRecognizer(
    target: nil, action: nil)
  open var topViewController: UIViewController? { children.last }
  open var viewControllers: [UIViewController] = [] {
    didSet { embed(viewControllers.last) }
  }

  open func pushViewController(_ viewController: UIViewController, animated: Bool) {
    viewControllers.append(viewController)
  }
}
