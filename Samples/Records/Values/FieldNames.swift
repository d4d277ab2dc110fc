/// Some names of fields, which are matched byte for byte.
public struct FieldNames: Equatable, Sendable {
  private let names: Set<ArraySlice<UInt8>>
  /// A bit for each length, up to the width of a word. Most names that are asked about are ruled out by that, with no hashing.
  private let lengths: UInt

  /// Creates a set of names.
  public init(_ names: [String]) {
    self.names = Set(names.map { ArraySlice($0.utf8) })
    lengths = names.reduce(0) { $0 | 1 &<< $1.utf8.count }
  }

  var isEmpty: Bool { names.isEmpty }

  /// Whether one of them is a name of an object's.
  public func contains(_ name: Value) -> Bool { contains(name.document.bytes, in: name.node.range) }

  func contains(_ bytes: [UInt8], in range: Range<Int>? = nil) -> Bool {
    let range = range ?? bytes.indices
    return lengths & 1 &<< range.count != 0 && names.contains(bytes[range])
  }
}
