import Foundation
import SampleCommandLine

/// The cells of one row of a table. There is at least one.
struct TableRow {
  let cells: [Document.Node]

  var line: Int { Int(cells[0].line) }
  /// How many cells it has, up to its last that is not empty.
  var width: Int { (cells.lastIndex { !$0.span.isEmpty } ?? -1) + 1 }
  var filledCount: Int { cells.count { !$0.span.isEmpty } }
}

/// Splits a table's text into rows of cells.
///
/// A cell in quotes may hold the separator, line breaks and doubled quotes. Spaces before its quote mean
/// nothing. Any other quote is text.
struct RowScanner {
  private static let quote: UInt8 = .ascii("\"")

  private(set) var cursor: Cursor
  let separator: UInt8
  /// The cells' text goes here.
  var draft: Document.Draft = Document.Draft()

  init(_ cursor: Cursor, separator: UInt8) {
    self.cursor = cursor
    self.separator = separator
  }

  /// No table of the file has more.
  var mostCells: Int { cursor.bytes.count { $0 == separator } + Limit.rows.most }

  /// The next row that is not empty, or nil at the end. After an error, it goes on from the next line.
  mutating func nextRow() throws(Failure) -> TableRow? {
    var cells: [Document.Node] = []
    while cursor.next != nil {
      let start = draft.bytes.count
      defer {
        cursor.take { _ in true }
        cursor.takeLineEnd()
      }
      if cursor.takeComment() { continue }
      cells.removeAll(keepingCapacity: true)
      repeat {
        guard cells.count < Limit.columns.most else {
          throw cursor.failure(Limit.columns.complaint)
        }
        cells.append(try cell())
      } while cursor.take(separator)
      if draft.bytes[start...].contains(where: { $0 != .ascii(" ") }) {
        return TableRow(cells: cells)
      }
    }
    return nil
  }

  /// The cells' text, without the spaces around it.
  func trimmedTexts(of row: TableRow) -> [String] {
    row.cells.map { cell in
      let text = String(decoding: draft.text(of: cell), as: UTF8.self)
      let isTrimmed = text.utf8.allSatisfy { isPrintableASCII($0) && $0 != .ascii(" ") }
      return isTrimmed ? text : text.trimmingCharacters(in: .whitespaces)
    }
  }

  private mutating func cell() throws(Failure) -> Document.Node {
    let (line, start) = (cursor.line, draft.bytes.count)
    let offset = cursor.offset
    skipSpaces()
    if cursor.next != Self.quote || onlyStartsWithQuotation {
      cursor.offset = offset
      draft.bytes += cursor.take { [separator] in $0 != separator }
    } else {
      try readQuotedCell()
    }
    return Document.Node(.string, line: line, span: start..<draft.bytes.count)
  }

  private mutating func skipSpaces() {
    cursor.take { [separator] in $0 == .ascii(" ") && $0 != separator }
  }

  /// Whether the cell is such as `"Big" Ben`, which programs that never quote do write.
  private var onlyStartsWithQuotation: Bool {
    var ahead = cursor
    ahead.offset += 1
    ahead.take { $0 != Self.quote && $0 != separator }
    return ahead.take(Self.quote) && !ahead.isAtLineEnd && ahead.next != separator
      && ahead.next != Self.quote
  }

  private mutating func readQuotedCell() throws(Failure) {
    let opening = cursor
    cursor.offset += 1
    while cursor.next != nil {
      draft.bytes += cursor.take { $0 != Self.quote }
      if cursor.takeLineEnd() {
        draft.bytes.append(.ascii("\n"))
      } else if cursor.take(Self.quote) {
        guard cursor.take(Self.quote) else {
          skipSpaces()
          if cursor.isAtLineEnd || cursor.next == separator { return }
          break
        }
        draft.bytes.append(Self.quote)
      }
    }
    cursor = opening
    throw cursor.failure(
      "a quote opens a cell, and none closes it. Write a quote inside a cell as \"\"")
  }
}
