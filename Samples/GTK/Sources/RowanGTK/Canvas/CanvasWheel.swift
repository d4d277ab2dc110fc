import CGtk
import Rowan

/// Scrolls a canvas by a mouse's wheel, and by two fingers on a touchpad.
@MainActor
final class CanvasWheel {
  typealias Point = (x: Double, y: Double)

  /// A touchpad sends many small steps on both axes. Each stroke keeps to the axis that it begins on.
  private enum Stroke {
    case none
    case undecided(Point)
    /// The canvas has whole offsets, so this keeps what is left over.
    case vertical(remainder: Double)
    case sideways(start: Point, distance: Double)
    /// The fingers have gone, and the list goes on at a speed in points a second.
    case coasting(speed: Double, remainder: Double)
  }

  /// How far one notch of the wheel scrolls.
  private static let notch: Double = 60
  /// How far a stroke goes before its axis is chosen.
  private static let slop: Double = 4
  /// The share of its speed that a coasting list loses in a second, as a rate.
  private static let friction: Double = 4

  private unowned let canvas: Canvas
  private var stroke: Stroke = .none
  /// Where the pointer is in the viewport.
  var hover: Point = (0, 0)

  init(_ canvas: Canvas) {
    self.canvas = canvas
    let motion = Object(gtk_event_controller_motion_new())
    motion.onPoint("motion") { [weak self] point in
      guard let corner = self?.presenter.screen.listFrame else { return }
      self?.hover = (point.x - corner.x, point.y - corner.y)
    }
    let flags =
      GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES.rawValue | GTK_EVENT_CONTROLLER_SCROLL_KINETIC.rawValue
    let wheel = Object(gtk_event_controller_scroll_new(GtkEventControllerScrollFlags(flags)))
    wheel.onPoint("scroll") { [weak self] step in
      let isTouchpad = gtk_event_controller_scroll_get_unit(wheel.c()) == GDK_SCROLL_UNIT_SURFACE
      if isTouchpad { self?.moveFingers(by: step) } else { self?.turn(by: step) }
    }
    // GTK sends this after each stroke's end, with a speed of zero if the fingers had stopped.
    wheel.onPoint("decelerate") { [weak self] in self?.liftFingers(at: $0) }
    for controller in [motion, wheel] {
      gtk_widget_add_controller(canvas.pane.widget.c(), controller.c())
    }
  }

  private var presenter: ListPresenter { canvas.presenter }

  func stopCoasting() {
    if case .coasting = stroke { stroke = .none }
  }

  private func turn(by notches: Point) {
    stopCoasting()
    presenter.driver.step(by: notches.y * Self.notch)
    guard notches.x != 0, presenter.begin(.sideways, atX: hover.x, y: hover.y) else { return }
    presenter.endGesture(speed: -notches.x * Self.notch * 20)
  }

  func moveFingers(by step: Point) {
    switch stroke {
    case .none, .coasting:
      presenter.touchDown()
      chooseAxis(for: step)
    case .undecided(let moved):
      chooseAxis(for: (moved.x + step.x, moved.y + step.y))
    case .vertical(let remainder):
      stroke = .vertical(remainder: scroll(by: remainder + step.y))
    case .sideways(let start, let distance):
      stroke = .sideways(start: start, distance: distance + step.x)
      presenter.move(toX: start.x - distance - step.x, y: start.y)
    }
  }

  private func chooseAxis(for moved: Point) {
    guard max(abs(moved.x), abs(moved.y)) >= Self.slop else { return stroke = .undecided(moved) }
    let isSideways =
      abs(moved.x) > abs(moved.y) && presenter.begin(.sideways, atX: hover.x, y: hover.y)
    stroke = isSideways ? .sideways(start: hover, distance: 0) : .vertical(remainder: 0)
    moveFingers(by: moved)
  }

  func liftFingers(at speed: Point) {
    switch exchange(&stroke, with: .none) {
    case .sideways:
      presenter.endGesture(speed: -speed.x)
    case .vertical(let remainder):
      stroke = .coasting(speed: speed.y, remainder: remainder)
      canvas.setNeedsPlacing()
    case .none, .undecided, .coasting:
      break
    }
  }

  var isCoasting: Bool { if case .coasting = stroke { true } else { false } }

  func advance(by seconds: Double) {
    guard case .coasting(let speed, let remainder) = stroke else { return }
    guard abs(speed) >= Self.notch else {
      stroke = .none
      return presenter.endScrolling()
    }
    stroke = .coasting(
      speed: speed * exp(-Self.friction * seconds),
      remainder: scroll(by: remainder + speed * seconds))
  }

  /// Returns the part of a point that is left over.
  private func scroll(by distance: Double) -> Double {
    canvas.offset += distance.rounded()
    return distance - distance.rounded()
  }
}
