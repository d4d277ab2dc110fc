/// A mounted user component, whatever its type: the unit that renders again.
class Instance: _Node {
  private(set) final var renderCount: Int32 = 0
  final var isDirty: Bool = false
  final var isRendering: Bool = false
  final var child: _Node?
  /// Made on first use, since most row components have no hooks.
  final var hooks: HookTable?

  /// Nil once unmounted.
  var mountedTree: MountedTree? { nil }
  var componentType: any Any.Type { Never.self }
  final var name: String { "\(componentType)" }
  var properties: String { "" }

  func renderAgain() {}

  final func invalidate() {
    guard let tree = mountedTree else { return }
    tree.noteChange()
    guard !isDirty else { return }
    isDirty = true
    tree.dirty.append(self)
  }

  final func beginRender() {
    renderCount &+= 1
    (isDirty, isRendering) = (false, true)
    hooks?.beginRender()
  }

  final func endRender() {
    isRendering = false
    hooks?.endRender()
  }

  override var children: [_Node] { child.map { [$0] } ?? [] }

  override func unmount(from tree: MountedTree) {
    child.take()?.unmount(from: tree)
    (parent, isDirty) = (nil, false)
    hooks.take()?.end()
  }
}

final class ComponentNode<Base: Component>: Instance {
  private var component: Base
  private let traits: ComponentTraits<Base>

  init(_ component: Base, at site: _Site) {
    self.component = component
    traits = site.tree.traits(of: Base.self)
    super.init(at: site)
    guard traits.admits(depth: site.depth) else { return }
    let child = render()._mount(at: site.inside(self))
    self.child = child
    extent = child.extent
  }

  func update(to new: Base) {
    guard isDirty || !traits.comparer.isEqual(component, new) else { return }
    component = new
    renderAgain()
  }

  override func renderAgain() {
    if let child { render()._update(child) }
  }

  private func render() -> Base.Rendered {
    beginRender()
    defer { endRender() }
    return tracking(traits) { component.render(Hooks(instance: self)) }
  }

  override var tree: MountedTree { traits.tree }
  override var mountedTree: MountedTree? { parent == nil ? nil : traits.tree }
  override var componentType: any Any.Type { Base.self }
  override var properties: String { "\(component)" }
}

/// What one tree knows about one type of component.
@MainActor
final class ComponentTraits<Base> {
  let tree: MountedTree
  let comparer: Comparer<Base> = .make()
  /// Whether a render of this type has read an observable model.
  var observes: Bool = false
  /// The pass in which this type reached the depth limit.
  private var overflowPass: Int = -1

  init(tree: MountedTree) {
    self.tree = tree
  }

  /// Once a type overflows, it is refused for the rest of the pass, or one that nests itself
  /// twice would take exponential time to reach the limit everywhere.
  func admits(depth: Int) -> Bool {
    guard depth > MountedTree.depthLimit else { return overflowPass != tree.pass }
    overflowPass = tree.pass
    tree.reportTooDeep("\(Base.self)")
    return false
  }
}
