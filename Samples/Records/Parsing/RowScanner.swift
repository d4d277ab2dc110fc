import SampleCommandLine

/// Splits a table's text into rows of cells, one row at a time.
///
/// A cell that starts with a quote may hold the separator, line breaks and doubled quotes. Spaces around
/// it mean nothing, unless the separator is a tab. Any other quote is text.
struct RowScanner {
  struct Cell {
    /// Its text in the file, after any opening quote.
    let range: Range<Int>
    /// Whether that has quotes or line ends that are not yet its text.
    var isEscaped: Bool = false
  }

  private static let quote: UInt8 = .ascii("\"")

  private(set) var cursor: Cursor
  let separator: UInt8
  var hasQuotes: Bool
  /// The cells of the last row, and where that lies.
  private(set) var cells: [Cell] = []
  private(set) var row: Document.Node = Document.Node(.object, line: 0, span: 0..<0)

  init(_ cursor: Cursor, separator: UInt8, hasQuotes: Bool, capacity: Int = 0) {
    self.cursor = cursor
    self.separator = separator
    self.hasQuotes = hasQuotes
    cells.reserveCapacity(capacity)
  }

  var line: Int { Int(row.line) }

  /// Goes to the next row that is not blank. Returns false at the end.
  mutating func advance() throws(Failure) -> Bool {
    while cursor.next != nil {
      let (line, start) = (cursor.line, cursor.offset)
      cells.removeAll(keepingCapacity: true)
      if !cursor.takeComment() {
        repeat {
          guard cells.count < Limit.columns.most else {
            throw cursor.failure(Limit.columns.complaint)
          }
          cells.append(try cell())
        } while cursor.take(separator)
      }
      row = Document.Node(.object, line: line, span: 0..<0).deferred(to: start..<cursor.offset)
      cursor.takeLineEnd()
      if cells.contains(where: isFilled) { return true }
    }
    return false
  }

  // MARK: The cells' text

  func isFilled(_ cell: Cell) -> Bool { cell.range.contains { cursor.bytes[$0] != .ascii(" ") } }

  /// Empty past the last cell.
  func text(at position: Int) -> String {
    guard position < cells.count else { return "" }
    guard cells[position].isEscaped else {
      return String(decoding: cursor.bytes[cells[position].range], as: UTF8.self)
    }
    var bytes: [UInt8] = []
    append(cells[position], to: &bytes)
    return String(decoding: bytes, as: UTF8.self)
  }

  func append(_ cell: Cell, to text: inout [UInt8]) {
    guard cell.isEscaped else { return text += cursor.bytes[cell.range] }
    var rest = cursor.bytes[cell.range]
    while let byte = rest.popFirst() {
      switch byte {
      case Self.quote: if rest.first == Self.quote { text.append(rest.removeFirst()) }
      case .ascii("\r"): if rest.first != .ascii("\n") { text.append(.ascii("\n")) }
      default: text.append(byte)
      }
    }
  }

  // MARK: Reading a cell

  private var isTabbed: Bool { separator == .ascii("\t") }

  private mutating func cell() throws(Failure) -> Cell {
    let start = cursor.offset
    if !isTabbed { skipSpaces() }
    if hasQuotes, cursor.take(Self.quote) { return try quotedCell() }
    return Cell(range: start..<cursor.take { [separator] in $0 != separator }.upperBound)
  }

  private mutating func skipSpaces() {
    cursor.take { [separator] in $0 == .ascii(" ") && $0 != separator }
  }

  private mutating func quotedCell() throws(Failure) -> Cell {
    let (line, start) = (cursor.line, cursor.offset)
    var isEscaped = false
    while cursor.next != nil {
      let end = cursor.take { $0 != Self.quote }.upperBound
      if cursor.takeLineEnd() || cursor.take(Self.quote) && cursor.take(Self.quote) {
        isEscaped = true
        continue
      }
      skipSpaces()
      guard cursor.offset > end, cursor.isAtLineEnd || cursor.next == separator else { break }
      let hasSpaces = isTabbed && cursor.offset > end + 1
      return Cell(
        range: start..<(hasSpaces ? cursor.offset : end), isEscaped: isEscaped || hasSpaces)
    }
    throw Failure(
      line: line,
      "a quote opens a cell, and none closes it. Write a quote inside a cell as \"\". If quotes are ordinary text here, give --no-quotes"
    )
  }
}
