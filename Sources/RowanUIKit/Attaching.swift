#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  extension UICollectionView {
    /// Shows a component. This takes over the view's layout, data source and delegate.
    ///
    /// - Parameters:
    ///   - root: The component.
    ///   - registry: The views of your native elements, and your changes to built-in controls.
    ///   - scrollDelegate: Hears all that a scroll view tells its delegate, apart from zooming. It is held weakly.
    ///   - onScroll: Called whenever a delegate would hear `scrollViewDidScroll`.
    /// - Returns: The driver, for replacing the root and the like. The view keeps the list alive.
    @discardableResult
    public func attach(
      _ root: some Component, registry: ViewRegistry = ViewRegistry(),
      scrollDelegate: (any UIScrollViewDelegate)? = nil,
      onScroll: @escaping @MainActor (UIScrollView) -> Void = { _ in }
    ) -> ListDriver {
      CollectionAdapter(root, registry: registry, in: self).start(
        scrollDelegate: scrollDelegate, onScroll: onScroll)
    }
  }

  extension UITableView {
    /// Shows a component. This takes over the view's data source and its delegates.
    ///
    /// A table stacks rows its own way. It ignores section layouts, widths, decorations, `stickyHeader`
    /// and `stickyFooter`. The parameters and the result are those of a collection view's `attach`.
    @discardableResult
    public func attach(
      _ root: some Component, registry: ViewRegistry = ViewRegistry(),
      scrollDelegate: (any UIScrollViewDelegate)? = nil,
      onScroll: @escaping @MainActor (UIScrollView) -> Void = { _ in }
    ) -> ListDriver {
      TableAdapter(root, registry: registry, in: self).start(
        scrollDelegate: scrollDelegate, onScroll: onScroll)
    }
  }
#endif
