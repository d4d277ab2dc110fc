/// A measurer whose numbers are safe to lay out with.
@MainActor
final class CheckedMeasurer {
  let base: any ElementMeasurer
  let metrics: LayoutMetrics
  let log: DiagnosticLog
  private var recentBodies: RecentBodies = RecentBodies()

  init(_ base: any ElementMeasurer, log: DiagnosticLog) {
    var metrics = base.metrics
    var check = SizeCheck()
    metrics.scale = check.accept(metrics.scale, in: 1...100, "a scale")
    if check.accept(metrics.textScale, in: 0.1...10, "a text scale") != metrics.textScale {
      metrics.textScale = 1
    }
    metrics.estimatedRowHeight = check.size(metrics.estimatedRowHeight, "an estimated row height")
    metrics.minimumRowHeight = check.size(metrics.minimumRowHeight, "a minimum row height")
    metrics.rowInsets = metrics.rowInsets.map { check.size($0, "an inset") }
    log.add(Diagnostic(check, in: "\(type(of: base))"))
    self.base = base
    self.metrics = metrics
    self.log = log
  }

  func size(of element: ResolvedElement, fitting width: Double) -> Dimensions {
    var size = base.size(of: element, fitting: width)
    var check = SizeCheck()
    size.width = check.size(size.width, "a width")
    size.height = check.size(size.height, "a height")
    log.add(Diagnostic(check, in: "A \(element.kind) measured by \(type(of: base))"))
    return size
  }

  func firstBaseline(of element: ResolvedElement, fitting width: Double) -> Double? {
    var check = SizeCheck()
    let baseline = base.firstBaseline(of: element, fitting: width).map {
      check.size($0, "a baseline")
    }
    log.add(Diagnostic(check, in: "A \(element.kind) measured by \(type(of: base))"))
    return baseline
  }

  func height(of row: Row, input: RowInput, id: RowID, isHeading: Bool, width: Double) -> Double {
    var expansion = RowExpansion(row, input: input, measurer: self)
    guard !isHeading || !expansion.isEmpty else { return 0 }
    return checked(expansion.height(at: width), "a height", of: expansion, id: id)
  }

  /// The row's width where nothing need wrap. Past the limit of a size, it is wider than any list.
  func naturalWidth(of row: Row, id: RowID) -> Double {
    var expansion = RowExpansion(row, measurer: self)
    return checked(min(expansion.naturalWidth(), SizeCheck.limit), "a width", of: expansion, id: id)
  }

  private func checked(_ size: Double, _ name: StaticString, of row: RowExpansion, id: RowID)
    -> Double
  {
    var check = SizeCheck()
    let size = check.size(size, name)
    log.add(row.diagnostic(in: id))
    log.add(Diagnostic(check, in: "Row \(id)"))
    return size
  }

  func body(of composition: Composition) -> AnyElement {
    let wasKept = composition.isBodyKept
    let body = composition.keptBody
    if !wasKept, composition.isBodyKept { recentBodies.add(composition)?.forgetBody() }
    return body
  }
}
