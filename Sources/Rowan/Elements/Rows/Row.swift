/// Something that can stand in a section as one row: a ``Row``, a ``RowComponent``, or any ``Element``.
public protocol RowContent: Component {
  /// What a look, such as ``bold(_:)``, makes of it: a row of a row, and an element of an element.
  associatedtype Styled

  /// Not public API.
  var _row: Row { get }
  /// Not public API.
  func _styled(_ change: (inout AnyElement) -> Void) -> Styled
}

/// One row of elements, side by side.
///
/// ```swift
/// Row {
///   TextLabel(chore.title).grow()
///   PushButton("Done") { finish(chore) }
/// }
/// ```
public struct Row {
  var element: AnyElement
  /// Boxed, since most rows have none.
  var options: Boxed<RowOptions>?

  /// Creates a row. A nil spacing is the renderer's own.
  @MainActor
  public init(
    spacing: Double? = nil, alignment: StackAlignment = .center,
    justify: StackDistribution = .start, wrap: StackWrap = .noWrap,
    @ElementBuilder content: () -> AnyElement
  ) {
    let stack = Stack(
      .horizontal, spacing: spacing, alignment: alignment, justify: justify, wrap: wrap,
      content: content)
    element = stack.body
  }

  @usableFromInline
  init(bare element: AnyElement) {
    self.element = element
  }

  static var blank: Row { Row(bare: AnyElement(.filler)) }

  /// The type of the native element that fills the row. Nil for rows of built-in elements.
  var cellKind: ObjectIdentifier? {
    if case .native(let box) = element.content {
      ObjectIdentifier(type(of: box.value.element))
    } else {
      nil
    }
  }

  /// The user's element, if the row is nothing but that.
  var soleComposition: Composition? {
    guard options == nil, element.modifiers.isEmpty,
      case .composed(let composition) = element.content
    else { return nil }
    return composition
  }

  /// This row as a header or a footer.
  @MainActor var asHeading: Row {
    guard options?.value.look.background != nil else { return self }
    return withOptions { $0.look.backdrop = $0.look.background.take() }
  }

  /// False if `disabled` is on the whole row, and not only on an element inside it.
  var isEnabled: Bool { !element.modifiers.contains(.disabled) }

  var look: RowOptions.Look { options?.value.look ?? RowOptions.Look() }
}

@MainActor
extension Row: RowContent {
  /// Not public API.
  public var _row: Row { self }

  /// Not public API.
  public func _styled(_ change: (inout AnyElement) -> Void) -> Row {
    var row = self
    change(&row.element)
    return row
  }

  /// Whether a view would show the two rows alike. Handlers do not count.
  func looksLike(_ other: Row) -> Bool {
    element.looksLike(other.element) && (options === other.options || look == other.look)
  }
}
