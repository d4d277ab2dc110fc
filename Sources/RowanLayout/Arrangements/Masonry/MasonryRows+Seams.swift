import RowanStorage

extension MasonryRows {
  var hasSeams: Bool { chunks.total.seams > 0 }

  /// The first row of each seam.
  var seamRows: [Int] {
    var rows: [Int] = []
    chunks.search(in: chunks.indices, where: { $0.seams > 0 }) { chunk, run, before in
      rows += (0..<run.count).map { before.rows + $0 * chunk.columns.count }
      return true
    }
    return rows
  }

  /// Puts some consecutive rows where a plan has them. They start with a seam, and the later rows are laid below them.
  mutating func keep(_ tiles: ArraySlice<PlannedTile>, from first: Int, _ rows: RowBoxes) {
    let head = reopened(before: first, of: rows)
    var open = head.chunk
    var fresh: [ValueRun<MasonryChunk>] = []
    for (row, tile) in zip(first..., tiles) {
      if row == first || tile.followsGap {
        let seam = OpenChunk(on: tile.skyline, spacing: columns.lineSpacing, isSeam: true)
        if row > 0 { fresh.append(open.closed(before: seam.chunk), count: 1) }
        open = seam
      }
      open.add(height: rows.items[row].height, to: tile.column)
    }
    let end = first + tiles.count
    let next = firstChunk(from: end)
    var boxes = RowBoxes.Cursor(rows)
    open.add(end..<firstRow(ofChunk: next), of: &boxes)
    fresh.append(open.closed(), count: 1)
    chunks.replaceSubrange(head.index..<next, with: fresh)
    relay(end..<end, of: rows)
  }
}
