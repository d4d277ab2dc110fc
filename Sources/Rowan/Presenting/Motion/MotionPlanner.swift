/// Works out what must move for one update, from where everything shows at that moment.
///
/// Frames of the old list are first shifted so that they are at the same place on screen in the new one. So the
/// anchor of the update has nowhere to go.
@MainActor
struct MotionPlanner {
  /// An item that moves between the screen and somewhere off it.
  private struct Crossing {
    let path: ItemPath
    /// Where the new layout has it.
    let place: Frame
    let near: Frame
    var far: Frame
    var opacity: Double = 1
  }

  let old: ListScene
  let new: ListScene
  let paths: PathFollower
  /// If not, what is in flight goes on, and nothing else starts.
  let isAnimated: Bool
  let current: ChangeMotion
  let oldItems: [PlacedItem]
  let newItems: [PlacedItem]
  var next: ChangeMotion

  init(
    _ current: ChangeMotion, from old: ListScene, to new: ListScene, paths: PathFollower,
    isAnimated: Bool
  ) {
    self.current = current
    self.old = old
    self.new = new
    self.paths = paths
    self.isAnimated = isAnimated
    oldItems = old.visibleItems
    newItems = new.visibleItems.sorted { $0.row.path < $1.row.path }
    next = ChangeMotion(
      reference: newItems.first { !$0.isSticky }?.row.path, leavingCount: current.leavingCount)
  }

  /// `present` gives an item of the old list as it shows.
  mutating func plan(presenting present: (PlacedItem) -> PresentedItem) -> ChangeMotion {
    keepWhatIsLeaving()
    let followed = followShownItems(presenting: present)
    if isAnimated { bringIn(newItems.filter { !followed.contains($0.row.path) }) }
    followBackgrounds()
    return next
  }

  var shift: Double { new.viewport.y - old.viewport.y }

  /// A frame of the old list, from the top of the new reference.
  func leavingFrame(_ frame: Frame) -> Frame {
    frame.moved(down: shift - next.origin(in: new.layout))
  }

  private mutating func keepWhatIsLeaving() {
    let origin = current.origin(in: old.layout)
    func kept<Content>(_ old: ChangeMotion.Leaving<Content>) -> ChangeMotion.Leaving<Content> {
      .init(
        content: old.content, frame: leavingFrame(old.frame.moved(down: origin)), tween: old.tween)
    }
    let items = current.leavingItems.map { kept($0) }
    let backgrounds = current.leavingBackgrounds.map { kept($0) }
    next.leavingItems = items
    next.leavingBackgrounds = backgrounds
  }

  // MARK: Items that showed

  /// Returns their new paths.
  private mutating func followShownItems(presenting present: (PlacedItem) -> PresentedItem)
    -> Set<ItemPath>
  {
    let resting = Set(oldItems.map(\.row.path))
    let inFlight = current.items.keys.filter { !resting.contains($0) }.sorted()
    let visible = Set(newItems.map(\.row.path))
    var followed: Set<ItemPath> = []
    var exits: [Crossing] = []
    for item in oldItems + inFlight.compactMap({ old.item(at: $0) }) {
      let pose = current.pose(of: item.row.path, in: old.layout) ?? Tween.Pose()
      guard let path = paths.newPath(of: item.row.path), let place = new.item(at: path)?.frame
      else {
        if isAnimated {
          takeOut(present(item), from: pose.applied(to: item.frame), opacity: pose.opacity)
        }
        continue
      }
      followed.insert(path)
      let shown = pose.applied(to: item.frame).moved(down: shift)
      let isMoved = isAnimated && !item.frame.moved(down: shift).isAt(place)
      let isExiting = current.exits[item.row.path] != nil
      let isOnScreen = shown.y < new.viewport.maxY && shown.maxY > new.viewport.y
      if visible.contains(path) && (isMoved || isExiting) {
        next.items[path] = Tween(start: Tween.Pose(shown, from: place, opacity: pose.opacity))
      } else if isMoved && isOnScreen {
        exits.append(
          Crossing(path: path, place: place, near: shown, far: place, opacity: pose.opacity))
      } else if isExiting || item.frame.moved(down: shift).isAt(place) {
        carryOn(from: item.row.path, at: path)
      }
    }
    for exit in atNearestEdges(exits, beyond: newItems.map(\.frame)) {
      next.exits[exit.path] = exit.near.moved(down: -next.origin(in: new.layout))
      next.items[exit.path] = Tween(
        start: Tween.Pose(opacity: exit.opacity), end: Tween.Pose(exit.far, from: exit.near))
    }
    return followed
  }

