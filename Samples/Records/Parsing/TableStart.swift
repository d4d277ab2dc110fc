import SampleCommandLine

/// Where a table's records begin, which separator they have, and what their columns are called.
struct TableStart {
  /// It stands before the first record.
  let scanner: RowScanner
  /// An empty name is that of a column which the header leaves blank.
  let names: [String]
  let header: TableRow?
  /// The rows above the header, but for titles that hold the key.
  var rowsAbove: [TableRow] = []
  var doubts: [String] = []
}

// MARK: With a header

extension TableStart {
  /// Finds the header, which is a row that has the key. Nil for a file with no rows at all.
  ///
  /// Of several separators, one that gives more than one column wins. Then comes the one whose header best fits its
  /// records, then the one that finds the key soonest, and then the most columns.
  static func findingHeader(with key: RecordKey, in scanners: [RowScanner]) throws(Failure)
    -> TableStart?
  {
    let found = scanners.compactMap { FirstRows($0).header(with: key) }
    func rank(_ start: TableStart, _ fit: FirstRows.Fit) -> (Int, Int, Int, Int) {
      let isSplit = start.names.count > 1
      return (
        isSplit ? 0 : 1, isSplit ? fit.rawValue : 0, start.header?.line ?? 0, -start.names.count
      )
    }
    if let best = found.min(by: { rank($0.start, $0.fit) < rank($1.start, $1.fit) }) {
      return best.start
    }

    var first = scanners[0]
    guard try first.nextRow() != nil else { return nil }
    let names = scanners.flatMap { FirstRows($0, count: 10).names }.map {
      $0.filter { !$0.isEmpty }
    }
    let likeliest = names.max { $0.count < $1.count } ?? []
    let flags = likeliest.count == 1 ? "--key, or give --separator" : "--key"
    throw Failure(
      "has no column \"\(key.name)\" in its first \(Limit.headerRow.most) rows; it has \(listed(likeliest)). "
        + "Choose one with \(flags). If it has no header, give --no-header")
  }
}

/// The rows at the top of a table, under one separator.
private struct FirstRows {
  /// Which of the rows below a header are as wide as it is.
  enum Fit: Int { case all, some, none }

  private let start: RowScanner
  private var rows: [TableRow] = []
  private(set) var names: [[String]] = []

  /// It reads one more than may be the header, so that each of those has a row to be compared with.
  init(_ start: RowScanner, count: Int = Limit.headerRow.most + 1) {
    self.start = start
    var scanner = start
    for _ in 0..<count {
      // A title may hold anything, a stray quote included.
      guard let row = try? scanner.nextRow() else { continue }
      rows.append(row)
      names.append(scanner.trimmedTexts(of: row))
    }
  }

  /// The header is the first row that has the key, unless that is a title: it is not as wide as the records, and a
  /// later row with the key is.
  func header(with key: RecordKey) -> (start: TableStart, fit: Fit)? {
    let keyed = rows.indices.prefix(Limit.headerRow.most).filter { key.isAmong(names[$0]) }
    guard let first = keyed.first else { return nil }
    let widths = rows.map(\.width)
    let widest = widths[first...].max() ?? 0
    let firstRecord = rows.indices[first...].first { widths[$0] == widest && !keyed.contains($0) }
    func fit(of index: Int) -> Fit {
      let full = rows[(index + 1)...].count { $0.cells.count >= widths[index] }
      guard full > 0, widths[index] == widths[index...].max() else { return .none }
      return full == rows.count - index - 1 ? .all : .some
    }
    // If the first has room for every cell, only a record that fills a later one shows that to be the header.
    let later = keyed.dropFirst().filter { index in
      index < firstRecord ?? .max
        && (rows[first].cells.count < widest || widths[(index + 1)...].contains(widths[index]))
    }
    let index = ([first] + later).first { fit(of: $0) != .none } ?? first

    var scanner = start
    while scanner.cursor.line <= rows[index].line, scanner.cursor.next != nil {
      _ = try? scanner.nextRow()
    }
    var found = TableStart(scanner: scanner, names: names[index], header: rows[index])
    found.rowsAbove = rows.indices[..<index].filter { !keyed.contains($0) }.map { rows[$0] }
    found.doubts = doubts(aboutHeaderAt: index, among: keyed, key: key)
    return (found, fit(of: index))
  }

