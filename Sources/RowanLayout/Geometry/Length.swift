/// A size: fixed, or a share of the container. A number literal is a fixed size.
public struct Length: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  package var value: Double
  package var isRatio: Bool

  package init(value: Double, isRatio: Bool) {
    self.value = value
    self.isRatio = isRatio
  }

  /// Creates a fixed size.
  public init(floatLiteral value: Double) { self = .fixed(value) }

  /// Creates a fixed size.
  public init(integerLiteral value: Int) { self = .fixed(Double(value)) }

  /// So many points, or terminal cells.
  public static func fixed(_ value: Double) -> Length { Length(value: value, isRatio: false) }

  /// A share of the container, where 1 is all of it.
  public static func ratio(_ share: Double) -> Length { Length(value: share, isRatio: true) }

  /// All of the container.
  public static var fill: Length { .ratio(1) }

  var fillsContainer: Bool { isRatio && value >= 1 }

  /// The size in points, or nil for a share of a container whose size is not known.
  func resolved(in container: Double?) -> Double? {
    isRatio ? container.map { $0 * value } : value
  }
}
