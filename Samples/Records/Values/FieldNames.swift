/// Some names of fields, which are matched byte for byte.
public struct FieldNames: Equatable, Sendable {
  private let names: Set<ArraySlice<UInt8>>
  /// Most names that are asked about are ruled out by their length, with no hashing.
  private let lengths: Set<Int>

  /// Creates a set of names.
  public init(_ names: [String]) {
    self.names = Set(names.map { ArraySlice($0.utf8) })
    lengths = Set(names.map(\.utf8.count))
  }

  var isEmpty: Bool { names.isEmpty }

  /// Whether one of them is a name of an object's.
  public func contains(_ name: Value) -> Bool { contains(name.bytes) }

  func contains(_ bytes: ArraySlice<UInt8>) -> Bool {
    lengths.contains(bytes.count) && names.contains(bytes)
  }
}
