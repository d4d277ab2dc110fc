import RowanStorage

/// Getting rid of seams, as far as that moves nothing that is pinned.
///
/// One that comes after the pins is removed. In a masonry, one that comes before them is moved up ahead of the reader,
/// by filling its gaps from below, until it meets tiles whose places are exact.
extension ListGeometry {
  private struct MasonrySeam {
    let masonry: Masonry
    let tile: ItemAddress
    /// From where its highest gap starts to where its lowest ends.
    let gaps: Range<Int>
  }

  package var hasSeams: Bool { sections.summary.traits.contains(.hasSeam) }

  /// Returns whether it did anything. Lay out afterwards.
  package mutating func removeSeams(in window: MeasuringWindow) -> Bool {
    guard hasSeams else { return false }
    let indices = sections.separateIndices(with: .hasSeam)
    var hasChanged = false
    for section in indices.map({ locate($0) }) {
      let own = self.window(onto: section, window)
      guard let places = section.box.places?.removingSeams(in: own, section.space) else { continue }
      change(section.index) { $0.places = places }
      hasChanged = true
    }
    guard !hasChanged else { return true }
    let screen =
      grid.firstPixel(from: window.screen.minY)..<grid.firstPixel(from: window.screen.maxY)
    let seams = indices.flatMap { masonrySeams(in: $0) }
    return removeFreeSeams(among: seams, near: screen)
      || pins.masonries.indices.contains { extend(pinsAt: $0, past: seams, above: screen) }
  }

  private func masonrySeams(in index: Int) -> [MasonrySeam] {
    let section = locate(index)
    let depth = section.box.container.depth
    var seams: [MasonrySeam] = []
    if let seam = section.box.seam, let masonry = masonry(ofDepth: depth - 1, around: index) {
      let tile = ItemAddress(section: index, part: .header)
      let depth = max(0, section.box.top) + seam.skyline.greatest
      seams.append(
        MasonrySeam(masonry: masonry, tile: tile, gaps: section.origin..<section.origin + depth + 1)
      )
    }
    guard let places = section.box.places as? MasonryRows,
      let masonry = masonry(ofDepth: depth, around: index)
    else { return seams }
    return seams
      + places.seamRows.map { row in
        let top =
          places.skyline(before: row, of: section.box.rows).least - masonry.columns.lineSpacing
          + section.origin + section.box.rowsTop
        return MasonrySeam(
          masonry: masonry, tile: ItemAddress(section: index, part: .row(row)), gaps: top..<top + 1)
      }
  }

  /// One that is far away stays, unless removing it makes the places exact.
  private mutating func removeFreeSeams(among seams: [MasonrySeam], near screen: Range<Int>) -> Bool
  {
    let near = screen.lowerBound - 2 * screen.count..<screen.upperBound + 2 * screen.count
    let free = seams.filter { seam in
      isFree(seam, screenBottom: screen.upperBound)
        && (near.overlaps(seam.gaps) || isSettled(before: seam.tile, in: seam.masonry))
    }
    for seam in free.reversed() {
      change(seam.tile.section) { section in
        guard let row = seam.tile.row, var places = section.places as? MasonryRows else {
          return section.seam = nil
        }
        places.relay(row..<row + 1, of: section.rows)
        section.places = places
      }
    }
    return !free.isEmpty
  }

  /// A gap among rows waits until it is off screen too, so that no row springs into it.
  private func isFree(_ seam: MasonrySeam, screenBottom: Int) -> Bool {
    let own = pins.masonries.first {
      $0.depth == seam.masonry.depth && seam.masonry.sections.contains($0.pins[0].item.section)
    }
    guard let own, let last = own.pins.last?.item else { return true }
    return seam.tile > last
      && (seam.tile.row == nil || own.isCutShort || seam.gaps.lowerBound >= screenBottom)
  }

  /// Lays tiles upwards from some pins, if a seam above those is about to show.
  private mutating func extend(
    pinsAt index: Int, past seams: [MasonrySeam], above screen: Range<Int>
  ) -> Bool {
    let own = pins.masonries[index]
    guard own.hidesTop, !own.isExtended, let held = pinnedTiles(of: own) else { return false }
    let (masonry, first) = (held.masonry, held.tiles[0].tile)
    let ceiling = screen.lowerBound - screen.count / 4
    let seam = seams.last { $0.masonry.sections == masonry.sections && $0.tile <= first.address }
    guard let seam, first.top + held.shift < screen.upperBound + screen.count,
      seam.gaps.lowerBound > ceiling - screen.count, !isExact(before: seam.tile, in: masonry)
    else { return false }
    var plan = plan(held, of: own)
    plan.extend(upTo: ceiling - held.shift) { tile(before: $0, in: masonry) }
    let planned = plan.places
    pins.masonries[index].isExtended = true
    guard planned.last?.address == held.tiles.last?.tile.address else { return false }
    keep(planned)
    return true
  }

  /// Among sections, all the items are measured if they are few.
  private func isExact(before tile: ItemAddress, in masonry: Masonry) -> Bool {
    let count = itemCount(in: masonry.sections.lowerBound..<tile.section) + (tile.row ?? 0)
    return isSettled(before: tile, in: masonry)
      || masonry.sections.count > 1 && count <= Self.exactItemLimit
  }
}
