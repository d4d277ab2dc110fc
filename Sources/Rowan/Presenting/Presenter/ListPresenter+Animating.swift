extension ListPresenter {
  /// Whether anything moves by itself, so that the view must call ``advance(by:)`` at each frame.
  public var isAnimating: Bool {
    if case .lifting = motion.gesture { return true }
    return motion.swipe?.target != nil || motion.pull != restingPull
      || !motion.changes.isEmpty || driver.isScrollAnimating
  }

  /// Moves on whatever is animating. Place the items afterwards.
  ///
  /// - Parameter seconds: The time since the last frame.
  /// - Complexity: O(log *n*) for each item in view.
  public func advance(by seconds: Double) {
    let seconds = (0...1).nearest(to: seconds)
    motion.changes.advance(by: seconds)
    driver.advanceAnimatedScrolls(by: seconds)
    if case .lifting = motion.gesture { driver.drag?.scrollNearEdges(for: seconds) }
    motion.pull += easedStep(of: restingPull - motion.pull, in: seconds, timeConstant: 0.06)
    if abs(restingPull - motion.pull) < ListLayout.epsilon { motion.pull = restingPull }
    motion.swipe?.advance(by: seconds)
    if motion.gesture == nil, motion.swipe?.offset == 0 { motion.swipe = nil }
    view?.setNeedsPlacing()
  }

  private var restingPull: Double {
    if case .pulling = motion.gesture { return motion.pull }
    return driver.isRefreshing ? Self.pullDepth : 0
  }

  func animateChange(
    following paths: PathFollower, from origin: (scene: ListScene, isAnimated: Bool)?
  ) {
    guard let (old, isAnimated) = origin, old.viewport.height > 0,
      old.viewport.width == viewport.width,
      isAnimated || !motion.changes.isEmpty
    else { return motion.changes.stop() }
    holdDeletedRow(of: old, following: paths)
    var planner = MotionPlanner(
      motion.changes, from: old, to: scene, paths: paths,
      isAnimated: isAnimated)
    motion.changes = planner.plan { [swipe = motion.swipe] in
      PresentedItem($0, in: old.layout, swipe: swipe)
    }
  }

  /// A dragged row that the model has deleted leaves from under the pointer, and not from its gap.
  private func holdDeletedRow(of old: ListScene, following paths: PathFollower) {
    guard case .lifting(let lift) = motion.gesture,
      let path = old.layout.snapshot.draggedRow.map(ItemPath.row), paths.newPath(of: path) == nil,
      let place = old.layout.frame(of: path)
    else { return }
    var held = place
    held.x = lift.corner.x
    held.y = lift.corner.y + old.viewport.y
    motion.changes.items[path] = Tween(start: Tween.Pose(held, from: place))
  }

  /// Has an item that has been let go glide to its place.
  func animateLanding() {
    guard view?.wantsAnimatedChanges == true, view?.isMotionReduced == false,
      let path = liftedPath, let held = item(at: path)?.frame,
      let place = layout.shownItem(at: path, in: viewport)?.frame
    else { return }
    motion.changes.exits[path] = nil
    motion.changes.items[path] = Tween(start: Tween.Pose(held, from: place))
  }

  /// Cancels the gestures whose targets have been removed or changed.
  func endStaleGestures() {
    if let swipe = motion.swipe {
      let actions = swipe.path.flatMap { snapshot[$0] }?.swipeActions
      // A row that is closing may well have other actions, because of the one that closed it.
      if actions == nil || actions != swipe.actions && swipe.target != 0 { motion.swipe = nil }
    }
    switch motion.gesture {
    case .swiping where motion.swipe == nil:
      motion.gesture = nil
    case .panning(let carousel, _)
    where carousel.path.flatMap({ CarouselViewport($0.section, in: layout) }) == nil:
      motion.gesture = nil
    case .lifting where driver.drag == nil:
      motion.gesture = nil
    default: break
    }
  }
}
