/// The direction in which a stack places its children, as CSS `flex-direction`.
public struct StackDirection: Hashable, Sendable {
  package let isHorizontal: Bool
  package let isReversed: Bool

  /// From leading to trailing.
  public static let horizontal: Self = Self(isHorizontal: true, isReversed: false)
  /// From top to bottom.
  public static let vertical: Self = Self(isHorizontal: false, isReversed: false)
  /// From trailing to leading.
  public static let horizontalReversed: Self = Self(isHorizontal: true, isReversed: true)
  /// From bottom to top.
  public static let verticalReversed: Self = Self(isHorizontal: false, isReversed: true)
}

/// Whether a stack starts a new line when it is full, as CSS `flex-wrap`. `true` is ``wrap``.
public struct StackWrap: Hashable, Sendable {
  let isOn: Bool
  let isReversed: Bool

  /// One line.
  public static let noWrap: Self = Self(isOn: false, isReversed: false)
  /// As many lines as it takes.
  public static let wrap: Self = Self(isOn: true, isReversed: false)
  /// As many lines as it takes, the first of them last.
  public static let wrapReversed: Self = Self(isOn: true, isReversed: true)
}

extension StackWrap: ExpressibleByBooleanLiteral {
  /// Creates ``wrap`` or ``noWrap``.
  public init(booleanLiteral value: Bool) { self = value ? .wrap : .noWrap }
}

/// Where a child sits across its stack's direction, as CSS `align-items` and `align-self`.
public struct StackAlignment: Hashable, Sendable {
  enum Rule { case start, center, end, stretch, baseline }
  let rule: Rule

  /// At the top, or at the leading edge.
  public static let start: Self = Self(rule: .start)
  /// In the middle.
  public static let center: Self = Self(rule: .center)
  /// At the bottom, or at the trailing edge.
  public static let end: Self = Self(rule: .end)
  /// Filling the line, unless the child has a size of its own.
  public static let stretch: Self = Self(rule: .stretch)
  /// With its first line of text on the same baseline as its neighbours'. A child with no text has
  /// its bottom edge there. In a vertical stack, this lines up the leading edges.
  public static let baseline: Self = Self(rule: .baseline)

  func offset(free: Double) -> Double { rule == .center ? free / 2 : rule == .end ? free : 0 }
}

/// How a stack shares out spare room, as CSS `justify-content` and `align-content`.
public struct StackDistribution: Hashable, Sendable {
  enum Rule { case start, center, end, stretch, between, around, evenly }
  let rule: Rule

  /// All of it after the last.
  public static let start: Self = Self(rule: .start)
  /// Half before the first and half after the last.
  public static let center: Self = Self(rule: .center)
  /// All of it before the first.
  public static let end: Self = Self(rule: .end)
  /// Lines grow to take it. For children, the same as ``start``.
  public static let stretch: Self = Self(rule: .stretch)
  /// Equally between neighbours.
  public static let spaceBetween: Self = Self(rule: .between)
  /// Equally on both sides of each.
  public static let spaceAround: Self = Self(rule: .around)
  /// Equally between neighbours and at both ends.
  public static let spaceEvenly: Self = Self(rule: .evenly)

  /// The room before the first of `count` things, and that added between neighbours.
  func share(_ free: Double, among count: Int, isReversed: Bool) -> (lead: Double, gap: Double) {
    switch rule {
    case .start, .stretch: (0, 0)
    case .center: (free / 2, 0)
    case .end: (free, 0)
    case .between: (0, free > 0 && count > 1 ? free / Double(count - 1) : 0)
    // What overflows is kept from the top and leading edges, where it could not be scrolled to.
    case .around where free < 0, .evenly where free < 0: (isReversed ? free : 0, 0)
    case .around: (free / Double(2 * count), free / Double(count))
    case .evenly: (free / Double(count + 1), free / Double(count + 1))
    }
  }
}
