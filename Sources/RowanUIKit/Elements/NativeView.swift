#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import UIKit

  /// A registered view that hears about its row. A `UICollectionViewCell` already has all that this needs.
  @MainActor
  public protocol NativeView: UIView {
    /// Whether a finger is on the row, and the row has an `onSelect`.
    var isHighlighted: Bool { get set }
    /// Whether the row is `selected`.
    var isSelected: Bool { get set }

    /// Called before the view is given the element of another row, or another element.
    func prepareForReuse()
  }
#endif
