import CGtk
import Rowan

/// Moves GTK's focus among a canvas's items, and acts on the one that has it.
///
/// Only the item at the cursor can take the focus, so Tab stops once at the rows and then goes on to the controls.
@MainActor
final class CanvasKeyboard {
  private static let arrows: [Int32: ArrowKey] = [
    GDK_KEY_Up: .up, GDK_KEY_Down: .down, GDK_KEY_Left: .left, GDK_KEY_Right: .right,
  ]

  private unowned let canvas: Canvas

  /// The cell of a new cursor may not exist until the next frame.
  private var isFocusPending: Bool = false

  init(_ canvas: Canvas) {
    self.canvas = canvas
  }

  private var presenter: ListPresenter { canvas.presenter }
  private var driver: ListDriver { presenter.driver }

  // MARK: The cursor

  /// The item that has the focus, in itself or in a control.
  private var focusedPath: ItemPath? {
    guard !isFocusPending else { return presenter.cursor }
    guard let focused = canvas.focusedWidget else { return nil }
    return canvas.cells.cells.first { $0.value.holds(focused) }?.key
  }

  private var isOnItem: Bool {
    isFocusPending
      || canvas.cells.cells.values.contains { $0.window.widget == canvas.focusedWidget }
  }

  private var shownRows: [ItemPath] {
    let viewport = driver.viewport
    return driver.layout.items(in: viewport).filter {
      $0.frame.y + $0.frame.height / 2 >= viewport.y
    }.map(\.row.path)
      .filter { $0.rowPath != nil }.sorted()
  }

  func moveCursor(to path: ItemPath?) {
    guard let path else { return }
    presenter.cursor = path
    isFocusPending = true
    canvas.setNeedsPlacing()
  }

  /// Call this before a change takes away any cells. If the cursor's item has the focus, so will its next one.
  func prepareForChange() { isFocusPending = isOnItem }

  /// Call this when the cells have been placed.
  func showCursor() {
    let cells = canvas.cells.cells
    presenter.cursor =
      focusedPath ?? presenter.cursor.flatMap { cells[$0] == nil ? nil : $0 } ?? shownRows.first
    if let cell = presenter.cursor.flatMap({ cells[$0] }), isFocusPending, driver.focus == nil {
      gtk_widget_set_focusable(cell.window.widget.c(), 1)
      gtk_widget_grab_focus(cell.window.widget.c())
    }
    isFocusPending = false
    for (path, cell) in cells {
      gtk_widget_set_focusable(cell.window.widget.c(), (path == presenter.cursor).c)
    }
  }

  // MARK: Keys

  /// Takes a key that no control has used, and returns whether it meant anything.
  func press(_ key: Int32) -> Bool {
    driver.flush()
    if let drag = driver.drag { return steer(drag, with: key) }
    if let arrow = Self.arrows[key] { return move(towards: arrow) }
    let row = isOnItem ? focusedPath.flatMap { driver.snapshot[$0] } : nil
    return row.map { act(on: $0, with: key) } == true || browse(with: key)
  }

  private func move(towards arrow: ArrowKey) -> Bool {
    guard let path = focusedPath else {
      // The focus is lost with a cell that scrolls away.
      guard canvas.focusedWidget == nil else { return false }
      moveCursor(to: shownRows.first)
      return true
    }
    guard isOnItem || arrow == .up || arrow == .down else { return false }
    let next = driver.item(beside: path, towards: arrow) { [driver] in
      $0.path.rowPath != nil || $0.isSelectable || driver.canDrag($0)
    }
    guard let next else { return false }
    if let field = driver.focus, let row = driver.snapshot[field.path] {
      driver.send(.focus(false), to: field.element, in: row)
    }
    driver.scroll(to: next.path)
    moveCursor(to: next.path)
    return true
  }

  private func act(on row: SnapshotRow, with key: Int32) -> Bool {
    switch key {
    case GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_space: presenter.tap(row.path)
    case GDK_KEY_m: _ = driver.beginDrag(of: row)
    case GDK_KEY_Delete: perform(row.actions.first(where: \.isDestructive), in: row)
    case GDK_KEY_1...GDK_KEY_9: perform(row.actions.dropFirst(Int(key - GDK_KEY_1)).first, in: row)
    default: return false
    }
    canvas.setNeedsPlacing()
    return true
  }

  private func perform(_ action: RowAction?, in row: SnapshotRow) {
    if let action { driver.perform(action, in: row) }
  }

  private func steer(_ drag: ListDrag, with key: Int32) -> Bool {
    switch key {
    case GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_space, GDK_KEY_m: drag.drop()
    case GDK_KEY_Escape:
      presenter.cancelGesture()
      driver.drag?.cancel()
    default:
      guard let arrow = Self.arrows[key] else { return false }
      drag.move(towards: arrow)
    }
    canvas.setNeedsPlacing()
    return true
  }

  private func browse(with key: Int32) -> Bool {
    let hadFocus = isOnItem
    let offset = driver.viewport.y
    switch key {
    case GDK_KEY_Escape: presenter.cancelGesture()
    case GDK_KEY_Page_Down: driver.step(by: 0.9 * driver.viewport.height)
    case GDK_KEY_Page_Up: driver.step(by: -0.9 * driver.viewport.height)
    case GDK_KEY_Home: driver.step(by: -.infinity)
    case GDK_KEY_End: driver.step(by: .infinity)
    case GDK_KEY_bracketleft: driver.stepIndex(by: -1)
    case GDK_KEY_bracketright: driver.stepIndex(by: 1)
    case GDK_KEY_F5: driver.refresh()
    default: return false
    }
    if hadFocus, driver.viewport.y != offset || key == GDK_KEY_Home || key == GDK_KEY_End {
      moveCursor(to: key == GDK_KEY_End ? shownRows.last : shownRows.first)
    }
    return true
  }
}
