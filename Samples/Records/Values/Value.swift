/// A JSON value, or a table's row or cell. The order of an object's fields means nothing.
public struct Value: Hashable, Sendable {
  /// What a value is.
  public enum Kind: UInt8, Sendable { case null, bool, number, string, array, object }

  let document: Document
  let index: Int

  var node: Document.Node { document.nodes[index] }

  /// What it is.
  public var kind: Kind { node.kind }
  /// The line of the file on which it starts.
  public var line: Int { Int(node.line) }
  /// Whether it is an array or an object.
  public var isNested: Bool { node.isNested }

  /// Whether it is neither null nor an empty string.
  public var hasText: Bool { node.hasText }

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
    offsetsInFileOrder.map { (names[offset: $0], members[offset: $0]) }
  }

  var offsetsInFileOrder: [Int] {
    let spans = names.map(\.node.span)
    return spans.indices.sorted {
      (spans[$0].lowerBound, spans[$0].upperBound) < (spans[$1].lowerBound, spans[$1].upperBound)
    }
  }

  /// The field of an object that has just this name.
  ///
  /// - Complexity: O(log *n*) in the fields.
  public subscript(name: some StringProtocol) -> Value? {
    let names = names
    var rest = names.indices
    while !rest.isEmpty {
      let middle = rest.lowerBound + rest.count / 2
      let found = names[middle].bytes
      if found.elementsEqual(name.utf8) { return members[offset: middle - names.startIndex] }
      rest =
        found.lexicographicallyPrecedes(name.utf8)
        ? middle + 1..<rest.upperBound : rest.lowerBound..<middle
    }
    return nil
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
  /// A string.
  public init(_ text: String) {
    var draft = Document.Draft()
    self = draft.finish(root: draft.add(.string, text: text.utf8, line: 0))
  }

  /// An array of strings.
  init(_ texts: [String]) {
    var draft = Document.Draft()
    let elements = texts.map { draft.add(.string, text: $0.utf8, line: 0) }
    self = draft.finish(root: Document.Node(.array, line: 0, span: draft.add(elements)))
  }

  /// An object with no fields.
  public static let emptyObject: Value = {
    var draft = Document.Draft()
    return draft.finish(root: Document.Node(.object, line: 0, span: 0..<0))
  }()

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
    public subscript(position: Int) -> Value { document.value(at: position) }
    subscript(offset offset: Int) -> Value { self[startIndex + offset] }

    /// The record that is a member, which keeps nothing of it but its place.
    func record(at offset: Int, id: String, line: Int) -> Record {
      Record(
        id: ExactText(id), line: line, stored: Value(document: document, index: startIndex + offset)
      )
    }
  }
}
