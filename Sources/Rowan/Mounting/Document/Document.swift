import RowanStorage

/// The whole list in reading order, as runs of rows between section boundaries.
///
/// It is edited as text is, with boundaries for line breaks, so that a node needs to know only how
/// much comes before it. Beside the passages it keeps the flat sections, which a snapshot shares:
/// a run for each passage that is not a gap, in the same order and with the same rows.
struct Document {
  private typealias Spot = (passage: Int, run: Int)

  private var passages: Rope<Passage>
  private var flatSections: Rope<SectionRun> = Rope()
  private var names: PartNames = PartNames()
  /// A passage whose flat section is out of date. Leaving it so lets a series of edits to its rows
  /// change them in place.
  private var edited: Int?
  /// Changes whenever a flat section may have come, gone or moved.
  private(set) var sectionsVersion: Int = 0

  init(start: Boundary) {
    passages = Rope([Passage(boundary: start)], chunkSize: 16)
  }

  /// The flat sections as they are now.
  mutating func finish() -> SectionList {
    finishEditing()
    identifyLooseParts()
    return SectionList(runs: flatSections)
  }

  /// Appends a stretch of the document to `fragment`. Whole passages keep sharing their rows.
  func copy(_ stretch: Stretch, into fragment: inout Fragment) {
    let first = locate(stretch.start)
    let last = locate(stretch.end)
    for index in first.passage...last.passage {
      let passage = passages[index]
      if index > first.passage { fragment.append(passage.boundary) }
      if index > first.passage && index < last.passage {
        fragment.adopt(passage.runs)
      } else {
        let start = index == first.passage ? first.run : 0
        let end = index == last.passage ? last.run : passage.runs.count
        fragment.append(passage.runs, in: start..<end)
      }
    }
  }

  /// The number of flat sections that start before a position. Call it after ``finish()``.
  func flatSectionCount(through position: Extent) -> Int {
    flatSections.summary(before: flatIndex(of: Int(position.boundaries) + 1)).sections
  }

  private func locate(_ position: Extent) -> Spot {
    let passage = Int(position.boundaries)
    return (passage, Int(position.runs) - passages.summary(before: passage).runs)
  }

  // MARK: Editing

  mutating func setRun(at position: Extent, to run: RowRun) {
    let spot = locate(position)
    editRuns(of: spot.passage) { runs in runs.modify(at: spot.run) { $0 = run } }
  }

  /// Replaces the first boundary of a stretch and its last.
  mutating func setBoundaries(of stretch: Stretch, to start: Boundary, _ end: Boundary) {
    let index = Int(stretch.start.boundaries) + 1
    let old = passages[index].boundary
    guard stretch.extent.boundaries == 2, old.name == start.name,
      old.container.parent === start.container.parent
    else {
      setBoundary(after: stretch.start, to: start)
      return setBoundary(after: stretch.end - .oneBoundary, to: end)
    }
    // With nothing nested, and the same surroundings, no other flat section can tell.
    if edited != index { finishEditing() }
    passages.modify(at: index) { $0.boundary = start }
    passages.modify(at: index + 1) { $0.boundary = end }
    edited = index
  }

  /// Replaces the boundary that follows `position`.
  private mutating func setBoundary(after position: Extent, to boundary: Boundary) {
    finishEditing()
    let before = Int(position.boundaries)
    var pair = passages.elements(in: before..<before + 2)
    pair[1].boundary = boundary
    replacePassages(before..<before + 2, with: pair)
  }

  mutating func replace(_ stretch: Stretch, with fragment: Fragment) {
    let first = locate(stretch.start)
    let last = locate(stretch.end)
    if first.passage == last.passage && fragment.passages.isEmpty {
      editRuns(of: first.passage) { $0.replaceSubrange(first.run..<last.run, with: fragment.tail) }
    } else {
      replaceAcrossBoundaries(from: first, to: last, with: fragment)
    }
  }

  /// What lies before the stretch is joined to the fragment's start, and what lies after to its end.
  private mutating func replaceAcrossBoundaries(
    from first: Spot, to last: Spot, with fragment: Fragment
  ) {
    finishEditing()
    var opening = passages[first.passage]
    opening.runs.replaceSubrange(first.run..<opening.runs.count, with: fragment.head)
    var closingRuns = passages[last.passage].runs
    closingRuns.replaceSubrange(0..<last.run, with: fragment.tail)

    var replacements = [opening] + fragment.passages
    let end = replacements.count - 1
    replacements[end].runs = Self.joined(replacements[end].runs, closingRuns)
    replacePassages(first.passage..<last.passage + 1, with: replacements)
  }

