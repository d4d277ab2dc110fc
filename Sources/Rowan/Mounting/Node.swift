/// Not public API.
///
/// A mounted component. It knows how much of the document it fills, and so can find its place
/// there and edit that alone.
@MainActor
public class _Node {
  /// Cleared on unmounting, which breaks the cycle.
  final var parent: _Node?
  /// The node's index among its parent's children.
  final var slot: Int32
  final let depth: Int16
  final var extent: Extent = .zero

  init(at site: _Site) {
    parent = site.parent
    slot = Int32(site.slot)
    depth = Int16(site.depth)
  }

  var children: [_Node] { [] }

  /// How much of this node comes before its child at `slot`.
  func offset(ofSlot slot: Int) -> Extent { .zero }

  func childResized(atSlot slot: Int, by change: Extent) {}

  func unmount(from tree: MountedTree) {
    for child in children { child.unmount(from: tree) }
    parent = nil
  }

  /// Tells the sections at the top of this subtree that the layout around them has changed.
  func enclosingLayoutChanged() {
    for child in children { child.enclosingLayoutChanged() }
  }

  /// The tree, from the nearest node that keeps it.
  var tree: MountedTree { parent!.tree }

  /// How much of the document comes before this node.
  final var position: Extent {
    var (node, total) = (self, Extent.zero)
    while let parent = node.parent {
      total += parent.offset(ofSlot: Int(node.slot))
      node = parent
    }
    return total
  }

  /// Replaces a part of what this node fills with what `mount` produces.
  final func replace(from start: Extent, to end: Extent, mount: () -> Void) {
    let (tree, origin) = (tree, position)
    mount()
    let fragment = tree.takeFragment()
    tree.document.replace(from: origin + start, to: origin + end, with: fragment)
    let change = fragment.extent - (end - start)
    for node in sequence(first: self, next: \.parent) {
      node.extent += change
      node.parent?.childResized(atSlot: Int(node.slot), by: change)
    }
  }
}

/// Not public API.
///
/// Where a component is being mounted, and what its rows take their ids from.
///
/// A site is copied at every level of every row, and counting its references was a fifth of the
/// time of a mount. So it does not count them: all that it names is held by the nodes above it,
/// or by the call that made it, and only a mounted node may keep one.
@MainActor
public struct _Site {
  unowned(unsafe) let tree: MountedTree
  unowned(unsafe) var parent: _Node?
  var slot: Int = 0
  var depth: Int = 0
  unowned(unsafe) var section: SectionHandle
  /// The id of the nearest `Each` element or `.id`.
  unowned(unsafe) var key: Key?
  var place: Place = Place()

  var rowID: RowID { RowID(key: key ?? section.scope.name, place: place.code) }

  func inside(_ node: _Node, slot: Int = 0, place: Place? = nil) -> _Site {
    var site = self
    (site.parent, site.slot, site.depth) = (node, slot, depth + 1)
    if let place { site.place = place }
    return site
  }

  func mount(_ component: some Component, identifiedBy key: Key) -> _Node {
    var site = self
    (site.key, site.place) = (key, Place())
    defer { keepAlive(key) }
    return component._mount(at: site)
  }

  /// Under an id, the branches of an `if` are one row with other content. Without one, they are
  /// different places in the code.
  func branch(_ index: Int) -> _Site {
    var site = self
    if key == nil { site.place = place.child(index) }
    return site
  }
}

private func keepAlive(_ key: Key) { withExtendedLifetime(key) {} }

/// A mounted section's present scope, which is replaced when its layout changes.
final class SectionHandle {
  var scope: SectionScope

  init(_ scope: SectionScope) {
    self.scope = scope
  }
}
