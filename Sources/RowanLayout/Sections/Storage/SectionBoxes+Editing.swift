import RowanStorage

/// Sections that are in no list: one with a box of its own, or some that can share a batch.
enum LooseSections {
  case separate(SectionBox)
  case batched(SectionBatch)

  init(_ entry: SectionBox) {
    self = entry.batch.map { .batched($0) } ?? .separate(entry)
  }

  var count: Int { if case .batched(let batch) = self { batch.count } else { 1 } }

  func part(_ offsets: Range<Int>) -> LooseSections {
    if case .batched(let batch) = self { .batched(batch.part(offsets)) } else { self }
  }
}

extension SectionBoxes {
  /// This takes the section out of its batch.
  mutating func modify(at index: Int, _ change: (inout SectionBox) -> Void) {
    entries.modify(at: hasBatches ? separate(index) : index, change)
  }

  /// Gives a section an entry of its own, and returns the position of that.
  @discardableResult
  mutating func separate(_ index: Int) -> Int {
    let entry = entry(of: index)
    guard let batch = entry.element.batch else { return entry.index }
    let offset = index - entry.before.count
    var parts = [batch[offset]]
    if offset > 0 { parts.insert(SectionBox(batch.part(0..<offset)), at: 0) }
    if offset + 1 < batch.count { parts.append(SectionBox(batch.part(offset + 1..<batch.count))) }
    entries.replaceSubrange(entry.index..<entry.index + 1, with: parts)
    return entry.index + min(offset, 1)
  }

  mutating func replaceBatch(at index: Int, with batch: SectionBatch) {
    entries.modify(at: entry(of: index).index) { $0 = SectionBox(batch) }
  }

  func copy(at index: Int) -> LooseSections {
    guard let (batch, sections) = batch(at: index) else {
      // Its place in a masonry stays behind.
      var box = self[index]
      box.handover = nil
      box.seam = nil
      return .separate(box)
    }
    let offset = index - sections.lowerBound
    return .batched(batch.part(offset..<offset + 1))
  }

  // MARK: Splicing

  /// Removes the sections at the old positions `leaving`, and puts `arriving` at their new positions.
  /// Both are ascending.
  ///
  /// - Complexity: That of a rope. Where there are batches, O(1) for each entry from the first edit to
  ///   the last.
  mutating func splice(removing leaving: [Int], inserting arriving: [Arrival<LooseSections>]) {
    var boxes: [(position: Int, element: SectionBox)] = []
    for arrival in arriving {
      if case .separate(let box) = arrival.value { boxes.append((arrival.position, box)) }
    }
    guard hasBatches || boxes.count < arriving.count else {
      return entries.splice(removing: leaving, inserting: boxes)
    }
    let edited = editedEntries(removing: leaving, inserting: arriving)
    var builder = EntryBuilder(
      start: entries.summary(before: edited.lowerBound).count, arriving[...])
    var leaving = leaving[...]
    var start = builder.end
    for sections in entries.elements(in: edited).map(LooseSections.init) {
      var next = 0
      while let gone = leaving.first, gone < start + sections.count {
        builder.keep(next..<gone - start, of: sections)
        next = leaving.removeFirst() - start + 1
      }
      builder.keep(next..<sections.count, of: sections)
      start += sections.count
    }
    entries.replaceSubrange(edited, with: builder.finish())
  }

  private func editedEntries(removing leaving: [Int], inserting arriving: [Arrival<LooseSections>])
    -> Range<Int>
  {
    let newCount = arriving.reduce(count - leaving.count) { $0 + $1.count }
    let start = min(leaving.first ?? count, arriving.first?.position ?? count)
    let sameEnd = newCount - (arriving.last.map { $0.position + $0.count } ?? 0)
    let end = max(start, count - sameEnd, (leaving.last ?? 0) + 1)
    let first = start < count ? entry(of: start).index : entries.count
    return first..<(end < count ? entry(of: end).index + 1 : entries.count)
  }
}

/// Makes entries of the sections that stay and those that arrive, with as many as it can in each batch.
private struct EntryBuilder {
  /// The new position of the next section.
  private(set) var end: Int
  private var arriving: ArraySlice<Arrival<LooseSections>>
  private var entries: [SectionBox] = []
  /// The batch that is being filled.
  private var members: [Int32] = []
  private var shapes: SectionShapes?

  init(start: Int, _ arriving: ArraySlice<Arrival<LooseSections>>) {
    end = start
    self.arriving = arriving
  }

  mutating func keep(_ offsets: Range<Int>, of sections: LooseSections) {
    var rest = offsets
    while !rest.isEmpty {
      takeArrivals()
      let part = rest.prefix((arriving.first?.position ?? .max) - end)
      append(sections.part(part))
      rest.removeFirst(part.count)
    }
  }

  mutating func finish() -> [SectionBox] {
    takeArrivals()
    endBatch()
    return entries
  }

  private mutating func takeArrivals() {
    while arriving.first?.position == end { append(arriving.removeFirst().value) }
  }

  private mutating func append(_ sections: LooseSections) {
    end += sections.count
    switch sections {
    case .separate(let box):
      endBatch()
      entries.append(box)
    case .batched(let batch):
      if batch.shapes !== shapes { endBatch() }
      shapes = batch.shapes
      members += batch.members
    }
  }

  private mutating func endBatch() {
    guard let shapes = shapes.take() else { return }
    for start in stride(from: 0, to: members.count, by: SectionBatch.capacity) {
      let part = members[start...].prefix(SectionBatch.capacity)
      entries.append(SectionBox(SectionBatch(part, of: shapes)))
    }
    members = []
  }
}
