import Foundation
import SampleCommandLine

/// Reads CSV or TSV as an array of objects. The header is the first row that has the key.
struct TableParser {
  /// It stands after the header.
  private var scanner: RowScanner
  private let header: [Document.Node]
  /// The header's cells, without the spaces around them.
  private let names: [String]
  /// The rows above the header that have as many cells as it has.
  private let rowsAbove: [[Document.Node]]

  /// - Parameters:
  ///   - bytes: The file.
  ///   - separators: Those that it may have. The one that finds the key soonest wins, then the most columns.
  ///   - key: What a header must have.
  static func rows(in bytes: [UInt8], separators: [Unicode.Scalar], key: RecordKey) throws(Failure)
    -> Value
  {
    let readings = separators.map { RowScanner(bytes, separator: .ascii($0)) }
    let candidates = readings.compactMap { TableParser(finding: key, in: $0) }
    guard
      var best = candidates.min(by: {
        ($0.header[0].line, $1.names.count) < ($1.header[0].line, $0.names.count)
      })
    else { return try withoutHeader(readings, key: key) }
    return try best.rows()
  }

  private init?(finding key: RecordKey, in scanner: RowScanner) {
    var scanner = scanner
    var above: [[Document.Node]] = []
    for _ in 0..<Limit.headerRow.most {
      // A title may hold anything, a stray quote included.
      guard let row = try? scanner.nextRow() else { continue }
      let names = Self.names(row, in: scanner.draft)
      guard key.isAmong(names) else {
        above.append(row)
        continue
      }
      self.scanner = scanner
      self.header = row
      self.names = names
      rowsAbove = above.filter { $0.count == row.count }
      return
    }
    return nil
  }

  private static func names(_ row: [Document.Node], in draft: Document.Draft) -> [String] {
    row.map {
      String(decoding: draft.text(of: $0), as: UTF8.self).trimmingCharacters(in: .whitespaces)
    }
  }

  /// That is right only for a file with no rows at all.
  private static func withoutHeader(_ readings: [RowScanner], key: RecordKey) throws(Failure)
    -> Value
  {
    var first = readings[0]
    guard try first.nextRow() != nil else {
      return first.draft.finish(root: Document.Node(.array, line: 1, span: 0..<0))
    }
    var likeliest: [String] = []
    for var scanner in readings {
      for _ in 0..<10 {
        let names = names((try? scanner.nextRow()) ?? [], in: scanner.draft).filter { !$0.isEmpty }
        if names.count > likeliest.count { likeliest = names }
      }
    }
    throw Failure(
      "has no column \"\(key.name)\" in its first \(Limit.headerRow.most) rows; it has \(listed(likeliest)). Choose one with --key"
    )
  }

  // MARK: The rows

  private mutating func rows() throws(Failure) -> Value {
    let columns = try columns()
    // An array that grows needs twice its size for a moment, which for empty cells is too much.
    scanner.draft.nodes.reserveCapacity(scanner.mostCells + Limit.rows.most + columns.count)
    let nameSpan = scanner.draft.add(columns.map(\.name))
    var rows: [Document.Node] = []
    var leastFilled: Int?
    while let cells = try nextRow() {
      if !rowsAbove.isEmpty { leastFilled = min(leastFilled ?? .max, Self.filledCount(cells)) }
      let span = scanner.draft.add(columns.lazy.map { cells[$0.position] })
      rows.append(
        Document.Node(.object, line: Int(cells[0].line), span: span, names: nameSpan.lowerBound))
      try Limit.rows.check(rows.count)
    }
    try checkRowsAbove(leastFilled: leastFilled ?? 0, columnCount: columns.count)
    let span = scanner.draft.add(rows)
    return scanner.draft.finish(root: Document.Node(.array, line: 1, span: span))
  }

  private static func filledCount(_ cells: [Document.Node]) -> Int {
    cells.count { !$0.span.isEmpty }
  }

  /// Sorting a file puts its header among the records. So a row above the header is a title only if it
  /// is emptier than every record, and leaves at least half of the columns empty.
  private func checkRowsAbove(leastFilled: Int, columnCount: Int) throws(Failure) {
    for cells in rowsAbove {
      let filled = Self.filledCount(cells)
      guard filled >= leastFilled || 2 * filled > columnCount else { continue }
      throw Failure(
        line: Int(cells[0].line),
        "the row is as full as a record, but stands above the header on line \(header[0].line). "
          + "Move the header above it, or remove it if it is a title")
    }
  }

  private mutating func nextRow() throws(Failure) -> [Document.Node]? {
    guard let cells = try scanner.nextRow() else { return nil }
    guard cells.count == header.count else {
      throw Failure(
        line: Int(cells[0].line),
        "the row has \(counted(cells.count, "cell")), but the header on line \(header[0].line) has \(header.count)"
      )
    }
    return cells
  }

  /// In order of name. A column with no name goes by its number, or is left out if it is empty.
  private mutating func columns() throws(Failure) -> [(position: Int, name: Document.Node)] {
    let empty = try emptyUnnamedColumns()
    let positions = names.indices.filter { !empty.contains($0) }
    var seen: Set<ExactText> = []
    let nodes = try positions.map { position throws(Failure) in
      let name = names[position].isEmpty ? "column \(position + 1)" : names[position]
      let (line, start) = (Int(header[position].line), scanner.draft.bytes.count)
      guard seen.insert(ExactText(name)).inserted else {
        throw Failure(line: line, "two columns are named \"\(name)\"")
      }
      scanner.draft.bytes += name.utf8
      return Document.Node(.string, line: line, span: start..<scanner.draft.bytes.count)
    }
    return scanner.draft.order(of: nodes).map { (positions[$0], nodes[$0]) }
  }

  private func emptyUnnamedColumns() throws(Failure) -> Set<Int> {
    var empty = names.indices.filter { names[$0].isEmpty }
    var ahead = self
    while !empty.isEmpty, let cells = try ahead.nextRow() {
      empty.removeAll { !cells[$0].span.isEmpty }
    }
    return Set(empty)
  }
}
