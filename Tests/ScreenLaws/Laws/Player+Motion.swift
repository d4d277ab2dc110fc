import Rowan

/// Law 9: where a scroll or a drag ends.
extension Player {
  func checkChildren(ofRowAt gap: ItemPath?) {
    guard let folder = gap.flatMap({ app.driver.snapshot[$0]?.postID }) else { return }
    let ids = app.rowNames.joined().compactMap { Int($0) }
    let children = ids.filter(content.children(of: folder).contains)
    check(
      ids.drop { $0 != folder }.dropFirst().starts(with: children), .childrenGoWithTheirNode,
      "\(folder) in \(look)")
  }

  func checkScroll(from before: Look, by distance: Double) {
    guard !content.screen.has(.snapping), app.driver.drag == nil else { return }
    let moves = Set(
      before.readable.compactMap { item in
        look[item.name].flatMap {
          $0.isStuck ? nil : [$0.frame.x - item.frame.x, item.frame.y - $0.frame.y]
        }
      })
    let isStopped = distance < 0 ? look.isAtStart : look.isAtEnd
    check(
      moves.count <= 1 && moves.allSatisfy { $0[0] == 0 && ($0[1] == distance || isStopped) },
      .scrollMovesByItsDistance, "\(distance) turned \(before) into \(look)")
  }

  /// Once a scroll has arrived, a page that it causes may move its target.
  func noteArrival() {
    if let arriving = target, scrollFrames <= 0, isReached(arriving) { target = nil }
  }

  func checkTarget() {
    guard let target = target.take(), app.driver.drag == nil else { return }
    check(
      isReached(target), .scrollEndsAtItsTarget,
      "\(target.id) is not at the \(target.alignment) of \(look)")
  }

  func isReached(_ target: Target) -> Bool {
    let (driver, look) = (app.driver, app.look)
    let section = target.id < 0 ? driver.snapshot.index(ofSection: target.id) : nil
    let found = section.flatMap { driver.layout.frame(ofSection: $0, includingNested: true) }
    guard let frame = found?.relative(to: driver.viewport) ?? look[target.id]?.frame else {
      return look.freeHeight <= 0
    }
    let (height, covers) = (look.listFrame.height, look.items.filter(\.isSticky).map(\.frame))
    // Only the items that are stuck at an edge may lie between it and the target.
    let tops = [0] + covers.map(\.maxY)
    let bottoms = [height] + covers.map(\.y)
    let shows = frame.y < height && frame.maxY >= 0
    if content.screen.has(.snapping) { return shows }
    if target.alignment == .nearest, target.id == look.focusedRow,
      look.field(ofRow: target.id, in: app) != nil
    {
      return true
    }
    switch target.alignment {
    case .top:
      return tops.contains(frame.y)
        || shows && (look.isAtEnd && frame.y > 0 || look.isAtStart && frame.y <= tops.max() ?? 0)
    case .bottom:
      return bottoms.contains(frame.maxY)
        || shows
          && (look.isAtStart && frame.maxY < height
            || look.isAtEnd && frame.maxY >= bottoms.min() ?? 0)
    case .center:
      let offset = frame.y + frame.maxY - height
      return abs(offset) <= 1 || frame.height > height && tops.contains(frame.y)
        || (offset > 0 ? look.isAtEnd : look.isAtStart)
    case .nearest:
      return frame.y >= 0 && frame.maxY <= height || tops.contains(frame.y)
        || bottoms.contains(frame.maxY)
    }
  }
}
