import SampleCommandLine

/// The sections and rows of one file, in whichever format, and what it has outside them.
public struct FileContents: Sendable {
  /// Its sections.
  public internal(set) var entries: [Entry] = []
  /// The names in a table's header.
  public internal(set) var columns: [String]?
  /// The lines above that, apart from titles, as an array of strings.
  public private(set) var linesAbove: Value = Value([])
  /// The whole of a file that has its own sections.
  public private(set) var sectionedRoot: Value?
  /// What the user should know of it, though it stops nothing.
  private(set) var doubts: [String] = []
  /// Whether its rows have their ids from the key. Lines and the members of an object do not.
  private(set) var usesKey: Bool = false
  private let options: ReadingOptions

  /// An empty file has no entries.
  init(_ cursor: Cursor, as format: InputFormat, separator: UInt8, options: ReadingOptions)
    throws(Failure)
  {
    self.options = options
    guard cursor.next != nil else { return }
    doubts = try checkFlags(for: format)
    switch format {
    case .lines: entries = try lines(at: cursor)
    case .json: try take(JSONParser.value(at: cursor))
    case .jsonl: try take(JSONParser.lines(at: cursor))
    case .csv, .tsv:
      try take(
        Table(
          RowScanner(cursor, separator: separator, hasQuotes: options.hasQuotes), options: options))
    }
    if format != .lines { try checkIDs(of: entries.records) }
  }

  private func lines(at start: Cursor) throws(Failure) -> [Entry] {
    var cursor = start
    var records: [Record] = []
    while cursor.next != nil {
      if !cursor.takeComment() {
        let text = String(decoding: start.bytes[cursor.take { _ in true }], as: UTF8.self)
        try Limit.rows.check(records.count + 1)
        records.append(Record(id: ExactText(text), line: cursor.line, stored: nil))
      }
      cursor.takeLineEnd()
    }
    return Outliner.oneSection(of: records)
  }

  private mutating func take(_ table: Table) throws(Failure) {
    var outliner = Outliner(key: options.key)
    entries = try outliner.entries(of: table.records, groupedBy: options.sections)
    columns = table.columns
    linesAbove = Value(table.linesAbove)
    doubts += table.doubts
    usesKey = true
  }

  private mutating func take(_ root: Value) throws(Failure) {
    var outliner = Outliner(key: options.key)
    if options.rowsPath == nil, let own = root["sections"], own.kind == .array {
      guard options.sections.isEmpty else {
        throw Failure("has its own sections, so --section cannot group it")
      }
      sectionedRoot = root
      usesKey = true
      entries = try outliner.entries(ofSections: own)
      return
    }
    let container = try container(in: root)
    usesKey = container.kind == .array
    if !usesKey, options.givenFieldFlags.contains("--key") {
      doubts.append("its records are known by their names, so --key does nothing")
    }
    entries = try outliner.entries(of: outliner.records(in: container), groupedBy: options.sections)
  }

  /// The array or the object that holds the records.
  private func container(in root: Value) throws(Failure) -> Value {
    let fields = "Its fields are \(listed(root.names.lazy.map(\.text)))"
    guard let path = options.rowsPath else {
      guard root.kind != .array else { return root }
      throw Failure(
        root.kind == .object
          ? "holds an object. Give --rows with the path of its records, or . if its members are those. \(fields)"
          : "must hold an array of records, or an object with an array \"sections\"")
    }
    if let found = root.value(at: path[...]) ?? (path == "." ? root : nil), found.isNested {
      return found
    }
    throw Failure(
      "has no array or object of records at \"\(path)\". \(root.kind == .array ? "It is an array itself, so leave out --rows" : fields)"
    )
  }

  // MARK: What is amiss

  /// Returns a warning for each flag that does nothing in a format.
  private func checkFlags(for format: InputFormat) throws(Failure) -> [String] {
    guard format == .json || options.rowsPath == nil else {
      throw Failure(
        "is read as \(format), and --rows is for JSON. If it is JSON, give --input json")
    }
    let advice = "If it holds records, give --input json, jsonl, csv or tsv"
    switch format {
    case .csv, .tsv: return []
    case .json, .jsonl:
      return options.givenFieldFlags.filter(ReadingOptions.tableFlags.contains)
        .map { "is read as \(format), so \($0) does nothing" }
    case .lines:
      guard options.sections.isEmpty else {
        throw Failure("is read as lines, so --section cannot group it. \(advice)")
      }
      return options.givenFieldFlags.map { "is read as lines, so \($0) does nothing. \(advice)" }
    }
  }

  private mutating func checkIDs(of records: [Record]) throws(Failure) {
    var firsts: [ExactText: Int32] = Dictionary(minimumCapacity: records.count)
    var reported: Set<ExactText> = []
    var repeated: [Record] = []
    for (index, record) in records.enumerated() {
      guard let earlier = firsts.updateValue(Int32(index), forKey: record.id) else { continue }
      if options.key.isNumeric { try checkSpelling(of: record, isThatOf: records[Int(earlier)]) }
      if reported.insert(record.id).inserted { repeated.append(record) }
    }
    guard !repeated.isEmpty else { return }
    let examples = listed(repeated.lazy.map { "\"\($0.id)\" (line \($0.line))" }, limit: 3)
    doubts.append(
      "\(counted(repeated.count, "id")) repeated, so records may be paired wrongly: \(examples). "
        + "A key can be several fields, as in --key a,b")
  }

  private func checkSpelling(of record: Record, isThatOf earlier: Record) throws(Failure) {
    let exact = RecordKey(options.key.name, isNumeric: false)
    let spellings = [earlier, record].map { $0.fields.flatMap { try? exact.id(of: $0, "") } }
    guard !usesKey || spellings[0] != spellings[1] else { return }
    throw Failure(
      line: record.line,
      "under --numeric, its key and that of line \(earlier.line) are both \(record.id). Leave out --numeric, or choose another --key"
    )
  }
}
