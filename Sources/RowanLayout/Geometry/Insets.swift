/// Space at each edge of a box. Leading is left, unless the list runs right to left.
public struct Insets: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  /// The space above.
  public var top: Double
  /// The space on the side where reading starts.
  public var leading: Double
  /// The space below.
  public var bottom: Double
  /// The space on the side where reading ends.
  public var trailing: Double

  /// Creates insets edge by edge.
  public init(top: Double = 0, leading: Double = 0, bottom: Double = 0, trailing: Double = 0) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  /// Creates insets that are the same on opposite edges.
  public init(horizontal: Double, vertical: Double) {
    self.init(top: vertical, leading: horizontal, bottom: vertical, trailing: horizontal)
  }

  /// Creates insets that are the same on every edge.
  public init(floatLiteral value: Double) { self.init(horizontal: value, vertical: value) }

  /// Creates insets that are the same on every edge.
  public init(integerLiteral value: Int) { self.init(floatLiteral: Double(value)) }

  package var horizontal: Double { leading + trailing }
  package var vertical: Double { top + bottom }

  package func map(_ transform: (Double) -> Double) -> Insets {
    Insets(
      top: transform(top), leading: transform(leading), bottom: transform(bottom),
      trailing: transform(trailing))
  }
}
