import Rowan

/// A kind of screen for a ``TestList``.
public struct TestDevice: Hashable, Sendable {
  let width: Double
  let height: Double

  /// A phone of 390 by 844 points, whose text follows roles, line limits and the text scale.
  ///
  /// It is an approximation with made-up glyph widths, so its lines break near where a real phone's do, and not just there.
  public static let phone: TestDevice = TestDevice(width: 390, height: 844)
}

/// A measurer whose text scale a test may change.
@MainActor
protocol ScalableMeasurer: ElementMeasurer {
  var metrics: LayoutMetrics { get set }
}

extension CellMeasurer: ScalableMeasurer {}
