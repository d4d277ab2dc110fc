/// Two collections in contiguous memory, compared by the bytes of their elements.
///
/// Elements with the same bytes are the same value, whatever their type, and an edited copy of an
/// array has the old bytes for all that was not edited. So this passes over those without a call
/// into the user's code, which costs a hundred times more where it is generic. Elements with other
/// bytes may still be equal.
@usableFromInline
package struct IdenticalBytes {
  private let old: UnsafeRawBufferPointer
  private let new: UnsafeRawBufferPointer
  private let size: Int
  private let stride: Int

  /// Calls `body`, which must not keep its argument, unless a collection is not contiguous.
  @inlinable
  package static func comparing<Old: Collection, New: Collection, Result>(
    _ old: Old, _ new: New, _ body: (IdenticalBytes) -> Result
  ) -> Result? where Old.Element == New.Element {
    let result = old.withContiguousStorageIfAvailable { old in
      new.withContiguousStorageIfAvailable { new in body(IdenticalBytes(old, new)) }
    }
    return result ?? nil
  }

  /// Whether two values have the same bytes.
  package static func areSame<Value>(_ old: Value, _ new: Value) -> Bool {
    withUnsafeBytes(of: old) { old in withUnsafeBytes(of: new) { old.elementsEqual($0) } }
  }

  @usableFromInline
  init<Element>(_ old: UnsafeBufferPointer<Element>, _ new: UnsafeBufferPointer<Element>) {
    self.old = UnsafeRawBufferPointer(old)
    self.new = UnsafeRawBufferPointer(new)
    size = MemoryLayout<Element>.size
    stride = MemoryLayout<Element>.stride
  }

  /// How many elements have the same bytes from these positions on, up to `limit`.
  @usableFromInline
  package func length(old from: Int, new to: Int, direction: Direction, limit: Int) -> Int {
    guard limit > 0 else { return 0 }
    let span = (limit - 1) * direction.step
    precondition(min(from, to) + min(0, span) >= 0, "The comparison starts before the elements.")
    precondition(
      (from + max(0, span)) * stride < old.count && (to + max(0, span)) * stride < new.count,
      "The comparison ends after the elements.")
    var length = 0
    while length < limit {
      let offset = length &* direction.step
      guard isSame(old: (from &+ offset) &* stride, new: (to &+ offset) &* stride) else { break }
      length &+= 1
    }
    return length
  }

  private func isSame(old from: Int, new to: Int) -> Bool {
    var done = 0
    while done &+ 8 <= size {
      let left = old.loadUnaligned(fromByteOffset: from &+ done, as: UInt64.self)
      guard left == new.loadUnaligned(fromByteOffset: to &+ done, as: UInt64.self) else {
        return false
      }
      done &+= 8
    }
    while done < size {
      guard old[from &+ done] == new[to &+ done] else { return false }
      done &+= 1
    }
    return true
  }
}
