import Foundation
import SampleCommandLine

/// Reads files of records, sections or lines.
public struct RecordReader: Sendable {
  /// The options that it takes.
  public static let options: Set<String> = ["--key", "--section", "--input", "--rows"]

  /// What the user should know of their flags and of the files read so far, though it stops nothing.
  public private(set) var warnings: [String] = []
  private let key: RecordKey
  private let isKeyGiven: Bool
  /// The fields that group records into sections, outermost first.
  private let sections: [String]
  private let format: InputFormat?
  private let rowsPath: String?
  /// The files read so far that have their own sections.
  private var sectionedFiles: [Value] = []

  /// The fields that a row's id and its headers show already.
  public var shownFields: [String] { [key.name] + key.parts + sections }

  /// Creates a reader from a command's ``options``.
  public init(_ arguments: Arguments) throws(Failure) {
    let keys = arguments.values("--key")
    key = RecordKey(keys.last ?? "id")
    isKeyGiven = !keys.isEmpty
    sections = arguments.values("--section")
    rowsPath = arguments.values("--rows").last
    format = try arguments.choice("--input")
    guard sections.count <= Limit.sectionDepth.most else {
      throw Failure(
        "--section is given more than \(Limit.sectionDepth.most) times, which is the nesting limit")
    }
    if keys.count > 1 {
      warnings.append(
        "--key is given \(keys.count) times, and only the last counts. For a key of several fields, give "
          + "--key \(keys.joined(separator: ","))")
    }
  }

  /// The sections of each file. A path of `-` is standard input.
  public mutating func read(_ paths: [String]) throws(Failure) -> [[Entry]] {
    guard paths.filter({ $0 == "-" }).count < 2 else {
      throw Failure("only one file can be standard input")
    }
    let lists = try paths.map { path throws(Failure) -> [Entry]? in
      do throws(Failure) {
        let bytes = try Self.contents(of: path)
        return bytes.isEmpty ? nil : try entries(in: bytes, path: path, beside: paths)
      } catch {
        throw Failure("\(Self.name(of: path)): \(error)")
      }
    }
    try checkSectionFields(in: lists.compactMap { $0 })
    checkFieldsBesideSections()
    // An empty file has the one section of a plain list, or none beside a list of sections.
    let isPlain = sections.isEmpty && sectionedFiles.isEmpty
    return lists.map { $0 ?? (isPlain ? Outliner.oneSection(of: []) : []) }
  }

  private static func name(of path: String) -> String { path == "-" ? "standard input" : path }

  private static func contents(of path: String) throws(Failure) -> [UInt8] {
    let data: Data
    do {
      let file = path == "-" ? .standardInput : try FileHandle(forReadingFrom: URL(filePath: path))
      data = try file.read(upToCount: Limit.bytes.most + 1) ?? Data()
    } catch {
      throw Failure("cannot be read: \(error.localizedDescription)")
    }
    try Limit.bytes.check(data.count)
    guard let text = String(data: data, encoding: .utf8) else {
      throw Failure("is not UTF-8 text; save it as UTF-8")
    }
    return Array(text.utf8)
  }

  // MARK: The formats

  mutating func entries(in bytes: [UInt8], path: String, beside others: [String] = [])
    throws(Failure) -> [Entry]
  {
    let wantsRecords = isKeyGiven || !sections.isEmpty
    let format = format ?? InputFormat(path: path, beside: others, wantsRecords: wantsRecords)
    guard format == .json || rowsPath == nil else {
      throw Failure(
        "is read as \(format), and --rows is for JSON. If it is JSON, give --input json")
    }
    let root: Value
    switch format {
    case .lines: return try lines(in: bytes, path: path)
    case .json: root = try JSONParser.value(in: bytes)
    case .jsonl: root = try JSONParser.lines(in: bytes)
    case .csv: root = try TableParser.rows(in: bytes, separators: [",", ";", "\t"], key: key)
    case .tsv: root = try TableParser.rows(in: bytes, separators: ["\t"], key: key)
    }
    let entries = try entries(of: root)
    noteRepeatedIDs(in: entries.records, path: path)
    return entries
  }

