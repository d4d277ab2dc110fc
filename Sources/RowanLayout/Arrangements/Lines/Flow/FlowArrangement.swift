import RowanStorage

/// Items side by side, on a new line when one is full. A grid is a flow whose items are a column
/// wide unless they say otherwise.
struct FlowArrangement: Arrangement {
  private let content: Track
  private let lineSpacing: Int
  private let hasEqualHeights: Bool
  private var cursor: FlowCursor
  private var lineTop: Int = 0

  init(
    _ layout: SectionLayout, options: SectionLayout.FlowOptions, content: Track, grid: PixelGrid
  ) {
    self.content = content
    lineSpacing = grid.pixels(layout.lineSpacing)
    hasEqualHeights = options.hasEqualHeights
    let widths = ItemWidths(layout, content: content, grid: grid)
    cursor = FlowCursor(widths: widths, columns: options.columns)
  }

  var height: Int { lineTop + cursor.lineHeight }

  func startsLine(with item: RowRequest) -> Bool { !cursor.fits(item) }

  mutating func beginSection(_ item: RowRequest) -> (track: Track, top: Int) {
    makeRoom(for: item)
    return (cursor.take(item).shifted(by: content.x), lineTop)
  }

  mutating func endSection(height: Int) { cursor.lineHeight = max(cursor.lineHeight, height) }

  mutating func add(_ rows: RowBoxes, reusing last: (any RowPlaces)?) -> PlacedRows {
    makeRoom(for: rows.requests[0])
    let top = lineTop
    let known = (last as? FlowLines).flatMap { $0.start == cursor ? $0 : nil }
    let flow =
      known
      ?? FlowLines(rows, from: cursor, lineSpacing: lineSpacing, hasEqualHeights: hasEqualHeights)
    let lastLine = flow.line(at: flow.lines.count - 1)
    cursor = flow.cursor(after: lastLine, of: rows)
    lineTop += lastLine.top
    return PlacedRows(places: flow, top: top)
  }

  private mutating func makeRoom(for item: RowRequest) {
    guard startsLine(with: item) else { return }
    lineTop = height + lineSpacing
    cursor.startLine()
  }
}
