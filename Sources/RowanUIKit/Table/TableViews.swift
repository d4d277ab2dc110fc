#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// A cell that is as tall as Rowan's flexbox says.
  final class TableCell: UITableViewCell {
    override func setHighlighted(_ highlighted: Bool, animated: Bool) {
      super.setHighlighted(highlighted, animated: animated)
      contentView.rowContent.isHighlighted = highlighted
    }
    override func systemLayoutSizeFitting(
      _ targetSize: CGSize,
      withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
      verticalFittingPriority: UILayoutPriority
    ) -> CGSize {
      let width = targetSize.width - safeAreaInsets.left - safeAreaInsets.right
      return CGSize(
        width: targetSize.width,
        height: contentView.rowContent.sizeThatFits(CGSize(width: width, height: 0)).height)
    }
  }

  /// A header or a footer, which can be tapped as a row can.
  final class TableHeading: UITableViewHeaderFooterView {
    private let callback: Callback = Callback()
    private var tap: UITapGestureRecognizer?

    func takeTaps() {
      guard tap == nil else { return }
      callback.body = { [weak self] in _ = self?.contentView.rowContent.select() }
      let tap = UITapGestureRecognizer(target: callback, action: Callback.selector)
      tap.cancelsTouchesInView = false
      addGestureRecognizer(tap)
      self.tap = tap
    }
  }
#endif
