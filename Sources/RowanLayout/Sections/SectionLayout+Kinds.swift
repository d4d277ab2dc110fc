extension SectionLayout {
  /// Each row below the last, at the full width.
  public static func stack(spacing: Double = 0, insets: Insets = 0) -> SectionLayout {
    SectionLayout(.stack, spacing: 0, lineSpacing: spacing, insets: insets)
  }

  /// Rows and nested sections side by side at their own widths, wrapping when a line is full.
  ///
  /// A row's width is its `rowWidth`, which may be `.content`, or else the whole line. A ratio allows for the
  /// spacing, so three thirds always fit one line.
  public static func flow(spacing: Double = 0, lineSpacing: Double? = nil, insets: Insets = 0)
    -> SectionLayout
  {
    grid(columns: 1, spacing: spacing, lineSpacing: lineSpacing, insets: insets)
  }

  /// A fixed number of equal columns. With `equalHeights`, each row is as tall as the tallest on its line.
  public static func grid(
    columns: Int, spacing: Double = 0, lineSpacing: Double? = nil, equalHeights: Bool = false,
    insets: Insets = 0
  ) -> SectionLayout {
    let options = FlowOptions(columns: .count(columns), hasEqualHeights: equalHeights)
    return SectionLayout(.flow(options), spacing: spacing, lineSpacing: lineSpacing, insets: insets)
  }

  /// As many equal columns as fit at `minimumWidth` or wider.
  public static func grid(
    minimumWidth: Double, spacing: Double = 0, lineSpacing: Double? = nil,
    equalHeights: Bool = false, insets: Insets = 0
  ) -> SectionLayout {
    let options = FlowOptions(columns: .minimumWidth(minimumWidth), hasEqualHeights: equalHeights)
    return SectionLayout(.flow(options), spacing: spacing, lineSpacing: lineSpacing, insets: insets)
  }

  /// Lines of pictures that keep their shapes and fill the width, each as near to `lineHeight` as that allows.
  ///
  /// A row's shape is its `rowAspectRatio`, or else a square. The last line is not stretched.
  public static func justified(
    lineHeight: Double, spacing: Double = 0, lineSpacing: Double? = nil, insets: Insets = 0
  ) -> SectionLayout {
    let layout = JustifiedLayout(lineHeight: lineHeight, spacing: spacing)
    return custom(layout, lineSpacing: lineSpacing ?? spacing, insets: insets)
  }

  /// The lines that your own layout arranges. A nested section has a line to itself.
  public static func custom(_ layout: some LineLayout, lineSpacing: Double = 0, insets: Insets = 0)
    -> SectionLayout
  {
    SectionLayout(
      .lines(AnyLineLayout(layout)), spacing: 0, lineSpacing: lineSpacing, insets: insets)
  }

  /// Equal columns, where each row goes to the shortest, and to the leading one on a tie.
  ///
  /// A row or a nested section whose width is `.fill` spans them all.
  public static func masonry(
    columns: Int, spacing: Double = 0, lineSpacing: Double? = nil, insets: Insets = 0
  ) -> SectionLayout {
    SectionLayout(
      .masonry(.count(columns)), spacing: spacing, lineSpacing: lineSpacing, insets: insets)
  }

  /// A masonry of as many columns as fit at `minimumWidth` or wider.
  public static func masonry(
    minimumWidth: Double, spacing: Double = 0, lineSpacing: Double? = nil, insets: Insets = 0
  ) -> SectionLayout {
    let kind = Kind.masonry(.minimumWidth(minimumWidth))
    return SectionLayout(kind, spacing: spacing, lineSpacing: lineSpacing, insets: insets)
  }

  /// Rows and nested sections side by side, which scroll sideways on their own.
  ///
  /// It grows to the tallest row that it has come to, and does not shrink as it scrolls.
  ///
  /// - Parameters:
  ///   - itemWidth: The width of each item that has none of its own. A ratio allows for the spacing,
  ///     as in a flow. With nil, a row is as wide as its content. None is wider than the section.
  ///   - lines: How many rows lie one below another in each column.
  ///   - spacing: The gap between columns.
  ///   - lineSpacing: The gap between the rows of a column, if it is not `spacing`.
  ///   - snaps: Whether a scroll ends with an item at the leading inset, or else at the end.
  ///   - insets: The space around the items. They scroll through that at the sides.
  /// - Returns: The layout.
  public static func carousel(
    itemWidth: Length? = nil, lines: Int = 1, spacing: Double = 0, lineSpacing: Double? = nil,
    snaps: Bool = false, insets: Insets = 0
  ) -> SectionLayout {
    let kind = Kind.carousel(CarouselOptions(itemWidth: itemWidth, lines: lines, snaps: snaps))
    return SectionLayout(
      kind, spacing: spacing, lineSpacing: lines > 1 ? lineSpacing : 0, insets: insets)
  }

  /// A carousel whose items have a fixed width.
  @_disfavoredOverload
  public static func carousel(
    itemWidth: Double, lines: Int = 1, spacing: Double = 0, lineSpacing: Double? = nil,
    snaps: Bool = false, insets: Insets = 0
  ) -> SectionLayout {
    carousel(
      itemWidth: .fixed(itemWidth), lines: lines, spacing: spacing, lineSpacing: lineSpacing,
      snaps: snaps, insets: insets)
  }
}
