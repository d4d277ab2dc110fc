/// Builds the rows of a bar or an overlay, with `if`, `else` and `switch`. For loops, use ``Each``.
@MainActor @resultBuilder
public struct FixedRowsBuilder: _ComponentBuilding {
  /// One component is itself.
  public static func buildBlock<Only: Component>(_ only: Only) -> Only {
    ComponentBuilder.buildBlock(only)
  }

  /// Any number of components, in order.
  public static func buildBlock<each Child: Component>(_ children: repeat each Child)
    -> _Group<repeat each Child>
  {
    _Group(endingBlockOf: repeat each children)
  }

  /// What belongs in the list gets a clear error.
  public static func buildExpression(
    _ part: @autoclosure () -> some _ListPart, line: Int = #line, column: Int = #column
  ) -> _Misplaced { _Misplaced() }

  /// The error for that.
  @available(
    *, unavailable,
    message:
      "A bar or an overlay does not scroll, so it holds no section, lazy rows, bar or overlay. Use rows and Each there."
  )
  public static func buildBlock(_ parts: Any...) -> _Statement { _Statement() }
}
