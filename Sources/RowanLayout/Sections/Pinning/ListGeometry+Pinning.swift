import RowanStorage

/// Keeping what happens off screen from rearranging what shows.
///
/// The items on screen are pinned whenever the list comes to rest. Rows are then edited, measured and laid out as if
/// there were no screen. If that has moved a pinned item against the others, a *seam* puts it back.
extension ListGeometry {
  package mutating func pin(_ screen: Band) {
    pins = Pins(masonries: masonryPins(in: screen), rows: rowPins(in: screen))
  }

  /// Leaves the screen free to be laid out afresh.
  package mutating func unpin() { pins = Pins() }

  /// Moves the pins through an update, before its edits. `newAddress` is nil for an item that leaves its place.
  package mutating func followPins(_ newAddress: (ItemAddress) -> ItemAddress?) {
    for index in pins.masonries.indices {
      let kept = pins.masonries[index].pins.map { (pin: $0, item: newAddress($0.item)) }
        .filter { $0.item != nil || !$0.pin.isHidden }
      let followed = kept.prefix { $0.item != nil }.map { $0.pin.moved(to: $0.item ?? $0.pin.item) }
      pins.masonries[index].pins = followed
      if followed.count < kept.count { pins.masonries[index].isCutShort = true }
    }
    pins.rows = pins.rows.compactMap { $0.following(newAddress) }
  }

  /// Puts back what the last layout pass has moved.
  mutating func restorePins() {
    for rows in pins.rows where rows.shift != nil {
      let box = sections[rows.section]
      guard let places = box.places?.restoring(rows, box.rows) else { continue }
      change(rows.section) { $0.places = places }
      layOutStaleBlocks()
    }
    pins.rows.removeAll { [sections] pins in
      let box = sections[pins.section]
      return !box.container.layout.isCarousel && !pins.areUnchanged(in: box.rows)
    }
    for index in pins.masonries.indices { restoreMasonry(index) }
    pins.masonries.removeAll(where: \.pins.isEmpty)
  }

  // MARK: Pinning

  private func rowPins(in screen: Band) -> [RowPins] {
    var found: [RowPins] = []
    searchSections(in: screen, with: [.isInFlow, .hasRows]) { section in
      let layout = section.box.container.layout
      guard layout.runsSideways, section.clip.shows(section.track), let places = section.box.places
      else { return true }
      // A line or a column that only touches the screen is not on it.
      var window = window(onto: section, screen)
      let showsStart = !layout.isCarousel && window.top <= 0
      let spacing = layout.isCarousel ? 0 : grid.pixels(layout.lineSpacing)
      window.top = min(window.bottom, window.top + spacing + 1)
      window.across = window.across.dropFirst()
      let rows = places.rows(in: window, section.space)
      guard !rows.isEmpty else { return true }
      found.append(
        RowPins(
          section: section.index, rows: rows, oldPlaces: places, oldBoxes: section.box.rows,
          showsStart: showsStart))
      return true
    }
    return found
  }

  private func masonryPins(in screen: Band) -> [MasonryPins] {
    var shown: [(masonry: Masonry, items: [Placement])] = []
    var current: (section: Int, masonries: [Int])?
    search(.all, in: screen, with: .isInMasonry) { item in
      let index = item.address.section
      if current?.section != index {
        let containers = sections[index].container.lineage.filter(\.layout.isMasonry)
        let masonries = containers.compactMap { container -> Int? in
          let known = shown.lastIndex {
            $0.masonry.depth == container.depth && $0.masonry.sections.contains(index)
          }
          guard known == nil, let masonry = masonry(ofDepth: container.depth, around: index) else {
            return known
          }
          shown.append((masonry, []))
          return shown.count - 1
        }
        current = (index, masonries)
      }
      for masonry in current?.masonries ?? [] { shown[masonry].items.append(item) }
      return true
    }
    return shown.compactMap { pins(of: $0.items, in: $0.masonry, screen: screen) }
      .sorted { $0.depth > $1.depth }
  }

  private func pins(of items: [Placement], in masonry: Masonry, screen: Band) -> MasonryPins? {
    func tiled(_ items: [Placement]) -> [(tile: ItemAddress, item: Placement)] {
      items.compactMap { item in tileAddress(of: item.address, in: masonry).map { ($0, item) } }
    }
    let shown = tiled(items)
    guard let first = shown.first?.tile, let lastShown = shown.last?.tile,
      let lastTop = tiles(lastShown...lastShown, in: masonry).first?.top
    else { return nil }
    // Beside a tall tile, later ones may end above the screen.
    let beside = Band(minY: grid.points(lastTop), maxY: screen.minY)
    let later =
      beside.minY < beside.maxY ? tiled(placements(in: beside)).filter { $0.tile > lastShown } : []
    var rest = (shown + later)[...]
    let last = later.last?.tile ?? lastShown
    var pins: [MasonryPins.Pin] = []
    var followsHiddenTile = false
    for tile in tiles(first...last, in: masonry) {
      guard let (address, item) = rest.first, address == tile.address else {
        followsHiddenTile = true
        continue
      }
      rest = rest.drop { $0.tile == address }
      pins.append(
        MasonryPins.Pin(
          item: item.address, itemTop: grid.pixels(item.frame.y), top: tile.top,
          column: tile.column,
          end: tile.top + tile.length, length: tile.length,
          followsHiddenTile: exchange(&followsHiddenTile, with: false),
          isHidden: address > lastShown)
      )
    }
    let screenTop = grid.firstPixel(from: screen.minY)
    let hidesTop = screenTop > masonry.top
    return MasonryPins(
      depth: masonry.depth, columns: masonry.columns,
      roof: hidesTop ? screenTop + masonry.columns.lineSpacing : masonry.top, hidesTop: hidesTop,
      pins: pins)
  }
}

extension RowPins {
  /// Those from the first on that stay together. Nil if a row comes into view before them, or if a
  /// carousel's do not all stay together.
  fileprivate func following(_ newAddress: (ItemAddress) -> ItemAddress?) -> RowPins? {
    guard let start = newAddress(ItemAddress(section: section, part: .row(rows.lowerBound))),
      let first = start.row,
      !showsStart || first == rows.lowerBound
    else { return nil }
    let together = rows.prefix { row in
      newAddress(ItemAddress(section: section, part: .row(row)))
        == ItemAddress(section: start.section, part: .row(first + row - rows.lowerBound))
    }
    guard together.count == rows.count || !(oldPlaces is CarouselRows) else { return nil }
    var followed = self
    followed.section = start.section
    followed.rows = first..<first + together.count
    followed.shift = first - oldRows.lowerBound
    return followed
  }

  /// Whether the update, if there has been one, has left what the rows ask for as it was.
  func areUnchanged(in boxes: RowBoxes) -> Bool {
    guard let shift else { return true }
    return rows.allSatisfy { boxes[$0] == oldBoxes[$0 - shift] }
  }
}
