/// Builds a row's elements, with `if`, `else`, `switch` and `for`.
@MainActor @resultBuilder
public struct ElementBuilder {
  /// An element. It is made here, so that the hooks that it calls know their statement.
  @inlinable
  public static func buildExpression(
    _ element: @autoclosure () -> some Element, line: Int = #line, column: Int = #column
  ) -> AnyElement {
    BuilderPosition.startStatement(line: line, column: column)
    return element()._erased
  }

  /// An element, if there is one.
  public static func buildExpression(
    _ element: @autoclosure () -> (some Element)?, line: Int = #line, column: Int = #column
  ) -> AnyElement {
    BuilderPosition.startStatement(line: line, column: column)
    return element()?._erased ?? .absent
  }

  /// A row holds only elements.
  @available(
    *, unavailable,
    message:
      "A row holds only elements, and this is a component. Make your type an Element, with a body in place of render, and keep its state in the component around the row. In place of Each, use `for`."
  )
  @_disfavoredOverload
  public static func buildExpression(
    _ component: @autoclosure () -> some Component, line: Int = #line, column: Int = #column
  ) -> AnyElement { .absent }

  /// A row modifier belongs on the whole row.
  @available(
    *, unavailable,
    message:
      "A row modifier, such as onSelect, makes a Row, and a row holds only elements. Put these in one Row { ... }, and the modifier after that. If it is inside an if, move it outside."
  )
  public static func buildExpression(
    _ row: @autoclosure () -> Row, line: Int = #line, column: Int = #column
  ) -> AnyElement { .absent }

  /// One element is itself.
  public static func buildBlock(_ only: AnyElement) -> AnyElement {
    BuilderPosition.endBlock(of: 1)
    return only
  }

  /// Any number of elements, in order.
  public static func buildBlock(_ elements: AnyElement...) -> AnyElement {
    BuilderPosition.endBlock(of: elements.count)
    return AnyElement(.group(elements))
  }

  /// A `for` loop.
  public static func buildArray(_ elements: [AnyElement]) -> AnyElement {
    BuilderPosition.endStatement(ofBlocks: elements.count)
    return AnyElement(.group(elements))
  }

  /// An `if` without an `else`.
  public static func buildOptional(_ element: AnyElement?) -> AnyElement {
    BuilderPosition.endStatement(ofBlocks: element == nil ? 0 : 1)
    return element ?? .absent
  }

  /// The first branch of an `if` or a `switch`.
  public static func buildEither(first: AnyElement) -> AnyElement { buildOptional(first) }

  /// The second branch of an `if` or a `switch`.
  public static func buildEither(second: AnyElement) -> AnyElement { buildOptional(second) }

  /// All that was built.
  public static func buildFinalResult(_ element: AnyElement) -> AnyElement {
    BuilderPosition.endBuilder()
    return element
  }
}

extension AnyElement {
  /// An absent element keeps its place, so that those after it keep their views.
  fileprivate static var absent: AnyElement { AnyElement(.group([])) }
}
