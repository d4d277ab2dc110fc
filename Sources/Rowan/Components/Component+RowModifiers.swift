/// These exist only to give a clear error. Each has the very parameters of the real one, or Swift 6.0 would prefer it.
@available(
  *, unavailable,
  message:
    "This is a row modifier, and a component may yield any number of rows. Make the type a RowComponent, or put it on the Row inside its render. If it follows .id or .environment, put it before that. For a section, put it on the header."
)
extension Component {
  /// Not for a component.
  @_disfavoredOverload
  public func onSelect(_ handler: @escaping @MainActor () -> Void) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func onAppear(showing share: Double = 0, _ handler: @escaping @MainActor () -> Void) -> Row
  { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func onDisappear(_ handler: @escaping @MainActor () -> Void) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func onFocusChange(_ handler: @escaping @MainActor (Bool) -> Void) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func action(
    _ title: String, edge: RowAction.Edge = .trailing, symbol: String? = nil, tint: Tint? = nil,
    isDestructive: Bool = false, allowsFullSwipe: Bool = true,
    _ handler: @escaping @MainActor () -> Void
  ) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func transition(_ transition: RowTransition) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func onDropInto<Model: Identifiable>(
    of model: Model.Type, accepts: @escaping @MainActor (Model.ID) -> Bool = { _ in true },
    _ handler: @escaping @MainActor (Model.ID) -> Void
  ) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func scrollAnchor(_ isAnchor: Bool) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func selected(_ isSelected: Bool = true) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func accessory(_ accessory: RowAccessory?) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func reorderable(_ isReorderable: Bool = true) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func rowHeight(_ height: Double) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func rowWidth(_ width: Length) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func rowHeight(_ height: RowHeight) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func rowWidth(_ width: RowWidth) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func columnSpan(_ columns: Int) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func rowAspectRatio(_ ratio: Double) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func rowInsets(_ insets: Insets) -> Row { .blank }

  /// Not for a component.
  @_disfavoredOverload
  public func rowBackground(_ tint: Tint?, cornerRadius: Double = 0) -> Row { .blank }
}
