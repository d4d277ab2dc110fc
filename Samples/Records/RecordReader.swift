import Foundation
import SampleCommandLine

/// Reads a file of records, sections or lines.
public struct RecordReader: Sendable {
  /// The largest file that is read, in bytes.
  public static let sizeLimit: Int = 16 << 20
  /// The most rows that a file may have.
  public static let rowLimit: Int = 500_000
  /// How deep sections may nest.
  public static let depthLimit: Int = 100

  /// The field that holds a record's id.
  public let key: String
  /// The fields that group records into sections, outermost first.
  public let sections: [String]

  /// Creates a reader from the flags `--key` and `--section`.
  public init(_ arguments: Arguments) throws(Failure) {
    key = arguments.values("--key").last ?? "id"
    sections = arguments.values("--section")
    guard sections.count <= Self.depthLimit else {
      throw Failure(
        "--section is given more than \(Self.depthLimit) times, which is the nesting limit")
    }
  }

  /// The sections of each file.
  public func read(_ paths: [String]) throws(Failure) -> [[Entry]] {
    let lists = try paths.map { path throws(Failure) in
      do throws(Failure) {
        return try path.lowercased().hasSuffix(".json")
          ? json(contents(of: path)) : lines(contents(of: path))
      } catch {
        throw Failure("\(path): \(error)")
      }
    }
    let records = sections.isEmpty ? [] : lists.joined().flatMap(\.records)
    for field in sections
    where !records.isEmpty && !records.contains(where: { $0.fields[field] != nil }) {
      throw Failure(
        "no record has the --section field \"\(field)\"; the first has \(Self.names(records[0].fields))"
      )
    }
    return lists
  }

  private func contents(of path: String) throws(Failure) -> String {
    let data: Data
    do {
      data =
        try FileHandle(forReadingFrom: URL(filePath: path)).read(upToCount: Self.sizeLimit + 1)
        ?? Data()
    } catch {
      throw Failure("cannot be read: \(Failure.reason(error))")
    }
    guard data.count <= Self.sizeLimit else {
      throw Failure("is over the limit of \(Self.sizeLimit >> 20) MiB")
    }
    guard let text = String(data: data, encoding: .utf8) else {
      throw Failure("is not UTF-8 text; save it as UTF-8")
    }
    return text
  }

  private func lines(_ text: String) throws(Failure) -> [Entry] {
    guard sections.isEmpty else { throw Failure("is read as lines, so --section cannot group it") }
    var lines = text.split(maxSplits: Self.rowLimit + 1, omittingEmptySubsequences: false) {
      $0 == "\n" || $0 == "\r\n" || $0 == "\r"
    }
    if lines.last == "" { lines.removeLast() }
    try Self.checkCount(lines.count)
    return [Self.unnamed(lines.map { .row(Record(id: String($0))) })]
  }

  private func json(_ text: String) throws(Failure) -> [Entry] {
    let parsed: Any
    do {
      parsed = try JSONSerialization.jsonObject(with: Data(text.utf8), options: .fragmentsAllowed)
    } catch {
      throw Failure("is not valid JSON: \(Failure.reason(error))")
    }
    try Self.checkCount((parsed as? [Any])?.count ?? 0)
    let document = JSONValue(parsed)
    if case .array(let values) = document {
      let records = try values.indices.map { index throws(Failure) in
        try record(values[index], "record \(index + 1)")
      }
      let entries = Entry.grouping(records, by: sections[...])
      return sections.isEmpty ? [Self.unnamed(entries)] : entries
    }
    guard case .object(let fields) = document, case .array(let values) = fields["sections"] else {
      throw Failure("must hold an array of records, or an object with an array \"sections\"")
    }
    guard sections.isEmpty else {
      throw Failure("has its own sections, so --section cannot group it")
    }
    let entries = try values.indices.map { index throws(Failure) in
      try section(values[index], "section \(index + 1)", depth: 1)
    }
    try Self.checkCount(entries.reduce(0) { $0 + $1.records.count })
    return entries
  }

  private func section(_ value: JSONValue, _ name: String, depth: Int) throws(Failure) -> Entry {
    guard depth <= Self.depthLimit else {
      throw Failure("nests sections deeper than the limit of \(Self.depthLimit)")
    }
    guard case .object(let fields) = value, let id = fields["id"],
      case .array(let rows) = fields["rows"]
    else {
      throw Failure("\(name) must be an object with an \"id\" and an array \"rows\"")
    }
    let entries = try rows.indices.map { index throws(Failure) -> Entry in
      let place = "row \(index + 1) of section \"\(id.text)\""
      if case .object(let fields) = rows[index], case .array = fields["rows"] {
        return try section(rows[index], place, depth: depth + 1)
      }
      return .row(try record(rows[index], place))
    }
    let header = fields["header"] == .null ? nil : fields["header"]?.text
    return .section(id: ExactText(id.text), header: header, entries: entries)
  }

  private func record(_ value: JSONValue, _ name: @autoclosure () -> String) throws(Failure)
    -> Record
  {
    guard case .object(let fields) = value else { throw Failure("\(name()) is not an object") }
    guard let id = fields[key] else {
      throw Failure(
        "\(name()) has no field \"\(key)\"; it has \(Self.names(fields)). Choose one with --key")
    }
    return Record(id: id.text, fields: fields)
  }

  private static func unnamed(_ entries: [Entry]) -> Entry {
    .section(id: ExactText(""), header: nil, entries: entries)
  }

  private static func checkCount(_ count: Int) throws(Failure) {
    guard count <= rowLimit else { throw Failure("has more rows than the limit of \(rowLimit)") }
  }

  private static func names(_ fields: [String: JSONValue]) -> String {
    fields.isEmpty ? "no fields" : fields.keys.sorted().prefix(20).joined(separator: ", ")
  }
}
