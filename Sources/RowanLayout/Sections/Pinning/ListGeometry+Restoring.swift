import RowanStorage

/// Putting the pinned tiles of a masonry back where they were.
extension ListGeometry {
  /// The tiles from the first that is pinned to the last, in the heights of the pins.
  struct PinnedTiles {
    let masonry: Masonry
    var tiles: [(tile: Tile, role: MasonryPlan.Role)] = []
    /// How much further down the first of them is now.
    var shift: Int = 0
    /// How many of the pins have the same places against one another as they had, counting from the first.
    var unmovedCount: Int = 0
    /// Whether a tile has another height now, which the seams that hold the tiles do not know.
    var hasStaleSeam: Bool = false

    var pinCount: Int { tiles.count { $0.role == .pinned } }
  }

  mutating func restoreMasonry(_ index: Int) {
    guard let held = pinnedTiles(of: pins.masonries[index]) else {
      return pins.masonries[index].pins = []
    }
    var count = held.pinCount
    if held.unmovedCount < count || held.hasStaleSeam {
      let planned = plan(held, of: pins.masonries[index]).places
      count = held.tiles.prefix(planned.count).count { $0.role == .pinned }
      if held.unmovedCount < count || held.hasStaleSeam {
        keep(planned)
        layOutStaleBlocks()
        for (pin, held) in held.tiles.filter({ $0.role == .pinned }).enumerated() {
          pins.masonries[index].pins[pin].length = held.tile.length
        }
      }
      if held.unmovedCount < count { pins.masonries[index].isExtended = false }
    }
    guard count < pins.masonries[index].pins.count else { return }
    pins.masonries[index].pins.removeSubrange(count...)
    pins.masonries[index].isCutShort = true
  }

  func plan(_ held: PinnedTiles, of pins: MasonryPins) -> MasonryPlan {
    MasonryPlan(held.tiles, columns: pins.columns.count, roof: pins.roof, hidesTop: pins.hidesTop)
  }

  /// It ends before the first pin that a change on screen could move. Nil if that is the very first.
  func pinnedTiles(of pins: MasonryPins) -> PinnedTiles? {
    guard let start = pins.pins.first?.item,
      let masonry = masonry(ofDepth: pins.depth, around: start.section),
      masonry.columns == pins.columns
    else { return nil }
    let addresses = pins.pins.map { tileAddress(of: $0.item, in: masonry) }.prefix { $0 != nil }
      .compactMap { $0 }
    guard let first = addresses.first, let last = addresses.max(),
      pins.hidesTop || tile(before: first, in: masonry) == nil
    else { return nil }
    var held = PinnedTiles(masonry: masonry)
    var rest = Array(zip(addresses, pins.pins))[...]
    var firstChange = Int.max
    var isResized = false
    var drift: Int?
    for var tile in tiles(first...last, in: masonry) {
      guard let (address, pin) = rest.first, address >= tile.address else { break }
      guard address == tile.address else {
        held.tiles.append((tile, pin.followsHiddenTile ? .hidden : .inserted))
        continue
      }
      guard let moved = distanceMoved(by: pin, of: pins, in: tile) else { break }
      if pin.isHidden, drift == nil { drift = min(moved - held.shift, pins.roomBelowHiddenPins) }
      let shift = moved - (drift ?? 0)
      guard tile.top - shift < firstChange, (tile.column == .all) == (pin.column == .all) else {
        break
      }
      if held.tiles.isEmpty { held.shift = shift }
      let isUnmoved = shift == held.shift && tile.column == pin.column
      if isUnmoved && held.unmovedCount == addresses.count - rest.count { held.unmovedCount += 1 }
      isResized = isResized || tile.length != pin.length
      if isResized && sections[tile.address.section].summary.traits.contains(.hasSeam) {
        held.hasStaleSeam = true
      }
      rest.removeFirst()
      tile.top -= shift
      tile.column = pin.column
      held.tiles.append((tile, .pinned))
      let end = tile.top + tile.length
      let pinnedEnd = pin.end + (drift ?? 0)
      if end != pinnedEnd { firstChange = min(firstChange, end, pinnedEnd) }
    }
    while let last = held.tiles.last, last.role != .pinned { held.tiles.removeLast() }
    return held.tiles.isEmpty ? nil : held
  }

  /// Where a masonry's top shows, what comes before a tile's first item shows too, and pushes only that tile's items.
  private func distanceMoved(by pin: MasonryPins.Pin, of pins: MasonryPins, in tile: Tile) -> Int? {
    guard pins.hidesTop, tile.address.row == nil else { return tile.top - pin.top }
    return placement(of: pin.item).map { grid.pixels($0.frame.y) - pin.itemTop }
  }
}
