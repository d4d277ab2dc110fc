/// One row of a file: a record, or a line of text.
public struct Record: Equatable, Sendable, Identifiable {
  /// The value of the key, or the line.
  public let id: ExactText
  /// An object of every field, the key included. A line has none.
  public let fields: Value?

  /// The values of the fields other than `hidden`, in order of name.
  ///
  /// - Parameters:
  ///   - hidden: The names to leave out.
  ///   - nestedLimit: How many characters to keep of an array or an object.
  public func summary(hiding hidden: [String], nestedLimit: Int? = nil) -> String {
    guard let fields else { return "" }
    var summary = ""
    for (name, value) in zip(fields.names, fields.members) {
      let text = value.isNested ? value.json(limit: nestedLimit) : value.text
      guard !text.isEmpty, !hidden.contains(where: { name.bytes.elementsEqual($0.utf8) }) else {
        continue
      }
      if !summary.isEmpty { summary += " · " }
      summary += text
    }
    return summary
  }
}

/// Rows that follow one another, or a section of more entries.
public enum Entry: Sendable {
  case rows([Record])
  /// `object` is the section as the file has it, unless it was made by grouping records.
  indirect case section(id: ExactText, header: String?, object: Value? = nil, entries: [Entry])
}

extension [Entry] {
  /// The rows, in reading order.
  ///
  /// - Complexity: O(*n*).
  public var records: [Record] {
    var records: [Record] = []
    func add(_ entry: Entry) {
      switch entry {
      case .rows(let rows): records += rows
      case .section(_, _, _, let entries): entries.forEach(add)
      }
    }
    forEach(add)
    return records
  }

  /// The object of each section, nested ones included, in reading order.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  public var sectionObjects: [Value?] {
    var objects: [Value?] = []
    func add(_ entry: Entry) {
      guard case .section(_, _, let object, let entries) = entry else { return }
      objects.append(object)
      entries.forEach(add)
    }
    forEach(add)
    return objects
  }
}
