/// The layout counts in whole pixels, so that sums are exact and neighbours always touch.
struct PixelGrid: Equatable {
  let scale: Double
  let textScale: Double

  func pixels(_ points: Double) -> Int { Int((points * scale).rounded()) }

  /// A length in points. A ratio is one of `whole`.
  func points(of length: Length, in whole: Double) -> Double {
    min(length.applying(textScale: textScale).resolved(in: whole) ?? 0, SizeCheck.limit)
  }

  /// Rounds up, so that measured content is never cut off.
  func pixels(covering points: Double) -> Int { Int((points * scale - 1e-6).rounded(.up)) }

  /// Rounds down, so that what is measured at this width fits.
  func pixels(within points: Double) -> Int { Int((points * scale + 1e-6).rounded(.down)) }

  /// The first pixel at `points` or after it. Any number will do, and one that is not is far away.
  func firstPixel(from points: Double) -> Int {
    let far = Double(RowWindow.far / 2)
    guard abs(points * scale) < far else { return Int(points < 0 ? -far : far) }
    let nearest = pixels(points)
    return self.points(nearest) >= points ? nearest : nearest + 1
  }

  func points(_ pixels: Int) -> Double { Double(pixels) / scale }
}

/// A horizontal stretch, in pixels from the leading edge.
struct Track: Equatable {
  var x: Int
  var width: Int

  var end: Int { x + width }

  /// A share of its width, which may be infinite.
  func share(_ share: Double) -> Int { share.isFinite ? Int(Double(width) * share) : RowWindow.far }

  func shifted(by distance: Int) -> Track { Track(x: x + distance, width: width) }

  /// What lies within `other`, which is nothing at its nearer edge if the two do not overlap.
  func clipped(to other: Track) -> Track {
    let start = min(max(x, other.x), other.end)
    return Track(x: start, width: max(0, min(end, other.end) - start))
  }

  func inset(by insets: Insets, grid: PixelGrid) -> Track {
    let leading = min(grid.pixels(insets.leading), width)
    return Track(x: x + leading, width: max(0, width - leading - grid.pixels(insets.trailing)))
  }
}
