/// Reads a property that a key path leads to.
///
/// Applying a key path takes fifty times as long as reading a property, and copies the whole value. So a
/// stored property is read at its offset.
@usableFromInline
package struct Field<Root, Value> {
  @usableFromInline package let keyPath: KeyPath<Root, Value>
  @usableFromInline let offset: Int?

  @inlinable
  package init(_ keyPath: KeyPath<Root, Value>) {
    self.keyPath = keyPath
    offset = MemoryLayout<Root>.offset(of: keyPath)
  }

  /// Whether the property is part of the value itself, and so is the same in every copy.
  @inlinable package var isStored: Bool { offset != nil }

  @inlinable @inline(__always)
  package func read(from root: Root) -> Value {
    guard let offset else { return root[keyPath: keyPath] }
    return withUnsafeBytes(of: root) { $0.load(fromByteOffset: offset, as: Value.self) }
  }
}
