import RowanStorage

/// Reading a masonry as one sequence of tiles, whichever flat sections they are in.
extension ListGeometry {
  struct Masonry {
    let depth: Int
    let sections: Range<Int>
    let columns: MasonryColumns
    let content: Track
    /// Where its first tile starts, unless a seam has lowered that.
    let top: Int
  }

  /// Nil unless the container at `depth` around a flat section is a masonry.
  func masonry(ofDepth depth: Int, around index: Int) -> Masonry? {
    guard sections.indices.contains(index), sections[index].container.depth >= depth else {
      return nil
    }
    let members = sections(ofDepth: depth, around: index)
    let first = locate(members.lowerBound)
    let layout = first.box.container.layout
    guard case .masonry(let count) = layout.kind else { return nil }
    let columns = MasonryColumns(
      count, widths: ItemWidths(layout, content: first.content, grid: grid),
      lineSpacing: grid.pixels(layout.lineSpacing))
    let top = first.box.top + (first.box.header?.height ?? 0) + grid.pixels(layout.insets.top)
    return Masonry(
      depth: depth, sections: members, columns: columns, content: first.content,
      top: first.origin + top)
  }

  /// The tile that an item is or is in. Nil for the masonry's own header and footer.
  func tileAddress(of item: ItemAddress, in masonry: Masonry) -> ItemAddress? {
    guard masonry.sections.contains(item.section) else { return nil }
    guard sections[item.section].container.depth == masonry.depth else {
      return ItemAddress(
        section: opening(ofDepth: masonry.depth + 1, around: item.section), part: .header)
    }
    return item.row == nil ? nil : item
  }

  /// - Complexity: O(log *n*) for each flat section, plus the answer.
  func tiles(_ range: ClosedRange<ItemAddress>, in masonry: Masonry) -> [Tile] {
    var tiles: [Tile] = []
    var index = range.lowerBound.section
    while index <= range.upperBound.section {
      let section = locate(index)
      if section.box.container.depth == masonry.depth {
        tiles += rowTiles(range, of: section, in: masonry)
        index += 1
      } else {
        tiles.append(tile(of: section, in: masonry))
        index = end(ofDepth: masonry.depth + 1, around: index)
      }
    }
    return tiles
  }

  func tile(before address: ItemAddress, in masonry: Masonry) -> Tile? {
    let row = address.row ?? 0
    let index =
      row > 0
      ? address.section
      : (masonry.sections.lowerBound..<address.section).last {
        !sections[$0].rows.isEmpty || sections[$0].container.depth > masonry.depth
      }
    return index.map {
      ItemAddress(section: $0, part: .row((row > 0 ? row : sections[$0].rows.count) - 1))
    }
    .flatMap { tileAddress(of: $0, in: masonry) }
    .flatMap { tiles($0...$0, in: masonry).first }
  }

  /// Whether every tile before one has its final height.
  func isSettled(before address: ItemAddress, in masonry: Masonry) -> Bool {
    guard isSettled(masonry.sections.lowerBound..<address.section) else { return false }
    let box = sections[address.section]
    return (box.places as? MasonryRows)?.isSettled(before: address.row ?? 0, box.rows) ?? true
  }

  private func tile(of section: Located, in masonry: Masonry) -> Tile {
    let span = span(of: section)
    let spansAll = RowRequest(width: section.box.container.layout.width).spans(
      columns: masonry.columns.count)
    return Tile(
      address: ItemAddress(section: section.index, part: .header),
      length: span.count + masonry.columns.lineSpacing,
      column: spansAll ? .all : masonry.columns.column(at: section.track, in: masonry.content),
      top: span.lowerBound)
  }

  private func rowTiles(_ range: ClosedRange<ItemAddress>, of section: Located, in masonry: Masonry)
    -> [Tile]
  {
    guard let places = section.box.places as? MasonryRows else { return [] }
    let first = section.index == range.lowerBound.section ? range.lowerBound.row : nil
    let last = section.index == range.upperBound.section ? range.upperBound.row : nil
    let rows = (first ?? 0)...(last ?? section.box.rows.count - 1)
    var requests = RunList.Cursor(section.box.rows.requests)
    var tiles: [Tile] = []
    let chunks = places.chunk(of: rows.lowerBound)..<places.chunk(of: rows.upperBound) + 1
    places.searchChunks(chunks, in: section.space) { slot in
      guard rows.contains(slot.row) else { return slot.row < rows.lowerBound }
      let spansAll = requests.advance(to: slot.row).value.spans(columns: masonry.columns.count)
      tiles.append(
        Tile(
          address: ItemAddress(section: section.index, part: .row(slot.row)),
          length: slot.height + masonry.columns.lineSpacing,
          column: spansAll ? .all : masonry.columns.column(at: slot.track, in: masonry.content),
          top: section.origin + section.box.rowsTop + slot.top))
      return true
    }
    return tiles
  }

  /// Makes seams that hold the tiles where a plan has them. Lay out afterwards.
  mutating func keep(_ planned: [PlannedTile]) {
    var rest = planned[...]
    while let first = rest.first {
      let tiles = rest.prefix { $0.address.section == first.address.section }
      rest.removeFirst(tiles.count)
      change(first.address.section) { section in
        guard let row = first.address.row, var places = section.places as? MasonryRows else {
          return section.seam = SectionSeam(skyline: first.skyline.leveled, column: first.column)
        }
        places.keep(tiles, from: row, section.rows)
        section.places = places
      }
    }
  }
}
