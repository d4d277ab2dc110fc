#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  extension UITableView {
    /// The offsets at which it can rest.
    var offsets: ClosedRange<CGFloat> {
      let least = -adjustedContentInset.top
      return least...max(least, contentSize.height + adjustedContentInset.bottom - bounds.height)
    }

    var shownRows: ShownRows? {
      guard window != nil, let paths = indexPathsForVisibleRows else { return nil }
      return ShownRows(
        paths.map { RowPath($0) }, isAtStart: contentOffset.y <= offsets.lowerBound + 0.5)
    }

    func scroll(toward offset: CGFloat) {
      contentOffset.y = min(max(offsets.lowerBound, offset), offsets.upperBound)
    }

    /// Returns a function that puts `new` where `old` is now on screen, or at the top if there is no `old`.
    func notePlace(of old: ItemPath?, for new: ItemPath?) -> () -> Void {
      guard let new, window != nil else { return {} }
      let distance = old.map { rect(of: $0).minY - contentOffset.y } ?? adjustedContentInset.top
      return { [self] in
        // The rows that this brings into view are then measured, which may move the item once more.
        for _ in 0..<2 where rect(of: new).minY - contentOffset.y != distance {
          scroll(toward: rect(of: new).minY - distance)
          layoutIfNeeded()
        }
      }
    }

    private func rect(of path: ItemPath) -> CGRect {
      if path.rowPath != nil { return rectForRow(at: path.indexPath) }
      return path.isHeader
        ? rectForHeader(inSection: path.section) : rectForFooter(inSection: path.section)
    }
  }
#endif