  /// Leaves an item to move as it was.
  private mutating func carryOn(from oldPath: ItemPath, at path: ItemPath) {
    let start = current.exits[oldPath]?.moved(down: current.origin(in: old.layout))
    let carried = start.map { leavingFrame($0) }
    next.items[path] = current.items[oldPath]
    next.exits[path] = carried
  }

  private mutating func takeOut(_ item: PresentedItem, from frame: Frame, opacity: Double) {
    guard let end = hiddenPose(for: item.row.transition, width: frame.width) else { return }
    var item = item
    next.leavingCount += 1
    item.leavingID = next.leavingCount
    let tween = Tween(start: Tween.Pose(opacity: opacity), end: end)
    next.leavingItems.append(.init(content: item, frame: leavingFrame(frame), tween: tween))
  }

  /// Nil for no transition.
  private func hiddenPose(for transition: RowTransition, width: Double) -> Tween.Pose? {
    guard transition != .none else { return nil }
    var pose = Tween.Pose(opacity: 0)
    if transition == .slide {
      pose.shift.x = new.layout.metrics.isRightToLeft ? width : -width
    }
    return pose
  }

  // MARK: Items that did not

  private mutating func bringIn(_ items: [PlacedItem]) {
    var entries: [Crossing] = []
    var inserted: [PlacedItem] = []
    for item in items {
      guard let origin = paths.reversed.newPath(of: item.row.path).flatMap({ old.item(at: $0) })
      else {
        inserted.append(item)
        continue
      }
      let far = origin.frame.moved(down: shift)
      entries.append(Crossing(path: item.row.path, place: item.frame, near: item.frame, far: far))
    }
    for entry in atNearestEdges(entries, beyond: oldItems.map { $0.frame.moved(down: shift) })
    where !entry.far.isAt(entry.place) {
      next.items[entry.path] = Tween(start: Tween.Pose(entry.far, from: entry.place))
    }
    for item in inserted where !bringBack(item) { insert(item) }
  }

  /// Returns false unless the item was still on its way out.
  private mutating func bringBack(_ item: PlacedItem) -> Bool {
    let index = next.leavingItems.firstIndex { $0.content.row.identity == item.row.identity }
    guard let leaving = index.map({ next.leavingItems.remove(at: $0) }) else { return false }
    let pose = leaving.tween.pose
    let shown = pose.applied(to: leaving.frame.moved(down: next.origin(in: new.layout)))
    next.items[item.row.path] = Tween(
      start: Tween.Pose(shown, from: item.frame, opacity: pose.opacity))
    return true
  }

  /// A new item comes along with the one above it, as a chat's new message does with the rest.
  private mutating func insert(_ item: PlacedItem) {
    guard var start = hiddenPose(for: item.row.transition, width: item.frame.width) else { return }
    let above = newItems.last { $0.row.path < item.row.path && !$0.isSticky }
    if let above, above.frame.maxY <= item.frame.y, let tween = next.items[above.row.path],
      tween.elapsed == 0, !paths.hasMoved(toPath: above.row.path)
    {
      start.shift.y = tween.start.shift.y
    }
    next.items[item.row.path] = Tween(start: start)
  }

  /// Brings the far end of each crossing to just beyond the screen and the frames on it. Items that cross one edge
  /// keep their distances from one another.
  private func atNearestEdges(_ crossings: [Crossing], beyond frames: [Frame]) -> [Crossing] {
    let viewport = new.viewport
    let edges = edges(beyond: frames)
    let top = crossings.filter { $0.far.y >= viewport.maxY }.map(\.near.y).min() ?? 0
    let bottom = crossings.filter { $0.far.maxY <= viewport.y }.map(\.near.maxY).max() ?? 0
    return crossings.map { crossing in
      var crossing = crossing
      let (near, far) = (crossing.near, crossing.far)
      // The size of what is off the screen may be only an estimate.
      crossing.far = near
      crossing.far.x = (-near.width...viewport.width).nearest(to: far.x)
      crossing.far.y = far.y
      if far.y >= viewport.maxY {
        crossing.far.y = min(far.y, edges.upperBound + near.y - top)
      } else if far.maxY <= viewport.y {
        crossing.far.y = max(far.maxY - near.height, edges.lowerBound + near.y - bottom)
      }
      return crossing
    }
  }

  func edges(beyond frames: [Frame]) -> ClosedRange<Double> {
    frames.reduce(new.viewport.y...new.viewport.maxY) {
      min($0.lowerBound, $1.y)...max($0.upperBound, $1.maxY)
    }
  }
}

extension PathFollower {
  /// Whether an edit has moved the item that has this path in the new list.
  fileprivate func hasMoved(toPath path: ItemPath) -> Bool {
    reversed.newPath(of: path) != nil && !reversed.isUnmoved(path)
  }
}
