import Rowan

/// One line of text and a cursor in it.
struct TextEditing {
  private(set) var characters: [Character]
  /// How many characters come before the cursor.
  private(set) var cursor: Int

  /// A nil cursor is at the end.
  init(_ text: String, cursor: Int?) {
    characters = Array(text)
    self.cursor = min(cursor ?? .max, characters.count)
  }

  var text: String { String(characters) }

  /// Returns false for input that is not an edit.
  mutating func apply(_ input: TerminalInput) -> Bool {
    switch input {
    case .left: cursor = max(0, cursor - 1)
    case .right: cursor = min(characters.count, cursor + 1)
    case .home: cursor = 0
    case .end: cursor = characters.count
    case .text(let typed), .paste(let typed): replace(cursor..<cursor, with: typed)
    case .backspace: replace(max(0, cursor - 1)..<cursor, with: "")
    case .delete: replace(cursor..<min(characters.count, cursor + 1), with: "")
    case .clearToStart: replace(0..<cursor, with: "")
    case .clearToEnd: replace(cursor..<characters.count, with: "")
    default: return false
    }
    return true
  }

  /// The text is joined and split again, since a combining mark merges with what is before it.
  private mutating func replace(_ range: Range<Int>, with typed: String) {
    let head = String(characters[..<range.lowerBound]) + typed
    characters = Array(head + String(characters[range.upperBound...]))
    cursor = min(head.count, characters.count)
  }

  /// The part of the text that keeps the cursor within `width` cells, and the cursor's cell.
  func window(width: Int, isSecure: Bool) -> (text: String, cursor: Int) {
    let shown = isSecure ? characters.map { _ in "•" } : Array(CellText.visible(text))
    var (start, used) = (min(cursor, shown.count), 0)
    while start > 0, used + CellText.width(of: shown[start - 1]) < width {
      start -= 1
      used += CellText.width(of: shown[start])
    }
    return (String(shown[start...]), used)
  }
}
