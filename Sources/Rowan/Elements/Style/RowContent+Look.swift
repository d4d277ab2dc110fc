/// On a ``Row``, these apply to all its content together, which lies within its insets.
extension RowContent {
  /// Sets the part that text plays, here and in all that is inside.
  public func textRole(_ role: TextRole) -> Styled { adding(.role(role)) }

  /// Makes text bold, here and in all that is inside.
  public func bold(_ isBold: Bool = true) -> Styled {
    adding(.textWeight(isBold ? .bold : nil))
  }

  /// Makes text italic, here and in all that is inside.
  public func italic(_ isItalic: Bool = true) -> Styled { adding(.italic(isItalic)) }

  /// Sets the font of text, here and in all that is inside. What is nil stays as it is.
  ///
  /// The size is in points at the system's usual text size, and is scaled with the user's.
  public func font(size: Double? = nil, weight: TextWeight? = nil, family: TextFamily? = nil)
    -> Styled
  {
    adding(
      size.map(Modifier.textSize), weight.map(Modifier.textWeight), family.map(Modifier.textFamily))
  }

  /// Ends a label with an ellipsis after so many lines, and stops a text area growing there, here and
  /// in all that is inside. Nil is no limit.
  public func lineLimit(_ count: Int?) -> Styled { adding(.lineLimit(count)) }

  /// Aligns the lines of a label within its width, here and in all that is inside.
  public func lineAlignment(_ alignment: LineAlignment) -> Styled {
    adding(.lineAlignment(alignment))
  }

  /// Says what a field expects, here and in all that is inside.
  public func keyboard(_ kind: KeyboardKind) -> Styled { adding(.keyboard(kind)) }

  /// Says what a field's text means, here and in all that is inside.
  ///
  /// A system uses this to offer to fill the field in. It also chooses the keyboard, unless you give one.
  public func textContent(_ content: TextContent) -> Styled {
    if content.isSecret { SecureFields.count += 1 }
    return adding(.textContent(content))
  }

  /// Says what a text input's Return key does after `onSubmit`, here and in all that is inside.
  public func returnKey(_ key: ReturnKey) -> Styled { adding(.returnKey(key)) }

  /// Names a field, or the first one inside, so that ``FocusMover`` can move the focus there.
  public func fieldID(_ id: some Hashable) -> Styled { adding(.fieldID(TypedKey(id))) }

  /// Makes a button of any element. Where several lie under a tap, the innermost takes it.
  ///
  /// A control keeps its own taps, and a row's `onSelect` gets those that no element takes.
  @MainActor public func onTap(_ handler: @escaping @MainActor () -> Void) -> Styled {
    adding(.tap(Modifier.Handler { handler() }))
  }

  /// Calls `handler` with the address of each link that the user follows, here and in all that is inside.
  ///
  /// A tap beside a link goes to whatever is behind it. Without this, a link is ordinary text.
  @MainActor public func onLink(_ handler: @escaping @MainActor (_ address: String) -> Void)
    -> Styled
  {
    adding(.link(Modifier.Handler(run: handler)))
  }

  /// Colours text and controls, here and in all that is inside. Nil changes nothing.
  public func foreground(_ tint: Tint?) -> Styled { adding(tint.map(Modifier.foreground)) }

  /// Colours the element's box, padding included. Nil changes nothing.
  public func background(_ tint: Tint?) -> Styled { adding(tint.map(Modifier.background)) }

  /// Rounds the corners of the element's background and border, and of a picture.
  public func cornerRadius(_ radius: Double) -> Styled { adding(.cornerRadius(radius)) }

  /// Draws a line just inside the element's box. It takes no room. Nil changes nothing.
  ///
  /// A terminal draws it only where there is padding to draw it in.
  public func border(_ tint: Tint?, width: Double = 1) -> Styled {
    adding(tint.map { .border($0, width: width) })
  }

  /// Stops controls from taking events, here and in all that is inside.
  public func disabled(_ isDisabled: Bool = true) -> Styled {
    adding(isDisabled ? .disabled : nil)
  }

  /// Sets the space inside the element's box.
  public func padding(_ insets: Insets) -> Styled { adding(.padding(insets)) }

  /// Sets the same space inside every edge.
  @_disfavoredOverload
  public func padding(_ space: Double) -> Styled { padding(Insets(floatLiteral: space)) }

  func adding(_ modifiers: Modifier?...) -> Styled {
    _styled { element in
      for case let modifier? in modifiers { element.modifiers.append(modifier) }
    }
  }
}

extension Element {
  /// Names the element, so that you can have a renderer set what Rowan does not model on its control.
  public func nativeTag(_ tag: String) -> AnyElement { adding(.tag(tag)) }

  /// Makes this the part by which its `reorderable` row, or its header's section, is dragged.
  ///
  /// A handle needs no long press, and the rest of its row scrolls and swipes as any row does.
  public func dragHandle() -> AnyElement { adding(.dragHandle) }
}
