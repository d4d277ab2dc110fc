import Rowan

/// A row whose sizes a test knows.
package struct Tile: Identifiable, Equatable {
  package let id: Int
  var width: Int
  var height: Int
  var ratio: Double
  var span: Int

  package init(id: Int, using random: inout SeededGenerator) {
    self.id = id
    width = 3 + random.below(10)
    height = 1 + random.below(3)
    ratio = random.pick([2, 3, 4, 4.5, 7])
    span = random.oneIn(9) ? 2 + random.below(4) : 1
  }
}

/// One section of tiles in one of the layouts, between two titles.
package struct TileWall: Component {
  package enum Kind: CaseIterable, Sendable {
    case flowOfContent, flowOfWidths, gridWithSpans, gridOfEqualHeights, justified
    case mosaic, declaredMosaic, chips, masonry
  }

  let kind: Kind
  let isLazy: Bool
  var tiles: [Tile]

  private var layout: SectionLayout {
    switch kind {
    case .flowOfContent, .flowOfWidths: .flow(spacing: 1)
    case .gridWithSpans: .grid(columns: 4, spacing: 1)
    case .gridOfEqualHeights: .grid(columns: 4, spacing: 1, equalHeights: true)
    case .justified: .justified(lineHeight: 4, spacing: 1)
    case .mosaic: .custom(Mosaic(), lineSpacing: 1)
    case .declaredMosaic: .custom(Mosaic(itemsPerLine: 3), lineSpacing: 1)
    case .chips: .custom(Chips(), lineSpacing: 1)
    case .masonry: .masonry(columns: 4, spacing: 1)
    }
  }

  package func render(_ hooks: Hooks) -> some Component {
    ListSection("wall", layout: layout) {
      if isLazy { LazyRows(tiles, content: row) } else { Each(tiles, content: row) }
    }
    .header { TextLabel("Start") }
    .footer { TextLabel("End") }
  }

  private func row(_ tile: Tile) -> Row {
    let line = String(repeating: "x", count: tile.width)
    let row = Row { TextLabel(Array(repeating: line, count: tile.height).joined(separator: "\n")) }
    return switch kind {
    case .flowOfContent: row.rowWidth(.content)
    case .flowOfWidths: row.rowWidth(Double(tile.width)).rowHeight(Double(tile.height))
    case .gridWithSpans: row.columnSpan(tile.span)
    case .justified: row.rowAspectRatio(tile.ratio)
    case .gridOfEqualHeights, .mosaic, .declaredMosaic, .chips, .masonry: row
    }
  }
}
