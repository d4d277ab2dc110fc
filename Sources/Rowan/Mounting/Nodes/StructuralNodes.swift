/// A fixed number of children.
final class GroupNode: _Node {
  private(set) var members: [_Node] = []

  func append(_ member: _Node) {
    members.append(member)
    extent += member.extent
  }

  override func forEachChild(_ body: (_Node) -> Void) {
    for member in members { body(member) }
  }

  override func offset(ofChild index: Int) -> Extent {
    var offset = Extent.zero
    for member in members[..<index] { offset += member.extent }
    return offset
  }
}

/// A child that lasts as long as a tag stays the same: a branch, an id or a type.
final class SwitchNode<Tag: Equatable>: SitedNode {
  private(set) var tag: Tag
  private var child: _Node?

  init(tag: Tag, at site: _Site, mount: (_Site) -> _Node?) {
    self.tag = tag
    super.init(at: site)
    child = mount(site.inside(self))
    extent = child?.extent ?? .zero
  }

  func update(tag new: Tag, update: (_Node) -> Void, mount: (_Site) -> _Node?) {
    guard new != tag else {
      if let child { update(child) }
      return
    }
    tag = new
    let old = child.take()
    old?.unmount(from: tree)
    child = mount(site.inside(self))
    rewrite()
  }

  override func forEachChild(_ body: (_Node) -> Void) {
    if let child { body(child) }
  }
}
