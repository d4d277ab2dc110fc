import SampleCommandLine

/// The records of a CSV or a TSV file.
struct Table {
  private(set) var records: [Record] = []
  /// Nil if it has no header.
  private(set) var columns: [String]?
  private(set) var linesAbove: [String] = []
  private(set) var doubts: [String] = []

  init(_ start: RowScanner, options: ReadingOptions) throws(Failure) {
    let key = options.key
    guard options.hasHeader else {
      let numbers = (1...Limit.columns.most).map { String($0) }
      guard let keyColumns = key.columns(among: numbers) else {
        throw Failure(
          "has numbered columns under --no-header, and no \"\(key.name)\". Choose one with --key")
      }
      let rows = try Rows(start, keyColumns: keyColumns, key: key, header: nil)
      // A last column that is empty counts only if every row has it.
      let count = max(Int(rows.cellCounts.min() ?? 0), rows.isFilled.count)
      guard rows.ids.isEmpty || keyColumns.allSatisfy({ $0 < count }) else {
        throw Failure(
          "has the columns 1 to \(count) under --no-header, and no \"\(key.name)\". Choose one with --key"
        )
      }
      try take(rows, columns: numbers.prefix(count).enumerated().map { ($0, $1) }, from: start)
      return
    }
    let first = try TableHeader.firstRows(of: start)
    guard let widest = first.max(by: { $0.filled.count < $1.filled.count }) else { return }
    guard let header = TableHeader(among: first, key: key),
      let keyColumns = key.columns(among: header.row.names)
    else {
      throw Failure(
        "has no column \"\(key.name)\" in its first \(Limit.headerRow.most) rows; it has \(listed(widest.names)). "
          + "Choose one with --key\(widest.names.count == 1 ? ", or give --separator" : ""). If it has no header, give --no-header"
      )
    }
    let rows = try Rows(header.row.scanner, keyColumns: keyColumns, key: key, header: header.row)
    let named = try Self.columns(of: header.row, keyColumns: keyColumns, isFilled: rows.isFilled)
    columns = named.map(\.name)
    linesAbove = header.linesAbove
    doubts = Self.doubts(about: header, key: key)
    try take(rows, columns: named, from: start)
  }

  // MARK: The columns

  private typealias Column = (position: Int, name: String)

  /// A column with no name is left out if it is empty. The second `note` is `note (2)`.
  private static func columns(of header: TableHeader.Row, keyColumns: [Int], isFilled: [Bool])
    throws(Failure) -> [Column]
  {
    let positions = Set(header.filled + keyColumns + isFilled.indices.filter { isFilled[$0] })
      .sorted()
    var taken = Set(header.names.map { ExactText($0) })
    var counts: [ExactText: Int] = [:]
    return try positions.map { position throws(Failure) in
      let name = header.names[position]
      var count = counts[ExactText(name), default: 0] + 1
      guard count == 1 || !keyColumns.contains(where: { header.names[$0] == name }) else {
        throw Failure(
          line: header.scanner.line,
          "two columns are named \"\(name)\", so that cannot be the key. Choose another with --key")
      }
      while count > 1, !taken.insert(ExactText("\(name) (\(count))")).inserted { count += 1 }
      counts[ExactText(name)] = count
      return (position, count == 1 ? name : "\(name) (\(count))")
    }
  }

  private static func doubts(about header: TableHeader, key: RecordKey) -> [String] {
    let taken = "line \(header.row.scanner.line) is taken as the header"
    guard key.parts.contains(where: { Int($0) == nil }) else {
      return ["\(taken), since it has \"\(key.name)\". If the file has none, give --no-header"]
    }
    return header.rivalLine.map {
      [
        "\(taken), but line \($0) has \"\(key.name)\" too. To skip a title, give --comment and its first word"
      ]
    } ?? []
  }

  // MARK: The records

