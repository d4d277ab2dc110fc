#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// Sections' backgrounds and separators, as plain subviews of a collection view.
  ///
  /// Decoration views of the layout would each need an index path, and declaring in every batch.
  @MainActor
  final class DecorationViews {
    /// The order of the layers. None is above zero, where the scroll indicator lies.
    enum Level: CGFloat {
      case background = -4
      case row, separator, header, lifted
    }

    private static let levels: [ListDecoration.Kind: Level] = [
      .separator: .separator, .insertionLine: .lifted,
    ]

    private var views: [UIView] = []

    func remove() {
      for view in views { view.removeFromSuperview() }
    }

    func show(_ decorations: [ListDecoration], in host: UIScrollView) {
      while views.count < decorations.count {
        let view = UIView(frame: .zero)
        view.isUserInteractionEnabled = false
        host.addSubview(view)
        views.append(view)
      }
      // A section may be millions of points long, which is too much for one layer.
      let reach = host.bounds.insetBy(dx: -host.bounds.width, dy: -host.bounds.height)
      UIView.performWithoutAnimation {
        for (index, view) in views.enumerated() {
          view.isHidden = index >= decorations.count
          guard !view.isHidden else { continue }
          let decoration = decorations[index]
          view.frame = CGRect(decoration.visibleFrame).intersection(reach)
          view.backgroundColor = decoration.tint.color
          view.layer.cornerRadius = CGFloat(decoration.cornerRadius)
          view.layer.zPosition =
            Self.levels[decoration.kind, default: .background].rawValue
        }
      }
    }
  }
#endif
