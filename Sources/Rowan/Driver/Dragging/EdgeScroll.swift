/// How far a pointer that is held near the edge of a window scrolls it.
///
/// The pointer must have moved towards that edge, so a row that is picked up there does not start a scroll.
struct EdgeScroll {
  /// How much of the window, at each end, is near the edge.
  private static let zoneShare: Double = 0.12
  /// The speed at the very edge, in windows a second.
  private static let topSpeed: Double = 1.5

  /// What is too little to scroll by yet.
  private var remainder: Double = 0
  /// The positions that the pointer has had.
  private var visited: ClosedRange<Double>

  init(start: Double) {
    visited = start...start
  }

  mutating func visit(_ position: Double) {
    visited = min(visited.lowerBound, position)...max(visited.upperBound, position)
  }

  /// A whole number of pixels. Nil if the pointer is not near an edge.
  mutating func distance(
    at position: Double, in window: ClosedRange<Double>, seconds: Double, metrics: LayoutMetrics
  ) -> Double? {
    let length = window.upperBound - window.lowerBound
    let zone = max(1, length * Self.zoneShare)
    let start = min(window.lowerBound + zone, visited.upperBound)
    let end = max(window.upperBound - zone, visited.lowerBound)
    let depth =
      (0...1).nearest(to: (position - end) / zone) - (0...1).nearest(to: (start - position) / zone)
    guard depth != 0 else {
      remainder = 0
      return nil
    }
    let wanted = remainder + depth * Self.topSpeed * length * (0...1).nearest(to: seconds)
    let distance = metrics.truncated(wanted)
    remainder = wanted - distance
    return distance
  }
}
