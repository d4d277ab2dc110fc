extension RunList {
  @inlinable
  package mutating func set(_ value: Value, at position: Int) {
    if self[position] != value {
      replaceSubrange(position..<position + 1, with: [Run(value, count: 1)])
    }
  }

  /// - Complexity: O(log *r* + *m*) for *m* new runs.
  @inlinable
  package mutating func replaceSubrange(_ range: Range<Int>, with new: [Run]) {
    // The runs on both sides are rewritten too, since either may be cut or may join a new one.
    var replaced = runs.indices
    var replacement: [Run] = []
    if range.lowerBound > 0 {
      let left = locate(range.lowerBound - 1)
      replaced = left.index..<replaced.upperBound
      replacement.append(left.element.value, count: range.lowerBound - left.before.count)
    }
    for run in new { replacement.append(run.value, count: run.count) }
    if range.upperBound < count {
      let right = locate(range.upperBound)
      let end = right.before.count + right.element.count
      replaced = replaced.lowerBound..<right.index + 1
      replacement.append(right.element.value, count: end - range.upperBound)
    }
    runs.replaceSubrange(replaced, with: replacement)
  }

  /// Removes the values at the old positions `leaving`, and puts `arriving` at their new
  /// positions. Both are ascending.
  ///
  /// - Complexity: O(*k* log *r*) for *k* edits, and never more than O(*r* + *k*).
  @inlinable
  package mutating func splice(removing leaving: [Int], inserting arriving: [Arrival<Value>]) {
    let emptied = leaving.contiguousRanges()
    guard (emptied.count + arriving.count) * 16 < runs.count else {
      return rebuild(removing: leaving[...], inserting: arriving[...])
    }
    for range in emptied.reversed() { replaceSubrange(range, with: []) }
    for arrival in arriving {
      let run = Run(arrival.value, count: arrival.count)
      replaceSubrange(arrival.position..<arrival.position, with: [run])
    }
  }

  @inlinable
  mutating func rebuild(
    removing leaving: ArraySlice<Int>, inserting arriving: ArraySlice<Arrival<Value>>
  ) {
    var leaving = leaving
    var arriving = arriving
    var result: [Run] = []
    var oldEnd = 0
    var newEnd = 0
    for run in runs.elements() {
      oldEnd += run.count
      let leaverCount = leaving.prefix { $0 < oldEnd }.count
      leaving.removeFirst(leaverCount)
      var staying = run.count - leaverCount
      while let arrival = arriving.first, arrival.position <= newEnd + staying {
        result.append(run.value, count: arrival.position - newEnd)
        result.append(arrival.value, count: arrival.count)
        staying -= arrival.position - newEnd
        newEnd = arrival.position + arrival.count
        arriving.removeFirst()
      }
      result.append(run.value, count: staying)
      newEnd += staying
    }
    for arrival in arriving { result.append(arrival.value, count: arrival.count) }
    self = RunList(result)
  }
}

/// A value that an edit puts into a list, one or more times in a row.
@usableFromInline
package struct Arrival<Value> {
  /// That of the first, in the new list.
  @usableFromInline package let position: Int
  @usableFromInline package let value: Value
  @usableFromInline package let count: Int

  @inlinable
  package init(_ value: Value, at position: Int, count: Int = 1) {
    self.position = position
    self.value = value
    self.count = count
  }

  @inlinable package var positions: Range<Int> { position..<position + count }

  @inlinable
  package func map<Other>(_ transform: (Value) -> Other) -> Arrival<Other> {
    Arrival<Other>(transform(value), at: position, count: count)
  }
}
