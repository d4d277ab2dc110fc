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
public enum JSONValue: Hashable, Sendable, Decodable {
  case null
  case bool(Bool)
  /// In its shortest form, with every digit of a 64-bit whole number.
  case number(String)
  case string(ExactText)
  case array([JSONValue])
  case object([String: JSONValue])

  /// Decodes whichever kind of value is there.
  public init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    func attempt<Value: Decodable>(_ type: Value.Type) throws -> Value? {
      do { return try value.decode(type) } catch DecodingError.typeMismatch { return nil }
    }
    if value.decodeNil() {
      self = .null
    } else if let text = try attempt(String.self) {
      self = .string(ExactText(text))
    } else if let fields = try attempt([String: JSONValue].self) {
      self = .object(fields)
    } else if let elements = try attempt([JSONValue].self) {
      self = .array(elements)
    } else if let flag = try attempt(Bool.self) {
      self = .bool(flag)
    } else {
      let whole =
        (try? value.decode(Int64.self))?.description
        ?? (try? value.decode(UInt64.self))?.description
      self = .number(try whole ?? value.decode(Double.self).description)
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
