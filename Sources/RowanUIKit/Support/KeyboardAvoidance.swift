#if canImport(UIKit) && !os(tvOS) && !os(watchOS) && !os(visionOS)
  import Rowan
  import UIKit

  /// Insets a scroll view by as much as the keyboard covers, and keeps the focused row above that.
  ///
  /// It follows the keyboard's layout guide, since no notification comes while a finger drags the keyboard away.
  @MainActor
  final class KeyboardAvoidance {
    private let container: UIView
    private let view: UIScrollView
    private let driver: ListDriver
    /// It lies where the keyboard does, so that the container is laid out whenever that moves.
    private let marker: UIView = UIView(frame: .zero)
    /// The part of the bottom inset that is for the keyboard. The rest is the app's.
    private var inset: CGFloat = 0

    init(_ view: UIScrollView, in container: UIView, driver: ListDriver) {
      self.container = container
      self.view = view
      self.driver = driver
      marker.isHidden = true
      marker.translatesAutoresizingMaskIntoConstraints = false
      container.addSubview(marker)
      let guide = container.keyboardLayoutGuide
      NSLayoutConstraint.activate([
        marker.topAnchor.constraint(equalTo: guide.topAnchor),
        marker.bottomAnchor.constraint(equalTo: guide.bottomAnchor),
        marker.leftAnchor.constraint(equalTo: guide.leftAnchor),
        marker.rightAnchor.constraint(equalTo: guide.rightAnchor),
      ])
      // A drag then takes hold of the keyboard at the top of the bottom bar.
      driver.observeUpdates { [weak guide, unowned driver] _ in
        guide?.keyboardDismissPadding = CGFloat(driver.screen.margins.bottom)
      }
    }

    /// Call this when the container has been laid out.
    func update() {
      guard container.window != nil else { return }
      let covered = max(0, view.frame.maxY - marker.frame.minY - view.safeAreaInsets.bottom)
      let change = covered - inset
      guard abs(change) > 0.5 else { return }
      inset = covered
      view.contentInset.bottom += change
      view.verticalScrollIndicatorInsets.bottom += change
      // The bars move in the keyboard's animation, and the driver learns its size before it scrolls.
      view.layoutIfNeeded()
      if change > 0, let focus = driver.focus { driver.scroll(to: focus.path) }
    }
  }
#endif
