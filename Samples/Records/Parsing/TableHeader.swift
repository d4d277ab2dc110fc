import Foundation
import SampleCommandLine

/// The row that names a table's columns, and what stands above it.
struct TableHeader {
  /// One of the rows at the top of a table.
  struct Row {
    /// It stands after this row.
    let scanner: RowScanner
    let cells: [String]
    /// The cells without the spaces around them. A blank one goes by its number.
    let names: [String]
    /// The positions of the cells that are not blank.
    let filled: [Int]
  }

  let row: Row
  /// The lines above it, apart from titles, which fill one cell.
  let linesAbove: [String]
  /// A later line that has the key too.
  let rivalLine: Int?

  /// The header is the first row that has the key and fits each later row that has it too: that one reaches its key's
  /// column, and has no text past its end. A title ends with its one cell.
  init?(among rows: [Row], key: RecordKey) {
    let keyed = rows.indices.filter { key.columns(among: rows[$0].names) != nil }
    let index = keyed.first { index in
      let keyColumn = key.columns(among: rows[index].names)?.max() ?? 0
      let room = rows[index].filled.count == 1 ? rows[index].filled[0] + 1 : rows[index].cells.count
      return keyed.filter { $0 > index }.allSatisfy { later in
        keyColumn < rows[later].cells.count && rows[later].filled.allSatisfy { $0 < room }
      }
    }
    guard let index else { return nil }
    row = rows[index]
    linesAbove = rows[..<index].filter { $0.filled.count > 1 }.map { row in
      commaSeparated(row.cells[...(row.filled.last ?? 0)])
    }
    rivalLine = keyed.first { $0 > index }.map { rows[$0].scanner.line }
  }

  /// The rows that may be the header. A title may have a stray quote, which is then its text.
  static func firstRows(of start: RowScanner) throws(Failure) -> [Row] {
    var rows: [Row] = []
    var scanner = start
    while rows.count < Limit.headerRow.most {
      var plain = scanner
      plain.hasQuotes = false
      var hasRow = try? scanner.advance()
      if hasRow == nil {
        // A fault among the records is reported when they are read.
        hasRow = rows.isEmpty ? try plain.advance() : try? plain.advance()
        scanner = plain
        scanner.hasQuotes = start.hasQuotes
      }
      guard hasRow == true else { break }
      let cells = scanner.cells.indices.map(scanner.text(at:))
      let trimmed = cells.map { $0.trimmingCharacters(in: .whitespaces) }
      let names = trimmed.indices.map { trimmed[$0].isEmpty ? "column \($0 + 1)" : trimmed[$0] }
      rows.append(
        Row(
          scanner: scanner, cells: cells, names: names,
          filled: cells.indices.filter { !trimmed[$0].isEmpty }))
    }
    return rows
  }
}
