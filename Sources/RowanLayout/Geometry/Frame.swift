/// A width and a height, in points or in terminal cells.
public struct Dimensions: Hashable, Sendable {
  /// The horizontal extent.
  public var width: Double
  /// The vertical extent.
  public var height: Double

  /// Creates dimensions.
  public init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }
}

/// A rectangle. The origin is at the top left, and `y` grows downwards.
public struct Frame: Hashable, Sendable, Codable, CustomStringConvertible {
  /// The left edge.
  public var x: Double
  /// The top edge.
  public var y: Double
  /// The horizontal extent.
  public var width: Double
  /// The vertical extent.
  public var height: Double

  /// Creates a frame.
  public init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// The right edge.
  public var maxX: Double { x + width }
  /// The bottom edge.
  public var maxY: Double { y + height }

  /// Whether the point is inside. The top and left edges count; the bottom and right do not.
  public func contains(x: Double, y: Double) -> Bool {
    self.x <= x && x < maxX && self.y <= y && y < maxY
  }

  /// The frame as `(x, y, width, height)`.
  public var description: String { "(\(x), \(y), \(width), \(height))" }
}
