extension RowContent {
  /// Makes the row selectable, and calls `handler` when it is tapped or chosen.
  @MainActor public func onSelect(_ handler: @escaping @MainActor () -> Void) -> Row {
    withOptions {
      $0.onSelect = handler
      $0.look.isSelectable = true
    }
  }

  /// Calls `handler` each time that the row comes into view. Under a sticky header is not in view.
  ///
  /// `share` is how much of the row must show, from 0 to 1. For a row that is taller than the
  /// viewport, it is a share of the viewport.
  @MainActor public func onAppear(
    showing share: Double = 0, _ handler: @escaping @MainActor () -> Void
  ) -> Row {
    withOptions {
      $0.onAppear = handler
      $0.appearanceShare = $0.check.accept(share, in: 0...1, "a share to show")
    }
  }

  /// Calls `handler` once for each appearance, when that ends: too little of the row shows, it is
  /// removed, or the list is hidden or released.
  @MainActor public func onDisappear(_ handler: @escaping @MainActor () -> Void) -> Row {
    withOptions { $0.onDisappear = handler }
  }

  /// Says whether this row may stay in place on screen while the list changes around it.
  ///
  /// Give false to a spinner, and true to a row that is read although no collection yields it. A first row that
  /// has true keeps its place even at the very top of the list.
  public func scrollAnchor(_ isAnchor: Bool) -> Row {
    withOptions { $0.isScrollAnchor = isAnchor }
  }

  /// Adds a named action, such as a swipe reveals, with the name of a picture and a colour.
  ///
  /// A swipe across most of the row runs the first action of its edge, unless `allowsFullSwipe` is false.
  @MainActor public func action(
    _ title: String, edge: RowAction.Edge = .trailing, symbol: String? = nil, tint: Tint? = nil,
    isDestructive: Bool = false, allowsFullSwipe: Bool = true,
    _ handler: @escaping @MainActor () -> Void
  ) -> Row {
    let action = RowAction(
      title: title, isDestructive: isDestructive, allowsFullSwipe: allowsFullSwipe, edge: edge,
      symbol: symbol, tint: tint)
    return adding(action, handler)
  }

  /// Adds an action that is in the row's menu and is offered to a screen reader, and that no swipe reveals.
  @MainActor public func menuAction(
    _ title: String, symbol: String? = nil, isDestructive: Bool = false,
    _ handler: @escaping @MainActor () -> Void
  ) -> Row {
    adding(
      RowAction(title: title, isDestructive: isDestructive, isInSwipe: false, symbol: symbol),
      handler)
  }

  private func adding(_ action: RowAction, _ handler: @escaping @MainActor () -> Void) -> Row {
    withOptions {
      $0.look.actions.append(action)
      $0.actionHandlers.append(handler)
    }
  }

  /// Says how the row comes and goes in an animated update.
  public func transition(_ transition: RowTransition) -> Row {
    withOptions { $0.transition = transition }
  }

  /// Shows the row as selected, for as long as this says so.
  public func selected(_ isSelected: Bool = true) -> Row {
    withOptions { $0.look.isSelected = isSelected }
  }

  /// Puts a mark at the row's trailing edge. Nil is none.
  public func accessory(_ accessory: RowAccessory?) -> Row {
    withOptions { $0.look.accessory = accessory }
  }

  /// Lets the user drag the row to a section that has an `onDrop` for its model, its own included.
  public func reorderable(_ isReorderable: Bool = true) -> Row {
    withOptions { $0.look.isReorderable = isReorderable }
  }

  /// Calls `handler` when a field of the row gets the keyboard's focus, and again when the row loses it.
  @MainActor public func onFocusChange(_ handler: @escaping @MainActor (_ isFocused: Bool) -> Void)
    -> Row
  {
    withOptions { $0.onFocusChange = handler }
  }

  /// Sets the same space on every side of the row's content.
  @_disfavoredOverload
  public func rowInsets(_ space: Double) -> Row { rowInsets(Insets(floatLiteral: space)) }

  /// Sets the space around the row's content, in place of the renderer's own.
  public func rowInsets(_ insets: Insets) -> Row {
    withOptions { options in
      options.look.insets = insets.map { options.check.size($0, "an inset") }
    }
  }

  /// Colours the whole of the row's frame, as a ``ListDecoration``. Nil changes nothing.
  public func rowBackground(_ tint: Tint?, cornerRadius: Double = 0) -> Row {
    guard let tint else { return _row }
    return withOptions {
      $0.look.background = Background(tint: tint, cornerRadius: cornerRadius).checked(by: &$0.check)
    }
  }

  @inline(__always)
  func withOptions(_ change: @escaping (inout RowOptions) -> Void) -> Row {
    var row = _row
    var options = row.options?.value ?? RowOptions()
    if options.pending == nil { change(&options) } else { options.pending?.changes.append(change) }
    row.options = Boxed(options)
    return row
  }
}
