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

  override init(at site: _Site) {
    self.site = site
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
  private var entry: Int = 0

  init(_ row: Row, at site: _Site) {
    record = RowRecord(id: site.rowID, row: row)
    super.init(at: site)
    extent.rows = 1
    site.tree.fragment.append(record)
    if site.key != nil { entry = site.tree.census.add(record.id, in: site.section.scope.name) }
    if row.options != nil { reportBadSizes(to: site.tree.log) }
  }

  func update(to row: Row) {
    let updated = record.updated(to: row)
    guard updated !== record else { return }
    record = updated
    tree.document.setRow(at: position, to: record)
    reportBadSizes(to: tree.log)
  }

  private func reportBadSizes(to log: DiagnosticLog) {
    if let check = record.row.options?.value.check {
      log.add(Diagnostic(check, in: "Row \(record.id)"))
    }
  }

  override func unmount(from tree: MountedTree) {
    if entry != 0 { tree.census.remove(entry) }
    parent = nil
  }
}