  /// The longer of the two keeps its chunks.
  private static func joined(_ first: Rope<RowRun>, _ second: Rope<RowRun>) -> Rope<RowRun> {
    var result = first.count > second.count ? first : second
    if first.count > second.count {
      result.replaceSubrange(first.count..<first.count, with: second.elements())
    } else {
      result.replaceSubrange(0..<0, with: first.elements())
    }
    return result
  }

  private mutating func editRuns(of passage: Int, _ edit: (inout Rope<RowRun>) -> Void) {
    if edited != passage { finishEditing() }
    passages.modify(at: passage) { edit(&$0.runs) }
    edited = passage
  }

  // MARK: Keeping the flat sections in step

  private mutating func finishEditing() {
    guard let index = edited.take() else { return }
    let passage = passages[index]
    if passage.role != .gap, let section = passage.flatSections(before: boundary(at: index + 1)) {
      let count = flatSections.summary.sections
      flatSections.modify(at: flatIndex(of: index)) { $0 = section }
      if flatSections.summary.sections != count { sectionsVersion += 1 }
    } else {
      replacePassages(index..<index + 1, with: [passage])
    }
  }

  private func boundary(at index: Int) -> Boundary? {
    index < passages.count ? passages[index].boundary : nil
  }

  private func flatIndex(of passage: Int) -> Int { passages.summary(before: passage).flatSections }

  private mutating func replacePassages(_ range: Range<Int>, with replacements: [Passage]) {
    sectionsVersion += 1
    retireLooseParts(in: range)
    var new = replacements
    var sections: [SectionRun] = []
    for index in new.indices {
      let next = index + 1 < new.count ? new[index + 1].boundary : boundary(at: range.upperBound)
      new[index].role = .gap
      guard let section = new[index].flatSections(before: next) else { continue }
      new[index].role = section.loosePart == nil ? .section(.first) : .unidentified
      sections.append(section)
    }
    let replaced = flatIndex(of: range.lowerBound)..<flatIndex(of: range.upperBound)
    flatSections.replaceSubrange(replaced, with: sections)
    passages.replaceSubrange(range, with: new)
  }

  private mutating func retireLooseParts(in range: Range<Int>) {
    var parts: [SectionRecord] = []
    passages.search(in: range, where: { $1.flatSections > $1.unidentified }) { _, before, _ in
      if let part = flatSections[before.flatSections].loosePart { parts.append(part) }
      return true
    }
    names.retire(parts)
  }

  private mutating func identifyLooseParts() {
    var spots: [(passage: Int, section: Int, part: SectionRecord)] = []
    passages.search(where: { $1.unidentified > 0 }) { index, before, _ in
      if let part = flatSections[before.flatSections].record {
        spots.append((index, before.flatSections, part))
      }
      return true
    }
    for (spot, identity) in zip(spots, names.identify(spots.map(\.part))) {
      passages.modify(at: spot.passage) { $0.role = .section(identity) }
      flatSections.modify(at: spot.section) { $0 = .section(spot.part.identified(as: identity)) }
    }
  }

  /// Call this between updates.
  ///
  /// - Complexity: O(*n*).
  func checkInvariants(extent: Extent) throws {
    try passages.checkInvariants()
    try flatSections.checkInvariants()
    try BrokenInvariant.check(
      passages.count - 1 == extent.boundaries && passages.summary.runs == extent.runs,
      "the document holds what the nodes fill")
    var sections = flatSections.elements()[...]
    for (index, passage) in passages.elements().enumerated() {
      try passage.runs.checkInvariants()
      guard index != edited else { return }
      let expected = passage.flatSections(before: boundary(at: index + 1))
      let actual = passage.role == .gap ? nil : sections.popFirst()
      try BrokenInvariant.check(
        actual?[0].id == expected?[0].id && actual?.summary == expected?.summary,
        "the flat sections are those of the passages")
    }
    try BrokenInvariant.check(sections.isEmpty, "each flat section has a passage")
  }
}
