import RowanStorage

/// The lines of a ``LineLayout``. A nested section has a line to itself, as in a stack.
struct CustomArrangement: Arrangement {
  private let rule: LineRule
  private let content: Track
  private var isEmpty: Bool = true
  private(set) var height: Int = 0

  init(_ layout: AnyLineLayout, lineSpacing: Double, content: Track, grid: PixelGrid) {
    self.content = content
    rule = LineRule(
      layout: layout, width: content.width, lineSpacing: grid.pixels(lineSpacing), grid: grid)
  }

  func startsLine(with item: RowRequest) -> Bool { !isEmpty }

  mutating func beginSection(_ item: RowRequest) -> (track: Track, top: Int) {
    startLine()
    return (content, height)
  }

  mutating func endSection(height: Int) { self.height += height }

  mutating func add(_ rows: RowBoxes, reusing last: (any RowPlaces)?) -> PlacedRows {
    startLine()
    let top = height
    let known = (last as? CustomLines).flatMap { $0.rule == rule ? $0 : nil }
    let places = known ?? CustomLines(rows, rule: rule)
    height += places.lines.total.advance - rule.lineSpacing
    return PlacedRows(places: places, top: top)
  }

  private mutating func startLine() {
    if !isEmpty { height += rule.lineSpacing }
    isEmpty = false
  }
}
