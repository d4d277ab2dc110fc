/// Lines of pictures that keep their shapes and fill the width. It uses only what any ``LineLayout`` can.
struct JustifiedLayout: LineLayout {
  let lineHeight: Double
  let spacing: Double

  func checked(by check: inout SizeCheck) -> JustifiedLayout {
    JustifiedLayout(
      lineHeight: check.accept(lineHeight, in: 1...SizeCheck.limit, "a line height"),
      spacing: check.size(spacing, "a spacing"))
  }

  func arrange(_ line: inout LayoutLine) {
    let (ratios, isFull) = aspectRatios(for: line)
    let filling = height(filling: line.width, count: ratios.count, sum: ratios.reduce(0, +))
    // A line above a seam may have a single picture, which must not grow to fill the width.
    let stretches = isFull || !line.reachesEnd && filling <= 2 * lineHeight
    let height = stretches ? filling : lineHeight
    var x = 0.0
    for ratio in ratios {
      line.add(Frame(x: x, y: 0, width: ratio * height, height: max(1, height)))
      x += ratio * height + spacing
    }
  }

  /// Those of the items that bring the line nearest to its height, and whether there were enough.
  private func aspectRatios(for line: LayoutLine) -> (ratios: [Double], isFull: Bool) {
    var ratios: [Double] = []
    var sum = 0.0
    var excess = Double.infinity
    while let item = line.item(ahead: ratios.count) {
      let ratio = item.aspectRatio ?? 1
      let height = height(filling: line.width, count: ratios.count + 1, sum: sum + ratio)
      guard ratios.isEmpty || height > 0 && lineHeight - height < excess else {
        return (ratios, true)
      }
      ratios.append(ratio)
      sum += ratio
      excess = height - lineHeight
      if excess <= 0 { return (ratios, true) }
    }
    return (ratios, false)
  }

  private func height(filling width: Double, count: Int, sum: Double) -> Double {
    (width - spacing * Double(count - 1)) / sum
  }
}
