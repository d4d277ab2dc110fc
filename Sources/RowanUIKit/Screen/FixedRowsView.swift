#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// Shows a list's bars, overlays and index. It lies over the list view, and lets other touches through.
  ///
  /// It is not inside the list view, since a text field scrolls the view that it is in to show itself.
  final class FixedRowsView: UIView {
    private var rows: [ItemPath: FixedRowView] = [:]
    /// They hide the rows that scroll under the bars. The top one leaves the navigation bar's room, where a large title lies.
    private let topBackdrop: UIView = UIView(frame: .zero)
    private let bottomBackdrop: UIView = UIView(frame: .zero)

    var contents: [RowContentView] { rows.values.map(\.content) }

    /// `room` is where the screen lies in the list view's frame.
    func show(
      _ screen: ScreenLayout, in room: CGRect, over list: UIScrollView, binding: ListBinding
    ) {
      let paths = Set(screen.items.map(\.row.path))
      for path in Set(rows.keys).subtracting(paths) {
        rows.removeValue(forKey: path)?.removeFromSuperview()
      }
      guard !paths.isEmpty, list.window != nil else { return removeFromSuperview() }
      cover(list)
      placeBackdrops(around: screen, in: room, of: list)
      for (order, item) in screen.items.enumerated() {
        let view = rows[item.row.path] ?? FixedRowView.make(for: item.row.path, binding: binding)
        rows[item.row.path] = view
        // Inserting a view again would end the editing in it.
        if subviews.firstIndex(of: view) != order + 2 { insertSubview(view, at: order + 2) }
        view.frame = CGRect(item.frame).offsetBy(dx: room.minX, dy: room.minY)
        view.show(item.row, binding: binding)
      }
    }

    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
      let hit = super.hitTest(point, with: event)
      return hit === self ? nil : hit
    }

    private func cover(_ list: UIScrollView) {
      isHidden = list.isHidden
      guard let parent = list.superview, superview !== parent else { return }
      for (order, backdrop) in [topBackdrop, bottomBackdrop].enumerated() {
        insertSubview(backdrop, at: order)
      }
      frame = list.frame
      translatesAutoresizingMaskIntoConstraints = false
      parent.insertSubview(self, aboveSubview: list)
      NSLayoutConstraint.activate([
        topAnchor.constraint(equalTo: list.topAnchor),
        bottomAnchor.constraint(equalTo: list.bottomAnchor),
        leftAnchor.constraint(equalTo: list.leftAnchor),
        rightAnchor.constraint(equalTo: list.rightAnchor),
      ])
    }

    private func placeBackdrops(around screen: ScreenLayout, in room: CGRect, of list: UIScrollView)
    {
      let size = list.bounds.size
      let inner = CGRect(screen.listFrame).offsetBy(dx: room.minX, dy: room.minY)
      topBackdrop.frame = CGRect(
        x: 0, y: room.minY, width: size.width, height: inner.minY - room.minY)
      topBackdrop.isHidden = screen.margins.top == 0
      bottomBackdrop.frame = CGRect(
        x: 0, y: inner.maxY, width: size.width, height: size.height - inner.maxY)
      bottomBackdrop.isHidden = screen.margins.bottom == 0
      for backdrop in [topBackdrop, bottomBackdrop] {
        backdrop.backgroundColor = list.backgroundColor ?? .systemBackground
      }
    }
  }
#endif
