extension Rope {
  /// Removes the elements at the old positions `leaving`, and puts `arriving` at their new
  /// positions. Both are ascending.
  ///
  /// - Complexity: O(*k* log *n*) for *k* edits, and never more than O(*n* + *k*).
  @inlinable
  package mutating func splice(
    removing leaving: [Int], inserting arriving: [(position: Int, element: Element)]
  ) {
    guard (leaving.count + arriving.count) * chunkSize < count else {
      return rebuild(removing: leaving[...], inserting: arriving[...])
    }
    for range in leaving.contiguousRanges().reversed() { replaceSubrange(range, with: []) }
    var rest = arriving[...]
    for range in arriving.map(\.position).contiguousRanges() {
      let elements = rest.prefix(range.count).map(\.element)
      replaceSubrange(range.lowerBound..<range.lowerBound, with: elements)
      rest.removeFirst(range.count)
    }
  }

  @inlinable
  mutating func rebuild(
    removing leaving: ArraySlice<Int>,
    inserting arriving: ArraySlice<(position: Int, element: Element)>
  ) {
    var leaving = leaving
    var arriving = arriving
    var result: [Element] = []
    result.reserveCapacity(count - leaving.count + arriving.count)
    for (position, element) in elements().enumerated() {
      while arriving.first?.position == result.count {
        result.append(arriving.removeFirst().element)
      }
      if leaving.first == position { leaving.removeFirst() } else { result.append(element) }
    }
    result.append(contentsOf: arriving.lazy.map(\.element))
    self = Rope(result, chunkSize: chunkSize)
  }
}

extension Sequence<Int> {
  /// These ascending positions, with neighbours joined.
  @inlinable
  package func contiguousRanges() -> [Range<Int>] {
    var ranges: [Range<Int>] = []
    for position in self {
      if let last = ranges.last, last.upperBound == position {
        ranges[ranges.count - 1] = last.lowerBound..<position + 1
      } else {
        ranges.append(position..<position + 1)
      }
    }
    return ranges
  }
}
