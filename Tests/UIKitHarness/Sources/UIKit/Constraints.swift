// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// Only equal edges are solved, between siblings or with a guide of the superview.
@MainActor open class NSLayoutConstraint: NSObject {
  enum Edge { case top, bottom, left, right }

  private weak var view: UIView?
  private let edge: Edge
  private let position: () -> CGFloat?

  public override convenience init() { self.init(nil, .top) { nil } }

  fileprivate init(_ view: UIView?, _ edge: Edge, position: @escaping () -> CGFloat?) {
    self.view = view
    self.edge = edge
    self.position = position
  }

  open class func activate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints {
      precondition(
        constraint.view?.superview != nil && constraint.position() != nil
          && constraint.view?.translatesAutoresizingMaskIntoConstraints == false,
        "A constraint needs a common ancestor, and a view without an autoresizing mask.")
      constraint.view?.edgeConstraints[constraint.edge] = constraint.position
    }
  }
}

@MainActor open class NSLayoutAnchor: NSObject {
  private weak var view: UIView?
  private let edge: NSLayoutConstraint.Edge
  private let frame: () -> CGRect?

  init(_ edge: NSLayoutConstraint.Edge, of view: UIView?, frame: @escaping () -> CGRect?) {
    self.view = view
    self.edge = edge
    self.frame = frame
  }

  open func constraint(equalTo anchor: NSLayoutAnchor) -> NSLayoutConstraint {
    NSLayoutConstraint(view, edge) {
      anchor.frame().map { frame in
        [.top: frame.minY, .bottom: frame.maxY, .left: frame.minX][anchor.edge] ?? frame.maxX
      }
    }
  }
}

extension UIView {
  public var topAnchor: NSLayoutAnchor { anchor(.top) }
  public var bottomAnchor: NSLayoutAnchor { anchor(.bottom) }
  public var leftAnchor: NSLayoutAnchor { anchor(.left) }
  public var rightAnchor: NSLayoutAnchor { anchor(.right) }

  private func anchor(_ edge: NSLayoutConstraint.Edge) -> NSLayoutAnchor {
    NSLayoutAnchor(edge, of: self) { [weak self] in self?.superview == nil ? nil : self?.frame }
  }

  func solveConstraints() {
    guard let top = edgeConstraints[.top]?(), let bottom = edgeConstraints[.bottom]?(),
      let left = edgeConstraints[.left]?(), let right = edgeConstraints[.right]?()
    else { return }
    frame = CGRect(x: left, y: top, width: right - left, height: bottom - top)
  }
}

@MainActor open class UIKeyboardLayoutGuide: NSObject {
  open var keyboardDismissPadding: CGFloat = 0
  weak var owningView: UIView?

  public var topAnchor: NSLayoutAnchor { anchor(.top) }
  public var bottomAnchor: NSLayoutAnchor { anchor(.bottom) }
  public var leftAnchor: NSLayoutAnchor { anchor(.left) }
  public var rightAnchor: NSLayoutAnchor { anchor(.right) }

  /// With no keyboard, its top rests on the bottom of the safe area.
  private func anchor(_ edge: NSLayoutConstraint.Edge) -> NSLayoutAnchor {
    NSLayoutAnchor(edge, of: nil) { [weak self] in
      guard let view = self?.owningView else { return nil }
      let height = max(view.window?.standInKeyboardHeight ?? 0, view.safeAreaInsets.bottom)
      return CGRect(x: 0, y: view.bounds.height - height, width: view.bounds.width, height: height)
    }
  }
}

/// It stacks downwards, has no constraints before its first constraint pass, and has only a fitting size.
@MainActor open class UIStackView: UIView {
  private var hasConstraints: Bool = false

  public convenience init(arrangedSubviews views: [UIView]) {
    self.init(frame: .zero)
    for view in views { addSubview(view) }
  }

  open override var constraints: [NSLayoutConstraint] {
    hasConstraints ? [NSLayoutConstraint()] : []
  }

  open override func updateConstraintsIfNeeded() { hasConstraints = true }

  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    let sizes = subviews.map(\.intrinsicContentSize)
    return CGSize(width: sizes.map(\.width).max() ?? 0, height: sizes.map(\.height).reduce(0, +))
  }
}
