/// A user's component and what it last rendered.
@usableFromInline
final class ComponentNode<Base: Component>: Instance {
  private var component: Base
  private let traits: ComponentTraits<Base>

  @usableFromInline
  init(_ component: Base, at site: _Site) {
    self.component = component
    traits = site.tree.traits(of: Base.self)
    super.init(at: site)
    let child = mountChild(at: site.inside(self))
    self.child = child
    extent = child.extent
  }

  func update(to new: Base) {
    guard needsRender || !traits.comparer.isEqual(component, new) else { return }
    component = new
    renderAgain()
  }

  override func renderAgain() {
    guard let child else { return }
    // Only a component that was left out has never rendered.
    if renderCount == 0, let gap = child as? LeftOutNode { return retry(replacing: gap) }
    render()._update(child)
  }

  private func mountChild(at site: _Site) -> _Node {
    if let reason = traits.recursion.refusal(atDepth: Int(depth)) {
      return LeftOutNode(self, reason: reason, at: site)
    }
    traits.recursion.enter()
    defer { traits.recursion.leave() }
    return render()._mount(at: site)
  }

  private func retry(replacing gap: LeftOutNode) {
    giveUpRendering()
    guard gap.reason == .skipped, !tree.depthGuard.isAnyTooDeep else { return }
    gap.unmount(from: tree)
    child = mountChild(at: gap.site)
    rewrite()
  }

  private func render() -> Base.Rendered {
    rendering(traits.facts) { component.render(Hooks(instance: self)) }
  }

  override var tree: MountedTree { traits.tree }
  override var componentType: (any Any.Type)? { Base.self }
  override var properties: String { "\(component)" }
}

/// What one tree knows about one type of component.
@MainActor
final class ComponentTraits<Base> {
  let tree: MountedTree
  let comparer: Comparer<Base> = .shared
  let facts: ObservationFacts = .of(Base.self)
  var recursion: DepthGuard.Recursion = DepthGuard.Recursion()

  init(tree: MountedTree) {
    self.tree = tree
  }
}
