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
/// other is also read to see whether the row has changed. A body may read an observable model, and
/// the row is then updated when that changes.
public protocol Element: RowContent where Styled == AnyElement {
  /// What the element is made of.
  associatedtype Body: Element

  /// The elements that this one is made of.
  @MainActor @ElementBuilder var body: Body { get }

  /// Not public API.
  var _erased: AnyElement { get }
}

extension Element {
  /// Not public API.
  @inlinable public var _erased: AnyElement { AnyElement(composed: TypedComposition(self)) }

  /// Not public API.
  @inlinable public var _row: Row { Row(bare: _erased) }

  /// Not public API.
  public func _styled(_ change: (inout AnyElement) -> Void) -> AnyElement {
    var element = _erased
    change(&element)
    return element
  }
}

/// Not public API.
///
/// One of Rowan's own elements, whose body runs none of the user's code.
public protocol _PrimitiveElement: Element where Body == AnyElement {}

extension _PrimitiveElement {
  /// Not public API.
  public var _erased: AnyElement { body }
}
