import RowanStorage

/// The boxes of a list's flat sections, in reading order.
///
/// It reads as if each section had a box of its own. Those of a ``SectionBatch`` share one entry of the
/// rope, until they are changed.
struct SectionBoxes {
  typealias Summary = SectionBox.Summary
  /// An entry of the rope, its position there, and the summary of all before it.
  typealias Entry = (index: Int, before: Summary, element: SectionBox)

  var entries: Rope<SectionBox> = Rope(chunkSize: 8)

  var summary: Summary { entries.summary }
  var count: Int { entries.summary.count }
  var indices: Range<Int> { 0..<count }
  var hasBatches: Bool { entries.summary.traits.contains(.isBatch) }

  subscript(index: Int) -> SectionBox {
    guard hasBatches else { return entries[index] }
    let entry = entry(of: index)
    return entry.element.batch?[index - entry.before.count] ?? entry.element
  }

  func entry(of index: Int) -> Entry {
    guard let entry = entries.first(reaching: { $0.count > index }) else {
      preconditionFailure("The list has no section \(index).")
    }
    return entry
  }

  /// The batch that a section is in, and all the sections there.
  func batch(at index: Int) -> (batch: SectionBatch, sections: Range<Int>)? {
    guard hasBatches else { return nil }
    let entry = entry(of: index)
    return entry.element.batch.map { ($0, entry.before.count..<entry.before.count + $0.count) }
  }

  // MARK: Searching, as in a rope

  func summary(before end: Int) -> Summary {
    guard hasBatches, end < count else { return entries.summary(before: end) }
    var (_, total, box) = entry(of: end)
    if let batch = box.batch { total.add(batch.summary(ofFirst: end - total.count)) }
    return total
  }

  func search(
    in range: Range<Int>? = nil, where isWanted: (Summary, Summary) -> Bool,
    _ body: (Int, Summary, SectionBox) -> Bool
  ) {
    guard hasBatches else { return entries.search(in: range, where: isWanted, body) }
    let range = range ?? indices
    func isCandidate(_ before: Summary, _ own: Summary) -> Bool {
      before.count < range.upperBound && before.count + own.count > range.lowerBound
        && isWanted(before, own)
    }
    entries.search(where: isCandidate) { _, before, box in
      guard let batch = box.batch else { return body(before.count, before, box) }
      var total = before
      return (0..<batch.count).allSatisfy { offset in
        let own = batch.summary(at: offset)
        defer { total.add(own) }
        return !isCandidate(total, own) || body(total.count, total, batch[offset])
      }
    }
  }

  func firstIndex(from start: Int, where isWanted: (Summary) -> Bool) -> Int? {
    guard hasBatches else { return entries.firstIndex(from: start, where: isWanted) }
    var found: Int?
    search(in: min(start, count)..<count, where: { isWanted($1) }) { index, _, _ in
      found = index
      return false
    }
    return found
  }

  func lastIndex(before end: Int, where isWanted: (Summary) -> Bool) -> Int? {
    guard hasBatches, end > 0 else { return entries.lastIndex(before: end, where: isWanted) }
    func last(in box: SectionBox, from start: Int) -> Int? {
      (start..<min(end, start + box.summary.count)).last {
        isWanted(box.batch?.summary(at: $0 - start) ?? box.summary)
      }
    }
    let entry = entry(of: min(end, count) - 1)
    return last(in: entry.element, from: entry.before.count)
      ?? entries.lastIndex(before: entry.index, where: isWanted).flatMap {
        last(in: entries[$0], from: entries.summary(before: $0).count)
      }
  }

  /// The first section of each entry that has a trait.
  func entryStarts(with trait: SectionBox.Traits) -> [Int] { starts(with: trait) { _ in true } }

  /// The sections with a trait that are in no batch.
  func separateIndices(with trait: SectionBox.Traits) -> [Int] {
    starts(with: trait) { $0.batch == nil }
  }

  private func starts(with trait: SectionBox.Traits, where isWanted: (SectionBox) -> Bool) -> [Int]
  {
    guard summary.traits.contains(trait) else { return [] }
    var found: [Int] = []
    entries.search(where: { $1.traits.contains(trait) }) { _, before, box in
      if isWanted(box) { found.append(before.count) }
      return true
    }
    return found
  }
}
