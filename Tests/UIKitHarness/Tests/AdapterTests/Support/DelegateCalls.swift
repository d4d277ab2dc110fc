import UIKit

// These call a delegate as UIKit would. Apple's methods are optional and the stand-in's are not,
// and the parentheses make one spelling suit both.

extension UIScrollView {
  func selectRow(at path: IndexPath) {
    if let table = self as? UITableView {
      (table.delegate?.tableView(_:didSelectRowAt:))?(table, path)
    } else if let grid = self as? UICollectionView {
      (grid.delegate?.collectionView(_:didSelectItemAt:))?(grid, path)
    }
  }
}

extension UITableView {
  func leadingSwipe(at path: IndexPath) -> UISwipeActionsConfiguration? {
    (delegate?.tableView(_:leadingSwipeActionsConfigurationForRowAt:))?(self, path)
  }

  func trailingSwipe(at path: IndexPath) -> UISwipeActionsConfiguration? {
    (delegate?.tableView(_:trailingSwipeActionsConfigurationForRowAt:))?(self, path)
  }
}

extension UITextField {
  /// Returns whether UIKit would go on to end the editing.
  func pressReturn() -> Bool? { (delegate?.textFieldShouldReturn(_:))?(self) }
}

extension UITextView {
  func type(_ new: String) {
    text = new
    (delegate?.textViewDidChange(_:))?(self)
  }
}
