/// Where ids repeat, several matchings are equally short. These choose the one that matches equal
/// elements, so that removing the first of three drafts with no id is a delete and nothing else.
extension Matching {
  /// Matches equal elements first, and returns the matched elements that still differ.
  @inlinable
  mutating func findUpdates(in lists: some ListPair, options: DiffOptions) -> [Changes<Int>.Pair] {
    let updated = unequalPairs(in: lists)
    guard isShortest, hasAlternative(to: updated, in: lists) else { return updated }
    let codes = IDCodes(lists)
    keepEqualElements(codes, isEqual: lists.isUnchanged)
    if options.detectsMoves { moveEqualElements(codes, isEqual: lists.isUnchanged) }
    return unequalPairs(in: lists)
  }

  @inlinable
  func unequalPairs(in lists: some ListPair) -> [Changes<Int>.Pair] {
    var pairs: [Changes<Int>.Pair] = []
    forEachMatch(oldCount: lists.oldCount) { run, isMove in
      if !isMove {
        lists.forEachUpdate(in: run) { pairs.append(.init(from: $0, to: $1)) }
      } else if !lists.isUnchanged(old: run.old, new: run.new) {
        pairs.append(.init(from: run.old, to: run.new))
      }
    }
    return pairs
  }

  /// Whether an updated element has the id of another that leaves or arrives. If none has, no other
  /// matching does better. This reads only the ids of the edits.
  @inlinable
  func hasAlternative<Lists: ListPair>(to updated: [Changes<Int>.Pair], in lists: Lists) -> Bool {
    guard !deleted.isEmpty || !inserted.isEmpty || !moved.isEmpty else { return false }
    var positions: [Lists.ID: [Int]] = [:]
    for pair in updated where !hasDistinctIDs || !new.contains(pair.to) {
      positions[lists.newID(pair.to), default: []].append(pair.to)
    }
    guard !positions.isEmpty else { return false }
    return deleted.contains { positions[lists.oldID($0)] != nil }
      || inserted.contains { positions[lists.newID($0)] != nil }
      || moved.contains { move in positions[lists.newID(move.to)].map { $0 != [move.to] } ?? false }
  }

  /// Chooses again which elements stay. Those whose id neither leaves nor arrives anywhere stay as
  /// they are, and cut the lists into stretches that are searched one by one.
  @usableFromInline
  mutating func keepEqualElements(_ codes: IDCodes, isEqual: (Int, Int) -> Bool) {
    keepWithEnds(oldCount: codes.old.count, newCount: codes.new.count)
    var isEdited = [Bool](repeating: false, count: codes.bound)
    for code in deleted.map({ codes.old[$0] }) + inserted.map({ codes.new[$0] })
    where code != IDCodes.absent {
      isEdited[Int(code)] = true
    }

    var runs: [Run] = []
    var matches: [Run] = []
    var start = (old: 0, new: 0)
    func endStretch(old: Int, new: Int) {
      var search = FewestUpdates(codes, old: start.old..<old, new: start.new..<new, like: matches)
      for run in search.runs(isEqual: isEqual) ?? matches {
        runs.extend(old: run.old, new: run.new, count: run.count)
      }
      matches = []
      start = (old + 1, new + 1)
    }
    for run in kept {
      for (old, new) in zip(run.old..<run.old + run.count, run.new...) {
        if isEdited[Int(codes.old[old])] {
          matches.extend(old: old, new: new)
        } else {
          endStretch(old: old, new: new)
          runs.extend(old: old, new: new)
        }
      }
    }
    endStretch(old: old.upperBound, new: new.upperBound)
    keep(runs)
  }

  @usableFromInline
  mutating func moveEqualElements(_ codes: IDCodes, isEqual: (Int, Int) -> Bool) {
    let leftovers = IDCodes(
      old: deleted.map { codes.old[$0] }, new: inserted.map { codes.new[$0] }, bound: codes.bound)
    let partners = leftovers.paired { isEqual(deleted[$0], inserted[$1]) }
    turnIntoMoves(partners)
  }

  /// Starts again with the trimmed ends among the runs that stay.
  private mutating func keepWithEnds(oldCount: Int, newCount: Int) {
    var runs: [Run] = []
    runs.extend(old: 0, new: 0, count: old.lowerBound)
    runs += kept
    runs.extend(old: old.upperBound, new: new.upperBound, count: oldCount - old.upperBound)
    old = 0..<oldCount
    new = 0..<newCount
    keep(runs)
  }
}
