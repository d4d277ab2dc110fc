/// One row of a file: a JSON record, or a line of text.
public struct Record: Hashable, Sendable, Identifiable {
  /// The value of the key field, or the line.
  public let id: ExactText
  /// Every field, the key included. A line has none.
  public let fields: [String: JSONValue]

  /// Creates a record.
  public init(id: String, fields: [String: JSONValue] = [:]) {
    self.id = ExactText(id)
    self.fields = fields
  }

  /// The values of the fields other than `hidden`, in order of name.
  public func summary(hiding hidden: [String]) -> String {
    fields.filter { !hidden.contains($0.key) }.sorted { $0.key < $1.key }.map(\.value.text)
      .filter { !$0.isEmpty }.joined(separator: " · ")
  }
}

/// A row, or a section of more entries.
public enum Entry: Sendable, Identifiable {
  case row(Record)
  case section(id: ExactText, header: String?, entries: [Entry])

  /// The id of the row or the section.
  public var id: ExactText {
    switch self {
    case .row(let record): record.id
    case .section(let id, _, _): id
    }
  }

  /// The rows, in reading order.
  public var records: [Record] {
    switch self {
    case .row(let record): [record]
    case .section(_, _, let entries): entries.flatMap(\.records)
    }
  }

  /// Sections for the values of each field in turn, in order of first appearance.
  public static func grouping(_ records: [Record], by fields: ArraySlice<String>) -> [Entry] {
    guard let field = fields.first else { return records.map(Entry.row) }
    var names: [ExactText] = []
    var groups: [ExactText: [Record]] = [:]
    for record in records {
      let name = ExactText(record.fields[field]?.text ?? "")
      if groups[name] == nil { names.append(name) }
      groups[name, default: []].append(record)
    }
    return names.map { name in
      .section(
        id: name, header: name.description.isEmpty ? nil : name.description,
        entries: grouping(groups[name] ?? [], by: fields.dropFirst()))
    }
  }
}
