/// Builds one component from several, with `if`, `else` and `switch`. For loops, use ``Each``.
@MainActor @resultBuilder
public struct ComponentBuilder: _ComponentBuilding {
  /// One component is itself.
  @inlinable
  public static func buildBlock<Only: Component>(_ only: Only) -> Only {
    BuilderPosition.endBlock(of: 1)
    return only
  }

  /// Any number of components, in order.
  public static func buildBlock<each Child: Component>(_ children: repeat each Child)
    -> _Group<repeat each Child>
  {
    _Group(endingBlockOf: repeat each children)
  }
}

extension _Group {
  init(endingBlockOf children: repeat each Child) {
    var count = 0
    for _ in repeat (each Child).self { count += 1 }
    BuilderPosition.endBlock(of: count)
    self.init(children: (repeat each children))
  }
}
