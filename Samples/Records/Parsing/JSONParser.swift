import SampleCommandLine

/// Reads JSON and JSON Lines into a ``Document``.
///
/// Foundation's reader gives no line for a value, and needs gigabytes for a file at the size limit.
/// As there, a comma may end an array or an object, and the last field of a name wins.
struct JSONParser {
  var cursor: Cursor
  var draft: Document.Draft = Document.Draft()
  /// The members of the arrays and objects that are still open.
  private var pending: [Document.Node] = []
  private var depth: Int = 0

  private init(_ cursor: Cursor) {
    self.cursor = cursor
  }

  static func value(at cursor: Cursor) throws(Failure) -> Value {
    var parser = JSONParser(cursor)
    let root = try parser.value()
    parser.skipSpace()
    guard parser.cursor.next == nil else {
      throw parser.invalid("more follows the first value. For JSON Lines, give --input jsonl")
    }
    return parser.draft.finish(root: root)
  }

  /// An array of the values on each line.
  static func lines(at cursor: Cursor) throws(Failure) -> Value {
    var parser = JSONParser(cursor)
    var values: [Document.Node] = []
    parser.skipSpace()
    while parser.cursor.next != nil {
      values.append(try parser.value())
      try Limit.rows.check(values.count)
      parser.skipSpace()
    }
    let span = parser.draft.add(values)
    return parser.draft.finish(root: Document.Node(.array, line: 1, span: span))
  }

  func invalid(_ cause: String) -> Failure { cursor.failure("is not valid JSON: \(cause)") }

  func missing(_ wanted: String) -> Failure {
    guard cursor.next != nil else { return invalid("the file ends where \(wanted) should be") }
    let found = String(decoding: cursor.bytes[cursor.offset...].prefix(4), as: UTF8.self).prefix(1)
    let advice =
      found == "#" || found == "/"
      ? ". To skip lines that start with it, give --comment '\(found)'" : ""
    return invalid("\"\(found)\" stands where \(wanted) should be\(advice)")
  }

  private mutating func skipSpace() {
    while cursor.take(.ascii(" ")) || cursor.take(.ascii("\t")) || cursor.takeLineEnd()
      || cursor.takeComment()
    {}
  }

  private mutating func value() throws(Failure) -> Document.Node {
    skipSpace()
    switch cursor.next {
    case .ascii("["): return try array()
    case .ascii("{"): return try object()
    case .ascii("\""): return try string()
    case .ascii("t"): return try word("true", .bool)
    case .ascii("f"): return try word("false", .bool)
    case .ascii("n"): return try word("null", .null)
    default: return try number()
    }
  }

  private mutating func array() throws(Failure) -> Document.Node {
    let (line, start) = (cursor.line, pending.count)
    try members(until: "]") { parser throws(Failure) in
      let element = try parser.value()
      parser.pending.append(element)
    }
    let span = draft.add(pending[start...])
    pending.removeLast(pending.count - start)
    return Document.Node(.array, line: line, span: span)
  }

  private mutating func object() throws(Failure) -> Document.Node {
    let line = cursor.line
    var names: [Document.Node] = []
    var values: [Document.Node] = []
    try members(until: "}") { parser throws(Failure) in
      guard parser.cursor.next == .ascii("\"") else { throw parser.missing("a name in quotes") }
      names.append(try parser.string())
      parser.skipSpace()
      guard parser.cursor.take(.ascii(":")) else { throw parser.missing("a colon") }
      values.append(try parser.value())
    }
    var kept: [Int] = []
    var repeated: Document.Node?
    for field in draft.order(of: names) {
      if let last = kept.last, draft.text(of: names[last]) == draft.text(of: names[field]) {
        kept.removeLast()
        repeated = names[field]
      }
      kept.append(field)
    }
    let nameSpan = draft.add(kept.lazy.map { names[$0] })
    let span = draft.add(kept.lazy.map { values[$0] })
    if let repeated { draft.repeatedNames[span.lowerBound] = draft.add([repeated]).lowerBound }
    return Document.Node(.object, line: line, span: span, names: nameSpan.lowerBound)
  }

  /// Reads from an opening bracket to its closing one.
  private mutating func members(
    until end: Unicode.Scalar, read: (inout Self) throws(Failure) -> Void
  ) throws(Failure) {
    depth += 1
    defer { depth -= 1 }
    guard depth <= Limit.valueDepth.most else { throw cursor.failure(Limit.valueDepth.complaint) }
    cursor.offset += 1
    skipSpace()
    while !cursor.take(.ascii(end)) {
      try read(&self)
      skipSpace()
      guard cursor.take(.ascii(",")) || cursor.next == .ascii(end) else {
        throw missing("a comma or \"\(end)\"")
      }
      skipSpace()
    }
  }
}
