/// How far something is from where its layout has it, as a function of time.
///
/// It is relative, so it stays right while the list scrolls or measures.
struct Tween {
  /// What to add to a frame, and how opaque to draw it.
  struct Pose: Equatable {
    var shift: Frame = Frame(x: 0, y: 0, width: 0, height: 0)
    var opacity: Double = 1

    func applied(to frame: Frame) -> Frame {
      Frame(
        x: frame.x + shift.x, y: frame.y + shift.y, width: max(0, frame.width + shift.width),
        height: max(0, frame.height + shift.height))
    }
  }

  /// In seconds.
  private static let duration: Double = 0.3

  let start: Pose
  var end: Pose = Pose()
  var elapsed: Double = 0

  var isOver: Bool { elapsed >= Self.duration - ListLayout.epsilon }

  /// It starts fast, so that one which takes over in mid-flight does not seem to stop.
  var pose: Pose {
    let left = 1 - min(1, elapsed / Self.duration)
    func mix(_ value: (Pose) -> Double) -> Double {
      value(end) + (value(start) - value(end)) * left * left * left
    }
    let shift = Frame(
      x: mix(\.shift.x), y: mix(\.shift.y), width: mix(\.shift.width), height: mix(\.shift.height))
    return Pose(shift: shift, opacity: mix(\.opacity))
  }

  /// Nil once it is over.
  func advanced(by seconds: Double) -> Tween? {
    var next = self
    next.elapsed += seconds
    return next.isOver ? nil : next
  }
}

extension Tween.Pose {
  /// The pose that shows something at `frame`, where its layout has it at `place`.
  init(_ frame: Frame, from place: Frame, opacity: Double = 1) {
    let shift = Frame(
      x: frame.x - place.x, y: frame.y - place.y, width: frame.width - place.width,
      height: frame.height - place.height)
    self.init(shift: shift, opacity: opacity)
  }
}

extension Frame {
  func moved(down distance: Double) -> Frame {
    Frame(x: x, y: y + distance, width: width, height: height)
  }

  /// Whether two frames differ by no more than the noise of a sum.
  func isAt(_ other: Frame) -> Bool {
    [x - other.x, y - other.y, width - other.width, height - other.height]
      .allSatisfy { abs($0) < ListLayout.epsilon }
  }
}
