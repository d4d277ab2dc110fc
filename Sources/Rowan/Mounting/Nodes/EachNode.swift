import RowanStorage

/// The children of an `Each`, matched by id from one render to the next.
///
/// There is a member for each id, in the same order, and `extents` sums what they fill.
final class EachNode<Model, ID: Hashable>: SitedNode {
  private var rendered: EachMembers<Model, ID>
  private var states: ElementStates
  private let childType: any Component.Type
  private var members: [_Node] = []
  private var extents: PrefixSums<Extent> = PrefixSums([])

  private var model: ObjectIdentifier { ObjectIdentifier(Model.self) }

  init<Child>(_ each: Each<Model, ID, Child>, at site: _Site) {
    rendered = each.members
    states = each.rowStates
    childType = Child.self
    super.init(at: site)
    site.tree.duplicateIDs.reserve(each.ids.count)
    var nodes: [_Node] = []
    var sizes: [Extent] = []
    nodes.reserveCapacity(each.ids.count)
    sizes.reserveCapacity(each.ids.count)
    for index in each.ids.indices {
      let node = mount(each, at: index)
      sizes.append(node.extent)
      nodes.append(node)
    }
    members = nodes
    extents = PrefixSums(sizes)
    extent = extents.sum(before: nodes.count)
  }

  func update<Child>(to each: Each<Model, ID, Child>) {
    let changes = changes(to: each)
    rendered = each.members
    if changes.isStructural { rearrange(by: changes, into: each) }
    states = each.rowStates
    updateMembers(to: each.children, skipping: changes.inserted, as: ComponentNode<Child>.self)
  }

  /// Passing the usual type of node looks that up once, where `_update` would for every child.
  @inline(never)
  private func updateMembers<Child, Usual: ComponentNode<Child>>(
    to children: [Child], skipping inserted: [Int], as usual: Usual.Type
  ) {
    let members = members
    var justMounted = inserted[...]
    for index in members.indices {
      let member = members[index]
      member.index = Int32(index)
      if index == justMounted.first {
        justMounted.removeFirst()
      } else if let node = member as? Usual {
        node.update(to: children[index])
      } else {
        children[index]._update(member)
      }
    }
  }

  /// Where ids repeat, state stays with the element that is equal.
  private func changes(to each: Each<Model, ID, some Component>) -> Changes<Int> {
    let changes = each.diff(rendered.ids, each.ids)
    guard changes.isStructural, tree.duplicateIDs.hasRepeats else { return changes }
    return rendered.changes(to: each.members)
  }

  private func mount(_ each: Each<Model, ID, some Component>, at index: Int) -> _Node {
    let key = each.makeKey(each.ids[index], model)
    return site.inside(self, element: index).mount(each.children[index], identifiedBy: key)
  }

  // MARK: Rearranging

  /// What takes the place of a stretch of the old members.
  private struct Replacement {
    let old: Range<Int>
    var members: [_Node] = []
    var fragment: Fragment = Fragment()
  }

  /// Brings the members and the document into the order of `each`. The members learn their new
  /// indices as they are updated.
  private func rearrange(by changes: Changes<Int>, into each: Each<Model, ID, some Component>) {
    for index in changes.deleted { members[index].unmount(from: tree) }
    let origins = changes.origins(newCount: each.ids.count)
    // Each hunk shifts all the members after it, so there must not be many.
    let hunks = changes.hunks(joiningWithin: max(32, members.count / 64))

    // Every hunk is read before any is replaced, and the last is replaced first, so that the old
    // offsets hold throughout.
    var replacements: [Replacement] = []
    for hunk in hunks { replacements.append(replacement(for: hunk, origins: origins, from: each)) }
    var sizes = extents.amounts
    for replacement in replacements.reversed() {
      replace(stretch(of: replacement.old), with: replacement.fragment)
      members.replaceSubrange(replacement.old, with: replacement.members)
      sizes.replaceSubrange(replacement.old, with: replacement.members.map { $0.extent })
    }
    extents = PrefixSums(sizes)
  }

  private func replacement(
    for hunk: Hunk, origins: [Int?], from each: Each<Model, ID, some Component>
  )
    -> Replacement
  {
    let start = isInDocument ? position : nil
    var replacement = Replacement(old: hunk.old)
    for index in hunk.new {
      let member =
        if let origin = origins[index] { members[origin] } else { mount(each, at: index) }
      replacement.members.append(member)
      // A section that survives is copied from the document, so that its rows stay shared.
      if let origin = origins[index], member.extent != .oneRun, let start {
        let stretch = stretch(of: origin..<origin + 1).shifted(by: start)
        tree.document.copy(stretch, into: &replacement.fragment)
      } else {
        member.write(to: &replacement.fragment)
      }
    }
    return replacement
  }

  private func stretch(of range: Range<Int>) -> Stretch {
    Stretch(start: offset(ofChild: range.lowerBound), end: offset(ofChild: range.upperBound))
  }

  override func forEachChild(_ body: (_Node) -> Void) {
    for member in members { body(member) }
  }

  override func write(to fragment: inout Fragment) {
    if extent.boundaries == 0 { fragment.reserve(Int(extent.runs)) }
    for member in members { member.write(to: &fragment) }
  }

  override func rowStates(forChild index: Int) -> [RowState] { states.byIndex[index] ?? [] }

  override var collectionModel: ObjectIdentifier? { model }

  override var isInElementWithCollection: Bool { tree.hasCollection(childType) }

  override func addModels(to models: inout SectionModels) {
    models.add(model)
    models.add(declaredBy: childType)
  }

  override func offset(ofChild index: Int) -> Extent { extents.sum(before: index) }

  override func childResized(at index: Int, by change: Extent) { extents.add(change, at: index) }
}
