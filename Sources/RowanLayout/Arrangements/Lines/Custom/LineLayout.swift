/// A layout of your own, which places a section's rows one line at a time.
///
/// ```swift
/// struct Mosaic: LineLayout {
///   func arrange(_ line: inout LayoutLine) {
///     let side = line.width / 3
///     line.add(Frame(x: 0, y: 0, width: 2 * side, height: 2 * side))
///     line.add(Frame(x: 2 * side, y: 0, width: side, height: side))
///     line.add(Frame(x: 2 * side, y: side, width: side, height: side))
///   }
/// }
/// ```
///
/// Give it to a section with ``SectionLayout/custom(_:lineSpacing:insets:)``. Rowan arranges only the lines
/// near the viewport, mirrors them for right to left, and keeps the reader's place in them.
public protocol LineLayout: Hashable, Sendable {
  /// Places one or more items on a line.
  ///
  /// It may be called for any line at any time, and also to make estimates, so the frames must depend only on
  /// the line and on the layout's own properties. If it places no item, or gives a frame that is negative
  /// or not a number, that line is laid out as in a stack, with a diagnostic.
  func arrange(_ line: inout LayoutLine)

  /// How many items every line but the last has, if that never varies. The default is nil.
  ///
  /// With it, the lines are exact after a jump, since Rowan knows where each starts.
  var itemsPerLine: Int? { get }
}

extension LineLayout {
  /// Nil, for lines of any length.
  public var itemsPerLine: Int? { nil }
}

/// Any line layout. Each is equal to itself, even one that holds a NaN.
final class AnyLineLayout: Hashable, Sendable {
  let base: any LineLayout

  init(_ base: some LineLayout) {
    self.base = base
  }

  static func == (lhs: AnyLineLayout, rhs: AnyLineLayout) -> Bool {
    lhs === rhs || AnyHashable(lhs.base) == AnyHashable(rhs.base)
  }

  func hash(into hasher: inout Hasher) { hasher.combine(base) }
}
