/// One row of a file: a record, or a line of text.
public struct Record: Equatable, Sendable, Identifiable {
  /// The value of the key, or the line.
  public let id: ExactText
  /// An object of every field, the key included. A line has none.
  public let fields: Value?
  /// The line of the file on which it starts.
  public let line: Int

  /// The values of the fields other than `hidden`, in order of name.
  ///
  /// - Parameters:
  ///   - hidden: The names to leave out.
  ///   - nestedLimit: How many characters to keep of an array or an object.
  public func summary(hiding hidden: FieldNames, nestedLimit: Int? = nil) -> String {
    guard let fields else { return "" }
    var summary: [UInt8] = []
    for (name, value) in zip(fields.names, fields.members)
    where value.hasText && !hidden.contains(name) {
      if !summary.isEmpty { summary += " · ".utf8 }
      if value.isNested {
        value.writeJSON(to: &summary, limit: nestedLimit)
      } else {
        summary += value.bytes
      }
    }
    return String(decoding: summary, as: UTF8.self)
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

  /// Each section, nested ones included, in reading order.
  ///
  /// - Complexity: O(*n*) in the lengths of the paths.
  public var sectionOpenings: [SectionOpening] {
    var openings: [SectionOpening] = []
    func add(_ entries: [Entry], in outer: SectionOpening?) {
      for case .section(let id, let header, let object, let inner) in entries {
        let name = id.description
        let opening = SectionOpening(
          key: ExactText((outer?.key.description ?? "") + "\(name.utf8.count):" + name),
          path: outer.map { $0.path + "/" + name } ?? name, header: header, object: object)
        openings.append(opening)
        add(inner, in: opening)
      }
    }
    add(self, in: nil)
    return openings
  }
}

/// What a file says of a section, apart from its rows.
public struct SectionOpening {
  /// The ids from the outermost section inwards, in a form that no other ids have.
  public let key: ExactText
  /// The same ids with slashes between them, for people.
  public let path: String
  /// Its header, if it has one.
  public let header: String?
  /// The section as the file has it, unless it was made by grouping records.
  public let object: Value?
}
