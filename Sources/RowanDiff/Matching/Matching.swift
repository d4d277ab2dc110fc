import RowanStorage

/// Which elements of an old list are which of a new one.
@usableFromInline
struct Matching {
  /// The way that the longest common subsequence was found, cheapest first.
  @usableFromInline
  enum Route: CaseIterable {
    case equalEnds, shortLists, fewEdits, scatteredEdits, distinctIDs, fewRepeats, manyRepeats,
      pastWorkLimit
  }

  /// The stretches of the two lists that are left once their equal ends are trimmed.
  @usableFromInline var old: Range<Int>
  @usableFromInline var new: Range<Int>
  /// The elements between the equal ends that stay.
  @usableFromInline var kept: [Run] = []
  @usableFromInline var deleted: [Int] = []
  @usableFromInline var inserted: [Int] = []
  @usableFromInline var moved: [Changes<Int>.Pair] = []
  @usableFromInline var route: Route = .equalEnds

  /// Whether it is known that no id repeats between the equal ends.
  @inlinable var hasDistinctIDs: Bool { route == .shortLists || route == .distinctIDs }
  @inlinable var isShortest: Bool { route != .pastWorkLimit }

  @inlinable
  init(_ prepared: inout some ListPair, options: DiffOptions) {
    // The compiler retains each id that it reads from a variable.
    let lists = prepared
    let oldCount = lists.oldCount
    let newCount = lists.newCount
    let shorter = min(oldCount, newCount)
    let prefix = lists.matchLength(old: 0, new: 0, limit: shorter)
    let suffix = lists.matchLength(
      old: oldCount - 1, new: newCount - 1, direction: .backward, limit: shorter - prefix)
    old = prefix..<oldCount - suffix
    new = prefix..<newCount - suffix
    if old.isEmpty || new.isEmpty {
      if !old.isEmpty { deleted = Array(old) }
      if !new.isEmpty { inserted = Array(new) }
      return
    }
    if let short = ShortLists(lists, old: old, new: new) {
      match(short)
    } else if !matchFewEdits(lists) {
      prepared.prepareToRead(old: old, new: new)
      match(IDCodes(prepared, old: old, new: new))
    }
    if !options.detectsMoves { splitMoves() }
  }

  /// Tries the searches that hash only the ids that they leave over.
  @inlinable
  mutating func matchFewEdits(_ lists: some ListPair) -> Bool {
    if let (runs, isLongest) = lists.hopOverEdits(old: old, new: new) {
      keep(runs, pairingLeftoversOf: lists)
      // If no id is left over on both sides, nothing could stay that does not.
      route = isLongest ? .fewEdits : .scatteredEdits
      if isLongest || moved.isEmpty { return true }
    }
    guard let runs = lists.searchFewEdits(old: old, new: new) else { return false }
    keep(runs, pairingLeftoversOf: lists)
    route = .fewEdits
    return true
  }

  @inlinable
  mutating func keep(_ runs: [Run], pairingLeftoversOf lists: some ListPair) {
    keep(runs)
    guard !deleted.isEmpty && !inserted.isEmpty else { return }
    let leftovers = CollectionPair(
      deleted.map(lists.oldID), inserted.map(lists.newID), rule: ValueRule())
    turnIntoMoves(IDCodes(leftovers).pairedInOrder())
  }

  /// Visits the matched elements whose content may have changed, in new order.
  @inlinable
  func forEachCandidate(in lists: some ListPair, _ body: (Int, Int) -> Void) {
    forEachMatch(oldCount: lists.oldCount) { run, isMove in
      if isMove { body(run.old, run.new) } else { lists.forEachCandidate(in: run, body) }
    }
  }

  /// Visits each run that stays and each element that moves, in new order.
  @inlinable @inline(__always)
  func forEachMatch(oldCount: Int, _ body: (Run, _ isMove: Bool) -> Void) {
    body(Run(old: 0, new: 0, count: old.lowerBound), false)
    let suffix = Run(old: old.upperBound, new: new.upperBound, count: oldCount - old.upperBound)
    var nextMove = 0
    for index in 0...kept.count {
      let run = index < kept.count ? kept[index] : suffix
      while nextMove < moved.count, moved[nextMove].to < run.new {
        body(Run(old: moved[nextMove].from, new: moved[nextMove].to, count: 1), true)
        nextMove += 1
      }
      body(run, false)
    }
  }
}