  private func doubts(aboutHeaderAt index: Int, among keyed: [Int], key: RecordKey) -> [String] {
    let line = rows[index].line
    var doubts: [String] = []
    if key.parts.allSatisfy({ Int($0) != nil }) {
      doubts.append(
        "line \(line) is taken as the header, since it has \"\(key.name)\". If the file has none, give --no-header"
      )
    }
    // A header has no numbers, and a record has its key in the header's column.
    let rivals = keyed.filter { $0 > index && !names[$0].contains { Double($0) != nil } }
    let column = names[index].firstIndex(of: key.parts[0])
    if let title = keyed.first(where: {
      $0 < index && names[$0].firstIndex(of: key.parts[0]) == column
    }) {
      doubts.append(
        "line \(rows[title].line) is taken as a title, since line \(line) has \"\(key.name)\" too and is as wide as the records"
      )
    } else if let rival = rivals.first(where: { rows[$0].cells.count == rows[index].cells.count }) {
      doubts.append(
        "line \(line) is taken as the header, but line \(rows[rival].line) has \"\(key.name)\" too. "
          + "To skip a title, give --comment and its first word")
    }
    return doubts
  }
}

// MARK: Without a header

extension TableStart {
  /// Numbers the columns. Nil for a file with no rows at all.
  ///
  /// Of several separators, the one that splits the most rows wins. Then comes the later one, which is rarer in text.
  static func numberingColumns(for key: RecordKey, in scanners: [RowScanner]) throws(Failure)
    -> TableStart?
  {
    let readings = scanners.map { scanner in
      (scanner: scanner, shape: Result { () throws(Failure) in try Shape(scanner) })
    }
    let readable = readings.compactMap { reading in
      (try? reading.shape.get()).map { (scanner: reading.scanner, shape: $0) }
    }
    let mostSplit = readable.map(\.shape.splitRows).max() ?? 0
    let fitting = readable.filter { $0.shape.splitRows == mostSplit }
    // Under the wrong separator, a row with a stray quote is one harmless cell.
    if mostSplit == 0 { _ = try readings[0].shape.get() }
    guard let best = fitting.last, best.shape.rowCount > 0 else { return nil }

    let names = (1...best.shape.columnCount).map { String($0) }
    guard key.isAmong(names) else {
      throw Failure(
        "has the columns 1 to \(names.count) under --no-header, and no \"\(key.name)\". Choose one with --key"
      )
    }
    var start = TableStart(scanner: best.scanner, names: names, header: nil)
    if mostSplit > 0, fitting.count > 1 {
      let separator = Unicode.Scalar(best.scanner.separator)
      start.doubts = [
        "more than one separator fits, and \"\(separator)\" is taken. To choose another, give --separator"
      ]
    }
    return start
  }
}

/// How a separator splits a whole file.
private struct Shape {
  private(set) var rowCount: Int = 0
  private(set) var splitRows: Int = 0
  private var fewestCells: Int = .max
  private var widest: Int = 0

  init(_ start: RowScanner) throws(Failure) {
    var scanner = start
    while let row = try scanner.nextRow() {
      rowCount += 1
      try Limit.rows.check(rowCount)
      if row.cells.count > 1 { splitRows += 1 }
      fewestCells = min(fewestCells, row.cells.count)
      widest = max(widest, row.width)
    }
  }

  /// A last column that is empty counts only if every row has it.
  var columnCount: Int { max(fewestCells, widest) }
}
