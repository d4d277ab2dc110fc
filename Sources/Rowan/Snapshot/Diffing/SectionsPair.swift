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

  private var ropes: RopePair<SectionRun> { RopePair(old: old.runs, new: new.runs) }

  func matchLength(old from: Int, new to: Int, direction: Direction, limit: Int) -> Int {
    ropes.matchLength(in: Run(old: from, new: to, count: limit), direction) {
      $0.id == $1.id
    } lazy: { old, new, run in
      guard new.namesAlike(old) else { return 0 }
      return new.data.pair(old: old.data)
        .matchLength(old: run.old, new: run.new, direction: direction, limit: run.count)
    } mixed: {
      oldID($0) == newID($1)
    }
  }

  func forEachCandidate(in run: Run, _ body: (Int, Int) -> Void) {
    ropes.forEachUnshared(in: run, lazy: { $1.changedRowOffsets(in: $2, from: $0) }, body)
  }

  func forEachUpdate(in run: Run, _ body: (Int, Int) -> Void) {
    func changedOffsets(_ old: LazySectionRun, _ new: LazySectionRun, _ run: Run) -> [Int] {
      guard new.looksAlike(old) else { return Array(0..<run.count) }
      return new.changedHeadingOffsets(in: run, from: old).filter {
        !isUnchanged(.lazy(old, index: run.old + $0), .lazy(new, index: run.new + $0))
      }
    }
    ropes.forEachUnshared(
      in: run, singles: { !isUnchanged(.record($0), .record($1)) }, lazy: changedOffsets,
      mixed: { !isUnchanged(old: $0, new: $1) }, body)
  }
}
