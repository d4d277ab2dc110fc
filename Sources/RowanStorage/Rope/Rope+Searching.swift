extension Rope {
  /// The summary of the elements before `end`.
  @inlinable
  package func summary(before end: Int) -> Summary {
    guard end < count else { return summary }
    var total = Summary.zero
    root.addSummary(before: end, to: &total)
    return total
  }

  /// The first element at whose end the running summary `hasReached` a goal that it never leaves.
  @inlinable
  package func first(reaching hasReached: (Summary) -> Bool)
    -> (index: Int, before: Summary, element: Element)?
  {
    root.first(reaching: hasReached, start: 0, before: .zero)
  }

  /// Visits the elements of `range` that `isWanted` accepts, skipping each chunk that it does
  /// not, until `body` returns false.
  ///
  /// `isWanted` gets the summary of all that comes before, and that of the element or chunk.
  /// `body` gets an element's position, the summary of all before it, and the element.
  @inlinable
  package func search(
    in range: Range<Int>? = nil, where isWanted: (Summary, Summary) -> Bool,
    _ body: (Int, Summary, Element) -> Bool
  ) {
    _ = root.search(range ?? indices, start: 0, before: .zero, isWanted, body)
  }

  /// Visits each position and element until `body` returns false.
  @inlinable
  package func visit(_ body: (Int, Element) -> Bool) {
    search(where: { _, _ in true }) { position, _, element in body(position, element) }
  }

  /// The first position from `start` whose summary `isWanted`, which must hold for a chunk
  /// whenever it holds for an element of it.
  @inlinable
  package func firstIndex(from start: Int, where isWanted: (Summary) -> Bool) -> Int? {
    root.firstIndex(from: start, isWanted)
  }

  /// The last position before `end` whose summary `isWanted`, which must hold for a chunk
  /// whenever it holds for an element of it.
  @inlinable
  package func lastIndex(before end: Int, where isWanted: (Summary) -> Bool) -> Int? {
    root.lastIndex(before: end, isWanted)
  }

  /// How many elements there are from `start` on, before the first whose summary `ends` them.
  @inlinable
  package func count(from start: Int, _ direction: Direction, until ends: (Summary) -> Bool) -> Int
  {
    if direction == .forward { return (firstIndex(from: start, where: ends) ?? count) - start }
    return start - (lastIndex(before: start, where: ends) ?? -1)
  }
}

extension RopeNode {
  @inlinable
  func addSummary(before end: Int, to total: inout Summary) {
    guard height > 0 else {
      for index in 0..<end { total.add(elements[index].summary) }
      return
    }
    let (last, offset) = child(at: end)
    for index in 0..<last { total.add(children[index].summary) }
    children[last].addSummary(before: offset, to: &total)
  }

  @inlinable
  func first(reaching hasReached: (Summary) -> Bool, start: Int, before: Summary)
    -> (index: Int, before: Summary, element: Element)?
  {
    var before = before
    for index in elements.indices {
      var after = before
      after.add(elements[index].summary)
      if hasReached(after) { return (start + index, before, elements[index]) }
      before = after
    }
    var position = start
    for index in children.indices {
      var after = before
      after.add(children[index].summary)
      if hasReached(after) {
        return children[index].first(reaching: hasReached, start: position, before: before)
      }
      position += children[index].count
      before = after
    }
    return nil
  }

  /// Returns false once the search is over.
  @inlinable
  func search(
    _ range: Range<Int>, start: Int, before: Summary, _ isWanted: (Summary, Summary) -> Bool,
    _ body: (Int, Summary, Element) -> Bool
  ) -> Bool {
    var position = start
    var total = before
    for index in elements.indices {
      guard position < range.upperBound else { return false }
      let own = elements[index].summary
      if position >= range.lowerBound, isWanted(total, own) {
        guard body(position, total, elements[index]) else { return false }
      }
      position += 1
      total.add(own)
    }
    for index in children.indices {
      guard position < range.upperBound else { return false }
      let end = position + children[index].count
      if end > range.lowerBound, isWanted(total, children[index].summary) {
        guard children[index].search(range, start: position, before: total, isWanted, body)
        else { return false }
      }
      position = end
      total.add(children[index].summary)
    }
    return true
  }

  @inlinable
  func firstIndex(from start: Int, _ isWanted: (Summary) -> Bool) -> Int? {
    guard start < count, isWanted(summary) else { return nil }
    guard height > 0 else {
      return (max(0, start)..<count).first { isWanted(elements[$0].summary) }
    }
    var passed = 0
    for index in children.indices {
      if let found = children[index].firstIndex(from: start - passed, isWanted) {
        return passed + found
      }
      passed += children[index].count
    }
    return nil
  }

  @inlinable
  func lastIndex(before end: Int, _ isWanted: (Summary) -> Bool) -> Int? {
    guard end > 0, isWanted(summary) else { return nil }
    guard height > 0 else { return (0..<min(end, count)).last { isWanted(elements[$0].summary) } }
    var start = count
    for index in children.indices.reversed() {
      start -= children[index].count
      if let found = children[index].lastIndex(before: end - start, isWanted) {
        return start + found
      }
    }
    return nil
  }
}
