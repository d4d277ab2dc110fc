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
    switch input {
    case .up: drag.move(towards: .up)
    case .down: drag.move(towards: .down)
    case .left: drag.move(towards: .left)
    case .right: drag.move(towards: .right)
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
}
