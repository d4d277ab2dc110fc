extension Rope {
  /// Walks this rope and `other` in step, skipping the chunks that they share, and calls `body`
  /// with the distance walked and the two elements there until it returns false.
  ///
  /// - Parameter direction: 1 to walk towards the end, -1 towards the start.
  /// - Returns: The distance walked, at most `limit`.
  /// - Complexity: O(log² *n*) for each unshared chunk on the way.
  @inlinable @discardableResult
  package func walk(
    from start: Int, alongside other: Rope, from otherStart: Int, direction: Int = 1, limit: Int,
    _ body: (Int, Element, Element) -> Bool
  ) -> Int {
    var distance = 0
    let height = min(root.height, other.root.height)
    while distance < limit {
      var mine = root.descendant(at: start + direction * distance, height: height)
      var theirs = other.root.descendant(at: otherStart + direction * distance, height: height)
      if let shared = Self.descendUntilShared(&mine, &theirs, direction: direction) {
        distance += shared
        continue
      }
      let (left, right) = (mine.node.elements, theirs.node.elements)
      while distance < limit, left.indices.contains(mine.offset),
        right.indices.contains(theirs.offset)
      {
        guard body(distance, left[mine.offset], right[theirs.offset]) else { return distance }
        mine.offset += direction
        theirs.offset += direction
        distance += 1
      }
    }
    return limit
  }

  /// How many elements on from the two places are in shared chunks. If none are, the places
  /// end up in their leaves.
  @inlinable
  static func descendUntilShared(
    _ mine: inout (node: Node, offset: Int), _ theirs: inout (node: Node, offset: Int),
    direction: Int
  ) -> Int? {
    func behind(_ place: (node: Node, offset: Int)) -> Int {
      direction > 0 ? place.offset : place.node.count - 1 - place.offset
    }
    if mine.node === theirs.node && mine.offset == theirs.offset {
      return mine.node.count - behind(mine)
    }
    while mine.node.height > 0 {
      let (left, right) = (mine.node.children, theirs.node.children)
      var (a, b) = (mine.node.child(at: mine.offset), theirs.node.child(at: theirs.offset))
      (mine, theirs) = ((left[a.index], a.offset), (right[b.index], b.offset))
      guard mine.node === theirs.node && a.offset == b.offset else { continue }
      var shared = -behind(mine)
      while left.indices.contains(a.index), right.indices.contains(b.index),
        left[a.index] === right[b.index]
      {
        shared += left[a.index].count
        a.index += direction
        b.index += direction
      }
      return shared
    }
    return nil
  }
}
