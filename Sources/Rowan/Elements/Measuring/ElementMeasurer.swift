/// What sizes text and controls for one kind of screen.
@MainActor
public protocol ElementMeasurer {
  /// The screen's pixel scale, and its defaults for rows.
  var metrics: LayoutMetrics { get }

  /// The size of an element's content within `width`.
  ///
  /// An infinite width asks for the content at its widest, and zero for its narrowest.
  func size(of element: ResolvedElement, fitting width: Double) -> Dimensions

  /// How far an element's first line of text has its baseline below the top, at `width`.
  ///
  /// This is asked only where a stack aligns by baselines. With nil, the element's bottom edge
  /// stands on the baseline.
  func firstBaseline(of element: ResolvedElement, fitting width: Double) -> Double?
}

extension ElementMeasurer {
  /// No element has a baseline of its own.
  public func firstBaseline(of element: ResolvedElement, fitting width: Double) -> Double? { nil }
}

/// A screen's pixel scale, and its defaults for rows. As created, it describes a terminal.
public struct LayoutMetrics: Hashable, Sendable {
  /// Pixels to a point. Every frame is snapped to them.
  public var scale: Double = 1
  /// How many times larger than usual the user has made text.
  public var textScale: Double = 1
  /// Whether the layout is mirrored.
  public var isRightToLeft: Bool = false
  /// The height of a self-sizing row until it is measured.
  public var estimatedRowHeight: Double = 1
  /// The least height of a self-sizing row.
  public var minimumRowHeight: Double = 1
  /// The space around a row's content.
  public var rowInsets: Insets = 0
  /// The gaps between the children of a stack, across and down.
  public var spacing: Dimensions = Dimensions(width: 1, height: 0)

  /// Creates the metrics of a terminal.
  public init() {}
}
