import Rowan

/// The frames of a ``TileWall``, worked out from its top with no code of Rowan's.
///
/// The width must be three more than a multiple of twelve, so that all columns are whole cells.
struct PlainTiles {
  let tiles: [Tile]
  let width: Double

  func frames(in kind: TileWall.Kind) -> [Frame] {
    let column = (width - 3) / 4
    switch kind {
    case .flowOfContent, .flowOfWidths, .chips:
      return stacked(wrapped { Double($0.width) })
    case .gridWithSpans:
      return stacked(wrapped { (column + 1) * Double(min($0.span, 4)) - 1 })
    case .gridOfEqualHeights:
      return stacked(wrapped { _ in column }.map(stretched))
    case .justified: return stacked(justified())
    case .mosaic, .declaredMosaic: return stacked(mosaic())
    case .masonry: return masonry(column: column)
    }
  }

  private func stacked(_ lines: [[Frame]]) -> [Frame] {
    var top = 1.0
    return lines.flatMap { line in
      defer { top += (line.map(\.maxY).max() ?? 0) + 1 }
      return line.map { Frame(x: $0.x, y: top + $0.y, width: $0.width, height: $0.height) }
    }
  }

  private func wrapped(_ widthOf: (Tile) -> Double) -> [[Frame]] {
    var lines: [[Frame]] = []
    for tile in tiles {
      var frame = Frame(x: 0, y: 0, width: widthOf(tile), height: Double(tile.height))
      if let last = lines.last?.last, last.maxX + 1 + frame.width <= width {
        frame.x = last.maxX + 1
        lines[lines.count - 1].append(frame)
      } else {
        lines.append([frame])
      }
    }
    return lines
  }

  private func stretched(_ line: [Frame]) -> [Frame] {
    line.map { Frame(x: $0.x, y: 0, width: $0.width, height: line.map(\.height).max() ?? 0) }
  }

  private func justified() -> [[Frame]] {
    var lines: [[Frame]] = []
    var rest = tiles.map(\.ratio)[...]
    while !rest.isEmpty {
      let heights = (1...min(rest.count, 12)).map {
        (width - Double($0 - 1)) / rest.prefix($0).reduce(0, +)
      }
      let best = heights.indices.min { abs(heights[$0] - 4) < abs(heights[$1] - 4) } ?? 0
      let height = heights.allSatisfy { $0 > 4 } ? 4 : heights[best]
      var x = 0.0
      lines.append(
        rest.prefix(best + 1).map { ratio in
          defer { x += ratio * height + 1 }
          let edges = (x.rounded(), (x + ratio * height).rounded())
          return Frame(x: edges.0, y: 0, width: edges.1 - edges.0, height: height.rounded())
        })
      rest = rest.dropFirst(best + 1)
    }
    return lines
  }

  private func mosaic() -> [[Frame]] {
    let third = width / 3
    let pattern = [
      Frame(x: 0, y: 0, width: width - third, height: 4),
      Frame(x: width - third, y: 0, width: third, height: 2),
      Frame(x: width - third, y: 2, width: third, height: 2),
    ]
    return stride(from: tiles.count, to: 0, by: -3).map { Array(pattern.prefix($0)) }
  }

  private func masonry(column: Double) -> [Frame] {
    var tops = [1.0, 1, 1, 1]
    return tiles.map { tile in
      let index = tops.firstIndex(of: tops.min() ?? 0) ?? 0
      defer { tops[index] += Double(tile.height) + 1 }
      return Frame(
        x: Double(index) * (column + 1), y: tops[index], width: column, height: Double(tile.height))
    }
  }
}
