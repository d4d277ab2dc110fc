/// One row of a file: a record, or a line of text.
public struct Record: Equatable, Sendable, Identifiable {
  /// The value of the key, or the line.
  public let id: ExactText
  /// The line of the file on which it starts.
  public let line: Int
  /// It may be deferred, so only `==` may look at it.
  let stored: Value?

  /// An object of every field, the key included. A line has none.
  ///
  /// - Complexity: O(*n*) in its text, which is read again.
  public var fields: Value? { stored.map { $0.document.value(at: $0.index) } }

  /// The values of the fields other than `hidden`, in order of name.
  ///
  /// - Parameters:
  ///   - hidden: The names to leave out.
  ///   - nestedLimit: How many characters to keep of an array or an object.
  public func summary(hiding hidden: FieldNames, nestedLimit: Int? = nil) -> String {
    guard let fields else { return "" }
    let document = fields.document
    var summary: [UInt8] = []
    summary.reserveCapacity(256)
    // It goes by nodes, since every row needs a summary for its height.
    for (name, index) in zip(fields.names.indices, fields.members.indices) {
      let node = document.nodes[index]
      guard node.hasText, !hidden.contains(document.bytes, in: document.nodes[name].range) else {
        continue
      }
      if !summary.isEmpty { summary += " · ".utf8 }
      if node.isNested {
        document.value(at: index).writeJSON(to: &summary, limit: nestedLimit)
      } else {
        summary += document.bytes[node.range]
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
    let parts = map { entry in
      switch entry {
      case .rows(let rows): rows
      case .section(_, _, _, let entries): entries.records
      }
    }
    return parts.count == 1 ? parts[0] : [Record](parts.joined())
  }
}
