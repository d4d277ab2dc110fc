extension ListGeometry {
  /// An item, its frame, and whether its height is final at its present width.
  package struct Placement {
    package let address: ItemAddress
    package var frame: Frame
    package let isSettled: Bool
  }

  /// A section at its place in the list.
  private struct Located {
    let index: Int
    let box: SectionBox
    let origin: Int
    let track: Track
  }

  // MARK: One frame

  /// - Complexity: O(log *n*).
  package func placement(of address: ItemAddress) -> Placement? {
    guard let item = self[address] else { return nil }
    let section = locate(address.section)
    guard case .row(let row) = address.part else { return placement(of: address.part, in: section) }
    let offset =
      section.box.flow?.line(of: row).before.advance
      ?? section.box.rows.summary(before: row).height + row * lineSpacing(of: section)
    return placement(ofRow: row, item, offset: offset, in: section)
  }

  /// The frame of a flat section, or of the whole section that it is a part of.
  ///
  /// - Complexity: O(log *n*).
  package func frame(ofSection index: Int, withNested: Bool) -> Frame? {
    guard sections.indices.contains(index) else { return nil }
    let section = locate(index)
    let depth = section.box.container.depth
    guard withNested, depth > 0 else {
      let box = section.box
      return frame(section.track, y: section.origin + box.top, height: box.bottom - box.top)
    }
    var end = sections.count
    sections.search(in: index + 1..<end, where: { $1.leastKeptDepth < depth }) { next, _, _ in
      end = next
      return false
    }
    let (first, last) = (locate(opening(ofDepth: depth, around: index)), locate(end - 1))
    let top = first.origin + first.box.top
    let bottom = last.origin + last.box.closings[last.box.container.depth - depth]
    return frame(section.track, y: top, height: bottom - top)
  }

  // MARK: Many frames

  /// The items that overlap the band from `minY` to `maxY`, in reading order. An item of no
  /// height overlaps the band if it lies within it.
  ///
  /// - Complexity: O(log *n*) plus the answer.
  package func placements(minY: Double, maxY: Double) -> [Placement] {
    var found: [Placement] = []
    func add(_ placement: Placement?) {
      guard let placement, placement.frame.y < maxY else { return }
      let bottom = grid.points(grid.pixels(placement.frame.maxY))
      if bottom > minY || placement.frame.y >= minY { found.append(placement) }
    }
    forEachSection(minY: minY, maxY: maxY) { section in
      add(placement(of: .header, in: section))
      forEachRow(in: section, minY: minY, maxY: maxY, add)
      add(placement(of: .footer, in: section))
    }
    return found
  }

  /// The sticky headers that show in the band, where they stick.
  ///
  /// A header sticks below those of the sections around it, until its own section's end pushes it
  /// away.
  ///
  /// - Complexity: O(log *n*) for each section in the band and each around them.
  package func stickyHeaders(minY: Double, maxY: Double) -> [Placement] {
    var stuck: [Int: Placement] = [:]
    forEachSection(minY: minY, maxY: maxY) { section in
      var ceiling = minY
      for container in section.box.container.lineage.filter(\.layout.hasStickyHeader).reversed() {
        let owner = opening(ofDepth: container.depth, around: section.index)
        guard let header = stuck[owner] ?? stickyHeader(of: owner, below: ceiling) else { continue }
        stuck[owner] = header
        ceiling = max(ceiling, header.frame.maxY)
      }
    }
    return stuck.values.filter { $0.frame.y < maxY && $0.frame.maxY > minY }
      .sorted { $0.address < $1.address }
  }

  /// How much of the top of the viewport the sticky headers above this section's rows cover.
  package func stickyHeight(over index: Int) -> Double {
    let sticky = sections[index].container.lineage.filter(\.layout.hasStickyHeader)
    return grid.points(
      sticky.reduce(0) {
        $0 + (sections[opening(ofDepth: $1.depth, around: index)].header?.height ?? 0)
      })
  }

  private func stickyHeader(of index: Int, below ceiling: Double) -> Placement? {
    guard var header = placement(of: .header, in: locate(index)),
      let whole = frame(ofSection: index, withNested: true)
    else { return nil }
    header.frame.y = max(header.frame.y, min(ceiling, whole.maxY - header.frame.height))
    return header
  }

  private func forEachSection(minY: Double, maxY: Double, _ body: (Located) -> Void) {
    sections.search(where: { before, own in
      grid.points(before.advance + own.top) < maxY
        && grid.points(before.advance + own.bottom) >= minY
    }) { index, before, box in
      body(Located(index: index, box: box, origin: before.advance, track: track(of: box)))
      return true
    }
  }

  private func forEachRow(
    in section: Located, minY: Double, maxY: Double, _ body: (Placement) -> Void
  ) {
    let (rows, top) = (section.box.rows, section.origin + section.box.rowsTop)
    func overlaps(_ offset: Int, _ height: Int) -> Bool {
      grid.points(top + offset) < maxY && grid.points(top + offset + height) >= minY
    }
    if let flow = section.box.flow {
      return flow.lines.search(where: { overlaps($0.advance, $1.advance) }) { _, before, line in
        let range = before.rows..<before.rows + line.rows
        for (row, item) in zip(range, rows.elements(in: range)) {
          body(placement(ofRow: row, item, offset: before.advance, in: section))
        }
        return true
      }
    }
    let spacing = lineSpacing(of: section)
    rows.search(where: {
      overlaps($0.height + $0.count * spacing, $1.height + $1.count * spacing)
    }) { row, before, item in
      body(placement(ofRow: row, item, offset: before.height + row * spacing, in: section))
      return true
    }
  }

  // MARK: From pixels to frames

  private func locate(_ index: Int) -> Located {
    let box = sections[index]
    return Located(
      index: index, box: box, origin: sections.summary(before: index).advance, track: track(of: box)
    )
  }

  func track(of box: SectionBox) -> Track {
    func outer(_ container: Container) -> Track {
      container.parent.map { outer($0).inset(by: $0.layout.insets, grid: grid) }
        ?? Track(x: 0, width: pixelWidth)
    }
    return box.track ?? outer(box.container)
  }

  private func lineSpacing(of section: Located) -> Int {
    grid.pixels(section.box.container.layout.lineSpacing)
  }

  private func placement(of part: ItemAddress.Part, in section: Located) -> Placement? {
    guard let item = section.box[part] else { return nil }
    let y = part == .header ? section.box.top : section.box.bottom - item.height
    return placement(of: part, item, track: section.track, y: y, in: section)
  }

  private func placement(ofRow row: Int, _ item: ItemBox, offset: Int, in section: Located)
    -> Placement
  {
    let track =
      section.box.flow?.tracks[row]
      ?? section.track.inset(by: section.box.container.layout.insets, grid: grid)
    return placement(
      of: .row(row), item, track: track, y: section.box.rowsTop + offset, in: section)
  }

  private func placement(
    of part: ItemAddress.Part, _ item: ItemBox, track: Track, y: Int, in section: Located
  ) -> Placement {
    Placement(
      address: ItemAddress(section: section.index, part: part),
      frame: frame(track, y: section.origin + y, height: item.height),
      isSettled: item.isSettled(atWidth: track.width))
  }

  private func frame(_ track: Track, y: Int, height: Int) -> Frame {
    Frame(
      x: grid.points(isRightToLeft ? pixelWidth - track.x - track.width : track.x),
      y: grid.points(y), width: grid.points(track.width), height: grid.points(height))
  }
}
