import RowanStorage

/// The lazy rows or sections that are far away and have state, each at the position of its element.
@MainActor
struct SleepingNodes<Node: _Node> {
  private struct Slot: RunValue {
    var node: Node?

    static func == (lhs: Slot, rhs: Slot) -> Bool { lhs.node === rhs.node }
  }

  /// One for each element, or none at all until a node sleeps.
  private var slots: RunList<Slot> = RunList()
  private(set) var count: Int = 0

  /// In order, and each with its index up to date.
  var all: [Node] {
    var nodes: [Node] = []
    slots.search(in: slots.indices) { slot, indices, _ in
      slot.node?.index = Int32(indices.lowerBound)
      if let node = slot.node { nodes.append(node) }
      return true
    }
    return nodes
  }

  /// - Complexity: O(*n*) in the nodes that sleep.
  func index(of node: _Node) -> Int? { all.contains { $0 === node } ? Int(node.index) : nil }

  subscript(index: Int) -> Node? { slots.isEmpty ? nil : slots[index].node }

  mutating func add(_ node: Node, among elementCount: Int) {
    if slots.isEmpty { slots = RunList([ValueRun(Slot(), count: elementCount)]) }
    slots.set(Slot(node: node), at: Int(node.index))
    count += 1
  }

  mutating func take(at index: Int) -> Node? {
    guard let node = self[index] else { return nil }
    slots.set(Slot(), at: index)
    count -= 1
    node.index = Int32(index)
    return node
  }

  /// Moves the nodes with their elements, and returns those whose elements have gone.
  mutating func apply(_ changes: Changes<Int>) -> [Node] {
    guard !slots.isEmpty else { return [] }
    let gone = changes.deleted.compactMap { slots[$0].node }
    var arriving = changes.inserted.contiguousRanges().map {
      Arrival(Slot(), at: $0.lowerBound, count: $0.count)
    }
    arriving += changes.moved.map { Arrival(slots[$0.from], at: $0.to) }
    arriving.sort { $0.position < $1.position }
    slots.splice(removing: changes.leaving, inserting: arriving)
    count -= gone.count
    return gone
  }
}
