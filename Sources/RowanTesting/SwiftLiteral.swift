/// Writes text as Swift source.
enum SwiftLiteral {
  /// The text in quotes, with an escape for whatever an editor would hide or reorder.
  static func string(_ text: String) -> String {
    "\"" + text.unicodeScalars.map { $0 == "\"" ? "\\\"" : escaped($0) }.joined() + "\""
  }

  /// A literal of several lines. A space at the end of one is escaped, since editors remove those.
  static func lines(_ lines: [String]) -> String {
    guard !lines.isEmpty else { return "\"\"" }
    let body = lines.map { line in
      let text = line.unicodeScalars.map(escaped).joined().replacing("\"\"\"", with: "\"\"\\\"")
      return text.unicodeScalars.last == " "
        ? String(text.unicodeScalars.dropLast()) + "\\u{20}" : text
    }
    return (["\"\"\""] + body + ["\"\"\""]).joined(separator: "\n")
  }

  static func number(_ value: Double) -> String {
    guard value.isFinite else { return value < 0 ? "-.infinity" : ".infinity" }
    return Int(exactly: value).map(String.init) ?? "\(value)"
  }

  private static func escaped(_ scalar: Unicode.Scalar) -> String {
    switch scalar.properties.generalCategory {
    case .control, .format, .lineSeparator, .paragraphSeparator, .unassigned, .privateUse:
      scalar.escaped(asASCII: true)
    case .spaceSeparator where scalar != " ":
      scalar.escaped(asASCII: true)
    default:
      scalar == "\\" ? "\\\\" : String(scalar)
    }
  }
}
