/// A component for each element of a collection.
///
/// ```swift
/// Each(rooms) { room in
///   let isOpen = hooks.state(true)
///   PushButton(room.id) { isOpen.value.toggle() }
///   if isOpen.value { Each(room.chores) { TextLabel($0.title) } }
/// }
/// ```
///
/// An element's id is the id of its rows, and its state lasts while that id is in the collection,
/// wherever it moves. That goes for hooks that the closure calls too. Ids of different element
/// types never match.
///
/// Use an id that stays with the element. With `Each(items.indices, id: \.self)`, deleting the first
/// item deletes the last row, updates all the others, and hands each one's state to its neighbour.
public struct Each<Model, ID: Hashable, Child: Component>: Component {
  @usableFromInline let members: EachMembers<Model, ID>
  @usableFromInline var children: [Child] = []
  @usableFromInline var rowStates: ElementStates = ElementStates()
  /// These are made in inlined code, so that they are compiled for the user's type of id.
  @usableFromInline let diff: ([ID], [ID]) -> Changes<Int>
  @usableFromInline let makeKey: (ID, ObjectIdentifier) -> Key

  /// Creates a component for each identifiable element.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public init(_ data: some Collection<Model>, @ComponentBuilder content: (Model) -> Child)
  where Model: Identifiable, Model.ID == ID {
    self.init(data, id: { $0.id }, content: content)
  }

  /// Creates a component for each element, with the given id, such as `\.self`.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public init(
    _ data: some Collection<Model>, id: (Model) -> ID, @ComponentBuilder content: (Model) -> Child
  ) {
    diff = Self.differ
    makeKey = Self.keyMaker
    members = EachMembers(Array(data), id: id)
    children.reserveCapacity(members.ids.count)
    let scope = EachScope(members)
    defer { scope.leave() }
    for element in members.elements {
      scope.index = children.count
      children.append(content(element))
    }
    rowStates = scope.rowStates
  }

  @inlinable nonisolated static var differ: ([ID], [ID]) -> Changes<Int> {
    { $0 == $1 ? Changes() : Changes(from: $0, to: $1) }
  }

  @inlinable nonisolated static var keyMaker: (ID, ObjectIdentifier) -> Key {
    { TypedKey($0, model: $1, hash: $0.hashValue) }
  }

  var ids: [ID] { members.ids }

  /// Renders the elements' components in order.
  public func render(_ hooks: Hooks) -> Self { self }

  /// Not public API.
  public func _mount(at site: _Site) -> _Node { EachNode(self, at: site) }

  /// Not public API.
  public func _update(_ node: _Node) { (node as! EachNode<Model, ID>).update(to: self) }
}

extension Each: ComponentContainer {
  static var model: ObjectIdentifier? { ObjectIdentifier(Model.self) }
  static var childTypes: [any Component.Type] { [Child.self] }
}
