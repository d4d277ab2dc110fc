import RowanStorage

/// The place of every section and row of a list. A value; copies share structure.
///
/// Edits mark the sections that they touch as stale, and ``layOut()`` then redoes only their
/// blocks. Queries are right only when nothing is stale. All is counted in whole pixels, so an
/// edited geometry is exactly a fresh one, but for its seams. Measuring every
/// section removes those.
package struct ListGeometry {
  /// How many sections of a masonry are laid out again past a change, for the sake of an estimate.
  private static let estimateReach: Int = 32
  let grid: PixelGrid
  let isRightToLeft: Bool
  package internal(set) var boxes: BoxFactory
  private(set) var pixelWidth: Int
  var sections: SectionBoxes = SectionBoxes()
  var stale: [Int] = []
  var pins: Pins = Pins()
  private var leastHeight: Int = 0

  /// All sizes here and in the edits must have passed a `SizeCheck`.
  package init(
    width: Double, scale: Double, textScale: Double = 1, estimatedHeight: Double,
    isRightToLeft: Bool
  ) {
    grid = PixelGrid(scale: scale, textScale: textScale)
    pixelWidth = grid.pixels(width)
    boxes = BoxFactory(grid: grid, estimate: max(1, grid.pixels(estimatedHeight)))
    self.isRightToLeft = isRightToLeft
  }

  package var width: Double { grid.points(pixelWidth) }
  package var height: Double { grid.points(spaceAbove + sections.summary.advance) }
  package var scale: Double { grid.scale }

  /// What lies above the first section, where the content is shorter than the least height.
  var spaceAbove: Int { max(0, leastHeight - sections.summary.advance) }

  /// Makes content that is shorter than `height` sit at the bottom of that much room.
  package mutating func setLeastHeight(_ height: Double) { leastHeight = grid.pixels(height) }

  // MARK: Rows

  package func makeRow(_ sizing: ItemSizing) -> RowBox { boxes.makeRow(sizing) }

  package func rows(in section: Int) -> RowBoxes { sections[section].rows }

  /// Removes the rows at the old positions, and adds the others. Both are ascending.
  package mutating func spliceRows(
    in index: Int, removing leaving: [Int], inserting arriving: [Arrival<RowBox>]
  ) {
    sections.modify(at: index) { $0.spliceRows(removing: leaving, inserting: arriving) }
    markStart(of: index)
  }

  /// Whether a row is laid out for this sizing.
  package func hasSizing(_ sizing: ItemSizing, row: Int, in index: Int) -> Bool {
    boxes.isMade(rows(in: index)[row], for: sizing)
  }

  /// Takes a row's new sizing. The row keeps its size as an estimate.
  package mutating func updateRow(_ row: Int, in index: Int, to sizing: ItemSizing) {
    let old = rows(in: index)[row]
    let new = boxes.makeRow(sizing, replacing: old)
    guard new != old else { return }
    sections.modify(at: index) { section in
      section.changeRow(row) { $0 = new }
      section.wasMeasured = true
    }
    if row == 0 && new.request != old.request { markStart(of: index) } else { stale.append(index) }
  }

  // MARK: Laying out

  /// Heights measured at another width stay on as estimates, so stacked sections need no work.
  package mutating func setWidth(_ width: Double) {
    guard grid.pixels(width) != pixelWidth else { return }
    pixelWidth = grid.pixels(width)
    unpin()
    stale += sections.entryStarts(with: .isInFlow)
  }

  /// Marks the previous section stale too, since its trailing spacing depends on this one.
  mutating func markStart(of index: Int) {
    stale.append(index - 1)
    stale.append(index)
  }

  /// - Complexity: O(log *n*) for each section of each block that is stale or has shifted.
  package mutating func layOut() {
    guard !stale.isEmpty else { return }
    layOutStaleBlocks()
    restorePins()
  }

  /// The last block of a section that has a minimum height makes up what all the others lack, and so comes again.
  mutating func layOutStaleBlocks() {
    let indices = exchange(&stale, with: []).filter(sections.indices.contains)
    layOutBlocks(around: indices)
    guard sections.summary.traits.contains(.hasMinHeight) else { return }
    layOutBlocks(
      around: indices.flatMap { index in
        sections[index].container.lineage.filter { $0.layout.minHeight != nil }
          .map { end(ofDepth: $0.depth, around: index) - 1 }.filter { $0 != index }
      })
  }

  private mutating func layOutBlocks(around indices: [Int]) {
    var pending = indices.sorted()[...]
    var done = 0
    var shapes = ShapeChanges()
    while var lastStale = pending.first {
      let start = sections.lastIndex(before: lastStale + 1) { $0.traits.contains(.startsBlock) }
      done = max(done, start ?? 0)
      // Blocks are laid out until one starts where one did before.
      repeat {
        done =
          layOutBatch(at: done, sharing: &shapes)
          ?? layOutBlock(startingAt: done, mayLeaveSeam: done > lastStale + Self.estimateReach)
        while let next = pending.first, next < done { lastStale = pending.removeFirst() }
      } while done < sections.count && (done <= lastStale || !isLaidOutStart(done))
    }
  }

  /// An edit may have split a batch that is yet to be laid out, and only its first part is marked as stale.
  private func isLaidOutStart(_ index: Int) -> Bool {
    guard let (batch, _) = sections.batch(at: index) else { return sections[index].startsBlock }
    return batch.shapes.width == pixelWidth && batch[0].startsBlock
  }

  /// Returns the index after the block.
  private mutating func layOutBlock(startingAt first: Int, mayLeaveSeam: Bool = false) -> Int {
    var pass = BlockPass(startingAt: sections[first], width: pixelWidth, boxes: boxes) { depth in
      let start = opening(ofDepth: depth, around: first - 1)
      return sections.summary(before: first).advance - sections.summary(before: start).advance
        - sections[start].top
    }
    var index = first
    while !pass.hasEnded {
      let next = index + 1 < sections.count ? BlockPass.Next(sections[index + 1]) : nil
      sections.modify(at: index) { section in
        section.startsBlock = index == first
        pass.add(&section, at: index, next: next)
      }
      index += 1
    }
    for (last, depth, overflow) in pass.overflows {
      sections.modify(at: opening(ofDepth: depth, around: last)) { section in
        section.overflow = overflow
        section.offset = min(section.offset, overflow)
      }
    }
    if index < sections.count, sections[index].handover != pass.handover {
      handOver(pass.handover, to: index, mayLeaveSeam: mayLeaveSeam)
    }
    return index
  }

  /// Has the next block laid out again. In a masonry, a seam there spares all the later ones.
  private mutating func handOver(_ handover: Handover?, to index: Int, mayLeaveSeam: Bool) {
    let next = sections[index]
    let leavesSeam =
      mayLeaveSeam && next.opensContainer && next.seam == nil && handover?.skyline != nil
      && !isSettled(opening(ofDepth: next.keptDepth, around: index)..<index)
    sections.modify(at: index) { section in
      if leavesSeam { section.seam = section.handover?.skyline.map { SectionSeam(skyline: $0) } }
      section.handover = handover
      section.startsBlock = false
    }
  }

  /// Lays out the batch that a section is in, and returns the index after that. Nil if it is in none.
  private mutating func layOutBatch(at index: Int, sharing shapes: inout ShapeChanges) -> Int? {
    guard let (batch, members) = sections.batch(at: index) else { return nil }
    if batch.shapes.width != pixelWidth {
      let laidOut = shapes.changing(batch) {
        SectionShapes($0.boxes.map(layOutAmongSiblings), laidOutFor: pixelWidth)
      }
      sections.replaceBatch(at: index, with: laidOut)
    }
    let next =
      members.upperBound < sections.count ? BlockPass.Next(sections[members.upperBound]) : nil
    guard next?.keptDepth != batch[0].keptDepth || next?.firstItem == nil else {
      return members.upperBound
    }
    // The last has no sibling after it, and so ends otherwise than its shape does.
    sections.separate(members.upperBound - 1)
    return layOutBlock(startingAt: members.upperBound - 1)
  }

  private func layOutAmongSiblings(_ shape: SectionBox) -> SectionBox {
    var section = shape
    var pass = BlockPass(startingAt: shape, width: pixelWidth, boxes: boxes)
    pass.add(&section, at: 0, next: BlockPass.Next(shape))
    section.overflow = pass.overflows.first?.pixels ?? 0
    return section
  }

  /// - Complexity: O(*r*) for *r* sections and runs of rows.
  package func checkInvariants(rowCounts: [Int]) throws {
    try sections.entries.checkInvariants()
    try BrokenInvariant.check(stale.isEmpty, "the geometry is laid out")
    let entries = sections.entries.elements()
    let counts = entries.flatMap { entry in
      entry.batch.map { batch in (0..<batch.count).map { batch[$0].rows.count } } ?? [
        entry.rows.count
      ]
    }
    try BrokenInvariant.check(counts == rowCounts, "the geometry has the list's rows")
    for section in entries {
      try section.rows.checkInvariants()
      try section.places?.checkInvariants(section.rows)
    }
  }
}
