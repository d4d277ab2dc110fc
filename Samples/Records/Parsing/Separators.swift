import SampleCommandLine

/// Chooses the one separator that serves some CSV files.
struct Separators {
  private static let usual: [UInt8] = [.ascii(","), .ascii(";"), .ascii("\t")]

  let files: [Cursor]
  let options: ReadingOptions

  func choice() throws(Failure) -> UInt8 {
    let fitting =
      options.hasHeader ? try fittingHeaders(among: Self.usual) : fittingRows(among: Self.usual)
    guard fitting.count < 2 else {
      throw Failure(
        "the cells may be separated by \(Self.names(of: fitting)). Choose one with --separator")
    }
    return fitting.first ?? Self.usual[0]
  }

  private func scanner(of file: Cursor, by separator: UInt8) -> RowScanner {
    RowScanner(file, separator: separator, hasQuotes: options.hasQuotes)
  }

  private static func names(of separators: [UInt8]) -> String {
    separators.map { $0 == .ascii("\t") ? "tab" : "\"\(Unicode.Scalar($0))\"" }.joined(
      separator: " or ")
  }

  // MARK: With a header

  /// Those that give the headers the most cells. If a file has no header, those that split its first rows most, so that
  /// the message lists its columns.
  private func fittingHeaders(among separators: [UInt8]) throws(Failure) -> [UInt8] {
    let rows = separators.map { separator in
      files.map { (try? TableHeader.firstRows(of: scanner(of: $0, by: separator))) ?? [] }
    }
    let widths = rows.map {
      $0.map { TableHeader(among: $0, key: options.key)?.row.cells.count ?? 0 }
    }
    let read = files.indices.filter { file in rows.contains { !$0[file].isEmpty } }
    if let keyless = read.first(where: { file in widths.allSatisfy { $0[file] == 0 } }) {
      let widest = rows.map { $0[keyless].map(\.cells.count).max() ?? 0 }
      return zip(separators, widest).first { $1 == widest.max() }.map { [$0.0] } ?? []
    }
    let totals = widths.map { widths in read.allSatisfy { widths[$0] > 0 } ? widths.reduce(0, +) : 0
    }
    guard totals.max() != 0 || read.isEmpty else {
      throw Failure(
        "the files have different separators. Give --separator twice, for the old file and the new")
    }
    let best = zip(separators, totals).filter { $1 == totals.max() }.map(\.0)
    // Headers of one column say nothing of the separator.
    return totals.max() == read.count ? Array(best.prefix(1)) : best
  }

  // MARK: Without a header

  /// Those that split every row, or else those that split any.
  private func fittingRows(among separators: [UInt8]) -> [UInt8] {
    let separators = separators.filter { separator in
      files.contains { $0.bytes.contains(separator) }
    }
    guard separators.count > 1 else { return separators }
    let splits = separators.map(splits(by:))
    let all = zip(separators, splits).filter { $1 == [true] }.map(\.0)
    return all.isEmpty ? zip(separators, splits).filter { $1.contains(true) }.map(\.0) : all
  }

  /// Whether it splits the rows: true, false or both. A row with a bad quote may be either.
  private func splits(by separator: UInt8) -> Set<Bool> {
    var (hasSplit, hasWhole) = (false, false)
    for file in files {
      var scanner = scanner(of: file, by: separator)
      while !(hasSplit && hasWhole) {
        guard let hasRow = try? scanner.advance() else { return [true, false] }
        guard hasRow else { break }
        if scanner.cells.count > 1 { hasSplit = true } else { hasWhole = true }
      }
    }
    return Set((hasSplit ? [true] : []) + (hasWhole ? [false] : []))
  }
}
