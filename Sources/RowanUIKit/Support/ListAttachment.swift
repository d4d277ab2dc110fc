#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// A hidden subview that keeps an adapter alive for as long as its list view, and tells it when to look again.
  final class ListAttachment: UIView {
    private var adapter: ListAdapter?

    /// Replaces any earlier attachment.
    static func install(in view: UIView, keeping adapter: ListAdapter) -> ListAttachment {
      for case let old as ListAttachment in view.subviews {
        old.adapter?.uninstall()
        old.removeFromSuperview()
      }
      let attachment = ListAttachment(frame: view.bounds)
      attachment.adapter = adapter
      attachment.isHidden = true
      attachment.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      view.addSubview(attachment)
      let traits: [UITrait] = [
        UITraitPreferredContentSizeCategory.self, UITraitDisplayScale.self,
        UITraitLayoutDirection.self, UITraitUserInterfaceIdiom.self, UITraitLegibilityWeight.self,
      ]
      attachment.registerForTraitChanges(traits) {
        (attachment: ListAttachment, _: UITraitCollection) in
        attachment.adapter?.takeTraits()
      }
      return attachment
    }

    override func didMoveToWindow() {
      super.didMoveToWindow()
      if window == nil { adapter?.binding.hideFixedRows() }
      setNeedsLayout()
    }

    override func layoutSubviews() {
      super.layoutSubviews()
      adapter?.place()
    }
  }
#endif
