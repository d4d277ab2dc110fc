import Foundation

/// Text that is equal only to the same bytes. `String` would hide a change of Unicode form.
public struct ExactText: Hashable, Sendable, CustomStringConvertible {
  /// The text.
  public let description: String

  /// Wraps a string.
  public init(_ text: String) {
    description = text
  }

  /// Whether the bytes are the same.
  public static func == (lhs: Self, rhs: Self) -> Bool {
    lhs.description.utf8.elementsEqual(rhs.description.utf8)
  }
}

/// Any JSON value.
public enum JSONValue: Hashable, Sendable {
  case null
  case bool(Bool)
  /// In its shortest form, with every digit of a 64-bit whole number.
  case number(String)
  case string(ExactText)
  case array([JSONValue])
  case object([String: JSONValue])

  /// Converts what `JSONSerialization` returns.
  init(_ value: Any) {
    switch value {
    case let text as String: self = .string(ExactText(text))
    case let fields as [String: Any]: self = .object(fields.mapValues(JSONValue.init))
    case let elements as [Any]: self = .array(elements.map(JSONValue.init))
    case let number as NSNumber:
      self =
        String(cString: number.objCType) == "c"
        ? .bool(number.boolValue) : .number(number.stringValue)
    default: self = .null
    }
  }

  /// The value as an id or a heading: a string without its quotes, and null as nothing.
  public var text: String {
    switch self {
    case .null: ""
    case .string(let text): text.description
    default: json
    }
  }

  /// The value as JSON, with fields in order of name.
  public var json: String {
    switch self {
    case .null: "null"
    case .bool(let flag): "\(flag)"
    case .number(let digits): digits
    case .string(let text): "\"\(text.description.replacing("\"", with: "\\\""))\""
    case .array(let elements): "[\(elements.map(\.json).joined(separator: ", "))]"
    case .object(let fields):
      "{\(fields.sorted { $0.key < $1.key }.map { "\"\($0)\": \($1.json)" }.joined(separator: ", "))}"
    }
  }
}
