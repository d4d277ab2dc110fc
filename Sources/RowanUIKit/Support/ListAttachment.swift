#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// A hidden subview that keeps an adapter alive for as long as its list view, and tells it when to look again.
  final class ListAttachment: UIView {
    /// Called after the list view has laid itself out, if that was asked for, and when it gets a window.
    var onLayout: @MainActor () -> Void = {}
    var onTraitChange: @MainActor () -> Void = {}
    /// Called when another list is attached, to take out what this one has put in the view.
    var onReplace: @MainActor () -> Void = {}
    var onLeaveWindow: @MainActor () -> Void = {}
    private var adapter: AnyObject?

    /// Replaces any earlier attachment.
    static func install(in view: UIView, keeping adapter: AnyObject) -> ListAttachment {
      for case let old as ListAttachment in view.subviews {
        old.onReplace()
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
        attachment.onTraitChange()
      }
      return attachment
    }

    override func didMoveToWindow() {
      super.didMoveToWindow()
      if window == nil { onLeaveWindow() }
      setNeedsLayout()
    }

    override func layoutSubviews() {
      super.layoutSubviews()
      onLayout()
    }
  }
#endif
