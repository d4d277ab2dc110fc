import RowanStorage

/// Two ropes of runs, which the differ goes through a segment at a time. It passes over the chunks that they share.
struct RopePair<Element: ListRun> {
  /// Compares a stretch of two lazy runs, whose positions are indices there.
  typealias LazyTest<Answer> = (_ old: Element.Whole, _ new: Element.Whole, Run) -> Answer

  /// A stretch of both ropes that can be compared in one go.
  private enum Segment {
    /// Single rows or sections, starting at these indices among the runs.
    case singles(Run)
    case lazy(old: Element.Whole, new: Element.Whole, Run)
    /// One that is lazy in only one of the ropes.
    case mixed
  }

  let old: Rope<Element>
  let new: Rope<Element>

  /// How many ids are equal from the start of `run`.
  func matchLength(
    in run: Run, _ direction: Direction, singles isSame: (Element.Record, Element.Record) -> Bool,
    lazy: LazyTest<Int>, mixed: (_ old: Int, _ new: Int) -> Bool
  ) -> Int {
    var length = 0
    while length < run.count {
      let offset = length * direction.step
      let rest = Run(old: run.old + offset, new: run.new + offset, count: run.count - length)
      let matched =
        switch firstSegment(of: rest, direction) {
        case .singles(let runs): walk(runs, direction) { isSame($1, $2) }
        case .lazy(let old, let new, let indices): lazy(old, new, indices)
        case .mixed: mixed(rest.old, rest.new) ? 1 : 0
        }
      guard matched > 0 else { break }
      length += matched
    }
    return length
  }

  /// Visits the positions of `run` that are not shared, and that the test for their kind chooses.
  func forEachUnshared(
    in run: Run, singles: (Element.Record, Element.Record) -> Bool = { _, _ in true },
    lazy: LazyTest<[Int]>,
    mixed: (_ old: Int, _ new: Int) -> Bool = { _, _ in true }, _ body: (Int, Int) -> Void
  ) {
    var passed = 0
    while passed < run.count {
      let rest = Run(old: run.old + passed, new: run.new + passed, count: run.count - passed)
      switch firstSegment(of: rest, .forward) {
      case .singles(let runs):
        passed += walk(runs, .forward) { offset, old, new in
          if singles(old, new) { body(rest.old + offset, rest.new + offset) }
          return true
        }
      case .lazy(let old, let new, let indices):
        if old !== new || indices.old != indices.new {
          for offset in lazy(old, new, indices) { body(rest.old + offset, rest.new + offset) }
        }
        passed += indices.count
      case .mixed:
        if mixed(rest.old, rest.new) { body(rest.old, rest.new) }
        passed += 1
      }
    }
  }

  private func firstSegment(of rest: Run, _ direction: Direction) -> Segment {
    guard old.hasLazyRuns || new.hasLazyRuns else { return .singles(rest) }
    let (from, to) = (old.locate(rest.old), new.locate(rest.new))
    switch (from.run.slice, to.run.slice) {
    case (let oldSlice?, let newSlice?):
      let count = min(
        rest.count, direction.remaining(from: from.offset, in: oldSlice.count),
        direction.remaining(from: to.offset, in: newSlice.count))
      let indices = Run(
        old: oldSlice.indices.lowerBound + from.offset,
        new: newSlice.indices.lowerBound + to.offset, count: count)
      return .lazy(old: oldSlice.run, new: newSlice.run, indices)
    case (nil, nil):
      let oldCount = old.count(from: from.index, direction) { $0.lazyRuns > 0 }
      let newCount = new.count(from: to.index, direction) { $0.lazyRuns > 0 }
      return .singles(
        Run(old: from.index, new: to.index, count: min(rest.count, oldCount, newCount)))
    default:
      return .mixed
    }
  }

  /// Visits the pairs of records that are not shared, until `body` returns false. Returns how far it got.
  private func walk(
    _ runs: Run, _ direction: Direction, _ body: (Int, Element.Record, Element.Record) -> Bool
  ) -> Int {
    old.walk(
      from: runs.old, alongside: new, from: runs.new, direction: direction, limit: runs.count
    ) {
      offset, oldRun, newRun in
      guard let old = oldRun.record, let new = newRun.record else { return false }
      return old === new || body(offset, old, new)
    }
  }
}
