/// What the user is doing to a view, and what is still moving because of that or of an update. Points are in the viewport.
@MainActor
struct Motion {
  typealias Point = (x: Double, y: Double)

  struct Lift {
    /// The row's top left corner now.
    var corner: Point
    /// How far the pointer is from that.
    let grip: Point
  }

  enum Gesture {
    case swiping(originX: Double)
    case panning(carousel: Mark, lastX: Double)
    case lifting(Lift)
    case pulling(originY: Double)
    case scrubbing(title: String)
  }

  var gesture: Gesture?
  var swipe: Swipe?
  var pull: Double = 0
  var changes: ChangeMotion = ChangeMotion()
}
