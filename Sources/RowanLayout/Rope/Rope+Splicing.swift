extension Rope {
  /// Removes the elements at the old positions `leaving`, and puts `arriving` at their new
  /// positions. Both are ascending.
  ///
  /// - Complexity: O(*k* log *n*) for *k* edits, and never more than O(*n* + *k*).
  mutating func splice(
    removing leaving: [Int], inserting arriving: [(position: Int, element: Element)]
  ) {
    guard (leaving.count + arriving.count) * Node.capacity < count else {
      return rebuild(removing: leaving[...], inserting: arriving[...])
    }
    var end = leaving.count
    while end > 0 {
      var start = end - 1
      while start > 0, leaving[start - 1] == leaving[start] - 1 { start -= 1 }
      replaceSubrange(leaving[start]..<leaving[end - 1] + 1, with: [])
      end = start
    }
    var start = 0
    while start < arriving.count {
      let position = arriving[start].position
      var end = start + 1
      while end < arriving.count, arriving[end].position == position + end - start { end += 1 }
      replaceSubrange(position..<position, with: arriving[start..<end].map(\.element))
      start = end
    }
  }

  private mutating func rebuild(
    removing leaving: ArraySlice<Int>,
    inserting arriving: ArraySlice<(position: Int, element: Element)>
  ) {
    var (leaving, arriving) = (leaving, arriving)
    var result: [Element] = []
    result.reserveCapacity(count - leaving.count + arriving.count)
    for (position, element) in elements().enumerated() {
      while arriving.first?.position == result.count {
        result.append(arriving.removeFirst().element)
      }
      if leaving.first == position { leaving.removeFirst() } else { result.append(element) }
    }
    self = Rope(result + arriving.lazy.map(\.element))
  }
}
