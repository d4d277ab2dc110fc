import RowanStorage

/// Where sections' backgrounds and separators go. Neither takes any room.
extension ListGeometry {
  /// The sections with a background that may overlap `band`, each before those nested in it.
  ///
  /// - Complexity: O(log *n*) for each section in the band and each around them.
  package func sectionsWithBackground(in band: Band) -> [Int] {
    var found: Set<Int> = []
    searchSections(in: band, with: .isDecorated) { section in
      for container in section.box.container.lineage where container.layout.hasBackground {
        found.insert(opening(ofDepth: container.depth, around: section.index))
      }
      return true
    }
    return found.sorted()
  }

  /// The separators that may overlap `band`, each with the row that it follows.
  ///
  /// - Complexity: O(log *n*) for each.
  package func separators(in band: Band) -> [(section: Int, row: Int, area: Area)] {
    var found: [(section: Int, row: Int, area: Area)] = []
    searchSections(in: band, with: .isDecorated) { section in
      let layout = section.box.container.layout
      guard layout.separatorInset != nil, let places = section.box.places else { return true }
      var window = window(onto: section, band)
      window.top -= grid.pixels(layout.lineSpacing)
      return places.search(.withHeight, in: window, section.space) { slot in
        if let area = separator(after: slot, in: section) {
          found.append((section.index, slot.row, area))
        }
        return true
      }
    }
    return found
  }

  package func separator(afterRow row: Int, in index: Int) -> Area? {
    let section = locate(index)
    return section.box.places.flatMap {
      separator(after: $0.slot(of: row, in: section.space), in: section)
    }
  }

  private func separator(after slot: RowSlot, in section: Located) -> Area? {
    guard let inset = section.box.container.layout.separatorInset, slot.height > 0,
      let gap = section.box.places?.gap(after: slot, in: section.space)
        ?? gapBeforeLaterPart(slot, in: section)
    else { return nil }
    return separator(in: gap, after: slot, inset: grid.pixels(inset), in: section)
  }

  /// The last row of a stack's flat part is not its section's last, if nested or later rows follow.
  private func gapBeforeLaterPart(_ slot: RowSlot, in section: Located) -> RowGap? {
    let container = section.box.container
    guard container.layout.kind == .stack,
      let next = sections.firstIndex(
        from: section.index + 1, where: { $0.traits.contains(.hasRows) })
    else { return nil }
    return next < end(ofDepth: container.depth, around: section.index)
      ? .below(top: slot.bottom) : nil
  }

  /// A separator is one pixel thick. It lies in the middle of the spacing, or else on the row's edge.
  private func separator(in gap: RowGap, after slot: RowSlot, inset: Int, in section: Located)
    -> Area
  {
    func position(from edge: Int, spacing: Double) -> Int {
      let room = grid.pixels(spacing)
      return room > 0 ? edge + (room - 1) / 2 : edge - 1
    }
    let layout = section.box.container.layout
    let origin = section.origin + section.box.rowsTop
    let track = slot.track.shifted(by: inset).clipped(to: slot.track)
    switch gap {
    case .within(let top):
      return area(track, y: origin + top - 1, height: 1, in: section.rowClip)
    case .below(let top):
      let y = origin + position(from: top, spacing: layout.lineSpacing)
      return area(track, y: y, height: 1, in: section.rowClip)
    case .beside(let height):
      let track = Track(x: position(from: slot.track.end, spacing: layout.spacing), width: 1)
      let inset = min(inset, height)
      return area(track, y: origin + inset, height: height - inset, in: section.rowClip)
    }
  }
}
