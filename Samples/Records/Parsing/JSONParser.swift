import SampleCommandLine

/// Reads JSON and JSON Lines into a ``Document``.
///
/// Foundation's reader gives no line for a value, and needs gigabytes for a file at the size limit.
/// As there, a comma may end an array or an object.
struct JSONParser {
  /// A longer value is kept as its members, so that finding the records in it does not read it again at each level.
  private static let longestDeferred: Int = 1 << 16

  var cursor: Cursor
  var draft: Document.Draft = Document.Draft()
  /// The members of the arrays and objects that are still open. Each of an object's comes after its name.
  private var pending: [Document.Node] = []
  private var depth: Int = 0
  private let defers: Bool

  private init(_ cursor: Cursor, defers: Bool = true) {
    self.cursor = cursor
    self.defers = defers
  }

  static func value(at cursor: Cursor) throws(Failure) -> Value {
    var parser = JSONParser(cursor)
    let root = try parser.value()
    parser.skipSpace()
    guard parser.cursor.next == nil else {
      throw parser.invalid("more follows the first value. For JSON Lines, give --input jsonl")
    }
    return parser.finish(root: root)
  }

  /// An array of the values on each line.
  static func lines(at cursor: Cursor) throws(Failure) -> Value {
    var parser = JSONParser(cursor)
    parser.skipSpace()
    while parser.cursor.next != nil {
      try parser.addMember()
      try Limit.rows.check(parser.pending.count)
      parser.skipSpace()
    }
    let span = parser.draft.add(parser.pending)
    return parser.finish(root: Document.Node(.array, line: 1, span: span))
  }

  private mutating func finish(root: Document.Node) -> Value {
    let source = Document.Source(text: cursor.bytes) { [cursor] node in
      var parser = JSONParser(cursor.excerpt(of: node), defers: false)
      parser.draft.bytes.reserveCapacity(node.span.count)
      parser.draft.nodes.reserveCapacity(node.span.count / 8)
      parser.pending.reserveCapacity(node.span.count / 8)
      guard let root = try? parser.value() else { preconditionFailure("It has been read once.") }
      return parser.draft.finish(root: root)
    }
    return draft.finish(root: root, source: source)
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

  private mutating func addMember() throws(Failure) {
    skipSpace()
    let start = (offset: cursor.offset, bytes: draft.bytes.count, nodes: draft.nodes.count)
    var node = try value()
    if defers, node.isNested, cursor.offset - start.offset <= Self.longestDeferred {
      node = node.deferred(to: start.offset..<cursor.offset)
      draft.bytes.removeLast(draft.bytes.count - start.bytes)
      draft.nodes.removeLast(draft.nodes.count - start.nodes)
    }
    pending.append(node)
    try Limit.values.check(pending.count + draft.nodes.count)
  }

  private mutating func array() throws(Failure) -> Document.Node {
    let (line, start) = (cursor.line, pending.count)
    try members(until: "]") { parser throws(Failure) in try parser.addMember() }
    let span = draft.add(pending[start...])
    pending.removeLast(pending.count - start)
    return Document.Node(.array, line: line, span: span)
  }

  private mutating func object() throws(Failure) -> Document.Node {
    let (line, start) = (cursor.line, pending.count)
    try members(until: "}") { parser throws(Failure) in
      guard parser.cursor.next == .ascii("\"") else { throw parser.missing("a name in quotes") }
      parser.pending.append(try parser.string())
      parser.skipSpace()
      guard parser.cursor.take(.ascii(":")) else { throw parser.missing("a colon") }
      try parser.addMember()
    }
    let order = try Self.order(ofNamesIn: pending, from: start, draft: draft)
    let names = draft.nodes.count
    for name in order { draft.nodes.append(pending[name]) }
    for name in order { draft.nodes.append(pending[name + 1]) }
    pending.removeLast(pending.count - start)
    return Document.Node(
      .object, line: line, span: names + order.count..<draft.nodes.count, names: names)
  }

  /// The places in `pending` of an object's names.
  private static func order(
    ofNamesIn pending: [Document.Node], from start: Int, draft: Document.Draft
  ) throws(Failure) -> [Int] {
    let order = stride(from: start, to: pending.count, by: 2).sorted {
      draft.precedes(pending[$0], pending[$1])
    }
    for (first, second) in zip(order, order.dropFirst())
    where !draft.precedes(pending[first], pending[second]) {
      let name = String(decoding: draft.bytes[pending[second].range], as: UTF8.self)
      throw Failure(
        line: Int(pending[second].line), "an object has the name \"\(listed([name]))\" twice")
    }
    return order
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
