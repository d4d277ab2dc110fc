/// The children of an `Each`, matched by id from one render to the next.
final class EachNode<ID: Hashable>: SitedNode {
  private var ids: [ID]
  private var model: ObjectIdentifier
  private var members: [_Node] = []
  private var extents: PrefixSums<Extent> = PrefixSums([])

  init(_ each: Each<ID, some Component>, at site: _Site) {
    (ids, model) = (each.ids, each.model)
    super.init(at: site)
    site.tree.census.reserve(ids.count)
    var (nodes, sizes) = ([_Node](), [Extent]())
    nodes.reserveCapacity(ids.count)
    sizes.reserveCapacity(ids.count)
    for index in ids.indices {
      let node = mount(each, at: index)
      sizes.append(node.extent)
      nodes.append(node)
    }
    (members, extents) = (nodes, PrefixSums(sizes))
    extent = extents.sum(before: members.count)
  }

  func update<Child>(to each: Each<ID, Child>) {
    var mounted: [Int] = []
    if each.model != model || each.ids != ids {
      let changes =
        each.model == model
        ? Changes(from: ids, to: each.ids)
        : Changes(deleted: Array(ids.indices), inserted: Array(each.ids.indices))
      (ids, model) = (each.ids, each.model)
      rearrange(by: changes, into: each)
      mounted = changes.inserted
    }
    let (members, children) = (members, each.children)
    var start = 0
    for end in mounted + [members.count] {
      for index in start..<end {
        // Naming the node's type here looks it up once, where `_update` would for every child.
        if let node = members[index] as? ComponentNode<Child> {
          node.update(to: children[index])
        } else {
          children[index]._update(members[index])
        }
      }
      start = end + 1
    }
  }

  private func mount(_ each: Each<ID, some Component>, at index: Int) -> _Node {
    let key = TypedKey(each.ids[index], model: each.model)
    return site.inside(self, slot: index).mount(each.children[index], identifiedBy: key)
  }

  /// Rewrites the document from the first edit to the last, copying the children that survive.
  private func rearrange(by changes: Changes<Int>, into each: Each<ID, some Component>) {
    for index in changes.deleted { members[index].unmount(from: tree) }
    let origins = changes.origins(newCount: ids.count)
    let growth = members.count - origins.count
    let start = origins.indices.first { origins[$0] != $0 } ?? origins.count
    let end = max(
      origins.indices.last { origins[$0] != $0 + growth }.map { $0 + 1 } ?? 0, start, start - growth
    )

    var span: [_Node] = []
    let (origin, lower, upper) = (position, offset(ofSlot: start), offset(ofSlot: end + growth))
    replace(from: lower, to: upper) {
      while start + span.count < end {
        let index = start + span.count
        guard let first = origins[index] else {
          span.append(mount(each, at: index))
          continue
        }
        let count = (index..<end).prefix { origins[$0] == first + $0 - index }.count
        span += members[first..<first + count]
        tree.copy(from: origin + offset(ofSlot: first), to: origin + offset(ofSlot: first + count))
      }
    }
    members.replaceSubrange(start..<end + growth, with: span)
    for index in start..<members.count { members[index].slot = Int32(index) }
    extents = PrefixSums(members.map(\.extent))
  }

  override var children: [_Node] { members }

  override func offset(ofSlot slot: Int) -> Extent { extents.sum(before: slot) }

  override func childResized(atSlot slot: Int, by change: Extent) { extents.add(change, at: slot) }
}
