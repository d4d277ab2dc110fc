/// The position of a row in a sectioned list.
///
/// Paths sort in reading order. They are written, printed and encoded as `[section, row]`.
public struct RowPath: Hashable, Comparable, Sendable {
  /// The section's position in the list, from zero.
  public var section: Int
  /// The row's position in its section, from zero.
  public var row: Int

  /// Creates a path.
  @inlinable
  public init(section: Int, row: Int) {
    self.section = section
    self.row = row
  }

  /// Whether `lhs` comes first in reading order.
  @inlinable
  public static func < (lhs: RowPath, rhs: RowPath) -> Bool {
    (lhs.section, lhs.row) < (rhs.section, rhs.row)
  }
}

extension RowPath: ExpressibleByArrayLiteral, CustomStringConvertible {
  /// Creates a path from a literal of exactly two numbers, `[section, row]`.
  public init(arrayLiteral elements: Int...) {
    precondition(elements.count == 2, "Write a RowPath as [section, row].")
    self.init(section: elements[0], row: elements[1])
  }

  /// The path as `[section, row]`.
  public var description: String { "[\(section), \(row)]" }
}

extension RowPath: Codable {
  /// Decodes `[section, row]`.
  public init(from decoder: any Decoder) throws {
    let numbers = try [Int](from: decoder)
    guard numbers.count == 2 else {
      let reason = "A row path is [section, row], not \(numbers)."
      throw DecodingError.dataCorrupted(
        .init(codingPath: decoder.codingPath, debugDescription: reason))
    }
    self.init(section: numbers[0], row: numbers[1])
  }

  /// Encodes `[section, row]`.
  public func encode(to encoder: any Encoder) throws {
    try [section, row].encode(to: encoder)
  }
}
