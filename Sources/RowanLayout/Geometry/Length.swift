/// A size: fixed, scaled with the text, or a share of the container. A number literal is a fixed size.
public struct Length: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  package var value: Double
  private let unit: Unit

  private enum Unit { case points, scaledPoints, container }

  private init(_ value: Double, _ unit: Unit) {
    self.value = value
    self.unit = unit
  }

  package var isRatio: Bool { unit == .container }

  /// Creates a fixed size.
  public init(floatLiteral value: Double) { self = .fixed(value) }

  /// Creates a fixed size.
  public init(integerLiteral value: Int) { self = .fixed(Double(value)) }

  /// So many points, or terminal cells.
  public static func fixed(_ value: Double) -> Length { Length(value, .points) }

  /// So many points at the usual size of text, and more as the user makes that larger.
  public static func scaled(_ value: Double) -> Length { Length(value, .scaledPoints) }

  /// A share of the container, where 1 is all of it.
  public static func ratio(_ share: Double) -> Length { Length(share, .container) }

  /// All of the container.
  public static var fill: Length { .ratio(1) }

  var fillsContainer: Bool { isRatio && value >= 1 }

  /// This length, with a fixed one in place of one that is scaled.
  package func applying(textScale: Double) -> Length {
    unit == .scaledPoints ? .fixed(value * textScale) : self
  }

  /// The size in points, or nil for a share of a container whose size is not known.
  func resolved(in container: Double?) -> Double? {
    isRatio ? container.map { $0 * value } : value
  }
}
