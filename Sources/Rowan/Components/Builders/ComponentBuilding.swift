/// Not public API.
///
/// What all the builders of components have in common: statements, and `if`, `else` and `switch`.
@MainActor
public protocol _ComponentBuilding {}

extension _ComponentBuilding {
  /// A component. It is made here, so that the hooks that it calls know their statement.
  @inlinable
  public static func buildExpression<Child: Component>(
    _ component: @autoclosure () -> Child, line: Int = #line, column: Int = #column
  ) -> Child {
    BuilderPosition.startStatement(line: line, column: column)
    return component()
  }

  /// A call that returns nothing, such as a hook's. It renders no rows.
  @_disfavoredOverload
  public static func buildExpression(_ statement: Void, line: Int = #line, column: Int = #column)
    -> _Statement
  {
    BuilderPosition.startStatement(line: line, column: column)
    return _Statement()
  }

  /// Gives anything else a clear error.
  @available(*, unavailable, message: "This is not a Component. For text, use TextLabel.")
  @_disfavoredOverload
  public static func buildExpression(_ value: Any, line: Int = #line, column: Int = #column)
    -> _Statement
  { _Statement() }

  /// An `if` without an `else`.
  public static func buildOptional<Wrapped: Component>(_ component: Wrapped?) -> Wrapped? {
    BuilderPosition.endStatement(ofBlocks: component == nil ? 0 : 1)
    return component
  }

  /// The first branch of an `if` or a `switch`.
  public static func buildEither<First, Second>(first: First) -> _Either<First, Second> {
    BuilderPosition.endStatement(ofBlocks: 1)
    return _Either(branch: .first(first))
  }

  /// The second branch of an `if` or a `switch`.
  public static func buildEither<First, Second>(second: Second) -> _Either<First, Second> {
    BuilderPosition.endStatement(ofBlocks: 1)
    return _Either(branch: .second(second))
  }

  /// A `for` loop would give its rows no ids.
  @available(*, unavailable, message: "Use Each(data) { ... }, which gives each row an id.")
  public static func buildArray(_ components: [some Component]) -> _Statement { _Statement() }

  /// The body of an `if #available`.
  public static func buildLimitedAvailability(_ component: some Component) -> AnyComponent {
    AnyComponent(component)
  }

  /// All that was built.
  @inlinable
  public static func buildFinalResult<Whole: Component>(_ component: Whole) -> Whole {
    BuilderPosition.endBuilder()
    return component
  }
}
