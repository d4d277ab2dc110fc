import Rowan

extension ListScreen {
  /// How long a motion of the mouse near an edge counts for. A terminal has no frames to scroll at.
  private static let motionSeconds: Double = 0.1

  func pickUpCursorRow() {
    guard let row = cursorRow, driver.beginDrag(of: row) != nil else { return }
    cursor = Cursor(path: row.path)
  }

  func pickUpPressedRow(x: Int, y: Int) {
    guard let press = press.take(), let drag = driver.beginDrag(of: press.row) else { return }
    drag.move(toX: Double(press.x) + 0.5, y: viewportY(ofLine: press.y))
    steer(drag, with: .drag(x: x, y: y))
  }

  func steer(_ drag: ListDrag, with input: TerminalInput) {
    let isSection = drag.item.isHeader
    switch input {
    case .up where isSection, .left where isSection: drag.step(isForward: false)
    case .down where isSection, .right where isSection: drag.step(isForward: true)
    case .up, .down: moveVertically(drag, isDown: input == .down)
    case .left, .right: moveSideways(drag, isRight: input == .right)
    case .enter, .text(" "), .text("m"), .release: drag.drop()
    case .escape: drag.cancel()
    case .wheel(let turns):
      driver.scroll(by: Double(3 * turns))
      drag.scrollNearEdges(for: 0)
    case .drag(let x, let y):
      drag.move(toX: Double(x) + 0.5, y: viewportY(ofLine: y))
      drag.scrollNearEdges(for: Self.motionSeconds)
    default: break
    }
  }

  private func moveVertically(_ drag: ListDrag, isDown: Bool) {
    let next = neighbours(of: .row(drag.path))?.vertical(isDown: isDown)
    if !takePlace(of: next, by: drag) { drag.step(isForward: isDown) }
  }

  /// Where no row of its own section lies that way, the row goes to the next section that would take it.
  private func moveSideways(_ drag: ListDrag, isRight: Bool) {
    guard !takePlace(of: neighbours(of: .row(drag.path))?.sideways(isRight: isRight), by: drag)
    else { return }
    guard drag.target == nil else { return drag.step(isForward: isRight) }
    let start = drag.path
    let step = isRight ? 1 : -1
    let sections = stride(
      from: start.section + step, to: isRight ? driver.snapshot.sections.count : -1, by: step)
    for section in sections where drag.move(to: RowPath(section: section, row: start.row)) {
      return driver.scroll(to: .row(drag.path))
    }
  }

  /// Stops over a row that would take the dragged one in, and else takes its place.
  ///
  /// Returns false if that is in another section, or nothing has moved.
  private func takePlace(of row: SnapshotRow?, by drag: ListDrag) -> Bool {
    let start = drag.path
    guard drag.target == nil, let path = row?.path.rowPath, path.section == start.section else {
      return false
    }
    guard !drag.move(into: .row(path)) else {
      driver.scroll(to: .row(path))
      return true
    }
    drag.move(to: path)
    driver.scroll(to: .row(drag.path))
    return drag.path != start
  }
}
