import CGtk
import Rowan

/// Tells a canvas's clicks and drags apart, and passes them on to its presenter.
@MainActor
final class CanvasPointer {
  private typealias Point = (x: Double, y: Double)

  private enum State {
    case idle
    /// The button is down, and the pointer has yet to move far.
    case pressed
    case inGesture
    case scrolling(from: Double)
  }

  /// How far the pointer may move in a click.
  private static let slop: Double = 8

  private unowned let canvas: Canvas
  private let drag: Object = Object(gtk_gesture_drag_new())
  private var state: State = .idle
  private var start: Point = (0, 0)
  /// A field does not claim its clicks, as a button does.
  private var isPressInField: Bool = false
  /// The last few positions across, with their times in seconds.
  private var trail: [(x: Double, time: Double)] = []

  init(_ canvas: Canvas) {
    self.canvas = canvas
    drag.onPoint("drag-begin") { [weak self] in self?.press(at: $0) }
    drag.onPoint("drag-update") { [weak self] in self?.move(by: $0) }
    drag.onPoint("drag-end") { [weak self] _ in self?.release() }
    drag.on("cancel") { [weak self] _ in self?.cancel() }
    // This comes before a label's own menu, which would offer to copy the number of a link.
    let menu = Object(gtk_gesture_drag_new())
    gtk_gesture_single_set_button(menu.c(), 3)
    gtk_event_controller_set_propagation_phase(menu.c(), GTK_PHASE_CAPTURE)
    menu.onPoint("drag-begin") { [weak self] in self?.openMenu(at: $0, by: menu) }
    for controller in [drag, menu] {
      gtk_widget_add_controller(canvas.pane.widget.c(), controller.c())
    }
  }

  private var presenter: ListPresenter { canvas.presenter }
  private var now: Double { Double(g_get_monotonic_time()) / 1e6 }

  private func inViewport(_ point: Point) -> Point {
    (point.x - presenter.screen.listFrame.x, point.y - presenter.screen.listFrame.y)
  }

  private func widget(at point: Point) -> Object? {
    gtk_widget_pick(canvas.pane.widget.c(), point.x, point.y, GTK_PICK_DEFAULT).map { Object($0) }
  }

  private func isOnField(_ point: Point) -> Bool {
    [gtk_text_get_type(), gtk_entry_get_type(), gtk_text_view_get_type()].contains {
      widget(at: point)?.isA($0) == true
    }
  }

  private func openMenu(at point: Point, by gesture: Object) {
    let isInField = isOnField(point)
    gtk_gesture_set_state(
      gesture.c(), isInField ? GTK_EVENT_SEQUENCE_DENIED : GTK_EVENT_SEQUENCE_CLAIMED)
    let (x, y) = inViewport(point)
    guard !isInField, let row = presenter.item(atX: x, y: y)?.row, !row.actions.isEmpty else {
      return
    }
    RowMenu.open(for: row, driver: presenter.driver, at: point, in: canvas.widget)
  }

  private func press(at point: Point) {
    isPressInField = isOnField(point)
    canvas.stopMoving()
    start = inViewport(point)
    if presenter.screen.listFrame.contains(x: point.x, y: point.y) { presenter.touchDown() }
    state = presenter.begin(.scrub, atX: start.x, y: start.y) ? .inGesture : .pressed
    trail = []
  }

  private func move(by distance: Point) {
    trail = trail.filter { now - $0.time < 0.1 } + [(distance.x, now)]
    if case .pressed = state, max(abs(distance.x), abs(distance.y)) > Self.slop {
      begin(towards: distance)
    }
    switch state {
    case .idle, .pressed: break
    case .inGesture: presenter.move(toX: start.x + distance.x, y: start.y + distance.y)
    case .scrolling(let offset): canvas.offset = offset - distance.y
    }
  }

  /// A mouse needs no long press, so a row that can be dragged is, whichever way it goes.
  private func begin(towards distance: Point) {
    let isSideways = abs(distance.x) > abs(distance.y)
    let gestures: [ListPresenter.Gesture] =
      isSideways ? [.lift, .sideways] : distance.y > 0 ? [.lift, .pull] : [.lift]
    let hasBegun = gestures.contains { presenter.begin($0, atX: start.x, y: start.y) }
    state = hasBegun ? .inGesture : .scrolling(from: canvas.offset)
    // A button that the drag began on must not be clicked at its end.
    gtk_gesture_set_state(drag.c(), GTK_EVENT_SEQUENCE_CLAIMED)
  }

  private func release() {
    switch state {
    case .idle: break
    case .scrolling: presenter.endScrolling()
    case .pressed: if !isPressInField { click() }
    case .inGesture:
      let recent = trail.filter { now - $0.time < 0.1 }
      guard let first = recent.first, let last = recent.last, last.time > first.time else {
        presenter.endGesture()
        break
      }
      presenter.endGesture(speed: (last.x - first.x) / (last.time - first.time))
    }
    state = .idle
  }

  private func click() {
    let item = presenter.item(atX: start.x, y: start.y)
    if presenter.driver.focus == nil { canvas.keyboard.moveCursor(to: item?.row.path) }
    presenter.tap(atX: start.x, y: start.y)
  }

  /// A control or a link has taken the click.
  func cancel() {
    if case .inGesture = state { presenter.cancelGesture() }
    state = .idle
  }
}
