/// A chunk of a rope: elements at height zero, and chunks of the next lower height above that.
@usableFromInline
final class RopeNode<Element: RopeElement> {
  @usableFromInline typealias Summary = Element.Summary

  @inlinable static var capacity: Int { 32 }

  @usableFromInline let height: Int
  @usableFromInline let count: Int
  @usableFromInline var summary: Summary = .zero
  @usableFromInline var elements: [Element]
  @usableFromInline var children: [RopeNode]

  @inlinable
  init(_ elements: [Element]) {
    (height, count, children) = (0, elements.count, [])
    self.elements = elements
    summarize()
  }

  @inlinable
  init(children: [RopeNode]) {
    (height, count, elements) = (children[0].height + 1, children.reduce(0) { $0 + $1.count }, [])
    self.children = children
    summarize()
  }

  @inlinable
  func summarize() {
    var total = Summary.zero
    for element in elements { total.add(element.summary) }
    for child in children { total.add(child.summary) }
    summary = total
  }

  // MARK: Building

  /// As few chunks as hold `items`, of even sizes.
  @inlinable
  static func chunks<Item>(_ items: [Item], _ make: ([Item]) -> RopeNode) -> [RopeNode] {
    let count = (items.count + capacity - 1) / capacity
    if count == 1 { return [make(items)] }
    return (0..<count).map {
      make(Array(items[$0 * items.count / count..<($0 + 1) * items.count / count]))
    }
  }

  @inlinable
  static func leaves(_ elements: [Element]) -> [RopeNode] { chunks(elements) { RopeNode($0) } }

  @inlinable
  static func parents(_ nodes: [RopeNode]) -> [RopeNode] {
    chunks(nodes) { RopeNode(children: $0) }
  }

  @inlinable
  static func root(over nodes: [RopeNode]) -> RopeNode {
    guard nodes.count <= 1 else { return root(over: parents(nodes)) }
    guard let node = nodes.first else { return RopeNode([]) }
    return node.children.count == 1 ? root(over: node.children) : node
  }

  // MARK: Finding

  /// The child that holds `position`, or the last child, and the position within it.
  @inlinable
  func child(at position: Int) -> (index: Int, offset: Int) {
    let children = children
    var (index, offset) = (0, position)
    while index < children.count - 1, offset >= children[index].count {
      offset -= children[index].count
      index += 1
    }
    return (index, offset)
  }

  @inlinable
  func descendant(at position: Int, height wanted: Int) -> (node: RopeNode, offset: Int) {
    guard height > wanted else { return (self, position) }
    let (index, offset) = child(at: position)
    return children[index].descendant(at: offset, height: wanted)
  }

  @inlinable
  func search(
    _ range: Range<Int>, start: Int, before: Summary, _ isWanted: (Summary, Summary) -> Bool,
    _ body: (Int, Summary, Element) -> Bool
  ) -> Bool {
    var (position, total) = (start, before)
    for element in elements {
      let own = element.summary
      if range.contains(position), isWanted(total, own), !body(position, total, element) {
        return false
      }
      position += 1
      total.add(own)
    }
    for child in children {
      if range.overlaps(position..<position + child.count), isWanted(total, child.summary),
        !child.search(range, start: position, before: total, isWanted, body)
      {
        return false
      }
      position += child.count
      total.add(child.summary)
    }
    return true
  }

  @inlinable
  func lastIndex(before end: Int, _ isWanted: (Summary) -> Bool) -> Int? {
    guard height > 0 else { return elements.prefix(end).lastIndex { isWanted($0.summary) } }
    var start = count
    for child in children.reversed() {
      start -= child.count
      if start < end, isWanted(child.summary),
        let index = child.lastIndex(before: end - start, isWanted)
      {
        return start + index
      }
    }
    return nil
  }

  // MARK: Changing

  @inlinable
  static func modify(_ node: inout RopeNode, at position: Int, _ change: (inout Element) -> Void) {
    if !isKnownUniquelyReferenced(&node) {
      node = node.height == 0 ? RopeNode(node.elements) : RopeNode(children: node.children)
    }
    if node.height == 0 {
      change(&node.elements[position])
    } else {
      let (index, offset) = node.child(at: position)
      modify(&node.children[index], at: offset, change)
    }
    node.summarize()
  }

  /// The chunks, of this height, that take this one's place after the edit.
  @inlinable
  func replacing(_ range: Range<Int>, with new: [Element]) -> [RopeNode] {
    guard height > 0 else {
      return Self.leaves(elements[..<range.lowerBound] + new + elements[range.upperBound...])
    }
    let first = child(at: range.lowerBound)
    let last = range.isEmpty ? first : child(at: range.upperBound - 1)
    let firstEnd = min(first.offset + range.count, children[first.index].count)
    var edited = children[first.index].replacing(first.offset..<firstEnd, with: new)
    if last.index > first.index {
      edited += children[last.index].replacing(0..<last.offset + 1, with: [])
    }
    var replaced = first.index..<last.index + 1
    if edited.contains(where: { $0.elements.count + $0.children.count < Self.capacity / 4 }) {
      // A thin chunk joins its neighbours, which keeps the tree shallow.
      let wider = max(0, first.index - 1)..<min(children.count, last.index + 2)
      let group =
        children[wider.lowerBound..<first.index] + edited
        + children[replaced.upperBound..<wider.upperBound]
      edited =
        height == 1
        ? Self.leaves(group.flatMap(\.elements)) : Self.parents(group.flatMap(\.children))
      replaced = wider
    }
    var result = children
    result.replaceSubrange(replaced, with: edited)
    return Self.parents(result)
  }
}
