/// Builds the one row of a lazy closure, with `if`, `else` and `switch`, and any calls of hooks.
@MainActor @resultBuilder
public struct LazyRowBuilder: _ComponentBuilding {
  /// No statement.
  public static func buildBlock() -> _Statement {
    BuilderPosition.endBlock(of: 0)
    return _Statement()
  }

  /// The first statement.
  @inlinable
  public static func buildPartialBlock<First: Component>(first: First) -> First {
    BuilderPosition.endBlock(of: 1)
    return first
  }

  /// The row, after calls of hooks.
  public static func buildPartialBlock<Only: Component>(accumulated: some _Rowless, next: Only)
    -> Only
  {
    BuilderPosition.endBlock(of: 2)
    return next
  }

  /// A call of a hook, after the row.
  @_disfavoredOverload
  public static func buildPartialBlock<Only: Component>(accumulated: Only, next: some _Rowless)
    -> Only
  {
    BuilderPosition.endBlock(of: 2)
    return accumulated
  }

  /// A second row gets a clear error.
  @available(
    *, unavailable,
    message:
      "A lazy closure makes exactly one row, and this has two. Put their elements in one Row { ... }, choose between them with if and else, or use Each."
  )
  public static func buildPartialBlock(accumulated: some Component, next: some Component)
    -> _Statement
  { _Statement() }

  /// So does what is not a row.
  public static func buildExpression(
    _ part: @autoclosure () -> some _ListPart, line: Int = #line, column: Int = #column
  ) -> _Misplaced { _Misplaced() }

  /// The error for that.
  @available(
    *, unavailable,
    message:
      "A lazy closure makes exactly one row, and no section, lazy rows, bar or overlay. For sections, use LazySections or Each. Put a bar or an overlay outside."
  )
  public static func buildPartialBlock(first: _Misplaced) -> _Statement { _Statement() }

  /// The same after another statement.
  @available(
    *, unavailable,
    message:
      "A lazy closure makes exactly one row, and no section, lazy rows, bar or overlay. For sections, use LazySections or Each. Put a bar or an overlay outside."
  )
  public static func buildPartialBlock(accumulated: some Component, next: _Misplaced) -> _Statement
  { _Statement() }
}
