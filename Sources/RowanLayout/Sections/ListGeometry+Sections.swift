import RowanStorage

/// Adding, removing and changing whole sections.
extension ListGeometry {
  /// Sections that are new, or on their way to another place.
  package struct DetachedSections {
    fileprivate let arrival: Arrival<LooseSections>

    fileprivate init(_ sections: LooseSections, at position: Int) {
      arrival = Arrival(sections, at: position, count: sections.count)
    }
  }

  package func makeSection(_ sizing: SectionSizing, rows: RowBoxes, at position: Int)
    -> DetachedSections
  {
    DetachedSections(.separate(makeBox(sizing, rows: rows)), at: position)
  }

  /// Makes sections that differ only in how many rows they have.
  ///
  /// - Parameters:
  ///   - sizing: What each asks for.
  ///   - row: Every row of each.
  ///   - ranges: Their new positions, ascending.
  ///   - rowCounts: One for each position.
  /// - Returns: The sections.
  package func makeSections(
    _ sizing: SectionSizing, row: RowBox, at ranges: [Range<Int>], rowCounts: [Int32]
  ) -> [DetachedSections] {
    var boxes: [SectionBox] = []
    var shapeIndices = SmallKeyTable()
    var members = rowCounts.map { count in
      shapeIndices.value(for: count) {
        var builder = RowBoxes.Builder()
        builder.append(row, count: Int(count))
        boxes.append(makeBox(sizing, rows: builder.rows))
        return Int32(boxes.count - 1)
      }
    }[...]
    guard sizing.container.isStacked else {
      return zip(ranges.joined(), members).map {
        DetachedSections(.separate(boxes[Int($1)]), at: $0)
      }
    }
    let shapes = SectionShapes(boxes)
    return ranges.map { range in
      defer { members.removeFirst(range.count) }
      let batch = SectionBatch(members.prefix(range.count), of: shapes)
      return DetachedSections(.batched(batch), at: range.lowerBound)
    }
  }

  private func makeBox(_ sizing: SectionSizing, rows: RowBoxes) -> SectionBox {
    let header = sizing.header.map { boxes.makeItem($0) }
    let footer = sizing.footer.map { boxes.makeItem($0) }
    return SectionBox(sizing, header: header, footer: footer, rows: rows)
  }

  package func section(_ index: Int, movedTo position: Int) -> DetachedSections {
    DetachedSections(sections.copy(at: index), at: position)
  }

  /// Removes the sections at the old positions, and adds the others. `gaps` are the new positions at
  /// which the removed ones would be.
  ///
  /// This must be the first edit after a layout.
  package mutating func spliceSections(
    removing leaving: [Int], inserting arriving: [DetachedSections], gaps: [Int]
  ) {
    guard !leaving.isEmpty || !arriving.isEmpty else { return }
    let arrivals = arriving.map(\.arrival).sorted { $0.position < $1.position }
    sections.splice(removing: leaving, inserting: arrivals)
    for arrival in arrivals {
      markStart(of: arrival.position)
      if arrival.count > 1 { stale.append(arrival.position + arrival.count - 1) }
    }
    for gap in gaps { markStart(of: gap) }
  }

  /// Takes the section's new sizing. Its header and footer keep their heights as estimates.
  package mutating func updateSection(_ index: Int, to sizing: SectionSizing) {
    let resize = resizing(to: sizing)
    sections.modify(at: index, resize)
    markStart(of: index)
  }

  /// Does the same for many sections, at the cost of one for each batch that is wholly among them.
  package mutating func updateSections(in ranges: [Range<Int>], to sizing: SectionSizing) {
    var shapes = ShapeChanges()
    for range in ranges {
      var index = range.lowerBound
      while index < range.upperBound {
        index = updateBatch(at: index, within: range, to: sizing, sharing: &shapes)
      }
    }
  }

  /// Updates a section, with the rest of its batch if it can, and returns the index after those.
  private mutating func updateBatch(
    at index: Int, within range: Range<Int>, to sizing: SectionSizing,
    sharing shapes: inout ShapeChanges
  ) -> Int {
    guard sizing.container.isStacked, let (batch, members) = sections.batch(at: index),
      members.clamped(to: range) == members
    else {
      updateSection(index, to: sizing)
      return index + 1
    }
    let resize = resizing(to: sizing)
    let resized = shapes.changing(batch) { old in
      var boxes = old.boxes
      for index in boxes.indices { resize(&boxes[index]) }
      return SectionShapes(boxes)
    }
    sections.replaceBatch(at: index, with: resized)
    markStart(of: index)
    return members.upperBound
  }

  private func resizing(to sizing: SectionSizing) -> (inout SectionBox) -> Void {
    { [boxes] section in
      func item(_ sizing: ItemSizing?, replacing old: ItemBox?) -> ItemBox? {
        sizing.map { boxes.makeItem($0, replacing: old) }
      }
      section.resize(
        to: sizing, header: item(sizing.header, replacing: section.header),
        footer: item(sizing.footer, replacing: section.footer))
    }
  }
}

/// A dictionary for keys that are mostly small, where hashing each would take most of the time.
private struct SmallKeyTable {
  private var small: [Int32?] = Array(repeating: nil, count: 256)
  private var large: [Int32: Int32] = [:]

  mutating func value(for key: Int32, orMaking make: () -> Int32) -> Int32 {
    let isSmall = key < small.count
    if let known = isSmall ? small[Int(key)] : large[key] { return known }
    let value = make()
    if isSmall { small[Int(key)] = value } else { large[key] = value }
    return value
  }
}
