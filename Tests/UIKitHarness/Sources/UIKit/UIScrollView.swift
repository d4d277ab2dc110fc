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
///
/// It moves by itself at each of `CADisplayLink`'s frames. Setting the offset does not stop that, and
/// `setContentOffset` does (lionheart/openradar-mirror#12501).
@MainActor open class UIScrollView: UIView {
  private enum Motion {
    /// Its speed is in points a frame.
    case deceleration(speed: CGFloat)
    case animation(from: CGFloat, to: CGFloat, frame: Int)
  }

  private static let animationFrames: Int = 18
  public enum ContentInsetAdjustmentBehavior: Int, Sendable {
    case automatic, scrollableAxes, never, always
  }
  public enum KeyboardDismissMode: Int, Sendable { case none, onDrag, interactive }

  open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic
  open var keyboardDismissMode: KeyboardDismissMode = .none
  public var isDragging: Bool = false
  open var isTracking: Bool { isDragging }
  open var isDecelerating: Bool { if case .deceleration = motion { true } else { false } }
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

  open func touchesShouldCancel(in view: UIView) -> Bool { !(view is UIControl) }

  /// Whether a finger that has rested on a point of the content can still scroll.
  public func standInScrolls(afterRestingAt point: CGPoint) -> Bool {
    hitTest(point, with: nil).map(touchesShouldCancel) ?? false
  }

  // MARK: Moving by itself

  private var link: CADisplayLink?
  private var motion: Motion? {
    didSet {
      guard (motion == nil) != (link == nil) else { return }
      link?.invalidate()
      link = motion.map { _ in
        CADisplayLink(target: self, selector: Selector { ($0 as? Self)?.moveOn() })
      }
      link?.add(to: .main, forMode: .common)
    }
  }

  open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {
    motion = nil
    guard animated else { return self.contentOffset = contentOffset }
    willAnimate(to: contentOffset)
    motion = .animation(from: self.contentOffset.y, to: contentOffset.y, frame: 0)
  }

  func willAnimate(to offset: CGPoint) {}

  /// Lets go of the view at a speed, in points a frame.
  public func standInFling(speed: CGFloat) {
    anyDelegate?.scrollViewWillBeginDragging(self)
    motion = .deceleration(speed: speed)
    anyDelegate?.scrollViewDidEndDragging(self, willDecelerate: true)
  }

  private func moveOn() {
    switch motion {
    case .deceleration(let speed) where abs(speed) >= 1:
      motion = .deceleration(speed: speed * 0.95)
      contentOffset.y += speed.rounded()
      clampOffset()
    case .deceleration:
      motion = nil
      anyDelegate?.scrollViewDidEndDecelerating(self)
    case .animation(let start, let end, let frame):
      let share = CGFloat(frame + 1) / CGFloat(Self.animationFrames)
      motion = share < 1 ? .animation(from: start, to: end, frame: frame + 1) : nil
      contentOffset.y = (start + (end - start) * share).rounded()
      if share == 1 { anyDelegate?.scrollViewDidEndScrollingAnimation(self) }
    case nil:
      break
    }
  }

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
