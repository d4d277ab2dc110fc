/// What sizes text and controls for one kind of screen.
@MainActor
public protocol ElementMeasurer {
  /// The screen's pixel scale, and its defaults for rows.
  var metrics: LayoutMetrics { get }

  /// The size of an element's content within `width`.
  ///
  /// An infinite width asks for the content at its widest, and zero for its narrowest.
  func size(of element: ResolvedElement, fitting width: Double) -> Dimensions
}

/// A screen's pixel scale, and its defaults for rows. As created, it describes a terminal.
public struct LayoutMetrics: Hashable, Sendable {
  /// Pixels to a point. Every frame is snapped to them.
  public var scale: Double = 1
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

/// A measurer whose numbers are safe to lay out with.
@MainActor
final class CheckedMeasurer {
  let base: any ElementMeasurer
  let metrics: LayoutMetrics
  let log: DiagnosticLog

  init(_ base: any ElementMeasurer, log: DiagnosticLog) {
    var (metrics, check) = (base.metrics, SizeCheck())
    metrics.scale = check.accept(metrics.scale, in: 1...100, "a scale")
    metrics.estimatedRowHeight = check.size(metrics.estimatedRowHeight, "an estimated row height")
    metrics.minimumRowHeight = check.size(metrics.minimumRowHeight, "a minimum row height")
    metrics.rowInsets = metrics.rowInsets.map { check.size($0, "an inset") }
    log.add(Diagnostic(check, in: "\(type(of: base))"))
    self.base = base
    self.metrics = metrics
    self.log = log
  }

  func size(of element: ResolvedElement, fitting width: Double) -> Dimensions {
    var (size, check) = (base.size(of: element, fitting: width), SizeCheck())
    size.width = check.size(size.width, "a width")
    size.height = check.size(size.height, "a height")
    log.add(Diagnostic(check, in: "A \(element.kind) measured by \(type(of: base))"))
    return size
  }

  func layOut(_ record: RowRecord, width: Double, height: Double?) -> RowExpansion {
    let expansion = RowExpansion(record.row, measurer: self)
    expansion.root.layOut(width: width, height: height)
    log.add(expansion.diagnostic(in: record.id))
    return expansion
  }

  func height(of record: RowRecord, width: Double) -> Double {
    var check = SizeCheck()
    let expansion = RowExpansion(record.row, measurer: self)
    let height = check.size(expansion.root.height(at: width), "a height")
    log.add(expansion.diagnostic(in: record.id))
    log.add(Diagnostic(check, in: "Row \(record.id)"))
    return height
  }
}
