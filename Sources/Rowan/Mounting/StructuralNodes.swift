/// A fixed number of children.
final class GroupNode: _Node {
  private(set) var members: [_Node] = []

  func append(_ member: _Node) {
    members.append(member)
    extent += member.extent
  }

  override var children: [_Node] { members }

  override func offset(ofSlot slot: Int) -> Extent {
    members[..<slot].reduce(.zero) { $0 + $1.extent }
  }
}

/// A node that mounts children after it was itself mounted, and so remembers its site.
class SitedNode: _Node {
  final let site: _Site
  /// Keeps alive the one thing that the site names and no node above holds.
  private let siteKey: Key?

  override init(at site: _Site) {
    self.site = site
    siteKey = site.key
    super.init(at: site)
  }

  override var tree: MountedTree { site.tree }
}

/// A child that lasts as long as a tag stays the same: a branch, an id or a type.
final class SwitchNode<Tag: Equatable>: SitedNode {
  private var tag: Tag
  private var child: _Node?

  init(tag: Tag, at site: _Site, mount: (_Site) -> _Node?) {
    self.tag = tag
    super.init(at: site)
    child = mount(site.inside(self))
    extent = child?.extent ?? .zero
  }

  func update(tag new: Tag, update: (_Node) -> Void, mount: (_Site) -> _Node?) {
    guard new != tag else { return child.map(update) ?? () }
    tag = new
    child.take()?.unmount(from: tree)
    replace(from: .zero, to: extent) { child = mount(site.inside(self)) }
  }

  override var children: [_Node] { child.map { [$0] } ?? [] }
}

/// One row.
final class RowNode: _Node {
  private var record: RowRecord
  /// The row's entry in the census of ids. Zero for a row with no id, which cannot repeat.
  private let entry: Int

  init(_ row: Row, at site: _Site) {
    let (tree, hasOptions, record) = (
      site.tree, row.options != nil, RowRecord(id: site.rowID, row: row)
    )
    self.record = record
    entry = site.key == nil ? 0 : tree.census.add(record.id, in: site.section.scope.name)
    super.init(at: site)
    extent.rows = 1
    tree.fragment.append(record)
    if hasOptions { noteOptions(in: tree) }
  }

  func update(to row: Row) {
    let updated = record.updated(to: row)
    if updated !== record {
      record = updated
      tree.document.setRow(at: position, to: record)
    }
    if row.options != nil { noteOptions(in: tree) }
  }

  private func noteOptions(in tree: MountedTree) {
    guard let options = record.row.options?.value else { return }
    tree.log.add(Diagnostic(options.check, in: "Row \(record.id)"))
    if options.onAppear != nil { tree.scrolling.usesOnAppear = true }
  }

  override func unmount(from tree: MountedTree) {
    if entry != 0 && !tree.isEnding { tree.census.remove(entry) }
    parent = nil
  }
}
