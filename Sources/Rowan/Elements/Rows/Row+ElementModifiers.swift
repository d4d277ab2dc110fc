/// These exist only to give a clear error.
@available(
  *, unavailable,
  message:
    "This is an element's modifier, and a row modifier such as onSelect has made a Row. Put it before the row modifier. To size the whole row, use rowWidth, rowHeight, rowAspectRatio or rowInsets."
)
@MainActor
extension Row {
  /// Not for a row.
  public func width(_ width: Length? = nil, min: Length? = nil, max: Length? = nil) -> Row { self }

  /// Not for a row.
  @_disfavoredOverload
  public func width(_ width: Double? = nil, min: Double? = nil, max: Double? = nil) -> Row { self }

  /// Not for a row.
  public func height(_ height: Length? = nil, min: Length? = nil, max: Length? = nil) -> Row {
    self
  }

  /// Not for a row.
  @_disfavoredOverload
  public func height(_ height: Double? = nil, min: Double? = nil, max: Double? = nil) -> Row {
    self
  }

  /// Not for a row.
  public func aspectRatio(_ ratio: Double) -> Row { self }

  /// Not for a row.
  public func grow(_ factor: Double = 1) -> Row { self }

  /// Not for a row.
  public func shrink(_ factor: Double = 1) -> Row { self }

  /// Not for a row.
  public func margin(_ insets: Insets) -> Row { self }

  /// Not for a row.
  public func aligned(_ alignment: StackAlignment) -> Row { self }
}
