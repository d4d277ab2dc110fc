// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// Linux has no selectors, so this one holds what calling it on a target would do.
public struct Selector {
  let call: @MainActor (Any?) -> Void

  public init(_ call: @escaping @MainActor (Any?) -> Void) { self.call = call }
}

@MainActor public protocol UIGestureRecognizerDelegate: NSObjectProtocol {
  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool
  func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch)
    -> Bool
  func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer,
    shouldRequireFailureOf otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool
  func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer,
    shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool
  func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer,
    shouldBeRequiredToFailBy otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool
}

extension UIGestureRecognizerDelegate {
  public func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer,
    shouldBeRequiredToFailBy otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool { false }
  public func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer,
    shouldRequireFailureOf otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool { false }

  public func gestureRecognizer(
    _ gestureRecognizer: UIGestureRecognizer,
    shouldRecognizeSimultaneouslyWith otherGestureRecognizer: UIGestureRecognizer
  ) -> Bool { false }
}

@MainActor open class UITouch: NSObject {
  public let view: UIView?

  public init(standInView: UIView?) { view = standInView }
}

public struct UIScrollTypeMask: OptionSet, Sendable {
  public let rawValue: Int
  public init(rawValue: Int) { self.rawValue = rawValue }
  public static var all: UIScrollTypeMask { UIScrollTypeMask(rawValue: 3) }
}

@MainActor open class UIGestureRecognizer: NSObject {
  public enum State: Int, Sendable { case possible, began, changed, ended, cancelled, failed }

  open weak var delegate: (any UIGestureRecognizerDelegate)?
  open var isEnabled: Bool = true
  open var cancelsTouchesInView: Bool = true
  public private(set) var state: State = .possible
  /// From the top left corner of the view on screen.
  fileprivate var points: (start: CGPoint, now: CGPoint) = (.zero, .zero)
  private weak var target: AnyObject?
  private let action: Selector?

  public init(target: Any?, action: Selector?) {
    self.target = target as? NSObject
    self.action = action
  }

  open func require(toFail otherGestureRecognizer: UIGestureRecognizer) {}

  open func location(in view: UIView?) -> CGPoint {
    CGPoint(x: points.now.x + (view?.bounds.minX ?? 0), y: points.now.y + (view?.bounds.minY ?? 0))
  }

  /// Returns false if the delegate refuses.
  @discardableResult
  public func standInBegin(from start: CGPoint, to now: CGPoint? = nil) -> Bool {
    points = (start, now ?? start)
    guard isEnabled, delegate?.gestureRecognizerShouldBegin(self) != false else { return false }
    standInSend(self is UITapGestureRecognizer ? .ended : .began)
    return true
  }

  public func standInSend(_ state: State, at point: CGPoint? = nil) {
    points.now = point ?? points.now
    self.state = state
    action?.call(target)
  }
}

@MainActor open class UITapGestureRecognizer: UIGestureRecognizer {}
@MainActor open class UILongPressGestureRecognizer: UIGestureRecognizer {
  open var minimumPressDuration: Double = 0.5
  open var allowableMovement: CGFloat = 10
}

@MainActor open class UIPanGestureRecognizer: UIGestureRecognizer {
  open var allowedScrollTypesMask: UIScrollTypeMask = []

  open func translation(in view: UIView?) -> CGPoint {
    CGPoint(x: points.now.x - points.start.x, y: points.now.y - points.start.y)
  }

  /// As if it had come so far in a second.
  open func velocity(in view: UIView?) -> CGPoint { translation(in: view) }
}

public struct CAFrameRateRange: Sendable {
  public var preferred: Float?

  public init(minimum: Float, maximum: Float, preferred: Float? = nil) {
    self.preferred = preferred
  }
}

@MainActor open class CADisplayLink: NSObject {
  private static var running: [CADisplayLink] = []

  /// How often each running link fires, on a screen that can do 120 frames a second.
  public static var standInRates: [Float] {
    running.map { $0.preferredFrameRateRange.preferred ?? 60 }
  }

  open var preferredFrameRateRange: CAFrameRateRange = CAFrameRateRange(minimum: 0, maximum: 0)
  open var timestamp: Double { 0 }
  open var targetTimestamp: Double { 1 / 60 }
  private let target: Any
  private let selector: Selector

  public init(target: Any, selector sel: Selector) {
    self.target = target
    selector = sel
  }

  open func add(to runloop: RunLoop, forMode mode: RunLoop.Mode) { Self.running.append(self) }
  open func invalidate() { Self.running.removeAll { $0 === self } }

  /// Returns whether any link is still running.
  @discardableResult
  public static func standInDrawFrame() -> Bool {
    for link in running { link.selector.call(link.target) }
    return !running.isEmpty
  }
}

/// Apple's is Foundation's.
open class NSItemProvider: NSObject {}

@MainActor public protocol UIDragSession: NSObjectProtocol {}

@MainActor open class UIDragItem: NSObject {
  public init(itemProvider: NSItemProvider) {}
}
