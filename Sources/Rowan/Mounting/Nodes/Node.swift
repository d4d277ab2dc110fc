import RowanStorage

/// Not public API.
///
/// A mounted component. It knows how much of the document it fills, and so can find its place
/// there and edit that alone.
///
/// Mounting only builds nodes. Whoever asked for them then has them write a ``Fragment``, and puts
/// that into the document. Between updates, a node's extent is that of what it would write, and
/// each child knows its parent and its index there.
@MainActor
public class _Node {
  /// Cleared on unmounting, which breaks the cycle.
  final var parent: _Node?
  /// The node's position among its parent's children.
  final var index: Int32
  final let depth: Int16
  final var extent: Extent = .zero

  init(at site: _Site) {
    parent = site.parent
    index = Int32(site.index)
    depth = Int16(site.depth)
  }

  /// For a node that gives no row an id, and so needs no site.
  init(under parent: _Node, index: Int) {
    self.parent = parent
    self.index = Int32(index)
    depth = parent.depth + 1
  }

  // MARK: For subclasses to override

  func forEachChild(_ body: (_Node) -> Void) {}

  /// Appends all that this node fills.
  func write(to fragment: inout Fragment) {
    forEachChild { $0.write(to: &fragment) }
  }

  /// How much of this node comes before a child.
  func offset(ofChild index: Int) -> Extent { .zero }

  func childResized(at index: Int, by change: Extent) {}

  func unmount(from tree: MountedTree) {
    forEachChild { $0.unmount(from: tree) }
    parent = nil
  }

  /// Tells the sections at the top of this subtree that the layout around them has changed.
  func enclosingLayoutChanged() {
    forEachChild { $0.enclosingLayoutChanged() }
  }

  /// Whether a hook in this subtree keeps state.
  var holdsState: Bool {
    var holdsState = false
    forEachChild { holdsState = holdsState || $0.holdsState }
    return holdsState
  }

  /// Drops all but state, in a lazy row that is far away. The next update of this node wakes it.
  func sleep() {
    forEachChild { $0.sleep() }
  }

  /// Builds again the lazy sections and rows on the way down to a child, where they are asleep.
  func wake(child: _Node) { parent?.wake(child: self) }

  /// The lazy row that this node is part of.
  var lazyRow: LazyRowNode? { parent?.lazyRow }

  /// False inside a lazy row, a bar or an overlay.
  var isInDocument: Bool { parent?.isInDocument ?? true }

  /// Tells the nearest lazy row or section that something below has changed what it fills. Returns false
  /// if there is none, and so the document must be edited.
  func noteEditBelow() -> Bool { parent?.noteEditBelow() ?? false }

  /// The row states of what makes a child's rows, as far up as the nearest element of a collection, or section.
  func rowStates(forChild index: Int) -> [RowState] {
    parent?.rowStates(forChild: Int(self.index)) ?? []
  }

  /// The type of the elements of the nearest collection around this node, within its section.
  var collectionModel: ObjectIdentifier? { parent?.collectionModel }

  /// Whether the components of the nearest `Each` around this node have collections themselves.
  var isInElementWithCollection: Bool { parent?.isInElementWithCollection ?? false }

  /// Adds the types of the elements of the collections here, but not of those in nested sections.
  func addModels(to models: inout SectionModels) {
    forEachChild { $0.addModels(to: &models) }
  }

  /// The tree, from the nearest node that keeps it.
  var tree: MountedTree { parent!.tree }

  /// The values that the environment has here now, innermost first.
  var environment: [EnvironmentValue] { parent?.environment ?? [] }

  /// The layout of the section that this node's children are in.
  var container: Container { parent?.container ?? tree.rootContainer }

  /// This node or the nearest above it that is of a type.
  final func nearest<Node: _Node>(_ type: Node.Type) -> Node? {
    self as? Node ?? parent?.nearest(type)
  }

  final func noteSecureField() { tree.hasHadSecureField = true }

  /// Does `work` in the next update, unless a render there removes this node first.
  final func afterRenders(reporting fault: Diagnostic?, _ work: @escaping Scheduler.Work) {
    guard parent != nil else { return }
    tree.log.add(fault)
    tree.scheduler.addFollowUp { [self] in if parent != nil { work() } }
    tree.scheduler.noteChange()
  }

  // MARK: Editing the document

  /// How much of the document comes before this node.
  final var position: Extent {
    guard let parent else { return .zero }
    return parent.position + parent.offset(ofChild: Int(index))
  }

  /// Changes the document, given this node's position. What is inside a lazy row or section is not in the
  /// document, so there that is told instead.
  final func editDocument(_ change: (inout Document, Extent) -> Void) {
    guard parent?.noteEditBelow() != true else { return }
    tree.edit { [position] in change(&$0, position) }
  }

  /// Replaces a stretch of what this node fills, counted from its own start.
  final func replace(_ stretch: Stretch, with fragment: Fragment) {
    editDocument { $0.replace(stretch.shifted(by: $1), with: fragment) }
    resize(by: fragment.extent - stretch.extent)
  }

  /// Replaces all that this node filled with what it fills now.
  final func rewrite() { replace(Stretch(start: .zero, end: extent), with: Fragment(self)) }

  func resize(by change: Extent) {
    extent += change
    parent?.childResized(at: Int(index), by: change)
    parent?.resize(by: change)
  }

  /// - Complexity: O(*n*) for each level.
  func checkInvariants() throws {
    var children: [_Node] = []
    forEachChild { if !($0 is RowInstance) { children.append($0) } }
    var end = offset(ofChild: 0)
    for (index, child) in children.enumerated() {
      try BrokenInvariant.check(
        child.parent === self && child.index == index && offset(ofChild: index) == end,
        "a node knows its parent and its place there")
      end += child.extent
      try child.checkInvariants()
    }
    // A section has a boundary at each end, and a row has no children.
    try BrokenInvariant.check(
      children.isEmpty || end + offset(ofChild: 0) == extent, "a node fills what its children do")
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
