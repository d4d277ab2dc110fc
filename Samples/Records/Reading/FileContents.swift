import SampleCommandLine

/// The sections and rows of one file, in whichever format.
struct FileContents: Sendable {
  private(set) var entries: [Entry] = []
  /// What the user should know of it, though it stops nothing.
  private(set) var doubts: [String] = []
  /// The whole of a file that has its own sections.
  private(set) var sectionedRoot: Value?
  /// Whether its rows have their ids from the key. Lines and the members of an object do not.
  private(set) var usesKey: Bool = false
  private let options: ReadingOptions

  /// `others` are the names of the files that it is compared with.
  init(_ bytes: [UInt8], named name: String, beside others: [String] = [], options: ReadingOptions)
    throws(Failure)
  {
    self.options = options
    let format = options.format(of: name, beside: others)
    doubts = try checkFlags(for: format)
    let cursor = Cursor(bytes, comments: options.comments)
    switch format {
    case .lines: entries = try lines(at: cursor)
    case .json: entries = try entries(of: JSONParser.value(at: cursor))
    case .jsonl: entries = try entries(of: JSONParser.lines(at: cursor))
    case .csv, .tsv:
      let usual: [Unicode.Scalar] = format == .csv ? [",", ";", "\t"] : ["\t"]
      let separators = options.separator.map { [$0] } ?? usual
      let rows = try TableParser.rows(
        at: cursor, separators: separators, options: options, doubts: &doubts)
      entries = try entries(of: rows)
    }
    if format != .lines { doubts += Self.doubts(aboutIDsOf: entries.records) }
  }

  private func lines(at start: Cursor) throws(Failure) -> [Entry] {
    var cursor = start
    var records: [Record] = []
    while cursor.next != nil {
      if !cursor.takeComment() {
        let text = String(decoding: cursor.take { _ in true }, as: UTF8.self)
        records.append(Record(id: ExactText(text), fields: nil, line: cursor.line))
        try Limit.rows.check(records.count)
      }
      cursor.takeLineEnd()
    }
    return Outliner.oneSection(of: records)
  }

  private mutating func entries(of root: Value) throws(Failure) -> [Entry] {
    var outliner = Outliner(key: options.key)
    if options.rowsPath == nil, let own = root["sections"], own.kind == .array {
      guard options.sections.isEmpty else {
        throw Failure("has its own sections, so --section cannot group it")
      }
      sectionedRoot = root
      usesKey = true
      return try outliner.entries(ofSections: own)
    }
    let found = container(in: root)
    guard let found, found.kind == .array || options.rowsPath != nil && found.isObjectOfRecords
    else {
      throw Failure(complaint(aboutRowsOf: root))
    }
    if found.kind == .array { usesKey = true } else { doubts += self.doubts(aboutNamesOf: found) }
    return try outliner.entries(ofRecords: found, groupedBy: options.sections)
  }

  /// The value that should hold the records. Nil if `--rows` names none.
  private func container(in root: Value) -> Value? {
    guard let path = options.rowsPath else { return root }
    return root.value(at: path[...]) ?? (path == "." ? root : nil)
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
      return options.givenFieldFlags.filter { ["--no-header", "--separator"].contains($0) }
        .map { "is read as \(format), so \($0) does nothing" }
    case .lines:
      guard options.sections.isEmpty else {
        throw Failure("is read as lines, so --section cannot group it. \(advice)")
      }
      return options.givenFieldFlags.map { "is read as lines, so \($0) does nothing. \(advice)" }
    }
  }

  private func complaint(aboutRowsOf root: Value) -> String {
    let arrays = root.paths(limit: 21) { $0.kind == .array }
    let objects = root.paths(limit: 21) { $0.isObjectOfRecords && !$0.members.isEmpty }
    let found = [("arrays", arrays), ("objects of records", objects)].filter { !$1.isEmpty }
      .map { "\($0) at \(listed($1))" }
    let choice = "Choose its records with --rows; it has \(found.joined(separator: ", and "))"
    guard let rowsPath = options.rowsPath else {
      return found.isEmpty
        ? "must hold an array of records, or an object with an array \"sections\""
        : "holds an object. \(choice)"
    }
    if let stray = container(in: root)?.fieldsInFileOrder.first(where: { $0.value.kind != .object }
    ),
      found.isEmpty
    {
      return
        "line \(stray.name.line): \"\(stray.name.text)\" is not an object, so --rows cannot take it as a record"
    }
    let advice =
      root.kind == .array
      ? "It is an array itself, so leave out --rows" : found.isEmpty ? "It has none" : choice
    return "has no array or object of records at \"\(rowsPath)\". \(advice)"
  }

  private func doubts(aboutNamesOf object: Value) -> [String] {
    let repeated = object.repeatedName.map {
      "line \($0.line): the name \"\($0.text)\" is repeated, and only its last record counts"
    }
    let hasKey = options.givenFieldFlags.contains("--key")
    return [repeated, hasKey ? "its records are known by their names, so --key does nothing" : nil]
      .compactMap { $0 }
  }

  private static func doubts(aboutIDsOf records: [Record]) -> [String] {
    var seen: Set<ExactText> = Set(minimumCapacity: records.count)
    var reported: Set<ExactText> = []
    let repeated = records.filter {
      !seen.insert($0.id).inserted && reported.insert($0.id).inserted
    }
    guard !repeated.isEmpty else { return [] }
    let examples = listed(repeated.lazy.map { "\"\($0.id)\" (line \($0.line))" }, limit: 3)
    return [
      "\(counted(repeated.count, "id")) repeated, so records may be paired wrongly: \(examples). "
        + "A key can be several fields, as in --key a,b"
    ]
  }
}
