/// A renderer recognizes a gesture, and passes on its points. Those count from the viewport's top left corner.
extension ListPresenter {
  /// What the user has begun to do.
  public struct Gesture: Hashable, Sendable {
    fileprivate enum Name { case sideways, lift, grab, pull, scrub }
    fileprivate let name: Name

    /// Moving sideways, which scrolls a carousel or else swipes a row.
    public static let sideways: Self = Self(name: .sideways)
    /// Picking up a row, or a section by its header, to reorder it. One that has a handle is lifted only by that.
    public static let lift: Self = Self(name: .lift)
    /// The same on a handle, which needs no long press.
    public static let grab: Self = Self(name: .grab)
    /// Pulling down from the top to refresh, in a view that has no control of its own for that.
    public static let pull: Self = Self(name: .pull)
    /// Touching the index, and moving along it. It begins as soon as the pointer is down.
    public static let scrub: Self = Self(name: .scrub)
  }

  /// How far a pull must bring the content down, and where that rests during the refresh.
  static let pullDepth: Double = 56
  /// How long the speed of a throw counts for.
  private static let throwSeconds: Double = 0.25

  /// How far a pull has brought the content down. A spinner goes in the room above it.
  public var pullDistance: Double { motion.pull }

  /// Whether a gesture at a point would do anything.
  public func accepts(_ gesture: Gesture, atX x: Double, y: Double) -> Bool {
    guard motion.gesture == nil, x.isFinite, y.isFinite else { return false }
    guard gesture == .scrub || scene.contains(x: x, y: y) else { return false }
    let item = item(atX: x, y: y)
    let row = item?.row
    switch gesture.name {
    case .sideways:
      return carousel(atX: x, y: y) != nil
        || row?.path.rowPath != nil && row?.swipeActions.isEmpty == false
    case .lift, .grab:
      guard let item, driver.canDrag(item.row) else { return false }
      let handles = layout.elements(of: item).filter(\.element.style.isDragHandle)
      guard !handles.isEmpty else { return gesture == .lift }
      return handles.contains {
        $0.frame.contains(x: x - item.frame.x, y: y + viewport.y - item.frame.y)
      }
    case .pull: return viewport.y <= 0 && driver.canRefresh && !driver.isRefreshing
    case .scrub:
      // The whole column counts, above and below the titles too.
      guard let index = screen.index?.item.frame, (0..<viewport.height).contains(y) else {
        return false
      }
      return index.contains(x: x + screen.listFrame.x, y: index.y)
    }
  }

  /// Whether a ``Gesture/sideways`` from a point would move anything in the way that it goes. If not, it is free for
  /// another use, such as the swipe that goes back.
  public func acceptsSideways(atX x: Double, y: Double, isToRight: Bool) -> Bool {
    guard accepts(.sideways, atX: x, y: y) else { return false }
    let isFromStart = isToRight == (readingDirection > 0)
    if let carousel = carousel(atX: x, y: y).flatMap({ CarouselViewport($0, in: layout) }) {
      return isFromStart ? carousel.offset > 0 : carousel.offset < carousel.maxOffset
    }
    guard let row = item(atX: x, y: y)?.row else { return false }
    return motion.swipe?.path == row.path
      || row.swipeActions.contains { $0.edge == (isFromStart ? .leading : .trailing) }
  }

  /// Starts a gesture where the pointer went down, unless it would do nothing.
  @discardableResult
  public func begin(_ gesture: Gesture, atX x: Double, y: Double) -> Bool {
    guard accepts(gesture, atX: x, y: y) else { return false }
    touchDown()
    if gesture != .sideways { closeSwipe() }
    switch gesture.name {
    case .scrub: scrub(toY: y, from: nil)
    case .sideways: beginSideways(atX: x, y: y)
    case .lift, .grab: beginLift(atX: x, y: y)
    case .pull: motion.gesture = .pulling(originY: y)
    }
    view?.setNeedsPlacing()
    return motion.gesture != nil
  }

