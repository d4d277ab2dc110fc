#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// The part of a scroll view's insets that makes room for the bars and the index. The rest is the app's.
  @MainActor
  final class ScreenInsets {
    private(set) var applied: UIEdgeInsets = .zero

    /// The part of some bounds that the list and its bars share.
    func room(in bounds: CGRect, of view: UIScrollView) -> CGRect {
      bounds.inset(by: view.adjustedContentInset - applied)
    }

    /// Returns whether the insets have changed.
    @discardableResult
    func apply(_ margins: Insets, to view: UIScrollView) -> Bool {
      let new = UIEdgeInsets(
        top: CGFloat(margins.top), left: CGFloat(margins.leading), bottom: CGFloat(margins.bottom),
        right: CGFloat(margins.trailing))
      guard new != applied else { return false }
      let surplus = exchange(&applied, with: new) - new
      view.contentInset = view.contentInset - surplus
      view.verticalScrollIndicatorInsets.top -= surplus.top
      view.verticalScrollIndicatorInsets.bottom -= surplus.bottom
      if surplus.left != 0 { view.contentOffset.x = -view.adjustedContentInset.left }
      return true
    }
  }

  extension UIEdgeInsets {
    fileprivate static func - (lhs: UIEdgeInsets, rhs: UIEdgeInsets) -> UIEdgeInsets {
      UIEdgeInsets(
        top: lhs.top - rhs.top, left: lhs.left - rhs.left, bottom: lhs.bottom - rhs.bottom,
        right: lhs.right - rhs.right)
    }
  }
#endif
