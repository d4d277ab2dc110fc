import SampleCommandLine

/// Reads CSV or TSV as an array of objects.
struct TableParser {
  private typealias Column = (position: Int, name: Document.Node)

  private let start: TableStart
  private var scanner: RowScanner
  /// The first row that lacks some cells, and how many do.
  private var shortRows: (first: TableRow, count: Int)?
  /// For each count of cells, how few of them some record fills.
  private var leastFilled: [Int: Int] = [:]

  private init(_ start: TableStart) {
    self.start = start
    scanner = start.scanner
  }

  static func rows(
    at cursor: Cursor, separators: [Unicode.Scalar], options: ReadingOptions, doubts: inout [String]
  )
    throws(Failure) -> Value
  {
    let scanners = separators.map { RowScanner(cursor, separator: .ascii($0)) }
    let start =
      try options.hasHeader
      ? TableStart.findingHeader(with: options.key, in: scanners)
      : TableStart.numberingColumns(for: options.key, in: scanners)
    guard let start else {
      var draft = Document.Draft()
      return draft.finish(root: Document.Node(.array, line: 1, span: 0..<0))
    }
    var parser = TableParser(start)
    let rows = try parser.rows(key: options.key)
    doubts += start.doubts + parser.doubtsAboutShortRows
    return rows
  }

  // MARK: The rows

  private mutating func rows(key: RecordKey) throws(Failure) -> Value {
    let columns = try columns(key: key)
    // An array that grows needs twice its size for a moment, which for empty cells is too much.
    scanner.draft.nodes.reserveCapacity(scanner.mostCells + Limit.rows.most + columns.count)
    let nameSpan = scanner.draft.add(columns.map(\.name))
    let fullCount = (columns.map(\.position).max() ?? 0) + 1
    var rows: [Document.Node] = []
    while let row = try nextRow() {
      try Limit.rows.check(rows.count + 1)
      try Limit.cells.check((rows.count + 1) * columns.count)
      if row.cells.count < fullCount {
        shortRows = (shortRows?.first ?? row, (shortRows?.count ?? 0) + 1)
      }
      if !start.rowsAbove.isEmpty {
        leastFilled[row.cells.count] = min(leastFilled[row.cells.count] ?? .max, row.filledCount)
      }
      let empty = Document.Node(.string, line: row.line, span: 0..<0)
      let span = scanner.draft.add(
        columns.lazy.map { $0.position < row.cells.count ? row.cells[$0.position] : empty })
      rows.append(Document.Node(.object, line: row.line, span: span, names: nameSpan.lowerBound))
    }
    try checkRowsAbove(columnCount: columns.count)
    let span = scanner.draft.add(rows)
    return scanner.draft.finish(root: Document.Node(.array, line: 1, span: span))
  }

  private mutating func nextRow() throws(Failure) -> TableRow? {
    guard let row = try scanner.nextRow() else { return nil }
    let extra = row.cells.dropFirst(start.names.count)
    guard let header = start.header,
      extra.contains(where: { scanner.draft.text(of: $0).contains { $0 != .ascii(" ") } })
    else {
      return row
    }
    throw Failure(
      line: row.line,
      "the row has \(counted(row.cells.count, "cell")), but the header on line \(header.line) has \(header.cells.count). "
        + "Put quotes around a cell that holds the separator. \(advice(aboutComment: row))")
  }

  // MARK: What is amiss

  /// Sorting a file puts its header among the records. So a row above the header that has as many cells as the header
  /// or a record is a title only if it is emptier than every record, and leaves at least half of the columns empty.
  private func checkRowsAbove(columnCount: Int) throws(Failure) {
    let least = leastFilled.values.min() ?? 0
    for row in start.rowsAbove
    where row.cells.count == start.names.count || leastFilled[row.cells.count] != nil {
      guard row.filledCount >= least || 2 * row.filledCount > columnCount else { continue }
      throw Failure(
        line: row.line,
        "the row is as full as a record, but stands above the header on line \(start.header?.line ?? 0). "
          + "Move the header above it. \(advice(aboutComment: row))")
    }
  }

  /// A file that was cut off looks the same as one that leaves out its empty cells.
  private var doubtsAboutShortRows: [String] {
    guard let (first, count) = shortRows else { return [] }
    return [
      "line \(first.line): \(count == 1 ? "1 row has" : "\(count) rows have") too few cells, and the missing ones are taken as empty. "
        + "Check that the file is whole. \(advice(aboutComment: first))"
    ]
  }

  private func advice(aboutComment row: TableRow) -> String {
    let mark = scanner.trimmedTexts(of: row)[0].prefix { "#/%;!".contains($0) }.prefix(2)
    return
      "If the line is no record, give --comment \(mark.isEmpty ? "and its first word" : "'\(mark)'")"
  }

  // MARK: The columns

  /// In order of name. A column with no name goes by its number, or is left out if it is empty. The second `note` is
  /// `note (2)`.
  private mutating func columns(key: RecordKey) throws(Failure) -> [Column] {
    let line = start.header?.line ?? 1
    let empty = try emptyUnnamedColumns()
    let positions = start.names.indices.filter { !empty.contains($0) }
    let written = positions.map { start.names[$0].isEmpty ? "column \($0 + 1)" : start.names[$0] }
    var taken = Set(written.map { ExactText($0) })
    var counts: [ExactText: Int] = [:]
    let nodes = try written.map { name throws(Failure) in
      var count = counts[ExactText(name), default: 0] + 1
      guard count == 1 || name != key.name && !key.parts.contains(name) else {
        throw Failure(
          line: line,
          "two columns are named \"\(name)\", so that cannot be the key. Choose another with --key")
      }
      while count > 1, !taken.insert(ExactText("\(name) (\(count))")).inserted { count += 1 }
      counts[ExactText(name)] = count
      let offset = scanner.draft.bytes.count
      scanner.draft.bytes += (count == 1 ? name : "\(name) (\(count))").utf8
      return Document.Node(.string, line: line, span: offset..<scanner.draft.bytes.count)
    }
    return scanner.draft.order(of: nodes).map { (positions[$0], nodes[$0]) }
  }

  private func emptyUnnamedColumns() throws(Failure) -> Set<Int> {
    var empty = Set(start.names.indices.filter { start.names[$0].isEmpty })
    var ahead = self
    while !empty.isEmpty, let row = try ahead.nextRow() {
      for position in row.cells.indices where !row.cells[position].span.isEmpty {
        empty.remove(position)
      }
    }
    return empty
  }
}
