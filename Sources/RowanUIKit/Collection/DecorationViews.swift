#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// Sections' backgrounds, separators and the insertion line, as plain subviews of a collection view.
  ///
  /// Decoration views of the layout would each need an index path, and declaring in every batch. No `zPosition` is
  /// set, since UIKit may override a cell's, and one below zero would lie under the app's `backgroundView`.
  @MainActor
  final class DecorationViews {
    private let backgrounds: UIView = UIView(frame: .zero)
    private let separators: UIView = UIView(frame: .zero)
    private let insertionLines: UIView = UIView(frame: .zero)

    func remove() {
      for group in [backgrounds, separators, insertionLines] { group.removeFromSuperview() }
    }

    func show(_ decorations: [ListDecoration], in host: UICollectionView, among items: [ItemView]) {
      order(in: host, among: items)
      let groups: [ListDecoration.Kind: UIView] = [
        .separator: separators, .insertionLine: insertionLines,
      ]
      let grouped = Dictionary(grouping: decorations) { groups[$0.kind, default: backgrounds] }
      // A section may be millions of points long, which is too much for one layer.
      let reach = host.bounds.insetBy(dx: -host.bounds.width, dy: -host.bounds.height)
      UIView.performWithoutAnimation {
        for group in [backgrounds, separators, insertionLines] {
          fill(group, with: grouped[group, default: []], within: reach)
        }
      }
    }

    /// Backgrounds lie under the cells, separators under only the sticky and the dragged ones, and a line over all.
    private func order(in host: UICollectionView, among items: [ItemView]) {
      func topmost(of items: [ItemView]) -> UIView? {
        host.subviews.last { subview in items.contains { $0.isDescendant(of: subview) } }
      }
      func place(_ group: UIView, above below: UIView?) {
        group.isUserInteractionEnabled = false
        if let below {
          host.insertSubview(group, aboveSubview: below)
        } else {
          host.insertSubview(group, at: 0)
        }
      }
      place(backgrounds, above: host.backgroundView)
      place(separators, above: topmost(of: items.filter { !$0.coversOthers }) ?? backgrounds)
      place(insertionLines, above: topmost(of: items) ?? separators)
    }

    private func fill(_ group: UIView, with decorations: [ListDecoration], within reach: CGRect) {
      while group.subviews.count < decorations.count { group.addSubview(UIView(frame: .zero)) }
      for (index, view) in group.subviews.enumerated() {
        view.isHidden = index >= decorations.count
        guard !view.isHidden else { continue }
        let decoration = decorations[index]
        view.frame = CGRect(decoration.visibleFrame).intersection(reach)
        view.backgroundColor = decoration.tint.color
        view.layer.cornerRadius = CGFloat(decoration.cornerRadius)
      }
    }
  }
#endif
