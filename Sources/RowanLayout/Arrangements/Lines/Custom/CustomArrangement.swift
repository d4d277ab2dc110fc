import RowanStorage

/// The lines of a ``LineLayout``. A nested section has a line to itself, as in a stack.
struct CustomArrangement: Arrangement {
  private let rule: LineRule
  private var stack: StackArrangement

  init(_ layout: AnyLineLayout, lineSpacing: Double, content: Track, grid: PixelGrid) {
    rule = LineRule(
      layout: layout, width: content.width, lineSpacing: grid.pixels(lineSpacing), grid: grid)
    stack = StackArrangement(content: content, spacing: rule.lineSpacing)
  }

  var height: Int { stack.height }

  func startsLine(with item: RowRequest) -> Bool { stack.startsLine(with: item) }

  mutating func beginSection(_ item: RowRequest) -> (track: Track, top: Int) {
    stack.beginSection(item)
  }

  mutating func endSection(height: Int) { stack.endSection(height: height) }

  mutating func add(_ rows: RowBoxes, reusing last: (any RowPlaces)?) -> PlacedRows {
    let known = (last as? CustomLines).flatMap { $0.rule == rule ? $0 : nil }
    let places = known ?? CustomLines(rows, rule: rule)
    let top = stack.beginSection(rows.requests[0]).top
    stack.endSection(height: places.lines.total.advance - rule.lineSpacing)
    return PlacedRows(places: places, top: top)
  }
}
