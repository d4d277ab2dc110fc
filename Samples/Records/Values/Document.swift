/// Some values, in two flat arrays.
///
/// The members of an array or an object lie side by side in `nodes`. An object's names do too, in order of their bytes.
/// A record is deferred: only its place in the file is kept, and it is read again whenever it is wanted. Most records are
/// the same text in both files, and are never wanted.
final class Document: Sendable {
  struct Node {
    var kind: Value.Kind
    var isDeferred: Bool = false
    /// The line of the file on which it starts.
    var line: UInt32
    /// Its text in `bytes`, or its members in `nodes`, or if it is deferred, its text in the source.
    var span: Range<UInt32>
    /// Where an object's names start in `nodes`.
    var names: UInt32 = 0

    init(_ kind: Value.Kind, line: Int, span: Range<Int>, names: Int = 0) {
      self.kind = kind
      self.line = UInt32(line)
      self.span = UInt32(span.lowerBound)..<UInt32(span.upperBound)
      self.names = UInt32(names)
    }

    var range: Range<Int> { Int(span.lowerBound)..<Int(span.upperBound) }
    var isNested: Bool { kind == .array || kind == .object }
    var hasText: Bool { isNested || kind != .null && !span.isEmpty }

    func deferred(to range: Range<Int>) -> Node {
      var node = Node(kind, line: Int(line), span: range)
      node.isDeferred = true
      return node
    }
  }

  /// The file that deferred values are read from.
  struct Source: Sendable {
    let text: [UInt8]
    /// Two sources that have the same syntax read the same text alike.
    var syntax: [UInt8] = []
    let read: @Sendable (Node) -> Value
  }

  /// A document that is being read.
  struct Draft {
    var bytes: [UInt8] = []
    var nodes: [Node] = []

    mutating func add(_ kind: Value.Kind, text: some Sequence<UInt8>, line: Int) -> Node {
      let start = bytes.count
      bytes += text
      return Node(kind, line: line, span: start..<bytes.count)
    }

    /// Returns where they lie.
    mutating func add(_ members: some Sequence<Node>) -> Range<Int> {
      let start = nodes.count
      nodes.append(contentsOf: members)
      return start..<nodes.count
    }

    func precedes(_ first: Node, _ second: Node) -> Bool {
      for (one, other) in zip(first.range, second.range) where bytes[one] != bytes[other] {
        return bytes[one] < bytes[other]
      }
      return first.span.count < second.span.count
    }

    mutating func finish(root: Node, source: Source? = nil) -> Value {
      nodes.append(root)
      return Value(document: Document(self, source: source), index: nodes.count - 1)
    }
  }

  let bytes: [UInt8]
  let nodes: [Node]
  private let source: Source?

  private init(_ draft: Draft, source: Source?) {
    bytes = draft.bytes
    nodes = draft.nodes
    self.source = source
  }

  /// The value of a node, which is never deferred.
  func value(at index: Int) -> Value {
    guard nodes[index].isDeferred, let source else { return Value(document: self, index: index) }
    return source.read(nodes[index])
  }

  /// It goes by positions, since making a `Value` or a slice for each node would cost more than comparing it.
  func isNode(_ index: Int, equalTo otherIndex: Int, in other: Document) -> Bool {
    let (own, theirs) = (nodes[index], other.nodes[otherIndex])
    if own.isDeferred || theirs.isDeferred {
      return hasSameText(own, as: theirs, in: other)
        || value(at: index) == other.value(at: otherIndex)
    }
    guard own.kind == theirs.kind, own.span.count == theirs.span.count else { return false }
    let (start, otherStart) = (own.range.lowerBound, theirs.range.lowerBound)
    return (0..<own.span.count).allSatisfy { offset in
      switch own.kind {
      case .array: isNode(start + offset, equalTo: otherStart + offset, in: other)
      case .object:
        isNode(start + offset, equalTo: otherStart + offset, in: other)
          && isNode(Int(own.names) + offset, equalTo: Int(theirs.names) + offset, in: other)
      default: bytes[start + offset] == other.bytes[otherStart + offset]
      }
    }
  }

  private func hasSameText(_ own: Node, as theirs: Node, in other: Document) -> Bool {
    guard own.isDeferred, theirs.isDeferred, let source, let others = other.source else {
      return false
    }
    return source.syntax == others.syntax && source.text[own.range] == others.text[theirs.range]
  }
}
