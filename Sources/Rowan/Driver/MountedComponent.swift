/// A mounted component and those below it, for debugging.
public struct MountedComponent: Hashable, Sendable, CustomStringConvertible {
  /// The component's type.
  public let name: String
  /// The component's value as Swift prints it, cut short if it is long.
  public let properties: String
  /// The values of its state and its programs, cut short if they are long.
  public let state: [String]
  /// How many times it has rendered.
  public let renderCount: Int
  /// The components that it renders.
  public let children: [MountedComponent]

  /// The tree as text, one component a line.
  ///
  /// - Complexity: O(*n*).
  public var description: String { lines(indent: "").joined(separator: "\n") }

  private func lines(indent: String) -> [String] {
    let held = state.isEmpty ? "" : " state: [\(state.joined(separator: ", "))]"
    return ["\(indent)\(properties)\(held) renders: \(renderCount)"]
      + children.flatMap { $0.lines(indent: indent + "  ") }
  }

  /// The same tree with no value in it.
  package var withoutValues: MountedComponent {
    MountedComponent(
      name: name, properties: name, state: state.map { _ in "•••" }, renderCount: renderCount,
      children: children.map(\.withoutValues))
  }

  @MainActor
  fileprivate static func all(in node: _Node) -> [MountedComponent] {
    var children: [MountedComponent] = []
    node.forEachChild { children += all(in: $0) }
    guard let instance = node as? Instance else { return children }
    if instance is LazyRowNode && !(instance.hooks?.holdsState ?? false) { return children }
    func brief(_ text: String) -> String {
      CellText.visible(text.prefix(200)) + (text.dropFirst(200).isEmpty ? "" : "…")
    }
    return [
      MountedComponent(
        name: instance.name, properties: brief(instance.properties),
        state: instance.hooks?.all.compactMap(\.dumpedValue).map(brief) ?? [],
        renderCount: Int(instance.renderCount),
        children: children)
    ]
  }
}

extension ListDriver {
  /// The mounted components, outermost first, with their properties, state and render counts.
  /// Of lazy rows, it has those that are built.
  ///
  /// Once the list has had a secure field, it leaves out the properties, and each state is `•••`.
  ///
  /// - Complexity: O(*n*).
  public func dump() -> [MountedComponent] {
    let components = tree.root.map { MountedComponent.all(in: $0) } ?? []
    return hasHadSecureField ? components.map(\.withoutValues) : components
  }

  /// - Complexity: O(*n*), since a field may be in a body that nothing has read yet.
  package var hasHadSecureField: Bool {
    snapshot.forEachBuiltRecord { _ = $0.expansion(input: [:]) }
    return tree.hasHadSecureField
  }
}
