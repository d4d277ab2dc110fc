/// Text as a terminal shows it: in cells, where some characters are two wide.
package enum CellText {
  /// The East Asian Wide and Fullwidth blocks of Unicode, emoji aside.
  private static let wideRanges: [ClosedRange<UInt32>] = [
    0x1100...0x115F, 0x2329...0x232A, 0x2E80...0x303E, 0x3041...0x3247, 0x3250...0x4DBF,
    0x4E00...0xA4CF, 0xA960...0xA97F, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE10...0xFE19,
    0xFE30...0xFE6F, 0xFF01...0xFF60, 0xFFE0...0xFFE6, 0x16FE0...0x18D8F, 0x1AFF0...0x1B2FF,
    0x1F200...0x1F2FF, 0x20000...0x3FFFD,
  ]

  /// How many cells `character` takes: two if it is wide or an emoji, and else one.
  package static func width(of character: Character) -> Int {
    let scalars = character.unicodeScalars
    guard let first = scalars.first, !character.isASCII else { return 1 }
    if scalars.count == 1, let width = plainWidth(of: first) { return width }
    let isEmoji =
      first.properties.isEmojiPresentation
      || first.properties.isEmoji
        && scalars.dropFirst().contains { $0 == "\u{FE0F}" || $0.properties.isEmojiModifier }
    return isEmoji || wideRanges.contains { $0.contains(first.value) } ? 2 : 1
  }

  /// How many cells `text` takes on one line.
  ///
  /// - Complexity: O(*n*).
  package static func width(of text: some StringProtocol) -> Int {
    plainWidth(of: text) ?? text.reduce(0) { $0 + width(of: $1) }
  }

  /// `text` with a visible stand-in for each character that a terminal would obey or not show.
  ///
  /// - Complexity: O(*n*).
  package static func visible(_ text: some StringProtocol) -> String {
    plainWidth(of: text) != nil ? String(text) : String(text.map(standIn))
  }

  /// `text` made visible and broken into lines of at most `width` cells, at spaces if possible.
  ///
  /// The last line that a limit allows takes as much as fits, and ends in an ellipsis if more follows.
  ///
  /// - Complexity: O(*n*).
  package static func lines(of text: String, width: Int, lineLimit: Int? = nil) -> [String] {
    let own = plainWidth(of: text)
    if let own, own <= width { return [text] }
    let width = max(1, width)
    var paragraphs = (own == nil ? visibleParagraphs(of: text) : [text])[...]
    var lines: [String] = []
    while let paragraph = paragraphs.popFirst() {
      var rest = paragraph[...]
      repeat {
        let line = firstLine(of: rest, width: width)
        let following = rest[line.endIndex...].drop { $0 == " " }
        if lines.count + 1 == lineLimit, !following.isEmpty || !paragraphs.isEmpty {
          return lines + [
            (width > 1 ? prefix(of: rest, width: width - 1, orWider: false) : "") + "…"
          ]
        }
        lines.append(String(line))
        rest = following
      } while !rest.isEmpty
    }
    return lines
  }

  /// How many lines ``lines(of:width:lineLimit:)`` gives. For plain text it makes none of them.
  package static func lineCount(of text: String, width: Int) -> Int {
    var count = 1
    var used = 0
    // The cells since the last space that follows a word, which would go to the next line.
    var carried: Int?
    var hasWord = false
    for scalar in text.unicodeScalars {
      guard let cells = plainWidth(of: scalar) else { return lines(of: text, width: width).count }
      let isSpace = scalar == " "
      if used + cells > width, used > 0, !isSpace {
        count += 1
        used = carried.take() ?? 0
      }
      used += cells
      carried = isSpace ? (hasWord ? 0 : nil) : carried.map { $0 + cells }
      hasWord = hasWord || !isSpace
    }
    return count
  }

  /// Lines that keep every character but the line breaks, so that a cursor can be put anywhere.
  package static func editableLines(of text: String, width: Int) -> [String] {
    var lines: [String] = []
    for paragraph in visibleParagraphs(of: text) {
      var rest = paragraph[...]
      repeat {
        var line = prefix(of: rest, width: width, orWider: true)
        if line.endIndex < rest.endIndex, let space = line.lastIndex(of: " ") {
          line = line[...space]
        }
        lines.append(String(line))
        rest = rest[line.endIndex...]
      } while !rest.isEmpty
    }
    return lines
  }

  private static func visibleParagraphs(of text: String) -> [String] {
    text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map { visible($0) }
  }

  private static func firstLine(of text: Substring, width: Int) -> Substring {
    let line = prefix(of: text, width: width, orWider: true)
    guard line.endIndex < text.endIndex, text[line.endIndex] != " ",
      let space = line.lastIndex(of: " "), line[..<space].contains(where: { $0 != " " })
    else { return line }
    return line[..<space]
  }

  /// - Parameter orWider: Whether to take the first character even if it does not fit.
  private static func prefix(of text: Substring, width limit: Int, orWider: Bool) -> Substring {
    if let plain = plainPrefix(of: text, width: limit), !plain.isEmpty { return plain }
    var used = 0
    return text.prefix { character in
      let isFirst = used == 0
      used += width(of: character)
      return orWider && isFirst || used <= limit
    }
  }

  /// Nil unless every scalar is plain, up to the first that does not fit.
  private static func plainPrefix(of text: Substring, width limit: Int) -> Substring? {
    var (used, length) = (0, 0)
    for scalar in text.unicodeScalars {
      guard let width = plainWidth(of: scalar) else { return nil }
      used += width
      if used > limit { break }
      length += UTF8.width(scalar)
    }
    return text[..<text.utf8.index(text.startIndex, offsetBy: length)]
  }

  /// Nil unless every scalar is plain. Most text is, and needs neither Unicode's tables nor its rules for characters.
  private static func plainWidth(of text: some StringProtocol) -> Int? {
    var total = 0
    for scalar in Substring(text).unicodeScalars {
      guard let width = plainWidth(of: scalar) else { return nil }
      total += width
    }
    return total
  }

  /// A plain scalar is visible, and never joins another plain one: Latin, Greek, Cyrillic, dashes, quotes and Han.
  private static func plainWidth(of scalar: Unicode.Scalar) -> Int? {
    switch scalar.value {
    case 0x20...0x7E, 0xA0...0xAC, 0xAE...0x2FF, 0x370...0x482, 0x48A...0x52F, 0x2010...0x2027: 1
    case 0x4E00...0x9FFF: 2
    default: nil
    }
  }

  private static func standIn(for character: Character) -> Character {
    guard let first = character.unicodeScalars.first, first != "\t" else { return " " }
    if first.value < 0x20, let picture = Unicode.Scalar(0x2400 + first.value) {
      return Character(picture)
    }
    switch first.properties.generalCategory {
    case .control, .format, .lineSeparator, .paragraphSeparator, .nonspacingMark, .enclosingMark:
      return "\u{FFFD}"
    default:
      return character
    }
  }
}
