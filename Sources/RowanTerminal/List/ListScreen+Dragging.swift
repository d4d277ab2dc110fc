import Rowan

extension ListScreen {
  /// How long a motion of the mouse near an edge counts for. A terminal has no frames to scroll at.
  private static let motionSeconds: Double = 0.1

  func pickUpCursorRow() {
    guard let row = cursorRow, driver.beginDrag(of: row) != nil else { return }
    cursor = Cursor(path: row.path)
  }

  func pickUpPressedRow(x: Int, y: Int) {
    guard let row = pressedRow.take(), let drag = driver.beginDrag(of: row) else { return }
    steer(drag, with: .drag(x: x, y: y))
  }

  func steer(_ drag: ListDrag, with input: TerminalInput) {
    switch input {
    case .up, .down: moveVertically(drag, isDown: input == .down)
    case .left, .right: moveSideways(drag, isRight: input == .right)
    case .enter, .text(" "), .text("m"), .release: drag.drop()
    case .escape: drag.cancel()
    case .wheel(let turns): driver.scroll(by: Double(3 * turns))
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
    let start = drag.path
    let step = isRight ? 1 : -1
    let sections = stride(
      from: start.section + step, to: isRight ? driver.snapshot.sections.count : -1, by: step)
    for section in sections where drag.move(to: RowPath(section: section, row: start.row)) {
      return driver.scroll(to: .row(drag.path))
    }
  }

  /// Returns false unless the row is in the dragged one's section, and that has moved.
  private func takePlace(of row: SnapshotRow?, by drag: ListDrag) -> Bool {
    let start = drag.path
    guard let path = row?.path.rowPath, path.section == start.section else { return false }
    drag.move(to: path)
    driver.scroll(to: .row(drag.path))
    return drag.path != start
  }
}
