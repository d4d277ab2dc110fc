/// Every value of one file, in two flat arrays.
///
/// A tree of objects takes gigabytes for a file at the size limit, and this takes 20 bytes a value.
/// The members of an array or an object lie side by side in `nodes`. An object's names do too, in
/// order of their bytes and with none twice, and all the rows of a table share theirs.
final class Document: Sendable {
  struct Node {
    var kind: Value.Kind
    /// The line of the file on which it starts.
    var line: UInt32
    /// Its text in `bytes`, or its members in `nodes`.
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
  }

  /// A document that is being read.
  struct Draft {
    var bytes: [UInt8] = []
    var nodes: [Node] = []
    var repeatedNames: [Int: Int] = [:]

    func text(of node: Node) -> ArraySlice<UInt8> { bytes[node.range] }

    /// Returns where they lie.
    mutating func add(_ members: some Sequence<Node>) -> Range<Int> {
      let start = nodes.count
      nodes.append(contentsOf: members)
      return start..<nodes.count
    }

    /// The positions of some names, in order of their bytes. Equal ones keep their order.
    func order(of names: [Node]) -> [Int] {
      names.indices.sorted { text(of: names[$0]).lexicographicallyPrecedes(text(of: names[$1])) }
    }

    mutating func finish(root: Node) -> Value {
      nodes.append(root)
      return Value(document: Document(self), index: nodes.count - 1)
    }
  }

  let bytes: [UInt8]
  let nodes: [Node]
  /// For an object in which a name was written twice, by where its members start: the node of that name.
  let repeatedNames: [Int: Int]

  private init(_ draft: Draft) {
    bytes = draft.bytes
    nodes = draft.nodes
    repeatedNames = draft.repeatedNames
  }

  /// It goes by positions, since making a `Value` or a slice for each node would cost more than comparing it.
  func isNode(_ index: Int, equalTo otherIndex: Int, in other: Document) -> Bool {
    let (own, theirs) = (nodes[index], other.nodes[otherIndex])
    guard own.kind == theirs.kind, own.span.count == theirs.span.count else { return false }
    let (start, otherStart) = (own.range.lowerBound, theirs.range.lowerBound)
    for offset in 0..<own.span.count {
      let isEqual =
        switch own.kind {
        case .array: isNode(start + offset, equalTo: otherStart + offset, in: other)
        case .object:
          isNode(start + offset, equalTo: otherStart + offset, in: other)
            && isNode(Int(own.names) + offset, equalTo: Int(theirs.names) + offset, in: other)
        default: bytes[start + offset] == other.bytes[otherStart + offset]
        }
      guard isEqual else { return false }
    }
    return true
  }
}