// The rest works on plain integers, and is compiled once.
extension Matching {
  @usableFromInline
  mutating func match(_ codes: IDCodes) {
    guard codes.hasRepeats else { return matchDistinct(sources: codes.new) }
    let subsequence = RepeatedIDs(codes).commonSubsequence()
    route = subsequence.route
    keep(
      subsequence.runs.map {
        Run(old: $0.old + old.lowerBound, new: $0.new + new.lowerBound, count: $0.count)
      })
    let leftovers = IDCodes(
      old: deleted.map { codes.old[$0 - old.lowerBound] },
      new: inserted.map { codes.new[$0 - new.lowerBound] }, bound: codes.bound)
    turnIntoMoves(leftovers.pairedInOrder())
  }

  /// Keeps the longest increasing subsequence of `sources`, each new element's old offset.
  private mutating func matchDistinct(sources: [Int32]) {
    route = .distinctIDs
    (kept, deleted, inserted, moved) = ([], [], [], [])
    let staying = longestIncreasingSubsequence(of: sources)
    moved.reserveCapacity(min(old.count, new.count) - staying.count)
    var survives = [Bool](repeating: false, count: old.count)
    for source in sources where source != IDCodes.absent { survives[Int(source)] = true }
    for offset in survives.indices where !survives[offset] {
      deleted.append(old.lowerBound + offset)
    }

    var (offset, rank) = (0, 0)
    while offset < sources.count {
      let (from, to) = (old.lowerBound + Int(sources[offset]), new.lowerBound + offset)
      var count = 0
      while rank + count < staying.count, staying[rank + count] == offset + count,
        sources[offset + count] == Int(sources[offset]) + count
      {
        count += 1
      }
      if count > 0 {
        kept.append(Run(old: from, new: to, count: count))
      } else if sources[offset] == IDCodes.absent {
        inserted.append(to)
      } else {
        moved.append(.init(from: from, to: to))
      }
      (offset, rank) = (offset + max(1, count), rank + count)
    }
  }

  /// Starts again with `runs` staying and all else deleted or inserted.
  @usableFromInline
  mutating func keep(_ runs: [Run]) {
    (kept, deleted, inserted, moved) = (runs, [], [], [])
    var (nextOld, nextNew) = (old.lowerBound, new.lowerBound)
    for run in runs {
      deleted += nextOld..<run.old
      inserted += nextNew..<run.new
      (nextOld, nextNew) = (run.old + run.count, run.new + run.count)
    }
    deleted += nextOld..<old.upperBound
    inserted += nextNew..<new.upperBound
  }

  /// Makes a move of each insert that `partners` pairs with a delete.
  @usableFromInline
  mutating func turnIntoMoves(_ partners: [Int32]) {
    moved = extractMoves(deleted: &deleted, inserted: &inserted, partners: partners)
  }

  @usableFromInline
  mutating func splitMoves() {
    if !moved.isEmpty { keep(kept) }
  }
}

/// Takes out of both lists, as moves, each insert and the delete that `partners` gives it.
func extractMoves<Position>(
  deleted: inout [Position], inserted: inout [Position], partners: [Int32]
) -> [Changes<Position>.Pair] {
  guard partners.contains(where: { $0 != IDCodes.absent }) else { return [] }
  var moves: [Changes<Position>.Pair] = []
  var isTaken = [Bool](repeating: false, count: deleted.count)
  for (to, partner) in zip(inserted, partners) where partner != IDCodes.absent {
    moves.append(.init(from: deleted[Int(partner)], to: to))
    isTaken[Int(partner)] = true
  }
  deleted = zip(deleted, isTaken).compactMap { $1 ? nil : $0 }
  inserted = zip(inserted, partners).compactMap { $1 == IDCodes.absent ? $0 : nil }
  return moves
}
