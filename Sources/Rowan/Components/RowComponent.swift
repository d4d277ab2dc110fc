/// A component that is exactly one row. So it takes a row's modifiers, and can be a header or a footer.
///
/// ```swift
/// struct Counter: RowComponent {
///   func render(_ hooks: Hooks) -> Row {
///     let count = hooks.state(0)
///     return Row { PushButton("Pressed \(count.value) times") { count.value += 1 } }
///   }
/// }
/// ```
///
/// `Counter().onSelect { open() }` is as if the modifier came last in `render`: it adds to the row's own, and wins
/// where both set one thing. One that is `Equatable` and equal takes new modifiers without rendering again.
public protocol RowComponent: RowContent where Rendered == Row, Styled == Row {}

extension RowComponent {
  /// Not public API.
  public var _row: Row {
    var row = Row.blank
    row.options = Boxed(RowOptions(pending: PendingRow(component: self)))
    return row
  }

  /// Not public API.
  public func _styled(_ change: (inout AnyElement) -> Void) -> Row { _row._styled(change) }
}

/// A component that stands as a row, and the row modifiers that wait for it to render.
struct PendingRow {
  let component: any RowComponent
  var changes: [(inout RowOptions) -> Void] = []
}

extension Row {
  /// What this row's component has rendered, with the modifiers that were put on that component.
  @MainActor
  func modifying(_ own: Row) -> Row {
    var row = own
    if !element.modifiers.isEmpty {
      // Of two handlers, the first would count, and any two are equal.
      row.element.modifiers =
        own.element.modifiers.filter { !element.modifiers.contains($0) } + element.modifiers
    }
    guard let changes = options?.value.pending?.changes, !changes.isEmpty else { return row }
    return row.withOptions { options in for change in changes { change(&options) } }
  }
}
