/// A plain value inside a row. On its own in a section, it is a row.
///
/// ```swift
/// struct Badge: Element, Equatable {
///   let count: Int
///   var body: some Element { TextLabel("\(count)").bold().foreground(.red) }
/// }
/// ```
///
/// The body of an `Equatable` element is read only when its row is measured or shown. That of any
/// other is also read to see whether the row has changed. A body should depend on the element's
/// properties alone.
public protocol Element: RowContent {
  /// What the element is made of.
  associatedtype Body: Element

  /// The elements that this one is made of.
  @ElementBuilder var body: Body { get }

  /// Not public API.
  var _erased: AnyElement { get }
}

extension Element {
  /// Not public API.
  @inlinable public var _erased: AnyElement { AnyElement(composed: TypedComposition(self)) }

  /// Not public API.
  @inlinable public var _row: Row { Row(bare: _erased) }
}

extension Element where Body == AnyElement {
  /// Not public API.
  public var _erased: AnyElement { body }
}

/// Builds a row's elements, with `if`, `else`, `switch` and `for`.
@MainActor @resultBuilder
public struct ElementBuilder {
  /// An element.
  public static func buildExpression(_ element: some Element) -> AnyElement { element._erased }

  /// An element, if there is one.
  public static func buildExpression(_ element: (some Element)?) -> AnyElement {
    buildOptional(element?._erased)
  }

  /// A row holds only elements.
  @available(*, unavailable, message: "A row holds only elements. Use `for` to repeat them.")
  @_disfavoredOverload
  public static func buildExpression(_ component: some Component) -> AnyElement { buildArray([]) }

  /// A row modifier belongs on the whole row.
  @available(
    *, unavailable,
    message:
      "A row modifier, such as onSelect, makes a Row, and a row holds only elements. Put these in one Row { ... }, and the modifier after that."
  )
  public static func buildExpression(_ row: Row) -> AnyElement { buildArray([]) }

  /// One element is itself.
  public static func buildBlock(_ only: AnyElement) -> AnyElement { only }

  /// Any number of elements, in order.
  public static func buildBlock(_ elements: AnyElement...) -> AnyElement { buildArray(elements) }

  /// A `for` loop.
  public static func buildArray(_ elements: [AnyElement]) -> AnyElement {
    AnyElement(.group(elements))
  }

  /// An `if` without an `else`. An absent element keeps its place, so that those after it keep
  /// their views.
  public static func buildOptional(_ element: AnyElement?) -> AnyElement {
    element ?? buildArray([])
  }

  /// The first branch of an `if` or a `switch`.
  public static func buildEither(first: AnyElement) -> AnyElement { first }

  /// The second branch of an `if` or a `switch`.
  public static func buildEither(second: AnyElement) -> AnyElement { second }
}
