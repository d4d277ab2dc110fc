import Rowan

extension ListScreen {
  /// How many items Tab looks through for a control, so that it stays quick in a long list.
  private static let tabReach: Int = 500

  /// Scrolls the cursor into view, unless it is a sticky item that already shows.
  func revealCursor() {
    guard let path = cursor?.path,
      !visibleItems.contains(where: { $0.isSticky && $0.row.path == path })
    else { return }
    driver.scroll(to: path)
  }

  func moveVertically(isDown: Bool) {
    guard cursor?.path.isFixed != true else { return leaveFixedRow(isDown: isDown) }
    guard let path = cursor?.path, let shown = visibleItems.first(where: { $0.row.path == path })
    else { return moveToRowInView(isLast: !isDown) }
    guard !(isStuck(shown) && isDown == path.isHeader) else {
      return moveToRowInView(isLast: !isDown)
    }
    guard let next = item(beside: path, towards: isDown ? .down : .up) else {
      return passEndOfList(isDown: isDown)
    }
    cursor = firstStop(of: next)
    revealCursor()
  }

  /// Scrolls on while there is more to see, and then goes to the nearest bar.
  private func passEndOfList(isDown: Bool) {
    let offset = driver.viewport.y
    driver.step(by: isDown ? 1 : -1)
    guard driver.viewport.y == offset else { return }
    moveOn(among: [cursorRow].compactMap { $0 }, isDown: isDown)
  }

  private func leaveFixedRow(isDown: Bool) {
    moveOn(among: uncoveredItems.map(\.row).filter { $0.path.rowPath != nil }, isDown: isDown)
  }

  /// Goes to the next stop among some items and the fixed rows.
  private func moveOn(among items: [SnapshotRow], isDown: Bool) {
    let rows = driver.snapshot.inReadingOrder(items)
    let onward = (isDown ? rows : rows.reversed()).drop { $0.path != cursor?.path }.dropFirst()
    cursor = firstStop(among: onward) ?? cursor
  }

  private func firstStop(among rows: some Sequence<SnapshotRow>) -> Cursor? {
    rows.lazy.compactMap { self.firstStop(of: $0) }.first
  }

  /// Goes to the next stop in this row, or to the item beside it. Left, as in an outline, leads at last
  /// to a stuck header, which Up would only scroll more rows out from under.
  func moveSideways(isRight: Bool) {
    guard let path = cursor?.path, !moveWithinRow(isForward: isRight), !path.isFixed else { return }
    let beside = item(beside: path, towards: isRight ? .right : .left)
    guard let next = beside ?? (isRight ? nil : stuckHeader(before: path)) else { return }
    cursor = firstStop(of: next)
    revealCursor()
  }

  private func stuckHeader(before path: ItemPath) -> SnapshotRow? {
    visibleItems.filter { isStuck($0) && $0.row.path < path && firstStop(of: $0.row) != nil }
      .map(\.row).max { $0.path < $1.path }
  }

  private func isStuck(_ item: PresentedItem) -> Bool {
    item.frame != driver.layout.frame(of: item.row.path)
  }

  private func item(beside path: ItemPath, towards key: ArrowKey) -> SnapshotRow? {
    driver.item(beside: path, towards: key) { self.firstStop(of: $0) != nil }
  }

  /// Goes to the next control, or else round to the first in view.
  func moveToControl(isForward: Bool) {
    guard let path = cursor?.path else { return moveToWhatShows() }
    if !moveWithinRow(isForward: isForward) {
      let controls = tabOrder(after: path, isForward: isForward).lazy
        .map { self.stops(in: $0).filter { $0.element != nil } }
        .first { !$0.isEmpty }
      cursor = (isForward ? controls?.first : controls?.last) ?? cursor
    }
    revealCursor()
  }

  /// The neighbours of a stuck item or a fixed row may be far away, so from there Tab keeps to what shows.
  private func tabOrder(after path: ItemPath, isForward: Bool) -> [SnapshotRow] {
    let inView = uncoveredItems
    let shown = driver.snapshot.inReadingOrder(inView.map(\.row))
    let round = isForward ? shown : shown.reversed()
    if path.isFixed || inView.contains(where: { $0.row.path == path && isStuck($0) }) {
      return round.drop { $0.path != path }.dropFirst() + round
    }
    let following = driver.snapshot.items(after: path, isForward: isForward).prefix(Self.tabReach)
    return following + round
  }

  func scroll(by distance: Double) {
    let before = driver.viewport.y
    driver.step(by: distance)
    let isAtLimit = distance.isInfinite || driver.viewport.y == before
    // A field in a bar is still in view.
    guard !(isInField && cursor?.path.isFixed == true) else { return }
    moveToRowInView(isLast: isAtLimit && distance > 0)
  }

  func stepIndex(by count: Int) {
    driver.stepIndex(by: count)
    moveToRowInView(isLast: false)
  }

  private func moveWithinRow(isForward: Bool) -> Bool {
    guard let row = cursorRow else { return false }
    let stops = stops(in: row)
    let next =
      (stops.firstIndex { $0.element == cursor?.element && $0.link == cursor?.link } ?? -1)
      + (isForward ? 1 : -1)
    if stops.indices.contains(next) { cursor = stops[next] }
    return stops.indices.contains(next)
  }

  private func moveToRowInView(isLast: Bool) {
    let rows = uncoveredItems.filter { $0.row.path.rowPath != nil }
    cursor = (isLast ? rows.last : rows.first).flatMap { firstStop(of: $0.row) } ?? cursor
  }

  /// The items in view, but for those that start under a sticky one.
  private var uncoveredItems: [PresentedItem] {
    let items = visibleItems
    return items.filter { item in
      item.isSticky
        || !items.contains { $0.isSticky && $0.frame.contains(x: item.frame.x, y: item.frame.y) }
    }
  }
}
