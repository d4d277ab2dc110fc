/// Elements placed by flexbox.
///
/// ```swift
/// Stack(.vertical, alignment: .start) {
///   TextLabel("Sweep").textRole(.headline)
///   TextLabel("By Friday").foreground(.secondary)
/// }
/// ```
///
/// The defaults are those of CSS, except that only text, text inputs, sliders and stacks shrink,
/// and that they can shrink to nothing. So a long label beside a button wraps.
public struct Stack: _PrimitiveElement {
  /// The stack, for the renderer.
  public let body: AnyElement

  /// Creates a stack.
  ///
  /// - Parameters:
  ///   - direction: The direction in which children follow one another.
  ///   - spacing: The gap between children. Nil is the renderer's own.
  ///   - alignment: Where children sit across that direction.
  ///   - justify: How children share spare room along it.
  ///   - wrap: Whether children start a new line when one is full.
  ///   - lineSpacing: The gap between lines. Nil is the renderer's own.
  ///   - alignLines: How lines share spare room.
  ///   - content: The children.
  public init(
    _ direction: StackDirection = .vertical, spacing: Double? = nil,
    alignment: StackAlignment = .stretch, justify: StackDistribution = .start,
    wrap: StackWrap = .noWrap, lineSpacing: Double? = nil, alignLines: StackDistribution = .start,
    @ElementBuilder content: () -> AnyElement
  ) {
    let options = StackContent.Options(
      spacing: spacing, lineSpacing: lineSpacing, direction: direction, alignment: alignment,
      justify: justify, wrap: wrap, alignLines: alignLines)
    body = AnyElement(.stack(Boxed(StackContent(options: options, children: content()))))
  }
}

/// Empty space that grows to push its neighbours apart.
public struct Filler: _PrimitiveElement {
  /// The space, for the renderer.
  public let body: AnyElement = AnyElement(.filler)

  /// Creates a filler.
  public init() {}
}

struct StackContent {
  struct Options: Equatable {
    let spacing: Double?
    let lineSpacing: Double?
    let direction: StackDirection
    let alignment: StackAlignment
    let justify: StackDistribution
    let wrap: StackWrap
    let alignLines: StackDistribution

    func apply(to style: inout FlexStyle, metrics: LayoutMetrics, check: inout SizeCheck) {
      let across = direction.isHorizontal ? spacing : lineSpacing
      let down = direction.isHorizontal ? lineSpacing : spacing
      style.columnGap = check.size(across ?? metrics.spacing.width, "a spacing")
      style.rowGap = check.size(down ?? metrics.spacing.height, "a spacing")
      (style.direction, style.wrap, style.justify) = (direction, wrap, justify)
      (style.alignItems, style.alignContent) = (alignment, alignLines)
    }
  }

  let options: Options
  let children: AnyElement
}