  /// Follows the pointer.
  public func move(toX x: Double, y: Double) {
    guard x.isFinite, y.isFinite else { return }
    switch motion.gesture {
    case nil: return
    case .swiping(let origin): motion.swipe?.drag(to: x - origin)
    case .scrubbing(let title): scrub(toY: y, from: title)
    case .pulling(let origin): motion.pull = max(0, y - origin) / 2
    case .panning(let carousel, let last):
      let distance = layout.metrics.truncated(last - x)
      motion.gesture = .panning(carousel: carousel, lastX: last - distance)
      if let index = carousel.path?.section {
        driver.scroll(section: index, by: distance * readingDirection)
      }
    case .lifting(var lift):
      lift.corner = (x - lift.grip.x, y - lift.grip.y)
      motion.gesture = .lifting(lift)
      driver.drag?.move(toX: x, y: y)
    }
    view?.setNeedsPlacing()
  }

  /// Ends the gesture: a row is dropped, a swipe opens or closes, a carousel glides on, a refresh starts.
  ///
  /// - Parameter speed: How fast the pointer was moving to the right, in points a second.
  public func endGesture(speed: Double = 0) {
    let distance = speed.isFinite ? speed * Self.throwSeconds : 0
    animateLanding()
    switch motion.gesture.take() {
    case nil, .scrubbing: return
    case .lifting: driver.drag?.drop()
    case .pulling: if motion.pull >= Self.pullDepth { driver.refresh() }
    case .panning(let carousel, _): glide(carousel, by: -distance * readingDirection)
    case .swiping:
      guard let item = motion.swipe?.path.flatMap(layout.item(at:)) else { break }
      let action = motion.swipe?.release(throwingBy: distance, width: item.frame.width)
      if let action { driver.perform(action, in: item.row) }
    }
    view?.setNeedsPlacing()
  }

  /// Ends the gesture with nothing done.
  public func cancelGesture() {
    animateLanding()
    switch motion.gesture.take() {
    case .lifting: driver.drag?.cancel()
    case .panning(let carousel, _): glide(carousel, by: 0)
    case .swiping, .pulling, .scrubbing, nil: closeSwipe()
    }
    view?.setNeedsPlacing()
  }

  // MARK: Beginning and ending

  var readingDirection: Double { layout.metrics.isRightToLeft ? -1 : 1 }

  /// The innermost carousel at a point that has anything to scroll.
  private func carousel(atX x: Double, y: Double) -> Int? {
    scene.carousels(atX: x, y: y).first { CarouselViewport($0, in: layout)?.maxOffset ?? 0 > 0 }
  }

  private func beginSideways(atX x: Double, y: Double) {
    if let carousel = carousel(atX: x, y: y) {
      closeSwipe()
      motion.gesture = .panning(carousel: marks.mark(.header(carousel)), lastX: x)
      driver.hold(carousel: carousel)
    } else if let row = item(atX: x, y: y)?.row, row.path.rowPath != nil {
      if motion.swipe?.path != row.path {
        motion.swipe = Swipe(
          marks.mark(row.path), actions: row.swipeActions, isRightToLeft: readingDirection < 0)
      }
      let offset = motion.swipe?.offset ?? 0
      motion.swipe?.drag(to: offset)
      motion.gesture = .swiping(originX: x - offset)
    }
  }

  private func beginLift(atX x: Double, y: Double) {
    guard let item = item(atX: x, y: y), let drag = driver.beginDrag(of: item.row) else { return }
    drag.move(toX: x, y: y)
    let corner = (x: item.frame.x, y: item.frame.y - viewport.y)
    motion.swipe = nil
    motion.gesture = .lifting(Motion.Lift(corner: corner, grip: (x - corner.x, y - corner.y)))
  }

  private func scrub(toY y: Double, from last: String?) {
    guard let title = screen.index?.entry(atY: y + screen.listFrame.y).title else { return }
    motion.gesture = .scrubbing(title: title)
    if title != last { driver.scroll(toIndexTitle: title) }
  }

  private func glide(_ carousel: Mark, by distance: Double) {
    if let index = carousel.path?.section {
      driver.release(carousel: index, throwingBy: distance)
    }
  }

  func closeSwipe() {
    onCloseSwipe()
    guard motion.swipe != nil else { return }
    if case .swiping = motion.gesture { motion.gesture = nil }
    motion.swipe?.close()
    view?.setNeedsPlacing()
  }
}
