extension Element {
  /// Sets the part that text plays, here and in all that is inside.
  public func textRole(_ role: TextRole) -> AnyElement { adding(.role(role)) }

  /// Makes text bold, here and in all that is inside.
  public func bold(_ isBold: Bool = true) -> AnyElement {
    adding(.textWeight(isBold ? .bold : nil))
  }

  /// Makes text italic, here and in all that is inside.
  public func italic(_ isItalic: Bool = true) -> AnyElement { adding(.italic(isItalic)) }

  /// Sets the font of text, here and in all that is inside. What is nil stays as it is.
  ///
  /// The size is in points at the system's usual text size, and is scaled with the user's.
  public func font(size: Double? = nil, weight: TextWeight? = nil, family: TextFamily? = nil)
    -> AnyElement
  {
    adding(size.map(Modifier.textSize)).adding(weight.map(Modifier.textWeight)).adding(
      family.map(Modifier.textFamily))
  }

  /// Ends a label with an ellipsis after so many lines, and stops a text area growing there, here and
  /// in all that is inside. Nil is no limit.
  public func lineLimit(_ count: Int?) -> AnyElement { adding(.lineLimit(count)) }

  /// Aligns the lines of a label within its width, here and in all that is inside.
  public func lineAlignment(_ alignment: LineAlignment) -> AnyElement {
    adding(.lineAlignment(alignment))
  }

  /// Says what a field expects, here and in all that is inside.
  public func keyboard(_ kind: KeyboardKind) -> AnyElement { adding(.keyboard(kind)) }

  /// Colours text and controls, here and in all that is inside. Nil changes nothing.
  public func foreground(_ tint: Tint?) -> AnyElement { adding(tint.map(Modifier.foreground)) }

  /// Colours the element's box, padding included. Nil changes nothing.
  public func background(_ tint: Tint?) -> AnyElement { adding(tint.map(Modifier.background)) }

  /// Rounds the corners of the element's background and border, and of a picture.
  public func cornerRadius(_ radius: Double) -> AnyElement { adding(.cornerRadius(radius)) }

  /// Draws a line just inside the element's box. It takes no room. Nil changes nothing.
  ///
  /// A terminal draws it only where there is padding to draw it in.
  public func border(_ tint: Tint?, width: Double = 1) -> AnyElement {
    adding(tint.map { .border($0, width: width) })
  }

  /// Stops controls from taking events, here and in all that is inside.
  public func disabled(_ isDisabled: Bool = true) -> AnyElement {
    adding(isDisabled ? .disabled : nil)
  }

  /// Names the element for screen readers, and for tests.
  public func accessibilityLabel(_ label: String) -> AnyElement { adding(.label(label)) }

  /// Names the element, so that you can have a renderer set what Rowan does not model on its control.
  public func nativeTag(_ tag: String) -> AnyElement { adding(.tag(tag)) }

  func adding(_ modifier: Modifier?) -> AnyElement {
    var element = _erased
    if let modifier { element.modifiers.append(modifier) }
    return element
  }
}
