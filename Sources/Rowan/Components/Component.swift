/// A description of some sections and rows, which may hold state.
///
/// ```swift
/// struct Counter: Component {
///   func render(_ hooks: Hooks) -> some Component {
///     let count = hooks.state(0)
///     PushButton("Pressed \(count.value) times") { count.value += 1 }
///   }
/// }
/// ```
///
/// A component renders when it is mounted, when its state changes, and when its parent renders,
/// unless it is `Equatable` and equal to what it was. Components belong to the main actor, so one
/// that holds a value that is not `Sendable` declares that conformance as `@MainActor Equatable`.
@preconcurrency @MainActor
public protocol Component {
  /// What the component renders.
  associatedtype Rendered: Component

  /// Describes the component's sections and rows for its present properties and state.
  ///
  /// A breach of the main actor's isolation is an error in here, and in the handlers of Rowan's own types, which say
  /// `@MainActor` for that reason. In a plain function that makes a component with no handler, it is a warning.
  @MainActor @ComponentBuilder func render(_ hooks: Hooks) -> Rendered

  /// Not public API.
  func _mount(at site: _Site) -> _Node
  /// Not public API.
  func _update(_ node: _Node)
  /// Not public API.
  static var _rendersNothing: Bool { get }
}

extension Component {
  /// Not public API.
  public static var _rendersNothing: Bool { false }

  /// Not public API.
  @inlinable
  public func _mount(at site: _Site) -> _Node { ComponentNode(self, at: site) }

  /// Not public API.
  public func _update(_ node: _Node) { (node as! ComponentNode<Self>).update(to: self) }

  /// Gives this component's rows an id, and starts its state afresh whenever that id changes.
  public func id(_ id: some Hashable) -> some Component { Identified(id: id, content: self) }

  /// Passes a value down to the components inside, which read it by its type, its superclass or a protocol.
  ///
  /// When an `Equatable` value changes, only its readers render again.
  public func environment<Value>(_ value: Value) -> some Component {
    EnvironmentWriter(value: value, content: self)
  }
}

private struct Identified<ID: Hashable, Wrapped: Component>: Component, ComponentContainer {
  let id: ID
  let content: Wrapped

  static var childTypes: [any Component.Type] { [Wrapped.self] }

  func render(_ hooks: Hooks) -> Self { self }

  func _mount(at site: _Site) -> _Node {
    SwitchNode(tag: id, at: site) { mountContent(at: $0) }
  }

  func _update(_ node: _Node) {
    (node as! SwitchNode<ID>).update(
      tag: id, update: { content._update($0) }, mount: { mountContent(at: $0) })
  }

  private func mountContent(at site: _Site) -> _Node {
    site.mount(content, identifiedBy: TypedKey(id))
  }
}

private struct EnvironmentWriter<Value, Wrapped: Component>: Component, ComponentContainer {
  let value: Value
  let content: Wrapped

  static var childTypes: [any Component.Type] { [Wrapped.self] }

  func render(_ hooks: Hooks) -> Self { self }

  func _mount(at site: _Site) -> _Node { EnvironmentNode(value, content: content, at: site) }

  func _update(_ node: _Node) { (node as! EnvironmentNode<Value>).update(value, content: content) }
}
