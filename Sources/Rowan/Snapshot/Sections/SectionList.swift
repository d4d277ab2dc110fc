import RowanStorage

/// The flat sections of a snapshot, as a rope of runs. Each access costs O(log *n*).
struct SectionList {
  typealias Summary = SectionRun.Summary

  var runs: Rope<SectionRun> = Rope()

  var summary: Summary { runs.summary }
  var count: Int { runs.summary.sections }
  var isEmpty: Bool { count == 0 }
  var indices: Range<Int> { 0..<count }
  var hasLazyRuns: Bool { runs.hasLazyRuns }

  /// This builds a lazy section, but none of its items.
  subscript(index: Int) -> SectionRecord { ref(at: index).record }

  func ref(at index: Int) -> SectionRef {
    let spot = runs.locate(index)
    return spot.run[spot.offset]
  }

  // MARK: Sums

  func summary(before end: Int) -> Summary {
    guard hasLazyRuns, let found = runs.first(reaching: { $0.sections > end }) else {
      return runs.summary(before: end)
    }
    var total = found.before
    if let slice = found.element.slice {
      total.add(slice.run.summary(of: slice.indices.prefix(end - total.sections)))
    }
    return total
  }

  /// The first section at whose end the running summary `hasReached` a goal that it never leaves.
  func first(reaching hasReached: (Summary) -> Bool) -> (index: Int, before: Summary)? {
    guard let found = runs.first(reaching: hasReached) else { return nil }
    var before = found.before
    if let slice = found.element.slice {
      let passed = slice.run.count(from: slice.indices.lowerBound) { own in
        var total = before
        total.add(own)
        return hasReached(total)
      }
      before.add(slice.run.summary(of: slice.indices.prefix(passed - 1)))
    }
    return (before.sections, before)
  }

  /// - Complexity: O(*s*) for *s* sections.
  var rowCounts: [Int] {
    runs.elements().flatMap { run in
      run.slice.map { $0.run.rowCounts(in: [$0.indices]).map(Int.init) } ?? [run.summary.rows]
    }
  }

  // MARK: Visiting

  /// Visits in order the single sections, and those lazy ones that `choose` gives the ascending indices
  /// of, until `body` returns false.
  func visit(choosing choose: (LazySectionRun) -> [Int], _ body: (Int, SectionRef) -> Bool) {
    runs.search(where: { _, _ in true }) { _, before, run in
      guard let slice = run.slice else { return body(before.sections, run[0]) }
      return slice.offsets(of: choose(slice.run)).allSatisfy { body(before.sections + $0, run[$0]) }
    }
  }

  func forEachBuiltRecord(_ body: (Int, SectionRecord) -> Void) {
    visit(choosing: { $0.built.keys.sorted() }) { index, section in
      body(index, section.record)
      return true
    }
  }

  /// Some of the sections of one lazy slice.
  struct LazyPart {
    let run: LazySectionRun
    /// How much further on a section is in the list than in the run.
    fileprivate let shift: Int
    fileprivate(set) var positions: [Range<Int>] = []

    var indices: [Range<Int>] { positions.map { $0.lowerBound - shift..<$0.upperBound - shift } }
  }

  /// Tells the single sections from the lazy ones, among some ascending ranges.
  func divide(_ ranges: [Range<Int>]) -> (singles: [Int], lazy: [LazyPart]) {
    guard hasLazyRuns else { return (Array(ranges.joined()), []) }
    var singles: [Int] = []
    var parts: [LazyPart] = []
    for var range in ranges {
      while let first = range.first {
        let spot = runs.locate(first)
        let taken = range.prefix(spot.run.summary.sections - spot.offset)
        range.removeFirst(taken.count)
        guard case .lazy(let run, let index) = spot.run[spot.offset] else {
          singles.append(first)
          continue
        }
        if parts.last?.run !== run || parts.last?.shift != first - index {
          parts.append(LazyPart(run: run, shift: first - index))
        }
        parts[parts.count - 1].positions.append(taken)
      }
    }
    return (singles, parts)
  }

  // MARK: Changing

  mutating func replace(at index: Int, with record: SectionRecord) {
    runs.replace(index..<index + 1, with: [.section(record)])
  }
}
