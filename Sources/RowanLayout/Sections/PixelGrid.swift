/// The layout counts in whole pixels, so that sums are exact and neighbours always touch.
struct PixelGrid {
  let scale: Double

  func pixels(_ points: Double) -> Int { Int((points * scale).rounded()) }

  /// Rounds up, so that measured content is never cut off.
  func pixels(covering points: Double) -> Int { Int((points * scale - 1e-6).rounded(.up)) }

  func points(_ pixels: Int) -> Double { Double(pixels) / scale }
}

/// A horizontal stretch, in pixels from the leading edge.
struct Track: Equatable {
  var x: Int
  var width: Int

  func inset(by insets: Insets, grid: PixelGrid) -> Track {
    let leading = min(grid.pixels(insets.leading), width)
    return Track(x: x + leading, width: max(0, width - leading - grid.pixels(insets.trailing)))
  }
}
