/// One kind of section's way of placing its items: rows, and the sections that are nested in it.
///
/// A layout pass makes one for each container that it opens, and hands it the items in reading
/// order. Heights are in pixels from the top of the container's content. A new kind of section is a
/// type of this and one of ``RowPlaces``, named in `SectionLayout.arrangement(in:grid:)`.
protocol Arrangement {
  /// How far down the items reach so far.
  var height: Int { get }
  /// How far they reach past the trailing edge, where that scrolls.
  var overflow: Int { get }

  /// Whether there are items, and the next would lie below them all. From there on, a fresh
  /// arrangement must place the items as this one would.
  func startsLine(with item: RowRequest) -> Bool

  /// Makes room for a nested section, whose height follows once that is known.
  mutating func beginSection(_ item: RowRequest) -> (track: Track, top: Int)
  mutating func endSection(height: Int)

  /// The same for a section of which nothing has been measured.
  mutating func endEstimatedSection(height: Int)

  /// Places one or more rows. `last` is where the last pass put them, kept in step with the edits.
  mutating func add(_ rows: RowBoxes, reusing last: (any RowPlaces)?) -> PlacedRows

  /// How far the items have come, if each is a block of its own although they share no lines.
  var handover: Handover? { get }

  /// Goes on from where the block before has left off.
  mutating func resume(from handover: Handover)

  /// Has a masonry go on from a skyline, as close below its items as no overlap allows.
  mutating func resume(at seam: SectionSeam)
}

extension Arrangement {
  var overflow: Int { 0 }
  var handover: Handover? { nil }

  mutating func endEstimatedSection(height: Int) { endSection(height: height) }

  func resume(from handover: Handover) {}
  func resume(at seam: SectionSeam) {}
}

/// All that the later items of a masonry or a carousel need to know of the earlier ones.
enum Handover: Equatable {
  /// Where the next item would start in each column.
  case masonry(Skyline)
  case carousel(CarouselArrangement.Progress)

  var skyline: Skyline? { if case .masonry(let skyline) = self { skyline } else { nil } }

  /// Where the next block starts.
  var top: Int { skyline?.least ?? 0 }

  /// The same, counted from there.
  var leveled: Handover { skyline.map { .masonry($0.leveled) } ?? self }
}

/// Some rows' places, and the height from which those count.
struct PlacedRows {
  let places: any RowPlaces
  let top: Int
}

extension SectionLayout {
  func arrangement(in content: Track, grid: PixelGrid) -> any Arrangement {
    switch kind {
    case .stack: StackArrangement(content: content, spacing: grid.pixels(lineSpacing))
    case .flow(let options): FlowArrangement(self, options: options, content: content, grid: grid)
    case .masonry(let columns):
      MasonryArrangement(self, columns: columns, content: content, grid: grid)
    case .carousel(let options):
      CarouselArrangement(self, options: options, content: content, grid: grid)
    case .lines(let layout):
      CustomArrangement(layout, lineSpacing: lineSpacing, content: content, grid: grid)
    }
  }
}
