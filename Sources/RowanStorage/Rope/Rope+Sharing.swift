/// Which way a walk over two lists goes.
@usableFromInline
package struct Direction: Equatable {
  /// What to add to a position to reach the next.
  @usableFromInline package let step: Int

  @inlinable init(step: Int) { self.step = step }

  @inlinable package static var forward: Direction { Direction(step: 1) }
  @inlinable package static var backward: Direction { Direction(step: -1) }

  /// How many of `count` positions lie this way from `position`, itself included.
  @inlinable
  package func remaining(from position: Int, in count: Int) -> Int {
    step > 0 ? count - position : position + 1
  }
}

extension Rope {
  /// Whether the two are copies of one rope, of which neither has changed.
  @inlinable
  package func isShared(with other: Rope) -> Bool {
    root.height == other.root.height && root.isShared(with: other.root)
  }

  /// Walks this rope and `other` in step, skipping the chunks that they share, and calls `body`
  /// with the distance walked and the two elements there until it returns false.
  ///
  /// - Returns: The distance walked, at most `limit`.
  /// - Complexity: O(log *n*) for each unshared chunk on the way.
  @inlinable @discardableResult
  package func walk(
    from start: Int, alongside other: Rope, from otherStart: Int,
    direction: Direction = .forward, limit: Int, _ body: (Int, Element, Element) -> Bool
  ) -> Int {
    var distance = 0
    let height = min(root.height, other.root.height)
    while distance < limit {
      var mine = root.descendant(at: start + direction.step * distance, height: height)
      var theirs = other.root.descendant(at: otherStart + direction.step * distance, height: height)
      if let shared = Self.descendUntilShared(&mine, &theirs, direction) {
        distance += shared
        continue
      }
      let length = min(
        limit - distance, direction.remaining(from: mine.offset, in: mine.node.count),
        direction.remaining(from: theirs.offset, in: theirs.node.count))
      for index in 0..<length {
        let left = mine.node.elements[mine.offset + direction.step * index]
        let right = theirs.node.elements[theirs.offset + direction.step * index]
        guard body(distance + index, left, right) else { return distance + index }
      }
      distance += length
    }
    return limit
  }

  /// How many elements on from the two spots are in shared chunks. If none are, the spots end up
  /// in their leaves.
  @inlinable
  static func descendUntilShared(
    _ mine: inout Node.Spot, _ theirs: inout Node.Spot, _ direction: Direction
  ) -> Int? {
    if mine.offset == theirs.offset, mine.node.isShared(with: theirs.node) {
      return direction.remaining(from: mine.offset, in: mine.node.count)
    }
    while mine.node.height > 0 {
      let left = mine.node.children
      let right = theirs.node.children
      let myChild = mine.node.child(at: mine.offset)
      let theirChild = theirs.node.child(at: theirs.offset)
      mine = (left[myChild.index], myChild.offset)
      theirs = (right[theirChild.index], theirChild.offset)
      guard mine.offset == theirs.offset, mine.node.isShared(with: theirs.node) else { continue }

      // The siblings that follow are likely to be shared too.
      var shared = direction.remaining(from: mine.offset, in: mine.node.count)
      var myIndex = myChild.index + direction.step
      var theirIndex = theirChild.index + direction.step
      while left.indices.contains(myIndex), right.indices.contains(theirIndex),
        left[myIndex].isShared(with: right[theirIndex])
      {
        shared += left[myIndex].count
        myIndex += direction.step
        theirIndex += direction.step
      }
      return shared
    }
    return nil
  }
}

extension RopeNode {
  @inlinable
  func isShared(with other: RopeNode) -> Bool {
    height == 0
      ? elements.sharesStorage(with: other.elements) : children.sharesStorage(with: other.children)
  }
}

extension Collection {
  /// Whether the two are the same stretch of memory, as copies of an array are until one changes.
  @inlinable
  package func sharesStorage(with other: Self) -> Bool {
    let isSame = withContiguousStorageIfAvailable { mine in
      other.withContiguousStorageIfAvailable { theirs in
        mine.baseAddress == theirs.baseAddress && mine.count == theirs.count
      }
    }
    return isSame == true
  }
}
