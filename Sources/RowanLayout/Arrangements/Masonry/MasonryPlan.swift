/// An item of a masonry: a row, or a nested section, which goes by its header's address.
struct Tile {
  let address: ItemAddress
  /// Its height, and the spacing after it.
  let length: Int
  var column: Skyline.Column
  var top: Int
}

/// A tile's place, and the skyline that it stands on there.
struct PlannedTile {
  let address: ItemAddress
  let column: Skyline.Column
  let skyline: Skyline
  let followsGap: Bool
}

/// Places some consecutive tiles so that those on screen stay where they are, and the others stay out of sight.
///
/// A hidden tile goes above the screen, on top of a column that has no earlier tile there, or else below a column
/// that has no later one. If one fits neither way, or two would overlap, the plan ends before it.
struct MasonryPlan {
  enum Role {
    /// Its column and its top are those to keep.
    case pinned
    case hidden
    /// It has come between two neighbours on screen, and so stays hidden only if it would be in the second's place.
    case inserted
  }

  private var tiles: [(tile: Tile, role: Role)]
  /// Those before the first pinned tile, nearest first.
  private var earlier: [Tile] = []
  /// For each column, where its highest tile starts.
  private var start: Skyline
  /// For each column, the offsets among the tiles of the first and the last that are pinned there.
  private var pinned: [ClosedRange<Int>?]

  /// A tile that ends at `roof` or above is hidden. With `hidesTop` false, there is no room there.
  init(_ tiles: [(tile: Tile, role: Role)], columns: Int, roof: Int, hidesTop: Bool) {
    self.tiles = tiles
    // Above all the pinned tiles or below them, a gap would cross every column.
    let shown = tiles.filter { $0.role == .pinned }.map(\.tile)
    let (top, end) = (
      shown.map(\.top).min() ?? roof, shown.map { $0.top + $0.length }.max() ?? roof
    )
    let roof = min(max(roof, top), end)
    start = Skyline(columns: columns).lowered(by: roof)
    pinned = Array(repeating: nil, count: columns)
    for (offset, (tile, role)) in tiles.enumerated() where role == .pinned {
      for column in tile.column.index.map({ $0..<$0 + 1 }) ?? 0..<columns {
        if pinned[column] == nil { start.setTop(min(tile.top, roof), of: .at(column)) }
        pinned[column] = (pinned[column]?.lowerBound ?? offset)...offset
      }
    }
    if hidesTop { placeHiddenTiles(above: roof) }
  }

  private mutating func placeHiddenTiles(above roof: Int) {
    var nextTop = roof
    for (offset, (tile, role)) in tiles.enumerated().reversed() {
      if role == .pinned {
        nextTop = tile.top
      } else if role == .hidden || nextTop + tile.length <= roof,
        let placed = placeAbove(tile, at: offset)
      {
        tiles[offset] = (placed, .pinned)
      }
    }
  }

  /// Takes the column that starts lowest.
  private mutating func placeAbove(_ tile: Tile, at offset: Int) -> Tile? {
    let free = pinned.indices.filter { pinned[$0]?.lowerBound ?? .max > offset }
    guard tile.column != .all,
      let column = free.reversed().map(Skyline.Column.at).max(by: {
        start.top(of: $0) < start.top(of: $1)
      })
    else { return nil }
    start.setTop(start.top(of: column) - tile.length, of: column)
    return Tile(
      address: tile.address, length: tile.length, column: column, top: start.top(of: column))
  }

  /// Lays the tiles before the first upwards, until every column reaches a height.
  mutating func extend(upTo ceiling: Int, with previous: (ItemAddress) -> Tile?) {
    while start.greatest > ceiling, let tile = previous((earlier.last ?? tiles[0].tile).address),
      let placed = placeAbove(tile, at: -1)
    {
      earlier.append(placed)
    }
  }

  /// The places, in reading order.
  var places: [PlannedTile] {
    var skyline = start
    var planned: [PlannedTile] = []
    let all = earlier.reversed().map { (tile: $0, role: Role.pinned) } + tiles
    for (offset, (tile, role)) in zip((-earlier.count)..., all) {
      let place =
        role == .pinned ? tile : role == .hidden ? placeBelow(tile, at: offset, on: skyline) : nil
      guard let place, place.top >= skyline.top(of: place.column) else { break }
      let followsGap = place.top > skyline.top(of: place.column)
      skyline.setTop(place.top, of: place.column)
      planned.append(
        PlannedTile(
          address: tile.address, column: place.column, skyline: skyline, followsGap: followsGap))
      skyline.add(tile.length, to: place.column)
    }
    return planned
  }

  private func placeBelow(_ tile: Tile, at offset: Int, on skyline: Skyline) -> Tile? {
    let free = pinned.indices.filter { pinned[$0]?.upperBound ?? .min < offset }
    guard tile.column != .all,
      let column = free.map(Skyline.Column.at).min(by: { skyline.top(of: $0) < skyline.top(of: $1) }
      )
    else { return nil }
    return Tile(
      address: tile.address, length: tile.length, column: column, top: skyline.top(of: column))
  }
}
