import RowanStorage

/// The sections of two snapshots, which the differ goes through a segment at a time.
///
/// Its candidates are the sections whose rows may have changed, and it builds no others.
struct SectionsPair: ListPair {
  /// A ``SectionID`` that need not be made to be hashed.
  struct ID: Hashable {
    let section: SectionRef

    func hash(into hasher: inout Hasher) {
      switch section {
      case .record(let record):
        let name = record.id.name.id
        hasher.combine(name.parent?.hash ?? 0)
        hasher.combine(name.own?.hash ?? 0)
        if name.place != 0 { hasher.combine(name.place) }
        if record.id.identity != .first { hasher.combine(record.id.identity) }
      case .lazy(let run, let index):
        hasher.combine(run.style.parent.hash)
        hasher.combine(run.data.hash(at: index))
      }
    }

    static func == (lhs: ID, rhs: ID) -> Bool {
      guard
        case (.lazy(let left, let index), .lazy(let right, let other)) = (lhs.section, rhs.section)
      else { return lhs.section.id == rhs.section.id }
      return left.namesAlike(right) && left.data.hasSameID(at: index, as: right.data, at: other)
    }
  }

  /// Sections of both lists that can be compared in one go.
  private enum Segment {
    /// Single sections, starting at these positions among the runs. The ropes may share them.
    case singles(Run)
    case lazy(old: LazySectionRun, new: LazySectionRun, Run)
    /// One section, which is lazy in only one of the lists.
    case mixed
  }

  let old: SectionList
  let new: SectionList
  /// Compares two headers or two footers.
  let compare: (RowRef?, RowRef?) -> Bool

  var oldCount: Int { old.count }
  var newCount: Int { new.count }
  func oldID(_ position: Int) -> ID { ID(section: old.ref(at: position)) }
  func newID(_ position: Int) -> ID { ID(section: new.ref(at: position)) }

  func isUnchanged(old from: Int, new to: Int) -> Bool {
    isUnchanged(old.ref(at: from), new.ref(at: to))
  }

  private func isUnchanged(_ old: SectionRef, _ new: SectionRef) -> Bool {
    old.container == new.container && old.background == new.background
      && compare(old.header, new.header) && compare(old.footer, new.footer)
  }

  func matchLength(old from: Int, new to: Int, direction: Direction, limit: Int) -> Int {
    var length = 0
    while length < limit {
      let offset = length * direction.step
      let rest = Run(old: from + offset, new: to + offset, count: limit - length)
      let matched = firstMatches(in: rest, direction)
      guard matched > 0 else { break }
      length += matched
    }
    return length
  }

  private func firstMatches(in rest: Run, _ direction: Direction) -> Int {
    switch firstSegment(of: rest, direction) {
    case .singles(let runs):
      return walk(runs, direction) { $1.id == $2.id }
    case .mixed:
      return oldID(rest.old) == newID(rest.new) ? 1 : 0
    case .lazy(let old, let new, let run):
      guard new.namesAlike(old) else { return 0 }
      return new.data.pair(old: old.data)
        .matchLength(old: run.old, new: run.new, direction: direction, limit: run.count)
    }
  }

  func forEachCandidate(in run: Run, _ body: (Int, Int) -> Void) {
    forEach(in: run, body, where: { _, _ in true }) { old, new, run in
      new.changedRowOffsets(in: run, from: old)
    }
  }

  func forEachUpdate(in run: Run, _ body: (Int, Int) -> Void) {
    forEach(in: run, body, where: { !isUnchanged($0, $1) }) { old, new, run in
      guard new.looksAlike(old) else { return Array(0..<run.count) }
      return new.changedHeadingOffsets(in: run, from: old).filter {
        !isUnchanged(.lazy(old, index: run.old + $0), .lazy(new, index: run.new + $0))
      }
    }
  }

  // MARK: Segments

  /// Visits the unshared sections of a run that are wanted. Among those that are lazy in both lists,
  /// `offsets` chooses.
  private func forEach(
    in run: Run, _ body: (Int, Int) -> Void, where isWanted: (SectionRef, SectionRef) -> Bool,
    offsets: (_ old: LazySectionRun, _ new: LazySectionRun, Run) -> [Int]
  ) {
    var passed = 0
    while passed < run.count {
      let rest = Run(old: run.old + passed, new: run.new + passed, count: run.count - passed)
      switch firstSegment(of: rest, .forward) {
      case .singles(let runs):
        passed += walk(runs, .forward) { offset, old, new in
          if isWanted(.record(old), .record(new)) { body(rest.old + offset, rest.new + offset) }
          return true
        }
      case .mixed:
        if isWanted(old.ref(at: rest.old), new.ref(at: rest.new)) { body(rest.old, rest.new) }
        passed += 1
      case .lazy(let old, let new, let sections):
        if old !== new || sections.old != sections.new {
          for offset in offsets(old, new, sections) { body(rest.old + offset, rest.new + offset) }
        }
        passed += sections.count
      }
    }
  }

  private func firstSegment(of rest: Run, _ direction: Direction) -> Segment {
    guard old.hasLazyRuns || new.hasLazyRuns else { return .singles(rest) }
    let from = old.locate(rest.old)
    let to = new.locate(rest.new)
    switch (from.run, to.run) {
    case (.lazy(let oldSlice), .lazy(let newSlice)):
      let count = min(
        rest.count, direction.remaining(from: from.offset, in: oldSlice.indices.count),
        direction.remaining(from: to.offset, in: newSlice.indices.count))
      let sections = Run(
        old: oldSlice.indices.lowerBound + from.offset,
        new: newSlice.indices.lowerBound + to.offset,
        count: count)
      return .lazy(old: oldSlice.run, new: newSlice.run, sections)
    case (.section, .section):
      let oldCount = old.runs.count(from: from.index, direction) { $0.lazyRuns > 0 }
      let newCount = new.runs.count(from: to.index, direction) { $0.lazyRuns > 0 }
      return .singles(
        Run(old: from.index, new: to.index, count: min(rest.count, oldCount, newCount)))
    default:
      return .mixed
    }
  }

  /// Visits the pairs of records that are not shared, until `body` returns false. Returns how far it got.
  private func walk(
    _ runs: Run, _ direction: Direction, _ body: (Int, SectionRecord, SectionRecord) -> Bool
  ) -> Int {
    old.runs.walk(
      from: runs.old, alongside: new.runs, from: runs.new, direction: direction, limit: runs.count
    ) { offset, oldRun, newRun in
      guard let old = oldRun.record, let new = newRun.record else { return false }
      return old === new || body(offset, old, new)
    }
  }
}
