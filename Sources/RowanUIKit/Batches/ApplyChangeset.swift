#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  extension UICollectionView {
    /// Applies a changeset, for those who keep their own data source.
    ///
    /// Updated rows are reconfigured, so they must keep their type of cell. Refresh updated headers
    /// yourself. With no window, the view is reloaded.
    ///
    /// - Parameters:
    ///   - changeset: The edits from what the data source says now to what it will say.
    ///   - animated: Whether to animate.
    ///   - swapData: Makes the data source answer with the new data. Do that nowhere else.
    ///   - completion: Called when the view has finished.
    /// - Throws: If the changeset does not fit what the view shows. Nothing has changed then.
    public func apply(
      _ changeset: Changeset, animated: Bool = true, swapData: @escaping () -> Void,
      completion: @escaping () -> Void = {}
    ) throws(ChangesetError) {
      try checkAndDeliver(
        changeset, animated: animated, swapData: swapData, completion: completion)
    }
  }

  extension UITableView {
    /// Applies a changeset, for those who keep their own data source.
    ///
    /// Updated rows are reconfigured, so they must keep their type of cell, and get it from
    /// `dequeueReusableCell(withIdentifier:for:)`. Refresh updated headers yourself. With no window,
    /// the view is reloaded. The parameters and the errors are those of a collection view's `apply`.
    public func apply(
      _ changeset: Changeset, animated: Bool = true, swapData: @escaping () -> Void,
      completion: @escaping () -> Void = {}
    ) throws(ChangesetError) {
      try checkAndDeliver(
        changeset, animated: animated, swapData: swapData, completion: completion)
    }
  }

#endif
