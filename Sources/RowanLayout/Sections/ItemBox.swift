/// The height of a row, header or footer, and how far it can be trusted. Sixteen bytes.
package struct ItemBox: RopeElement {
  package struct Summary: RopeSummary {
    var count: Int = 0
    var height: Int = 0

    package static var zero: Summary { Summary() }

    package mutating func add(_ next: Summary) {
      count += next.count
      height += next.height
    }
  }

  private enum WidthKind { case automatic, fixed, ratio }

  private var pixels: Int32
  /// The width at which the height was measured, or -1 if it is an estimate.
  private var measuredWidth: Int32 = -1
  private let widthValue: Float
  private let widthKind: WidthKind
  private let isFixed: Bool

  init(_ sizing: ItemSizing, estimate: Int, grid: PixelGrid) {
    pixels = Int32(sizing.height.map(grid.pixels(_:)) ?? estimate)
    isFixed = sizing.height != nil
    widthValue = Float(sizing.width?.value ?? 0)
    widthKind = sizing.width.map { $0.isRatio ? .ratio : .fixed } ?? .automatic
  }

  var height: Int { Int(pixels) }

  var width: Length? {
    widthKind == .automatic ? nil : Length(value: Double(widthValue), isRatio: widthKind == .ratio)
  }

  package var summary: Summary { Summary(count: 1, height: height) }

  func isSettled(atWidth width: Int) -> Bool { isFixed || measuredWidth == width }

  mutating func measure(height: Int, atWidth width: Int) {
    if !isFixed { (pixels, measuredWidth) = (Int32(height), Int32(width)) }
  }
}
