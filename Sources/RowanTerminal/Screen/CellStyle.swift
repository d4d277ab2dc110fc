import Rowan

/// How one cell looks.
struct CellStyle: Equatable {
  var foreground: Tint?
  var background: Tint?
  var isBold: Bool = false
  var isDim: Bool = false
  var isItalic: Bool = false
  var isUnderlined: Bool = false
  var isReversed: Bool = false

  /// The sequence that selects this style, whatever came before.
  var escapeSequence: String {
    let flags = [
      (isBold, "1"), (isDim, "2"), (isItalic, "3"), (isUnderlined, "4"), (isReversed, "7"),
    ]
    let codes =
      ["0"] + flags.filter(\.0).map(\.1) + Self.code(foreground, base: 30)
      + Self.code(background, base: 40)
    return "\u{1B}[\(codes.joined(separator: ";"))m"
  }

  /// Named colours come from the terminal's palette, so that they suit its theme.
  private static func code(_ tint: Tint?, base: Int) -> [String] {
    guard let tint else { return [] }
    let palette: [Tint: Int] = [.red: 1, .green: 2, .yellow: 3, .accent: 6, .secondary: 60]
    return [
      palette[tint].map { "\(base + $0)" } ?? "\(base + 8);2;\(tint.red);\(tint.green);\(tint.blue)"
    ]
  }
}
