#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// Passes a collection view's pans and long presses to the presenter.
  @MainActor
  final class CollectionGestures: NSObject, UIGestureRecognizerDelegate {
    private let presenter: ListPresenter
    private weak var view: UICollectionView?
    private let pan: UIPanGestureRecognizer
    private let press: UILongPressGestureRecognizer
    /// For a handle, which is lifted as soon as it is touched.
    private let grab: UILongPressGestureRecognizer
    /// For headers, footers and empty space, which a collection view does not select.
    private let tap: UITapGestureRecognizer
    private let callbacks: [Callback] = (0..<4).map { _ in Callback() }
    /// Where a press began that has yet to lift its row, since the row's menu may open.
    private var waitingPress: (x: Double, y: Double)?

    init(_ presenter: ListPresenter, in view: UICollectionView) {
      self.presenter = presenter
      self.view = view
      pan = UIPanGestureRecognizer(target: callbacks[0], action: Callback.selector)
      press = UILongPressGestureRecognizer(target: callbacks[1], action: Callback.selector)
      tap = UITapGestureRecognizer(target: callbacks[2], action: Callback.selector)
      grab = UILongPressGestureRecognizer(target: callbacks[3], action: Callback.selector)
      super.init()
      callbacks[0].body = { [weak self] in self?.didPan() }
      callbacks[1].body = { [weak self] in self?.didPress() }
      callbacks[2].body = { [weak self] in self?.didTap() }
      callbacks[3].body = { [weak self] in self?.didGrab() }
      grab.minimumPressDuration = 0
      // It must begin before a context menu does, which would cancel it.
      press.minimumPressDuration = 0.3
      for recognizer in [pan, press, tap, grab] {
        recognizer.delegate = self
        view.addGestureRecognizer(recognizer)
      }
      view.panGestureRecognizer.require(toFail: pan)
      pan.allowedScrollTypesMask = .all
    }

    func remove() {
      for recognizer in [pan, press, tap, grab] { view?.removeGestureRecognizer(recognizer) }
    }

    /// A press or a tap on a control is for that control, and so is a pan on one that slides.
    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch)
      -> Bool
    {
      presenter.touchDown()
      guard let touched = touch.view else { return true }
      let enclosing = sequence(first: touched) { $0.superview }
      guard gestureRecognizer === pan else {
        return !enclosing.contains { $0 is UIControl || $0 is UITextView || $0 is TapView }
      }
      return !enclosing.contains { $0 is UISlider || $0 is UISwitch }
    }

    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
      guard gestureRecognizer !== tap else { return takesTap }
      guard gestureRecognizer === pan else {
        let point = location(of: gestureRecognizer)
        return presenter.accepts(
          gestureRecognizer === grab ? .grab : .lift, atX: point.x, y: point.y)
      }
      let velocity = pan.velocity(in: view)
      return abs(velocity.x) > abs(velocity.y)
        && presenter.acceptsSideways(atX: panStart.x, y: panStart.y, isToRight: velocity.x > 0)
    }

    /// A swipe from the screen's edge goes back.
    func gestureRecognizer(
      _ gestureRecognizer: UIGestureRecognizer,
      shouldRequireFailureOf otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool {
      gestureRecognizer === pan
        && navigation?.interactivePopGestureRecognizer === otherGestureRecognizer
    }

    #if compiler(>=6.2)
      /// One from anywhere else goes back only if no row or carousel takes it.
      func gestureRecognizer(
        _ gestureRecognizer: UIGestureRecognizer,
        shouldBeRequiredToFailBy otherGestureRecognizer: UIGestureRecognizer
      ) -> Bool {
        guard #available(iOS 26, visionOS 26, *), gestureRecognizer === pan else { return false }
        return navigation?.interactiveContentPopGestureRecognizer === otherGestureRecognizer
      }
    #endif

    private var navigation: UINavigationController? {
      guard let view else { return nil }
      return sequence(first: view as UIResponder) { $0.next }.compactMap {
        $0 as? UINavigationController
      }.first
    }

    /// A press goes on beside a context menu, whose recognizers have no public class, but beside no pan.
    func gestureRecognizer(
      _ gestureRecognizer: UIGestureRecognizer,
      shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
    ) -> Bool {
      gestureRecognizer === press && !(otherGestureRecognizer is UIPanGestureRecognizer)
        && otherGestureRecognizer !== grab && otherGestureRecognizer !== tap
    }

    /// In the viewport.
    private func location(of recognizer: UIGestureRecognizer) -> (x: Double, y: Double) {
      let point = recognizer.location(in: view)
      return (Double(point.x), Double(point.y) - presenter.viewport.y)
    }

    private var panStart: (x: Double, y: Double) {
      let (now, moved) = (location(of: pan), pan.translation(in: view))
      return (now.x - Double(moved.x), now.y - Double(moved.y))
    }

    private func row(under recognizer: UIGestureRecognizer) -> SnapshotRow? {
      let point = location(of: recognizer)
      return presenter.item(atX: point.x, y: point.y)?.row
    }

    private var takesTap: Bool {
      let row = row(under: tap)
      return row?.path.rowPath == nil && (row?.isSelectable == true || presenter.hasOpenSwipe)
    }

    private func didTap() {
      let point = location(of: tap)
      presenter.tap(atX: point.x, y: point.y)
    }

    private func didPan() {
      if pan.state == .began { presenter.begin(.sideways, atX: panStart.x, y: panStart.y) }
      follow(pan, speed: Double(pan.velocity(in: view).x))
    }

    private func didGrab() {
      let point = location(of: grab)
      if grab.state == .began { presenter.begin(.lift, atX: point.x, y: point.y) }
      follow(grab, speed: 0)
    }

    /// A row that has a menu is lifted only when the finger moves on.
    private func didPress() {
      let point = location(of: press)
      if press.state == .began { waitingPress = point }
      if let start = waitingPress, press.state == .began || press.state == .changed {
        let hasMoved = hypot(point.x - start.x, point.y - start.y) > Double(press.allowableMovement)
        guard hasMoved || row(under: press)?.actions.isEmpty != false else { return }
        view?.contextMenuInteraction?.dismissMenu()
        presenter.begin(.lift, atX: start.x, y: start.y)
      }
      waitingPress = nil
      follow(press, speed: 0)
    }

    private func follow(_ recognizer: UIGestureRecognizer, speed: Double) {
      let point = location(of: recognizer)
      switch recognizer.state {
      case .began, .changed: presenter.move(toX: point.x, y: point.y)
      case .ended: presenter.endGesture(speed: speed)
      default: presenter.cancelGesture()
      }
    }
  }
#endif