  private mutating func take(_ rows: Rows, columns: [Column], from start: RowScanner)
    throws(Failure)
  {
    try Limit.cells.check(rows.ids.count * columns.count)
    var draft = Document.Draft(nodes: rows.nodes)
    let root = Document.Node(.array, line: 1, span: rows.nodes.indices)
    let members = draft.finish(root: root, source: Self.source(start, columns: columns)).members
    records = rows.ids.indices.map {
      members.record(at: $0, id: rows.ids[$0], line: Int(rows.nodes[$0].line))
    }

    // A file that was cut off looks the same as one that leaves out its empty cells.
    let last = columns.last?.position ?? 0
    guard let first = rows.cellCounts.firstIndex(where: { $0 <= last }) else { return }
    let count = rows.cellCounts.count { $0 <= last }
    doubts.append(
      "line \(records[first].line): \(count == 1 ? "1 row has" : "\(count) rows have") too few cells, and the missing ones are taken as empty. "
        + "Check that the file is whole. \(Rows.advice(about: rows.nodes[first], in: start))")
  }

  /// Reads a row again, as an object.
  private static func source(_ start: RowScanner, columns: [Column]) -> Document.Source {
    var names = Document.Draft()
    let sorted = columns.map {
      (position: $0.position, name: names.add(.string, text: $0.name.utf8, line: 1))
    }
    .sorted { names.precedes($0.name, $1.name) }
    names.nodes = sorted.map(\.name)
    let syntax =
      [start.separator] + commaSeparated(columns.map { "\($0.position) \($0.name)" }).utf8
    return Document.Source(text: start.cursor.bytes, syntax: syntax) { [names] row in
      var scanner = RowScanner(
        start.cursor.excerpt(of: row), separator: start.separator, hasQuotes: start.hasQuotes,
        capacity: sorted.count)
      guard (try? scanner.advance()) == true else { preconditionFailure("It has been read once.") }
      var draft = Document.Draft()
      draft.bytes.reserveCapacity(names.bytes.count + row.span.count)
      draft.nodes.reserveCapacity(2 * sorted.count + 1)
      draft.bytes += names.bytes
      draft.nodes += names.nodes
      for (position, _) in sorted {
        let offset = draft.bytes.count
        if position < scanner.cells.count {
          scanner.append(scanner.cells[position], to: &draft.bytes)
        }
        draft.nodes.append(
          Document.Node(.string, line: scanner.line, span: offset..<draft.bytes.count))
      }
      return draft.finish(
        root: Document.Node(.object, line: scanner.line, span: sorted.count..<2 * sorted.count))
    }
  }
}

/// What one pass over a table's records keeps of them.
private struct Rows {
  private(set) var ids: [String] = []
  private(set) var nodes: [Document.Node] = []
  private(set) var cellCounts: [UInt16] = []
  /// Whether any row has text in a column, up to the last for which one has.
  private(set) var isFilled: [Bool] = []

  init(_ start: RowScanner, keyColumns: [Int], key: RecordKey, header: TableHeader.Row?)
    throws(Failure)
  {
    var scanner = start
    while try scanner.advance() {
      try Limit.rows.check(ids.count + 1)
      if let header { try Self.check(scanner, fitsUnder: header) }
      let count = min(scanner.cells.count, header?.cells.count ?? .max)
      for position in 0..<count where !scanner.cells[position].range.isEmpty {
        while isFilled.count <= position { isFilled.append(false) }
        isFilled[position] = true
      }
      ids.append(key.id(of: keyColumns) { scanner.text(at: $0) })
      nodes.append(scanner.row)
      cellCounts.append(UInt16(scanner.cells.count))
    }
  }

  private static func check(_ scanner: RowScanner, fitsUnder header: TableHeader.Row)
    throws(Failure)
  {
    let room = header.cells.count
    guard scanner.cells.count > room, scanner.cells[room...].contains(where: scanner.isFilled)
    else { return }
    throw Failure(
      line: scanner.line,
      "the row has \(counted(scanner.cells.count, "cell")), but the header on line \(header.scanner.line) has \(room). "
        + "Put quotes around a cell that holds the separator. \(advice(about: scanner.row, in: scanner))"
    )
  }

  static func advice(about row: Document.Node, in scanner: RowScanner) -> String {
    let mark = String(
      decoding: scanner.cursor.bytes[row.range].prefix(2).prefix(while: "#/%!".utf8.contains),
      as: UTF8.self)
    return
      "If the line is no record, give --comment \(mark.isEmpty ? "and its first word" : "'\(mark)'")"
  }
}
