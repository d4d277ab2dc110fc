import RowanStorage

/// Each item in the column that is shortest so far.
struct MasonryArrangement: Arrangement {
  private let content: Track
  private let columns: MasonryColumns
  /// Nil until there is an item.
  private var skyline: Skyline?
  private var columnOfSection: Skyline.Column = .all
  /// The column that a seam has given the next section.
  private var keptColumn: Skyline.Column?

  init(_ layout: SectionLayout, columns: SectionLayout.Columns, content: Track, grid: PixelGrid) {
    self.content = content
    self.columns = MasonryColumns(
      columns, widths: ItemWidths(layout, content: content, grid: grid),
      lineSpacing: grid.pixels(layout.lineSpacing))
  }

  private var start: Skyline { skyline ?? Skyline(columns: columns.count) }

  var height: Int { skyline.map { $0.greatest - columns.lineSpacing } ?? 0 }

  func startsLine(with item: RowRequest) -> Bool { false }

  var handover: Handover? { skyline.map(Handover.masonry) }

  mutating func resume(from handover: Handover) {
    if let skyline = handover.skyline { resume(at: SectionSeam(skyline: skyline)) }
  }

  mutating func resume(at seam: SectionSeam) {
    guard seam.skyline.count == columns.count else { return }
    skyline = seam.skyline.lowered(by: start.clearance(for: seam.skyline))
    keptColumn = seam.column
  }

  mutating func beginSection(_ item: RowRequest) -> (track: Track, top: Int) {
    let (usual, kept) = (start.column(for: item), keptColumn.take())
    columnOfSection = usual == .all || kept == .all ? usual : kept ?? usual
    return (columns.track(of: columnOfSection, in: content), start.top(of: columnOfSection))
  }

  mutating func endSection(height: Int) {
    var end = start
    end.add(height + columns.lineSpacing, to: columnOfSection)
    skyline = end
  }

  mutating func add(_ rows: RowBoxes, reusing last: (any RowPlaces)?) -> PlacedRows {
    let shape = start.leveled
    let known = (last as? MasonryRows).flatMap { $0.columns == columns ? $0 : nil }
    var places = known ?? MasonryRows(rows, on: shape, columns: columns)
    places.update(on: shape, rows)
    let top = start.least + places.drop
    skyline = places.end(of: rows).lowered(by: top)
    return PlacedRows(places: places, top: top)
  }
}

/// A section in a masonry that stands on this skyline, whatever the items before it leave.
struct SectionSeam {
  let skyline: Skyline
  /// Nil for the shortest.
  var column: Skyline.Column?
}

/// The columns of a masonry. They are equally wide to the pixel, so that a row's height never
/// depends on which it is in.
struct MasonryColumns: Equatable {
  static let limit: Int = 1_000

  let count: Int
  let width: Int
  let lineSpacing: Int
  let room: Int

  init(_ columns: SectionLayout.Columns, widths: ItemWidths, lineSpacing: Int) {
    count = min(widths.count(of: columns), Self.limit)
    room = Int(widths.room)
    width = max(0, (room - Int(widths.spacing) * (count - 1)) / count)
    self.lineSpacing = lineSpacing
  }

  func column(at track: Track, in content: Track) -> Skyline.Column {
    .at((0..<count - 1).partitionPoint { self.track(of: .at($0), in: content).x < track.x })
  }

  /// The pixels that are left over go to the gaps.
  func track(of column: Skyline.Column, in content: Track) -> Track {
    guard let index = column.index else { return content }
    return Track(x: content.x + index * (room - width) / max(1, count - 1), width: width)
  }
}
