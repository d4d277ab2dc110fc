/// Not public API.
public struct _Statement: Component {
  /// Not public API.
  public func render(_ hooks: Hooks) -> Self { self }

  /// Not public API.
  public static var _rendersNothing: Bool { true }

  /// Not public API.
  public func _mount(at site: _Site) -> _Node { _Node(at: site) }

  /// Not public API.
  public func _update(_ node: _Node) {}
}

/// Not public API.
public struct _Group<each Child: Component>: Component {
  let children: (repeat each Child)

  /// Not public API.
  public func render(_ hooks: Hooks) -> Self { self }

  /// Not public API.
  public static var _rendersNothing: Bool {
    for type in repeat (each Child).self {
      guard type._rendersNothing else { return false }
    }
    return true
  }

  /// Not public API.
  public func _mount(at site: _Site) -> _Node {
    let node = GroupNode(at: site)
    // A statement such as a hook's takes no place, so that it changes no row's id.
    var places = 0
    for child in repeat each children {
      let place = site.place.child(places)
      node.append(child._mount(at: site.inside(node, index: node.members.count, place: place)))
      if !type(of: child)._rendersNothing { places += 1 }
    }
    return node
  }

  /// Not public API.
  public func _update(_ node: _Node) {
    var members = (node as! GroupNode).members[...]
    for child in repeat each children { child._update(members.removeFirst()) }
  }
}

/// Not public API.
public struct _Either<First: Component, Second: Component>: Component {
  enum Branch {
    case first(First)
    case second(Second)
  }

  let branch: Branch

  private var index: Int { if case .first = branch { 0 } else { 1 } }

  /// Not public API.
  public func render(_ hooks: Hooks) -> Self { self }

  /// Not public API.
  public static var _rendersNothing: Bool { First._rendersNothing && Second._rendersNothing }

  /// Not public API.
  public func _mount(at site: _Site) -> _Node { SwitchNode(tag: index, at: site) { mount(at: $0) } }

  /// Not public API.
  public func _update(_ node: _Node) {
    (node as! SwitchNode<Int>).update(tag: index, update: { update($0) }, mount: { mount(at: $0) })
  }

  private func mount(at site: _Site) -> _Node {
    switch branch {
    case .first(let first): first._mount(at: site.branch(0))
    case .second(let second): second._mount(at: site.branch(1))
    }
  }

  private func update(_ child: _Node) {
    switch branch {
    case .first(let first): first._update(child)
    case .second(let second): second._update(child)
    }
  }
}

extension Optional: Component where Wrapped: Component {
  /// An optional component renders what it holds, if anything.
  public func render(_ hooks: Hooks) -> Self { self }

  /// Not public API.
  public static var _rendersNothing: Bool { Wrapped._rendersNothing }

  /// Not public API.
  public func _mount(at site: _Site) -> _Node {
    SwitchNode(tag: self != nil, at: site) { self?._mount(at: $0) }
  }

  /// Not public API.
  public func _update(_ node: _Node) {
    (node as! SwitchNode<Bool>).update(
      tag: self != nil, update: { self?._update($0) }, mount: { self?._mount(at: $0) })
  }
}

extension _Group: ComponentContainer {
  static var childTypes: [any Component.Type] {
    var types: [any Component.Type] = []
    for type in repeat (each Child).self { types.append(type) }
    return types
  }
}

extension _Either: ComponentContainer {
  static var childTypes: [any Component.Type] { [First.self, Second.self] }
}

extension Optional: ComponentContainer where Wrapped: Component {
  static var childTypes: [any Component.Type] { [Wrapped.self] }
}
