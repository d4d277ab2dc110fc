extension Element {
  /// Takes a share of the stack's spare room, as CSS `flex-grow`.
  public func grow(_ factor: Double = 1) -> AnyElement { adding(.grow(factor)) }

  /// Takes a share of the stack's shortfall, as CSS `flex-shrink`.
  public func shrink(_ factor: Double = 1) -> AnyElement { adding(.shrink(factor)) }

  /// Sets the size to grow or shrink from, as CSS `flex-basis`.
  public func basis(_ length: Length) -> AnyElement { adding(.length(.basis, length)) }

  /// Sets the width and its limits, padding included.
  public func width(_ width: Length? = nil, min: Length? = nil, max: Length? = nil) -> AnyElement {
    adding([.width: width, .minWidth: min, .maxWidth: max])
  }

  /// Sets the height and its limits, padding included.
  public func height(_ height: Length? = nil, min: Length? = nil, max: Length? = nil) -> AnyElement
  {
    adding([.height: height, .minHeight: min, .maxHeight: max])
  }

  /// Keeps the width at `ratio` times the height, unless both are set.
  public func aspectRatio(_ ratio: Double) -> AnyElement { adding(.aspectRatio(ratio)) }

  /// Sets the space outside the element's box.
  public func margin(_ insets: Insets) -> AnyElement { adding(.margin(insets)) }

  /// Lets some margins share the stack's spare room, as CSS `margin: auto`.
  ///
  /// A leading one pushes the element to the trailing end, and two opposite ones centre it.
  public func autoMargin(_ edges: BoxEdges) -> AnyElement { adding(.autoMargin(edges)) }

  /// Overrides the stack's alignment for this element, as CSS `align-self`.
  public func aligned(_ alignment: StackAlignment) -> AnyElement { adding(.aligned(alignment)) }

  /// Takes the element out of the flow, and places it from its stack's edges.
  public func absolute(
    top: Length? = nil, leading: Length? = nil, bottom: Length? = nil, trailing: Length? = nil
  ) -> AnyElement {
    adding(.absolute).adding([.top: top, .leading: leading, .bottom: bottom, .trailing: trailing])
  }

  private func adding(_ lengths: KeyValuePairs<Modifier.Measure, Length?>) -> AnyElement {
    var element = _erased
    for case (let measure, let length?) in lengths {
      element.modifiers.append(.length(measure, length))
    }
    return element
  }
}

/// The same for sizes that are computed. A literal is a `Length` or an `Insets` by itself.
extension Element {
  /// Sets a fixed size to grow or shrink from.
  @_disfavoredOverload
  public func basis(_ length: Double) -> AnyElement { basis(.fixed(length)) }

  /// Sets a fixed width and its limits.
  @_disfavoredOverload
  public func width(_ width: Double? = nil, min: Double? = nil, max: Double? = nil) -> AnyElement {
    self.width(width.map(Length.fixed), min: min.map(Length.fixed), max: max.map(Length.fixed))
  }

  /// Sets a fixed height and its limits.
  @_disfavoredOverload
  public func height(_ height: Double? = nil, min: Double? = nil, max: Double? = nil) -> AnyElement
  {
    self.height(height.map(Length.fixed), min: min.map(Length.fixed), max: max.map(Length.fixed))
  }

  /// Sets the same space outside every edge.
  @_disfavoredOverload
  public func margin(_ space: Double) -> AnyElement { margin(Insets(floatLiteral: space)) }

  /// Takes the element out of the flow, and places it at fixed distances from its stack's edges.
  @_disfavoredOverload
  public func absolute(
    top: Double? = nil, leading: Double? = nil, bottom: Double? = nil, trailing: Double? = nil
  ) -> AnyElement {
    absolute(
      top: top.map(Length.fixed), leading: leading.map(Length.fixed),
      bottom: bottom.map(Length.fixed),
      trailing: trailing.map(Length.fixed))
  }
}
