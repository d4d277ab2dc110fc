/// Items side by side, which may reach far past the section's edge. A nested section has a column to itself.
struct CarouselArrangement: Arrangement {
  struct Progress: Equatable {
    /// Where the next item would start, from the leading edge of the content.
    var x: Int = 0
    var tallest: Int?
    var firstEstimate: Int?
  }

  private let content: Track
  private let columns: CarouselColumns
  private var progress: Progress = Progress()

  init(
    _ layout: SectionLayout, options: SectionLayout.CarouselOptions, content: Track, grid: PixelGrid
  ) {
    self.content = content
    columns = CarouselColumns(
      widths: ItemWidths(layout, content: content, grid: grid), usualWidth: options.itemWidth,
      lines: options.lines, lineSpacing: grid.pixels(layout.lineSpacing))
  }

  /// An estimate counts only until a height is known.
  var height: Int { progress.tallest ?? progress.firstEstimate ?? 0 }
  var overflow: Int { max(0, progress.x - columns.spacing - content.width) }
  var handover: Handover? { .carousel(progress) }

  mutating func resume(from handover: Handover) {
    if case .carousel(let earlier) = handover { progress = earlier }
  }

  func startsLine(with item: RowRequest) -> Bool { false }

  mutating func beginSection(_ item: RowRequest) -> (track: Track, top: Int) {
    let width = columns.width(of: item.length(orElse: columns.usualWidth) ?? .fill)
    defer { progress.x += width + columns.spacing }
    return (Track(x: content.x + progress.x, width: width), 0)
  }

  mutating func endSection(height: Int) {
    progress.tallest = max(progress.tallest ?? 0, height)
    progress.firstEstimate = nil
  }

  mutating func endEstimatedSection(height: Int) {
    if progress.tallest == nil && progress.firstEstimate == nil { progress.firstEstimate = height }
  }

  mutating func add(_ rows: RowBoxes, reusing last: (any RowPlaces)?) -> PlacedRows {
    let known = (last as? CarouselRows).flatMap { $0.rule == columns ? $0 : nil }
    var places = known ?? CarouselRows(rows, rule: columns)
    places.start = progress.x
    progress.x += places.length
    endSection(height: places.height(of: rows))
    return PlacedRows(places: places, top: 0)
  }
}

/// The sizes of a carousel's columns. None is narrower than a pixel, so a window holds only so many.
struct CarouselColumns: Equatable {
  static let lineLimit: Int = 1_000

  let widths: ItemWidths
  /// Nil if rows size themselves.
  let usualWidth: Length?
  /// How many rows a column has.
  let lines: Int
  let lineSpacing: Int

  var spacing: Int { Int(widths.spacing) }

  func width(of length: Length) -> Int { max(1, Int(widths.width(of: length).rounded())) }

  func width(of row: RowRequest) -> Int {
    row.length(orElse: usualWidth).map(width)
      ?? max(1, row.naturalWidth.pixels(within: Int(widths.room)))
  }

  func needsNaturalWidth(_ row: RowRequest) -> Bool {
    row.length(orElse: usualWidth) == nil && !row.naturalWidth.isMeasured
  }
}
