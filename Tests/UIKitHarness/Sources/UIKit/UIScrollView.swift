// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// Linux has no `optional` requirements, so these have defaults.
@MainActor public protocol UIScrollViewDelegate: NSObjectProtocol {
  func scrollViewDidScroll(_ scrollView: UIScrollView)
  func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
  func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView)
  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
    targetContentOffset: UnsafeMutablePointer<CGPoint>)
  func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView)
  func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)
  func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool
  func scrollViewDidScrollToTop(_ scrollView: UIScrollView)
}

extension UIScrollViewDelegate {
  public func scrollViewDidScroll(_ scrollView: UIScrollView) {}
  public func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
  public func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  {}
  public func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
  public func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {}
  public func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
    targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) {}
  public func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) {}
  public func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {}
  public func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool { true }
  public func scrollViewDidScrollToTop(_ scrollView: UIScrollView) {}
}

/// Any offset can be set, but a new size, content size or inset pulls it back into range.
@MainActor open class UIScrollView: UIView {
  public enum ContentInsetAdjustmentBehavior: Int, Sendable {
    case automatic, scrollableAxes, never, always
  }
  public enum KeyboardDismissMode: Int, Sendable { case none, onDrag, interactive }

  open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic
  open var keyboardDismissMode: KeyboardDismissMode = .none
  public var isDragging: Bool = false
  open var isDecelerating: Bool { false }
  open var scrollsToTop: Bool = true
  open var alwaysBounceVertical: Bool = false
  open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
  public let panGestureRecognizer: UIPanGestureRecognizer = UIPanGestureRecognizer(
    target: nil, action: nil)

  open var refreshControl: UIRefreshControl? {
    didSet {
      precondition(
        refreshControl == nil || traitCollection.userInterfaceIdiom != .mac,
        "The Mac idiom has no refresh control.")
    }
  }
  open var contentSize: CGSize = .zero {
    didSet { if contentSize != oldValue { clampOffset() } }
  }
  open var contentInset: UIEdgeInsets = .zero {
    didSet { if contentInset != oldValue { insetsDidChange() } }
  }
  open override var frame: CGRect {
    didSet { if frame.size != oldValue.size { clampOffset() } }
  }

  open var adjustedContentInset: UIEdgeInsets {
    var insets = contentInset
    insets.top += safeAreaInsets.top
    insets.bottom += safeAreaInsets.bottom
    return insets
  }

  open var contentOffset: CGPoint {
    get { bounds.origin }
    set {
      guard newValue != bounds.origin else { return }
      bounds.origin = newValue
      setNeedsLayout()
      anyDelegate?.scrollViewDidScroll(self)
    }
  }

  var anyDelegate: (any UIScrollViewDelegate)? { nil }

  open override func safeAreaInsetsDidChange() { insetsDidChange() }

  private func insetsDidChange() {
    clampOffset()
    anyDelegate?.scrollViewDidChangeAdjustedContentInset(self)
  }

  func clampOffset() {
    let insets = adjustedContentInset
    contentOffset.y = max(
      -insets.top, min(contentOffset.y, contentSize.height + insets.bottom - bounds.height))
  }
}

@MainActor open class UIRefreshControl: UIControl {
  public private(set) var isRefreshing: Bool = false

  public convenience init() { self.init(frame: .zero) }

  open func beginRefreshing() { isRefreshing = true }
  open func endRefreshing() { isRefreshing = false }
}
