import SampleRecords

/// Writes the user's text so that nothing in it is invisible, or obeyed by a terminal.
enum Visible {
  /// How many characters of a value are shown.
  static let limit: Int = 200

  /// A value, in quotes only if it has spaces at its ends.
  static func value(_ value: Value?) -> String {
    guard let value else { return "(absent)" }
    guard value.kind != .null else { return "(null)" }
    return text(value.isNested ? value.json(limit: limit) : value.text)
  }

  static func text(_ text: String) -> String { quotedIfSpaced(line(text)) }

  /// The same with no quotes, since lines are often indented.
  static func line(_ text: String) -> String {
    text.isEmpty ? "(empty)" : cut(text.unicodeScalars, naming: isAlwaysNamed)
  }

  static func quotedIfSpaced(_ shown: String) -> String {
    shown.utf8.first == 0x20 || shown.utf8.last == 0x20 ? "\"\(shown)\"" : shown
  }

  /// Text up to the limit, with the names of some characters in place of those.
  static func cut(
    _ scalars: some Collection<Unicode.Scalar>, naming isNamed: (Unicode.Scalar) -> Bool
  ) -> String {
    var shown = ""
    for scalar in scalars.prefix(limit) {
      if isNamed(scalar) {
        shown += "‹\(name(of: scalar))›"
      } else {
        shown.unicodeScalars.append(scalar)
      }
    }
    return scalars.dropFirst(limit).isEmpty ? shown : shown + "…"
  }

  /// Whether a character has no mark of its own, and is not the ordinary space.
  static func isInvisible(_ scalar: Unicode.Scalar) -> Bool {
    guard !scalar.isASCII else { return scalar.value < 0x20 || scalar.value == 0x7F }
    let properties = scalar.properties
    return properties.isWhitespace || properties.isDefaultIgnorableCodePoint
      || [.control, .format].contains(properties.generalCategory)
  }

  /// Joiners, selectors and tags are parts of emoji, so they are named only where they are the difference.
  static func isAlwaysNamed(_ scalar: Unicode.Scalar) -> Bool {
    guard isInvisible(scalar) else { return false }
    let isTag = (0xE0020...0xE007F).contains(scalar.value)
    return !(scalar.properties.isJoinControl || scalar.properties.isVariationSelector || isTag)
  }

  static func name(of scalar: Unicode.Scalar) -> String {
    let common: [Unicode.Scalar: String] = [
      "\t": "tab", "\n": "line break", "\r": "carriage return",
    ]
    let digits = String(scalar.value, radix: 16, uppercase: true)
    return common[scalar] ?? scalar.properties.name?.lowercased()
      ?? "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
  }
}
