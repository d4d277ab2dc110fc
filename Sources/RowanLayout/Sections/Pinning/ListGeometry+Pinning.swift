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
      let old = pins.masonries[index].pins
      let items = old.map { newAddress($0.item) }.prefix { $0 != nil }.compactMap { $0 }
      pins.masonries[index].keepFirst(items.count)
      pins.masonries[index].pins = zip(old, items).map { pin, item in
        var followed = pin
        followed.item = item
        return followed
      }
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
      let showsStart = layout.isCarousel ? section.box.offset == 0 : window.top <= 0
      window.top += 1 + (layout.isCarousel ? 0 : grid.pixels(layout.lineSpacing))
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
    var rest = items.compactMap { item in
      tileAddress(of: item.address, in: masonry).map { (tile: $0, item: item) }
    }[...]
    guard let first = rest.first?.tile, let last = rest.last?.tile else { return nil }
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
          item: item.address, itemTop: grid.pixels(item.frame.y), column: tile.column,
          end: tile.top + tile.length, followsHiddenTile: exchange(&followsHiddenTile, with: false))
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
  /// Nil unless all the rows stay together, and no row comes into view before them.
  fileprivate func following(_ newAddress: (ItemAddress) -> ItemAddress?) -> RowPins? {
    let addresses = rows.map { newAddress(ItemAddress(section: section, part: .row($0))) }
    guard let start = addresses[0], let first = start.row, !showsStart || first == rows.lowerBound,
      addresses.elementsEqual(
        (first..<first + rows.count).lazy.map {
          ItemAddress(section: start.section, part: .row($0))
        })
    else { return nil }
    var followed = self
    followed.section = start.section
    followed.rows = first..<first + rows.count
    followed.shift = first - oldRows.lowerBound
    return followed
  }

  /// Whether the update, if there has been one, has left what the rows ask for as it was.
  func areUnchanged(in boxes: RowBoxes) -> Bool {
    guard let shift else { return true }
    return rows.allSatisfy { boxes[$0] == oldBoxes[$0 - shift] }
  }
}
