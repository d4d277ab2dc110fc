/// A value that a rope caches for each of its subtrees.
@usableFromInline
package protocol RopeSummary {
  static var zero: Self { get }
  /// Extends this summary with that of the elements that follow.
  mutating func add(_ next: Self)
}

@usableFromInline
package protocol RopeElement {
  associatedtype Summary: RopeSummary
  var summary: Summary { get }
}

/// The summary of a rope that needs only its count.
@usableFromInline
package struct NoSummary: RopeSummary {
  @inlinable package init() {}
  @inlinable package static var zero: NoSummary { NoSummary() }
  @inlinable package func add(_ next: NoSummary) {}
}

/// A list kept as a tree of chunks, which copies share until one of them changes.
///
/// Reading, changing and summing cost O(log *n*). A change copies only the chunks above it.
@usableFromInline
package struct Rope<Element: RopeElement> {
  @usableFromInline package typealias Summary = Element.Summary
  @usableFromInline typealias Node = RopeNode<Element>

  @usableFromInline var root: Node

  /// - Complexity: O(*n*).
  @inlinable
  package init(_ elements: [Element] = []) {
    root = elements.count <= Node.capacity ? Node(elements) : Node.root(over: Node.leaves(elements))
  }

  @inlinable package var count: Int { root.count }
  @inlinable package var isEmpty: Bool { root.count == 0 }
  @inlinable package var indices: Range<Int> { 0..<root.count }
  @inlinable package var summary: Summary { root.summary }

  @inlinable
  package subscript(position: Int) -> Element {
    let (leaf, offset) = root.descendant(at: position, height: 0)
    return leaf.elements[offset]
  }

  @inlinable
  package mutating func modify(at position: Int, _ change: (inout Element) -> Void) {
    Node.modify(&root, at: position, change)
  }

  /// - Complexity: O(log *n* + *m*) for *m* new elements.
  @inlinable
  package mutating func replaceSubrange(_ range: Range<Int>, with elements: [Element]) {
    if range.isEmpty && elements.isEmpty { return }
    root = Node.root(over: root.replacing(range, with: elements))
  }

  /// - Complexity: O(log *n* + *m*) for *m* elements.
  @inlinable
  package func append(_ range: Range<Int>, to array: inout [Element]) {
    var position = range.lowerBound
    while position < range.upperBound {
      let (leaf, offset) = root.descendant(at: position, height: 0)
      let length = min(leaf.count - offset, range.upperBound - position)
      array += leaf.elements[offset..<offset + length]
      position += length
    }
  }

  /// - Complexity: O(log *n* + *m*) for *m* elements.
  @inlinable
  package func elements(in range: Range<Int>? = nil) -> [Element] {
    var array: [Element] = []
    array.reserveCapacity((range ?? indices).count)
    append(range ?? indices, to: &array)
    return array
  }

  /// The summary of the elements before `end`.
  @inlinable
  package func summary(before end: Int) -> Summary {
    guard end < count else { return summary }
    var (node, remaining, total) = (root, end, Summary.zero)
    while node.height > 0 {
      var index = 0
      while remaining >= node.children[index].count {
        remaining -= node.children[index].count
        total.add(node.children[index].summary)
        index += 1
      }
      node = node.children[index]
    }
    for index in 0..<remaining { total.add(node.elements[index].summary) }
    return total
  }

  /// Visits the elements of `range` that `isWanted` accepts, skipping each subtree that it does
  /// not, until `body` returns false.
  ///
  /// `isWanted` gets the summary of all that comes before, and that of the element or subtree.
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

  /// The last position before `end` whose summary `isWanted`, which must hold for a subtree
  /// whenever it holds for an element of it.
  @inlinable
  package func lastIndex(before end: Int, where isWanted: (Summary) -> Bool) -> Int? {
    root.lastIndex(before: end, isWanted)
  }
}