  private mutating func lines(in bytes: [UInt8], path: String) throws(Failure) -> [Entry] {
    let advice = "If it holds records, give --input json, jsonl, csv or tsv"
    guard sections.isEmpty else {
      throw Failure("is read as lines, so --section cannot group it. \(advice)")
    }
    if isKeyGiven {
      warnings.append("\(Self.name(of: path)): is read as lines, so --key does nothing. \(advice)")
    }
    var cursor = Cursor(bytes)
    var records: [Record] = []
    while cursor.next != nil {
      let line = String(decoding: cursor.take { _ in true }, as: UTF8.self)
      records.append(Record(id: ExactText(line), fields: nil))
      try Limit.rows.check(records.count)
      cursor.takeLineEnd()
    }
    return Outliner.oneSection(of: records)
  }

  private mutating func entries(of root: Value) throws(Failure) -> [Entry] {
    var outliner = Outliner(key: key)
    if rowsPath == nil, let own = root["sections"], own.kind == .array {
      guard sections.isEmpty else {
        throw Failure("has its own sections, so --section cannot group it")
      }
      sectionedFiles.append(root)
      return try outliner.entries(ofSections: own)
    }
    guard let array = rowsPath.map({ root.value(at: $0[...]) }) ?? root, array.kind == .array else {
      throw Failure(complaint(aboutRowsOf: root))
    }
    return try outliner.entries(ofRecords: array, groupedBy: sections)
  }

  // MARK: What is amiss

  private func complaint(aboutRowsOf root: Value) -> String {
    let arrays = root.arrayPaths(limit: 21)
    let choice = "Choose its records with --rows; it has arrays at \(listed(arrays))"
    guard let rowsPath else {
      return arrays.isEmpty
        ? "must hold an array of records, or an object with an array \"sections\""
        : "holds an object. \(choice)"
    }
    let advice =
      root.kind == .array
      ? "It is an array itself, so leave out --rows" : arrays.isEmpty ? "It has none" : choice
    return "has no array at \"\(rowsPath)\". \(advice)"
  }

  private mutating func noteRepeatedIDs(in records: [Record], path: String) {
    var counts: [ExactText: Int] = Dictionary(minimumCapacity: records.count)
    var repeated: [Record] = []
    for record in records {
      counts[record.id, default: 0] += 1
      if counts[record.id] == 2 { repeated.append(record) }
    }
    guard !repeated.isEmpty else { return }
    let examples = listed(
      repeated.lazy.map { "\"\($0.id)\" (line \($0.fields?.line ?? 0))" }, limit: 3)
    warnings.append(
      "\(Self.name(of: path)): \(counted(repeated.count, "id")) repeated, so records may be paired wrongly: \(examples). "
        + "A key can be several fields, as in --key a,b")
  }

  private mutating func checkFieldsBesideSections() {
    guard sectionedFiles.count == 2 else { return }
    let changes = sectionedFiles[0].changes(to: sectionedFiles[1], ignoring: ["sections"], limit: 3)
    guard !changes.isEmpty else { return }
    warnings.append(
      "the files also differ outside \"sections\", which is no part of the list: "
        + listed(changes.listed.map(\.path)))
  }

  private func checkSectionFields(in lists: [[Entry]]) throws(Failure) {
    let records = sections.isEmpty ? [] : lists.flatMap(\.records).compactMap(\.fields)
    guard let first = records.first else { return }
    for field in sections where !records.contains(where: { $0.value(at: field[...]) != nil }) {
      throw Failure(
        "no record has the --section field \"\(field)\"; the first has \(listed(first.names.lazy.map(\.text)))"
      )
    }
  }
}
