import RowanStorage

/// A JSON value, or a table's row or cell. The order of an object's fields means nothing.
public struct Value: Hashable, Sendable {
  /// What a value is.
  public enum Kind: UInt8, Sendable { case null, bool, number, string, array, object }

  let document: Document
  let index: Int

  private var node: Document.Node { document.nodes[index] }

  /// What it is.
  public var kind: Kind { node.kind }
  /// The line of the file on which it starts.
  public var line: Int { Int(node.line) }
  /// Whether it is an array or an object.
  public var isNested: Bool { kind == .array || kind == .object }

  /// Whether it is neither null nor an empty string.
  public var hasText: Bool { isNested || kind != .null && !node.span.isEmpty }
  var isObjectOfRecords: Bool { kind == .object && members.allSatisfy { $0.kind == .object } }

  /// The bytes of a value that is not nested. A number is in its shortest form.
  var bytes: ArraySlice<UInt8> { document.bytes[node.range] }

  /// An array's elements, or an object's values in order of name. Anything else has none.
  public var members: Members {
    Members(document: document, indices: isNested ? node.range : 0..<0)
  }

  /// An object's names, in order. Anything else has none.
  public var names: Members {
    let start = Int(node.names)
    return Members(
      document: document, indices: start..<start + (kind == .object ? node.range.count : 0))
  }

  /// An object's fields, in the order in which they were written.
  ///
  /// - Complexity: O(*n* log *n*) in the fields.
  public var fieldsInFileOrder: [(name: Value, value: Value)] {
    zip(names, members).map { (name: $0, value: $1) }.sorted {
      let (first, second) = ($0.name.node.span, $1.name.node.span)
      return (first.lowerBound, first.upperBound) < (second.lowerBound, second.upperBound)
    }
  }

  /// Whether another object has the same names.
  ///
  /// - Complexity: O(1) for the rows of one table, and else O(*n*) in the names.
  public func hasSameNames(as other: Value) -> Bool {
    document === other.document && names.indices == other.names.indices
      || names.elementsEqual(other.names)
  }

  /// A name that was written twice in an object, if any was.
  var repeatedName: Value? {
    guard !members.isEmpty else { return nil }
    return document.repeatedNames[members.startIndex].map { Value(document: document, index: $0) }
  }

  /// The field of an object that has just this name.
  ///
  /// - Complexity: O(log *n*) in the fields.
  public subscript(name: some StringProtocol) -> Value? {
    let names = names
    let found = names.indices.partitionPoint {
      names[$0].bytes.lexicographicallyPrecedes(name.utf8)
    }
    guard found < names.endIndex, names[found].bytes.elementsEqual(name.utf8) else { return nil }
    return Value(document: document, index: node.range.lowerBound + found - names.startIndex)
  }

  /// Whether the two hold the same, byte for byte.
  ///
  /// - Complexity: O(*n*).
  public static func == (lhs: Self, rhs: Self) -> Bool {
    lhs.document.isNode(lhs.index, equalTo: rhs.index, in: rhs.document)
  }

  /// Hashes all that it holds but its names.
  ///
  /// - Complexity: O(*n*).
  public func hash(into hasher: inout Hasher) {
    if !isNested { hasher.combine(bytes) }
    for member in members { member.hash(into: &hasher) }
  }
}

extension Value {
  /// Values that lie side by side. As in a slice, the indices do not start at zero.
  public struct Members: RandomAccessCollection, Sendable {
    let document: Document
    /// The valid positions.
    public let indices: Range<Int>

    /// The first position.
    public var startIndex: Int { indices.lowerBound }
    /// The position after the last.
    public var endIndex: Int { indices.upperBound }

    /// The value at a position.
    public subscript(position: Int) -> Value { Value(document: document, index: position) }
  }
}
