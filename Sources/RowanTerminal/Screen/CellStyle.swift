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
  var isStruckThrough: Bool = false

  /// The sequence that selects this style, whatever came before.
  func escapeSequence(in palette: Palette) -> String {
    let flags = [
      (isBold, "1"), (isDim, "2"), (isItalic, "3"), (isUnderlined, "4"), (isReversed, "7"),
      (isStruckThrough, "9"),
    ]
    let colours = palette.codes(foreground: foreground, background: background)
    let codes = ["0"] + flags.filter(\.0).map(\.1) + colours
    return "\u{1B}[\(codes.joined(separator: ";"))m"
  }
}
