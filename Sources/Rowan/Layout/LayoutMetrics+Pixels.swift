/// Lengths in points, as whole numbers of pixels. Rounding up or down allows for the noise of a sum.
extension LayoutMetrics {
  func rounded(_ length: Double) -> Double { (length * scale).rounded() / scale }

  func truncated(_ length: Double) -> Double { (length * scale).rounded(.towardZero) / scale }

  func roundedUp(_ length: Double) -> Double {
    (length * scale - ListLayout.epsilon).rounded(.up) / scale
  }

  func roundedDown(_ length: Double) -> Double {
    (length * scale + ListLayout.epsilon).rounded(.down) / scale
  }
}
