/// Among the longest common subsequences of two stretches of ids, finds one that matches the fewest
/// unequal elements.
///
/// All of them have the same numbers of deletes and of inserts. So this is the greedy search of
/// Myers (1986) with those two counted apart, and one more update allowed in each round.
struct FewestUpdates {
  /// The edits that a path may have made.
  private struct State {
    var updates: Int
    var deletes: Int
    var inserts: Int
  }

  private let codes: IDCodes
  private let old: Range<Int>
  private let new: Range<Int>
  private let known: [Run]
  private let deleteCount: Int
  private let insertCount: Int
  /// For each state so far, the furthest old position that a path reaches.
  private var ends: [Int32] = []

  /// - Parameters:
  ///   - codes: The ids of both lists.
  ///   - old: The stretch of the old list.
  ///   - new: The stretch of the new list.
  ///   - known: One longest common subsequence of the stretches.
  init(_ codes: IDCodes, old: Range<Int>, new: Range<Int>, like known: [Run]) {
    let length = known.reduce(0) { $0 + $1.count }
    self.codes = codes
    self.old = old
    self.new = new
    self.known = known
    deleteCount = old.count - length
    insertCount = new.count - length
  }

  /// Nil if none does better than the known one, or if the search would take too long.
  mutating func runs(isEqual: (Int, Int) -> Bool) -> [Run]? {
    guard deleteCount + insertCount > 0 else { return nil }
    let knownUpdates = known.reduce(0) { sum, run in
      sum + (0..<run.count).count { !isEqual(run.old + $0, run.new + $0) }
    }
    var budget = SearchBudget.comparisons(among: old.count + new.count)
    for updates in 0..<knownUpdates {
      for deletes in 0...deleteCount {
        for inserts in 0...insertCount {
          let state = State(updates: updates, deletes: deletes, inserts: inserts)
          let start = lastEdit(of: state).end
          var end = start
          while hasSameID(at: end, in: state), isEqual(end, newPosition(end, in: state)) {
            end += 1
          }
          ends.append(Int32(end))
          budget -= end - start + 1
          guard budget >= 0 else { return nil }
        }
      }
      let last = State(updates: updates, deletes: deleteCount, inserts: insertCount)
      if end(of: last) == old.upperBound { return runs(reaching: last) }
    }
    return nil
  }

  private func end(of state: State) -> Int {
    let line = state.updates * (deleteCount + 1) + state.deletes
    return Int(ends[line * (insertCount + 1) + state.inserts])
  }

  private func newPosition(_ position: Int, in state: State) -> Int {
    new.lowerBound + (position - old.lowerBound) - state.deletes + state.inserts
  }

  private func hasSameID(at position: Int, in state: State) -> Bool {
    let other = newPosition(position, in: state)
    return old.contains(position) && new.contains(other) && codes.old[position] == codes.new[other]
  }

  /// The state before the edit that leads furthest, and the old position after that edit.
  private func lastEdit(of state: State) -> (previous: State?, end: Int) {
    var best: (previous: State?, end: Int) = (nil, old.lowerBound)
    func consider(_ count: WritableKeyPath<State, Int>, advance: (Int) -> Int) {
      guard state[keyPath: count] > 0 else { return }
      var previous = state
      previous[keyPath: count] -= 1
      let position = advance(end(of: previous))
      if position >= best.end { best = (previous, position) }
    }
    consider(\.updates) { hasSameID(at: $0, in: state) ? $0 + 1 : $0 }
    consider(\.inserts) { $0 }
    consider(\.deletes) { $0 + 1 }
    return best
  }

  private func runs(reaching last: State) -> [Run] {
    var runs: [Run] = []
    var next: State? = last
    while let state = next {
      let edit = lastEdit(of: state)
      var start = edit.end
      // An update is a match too.
      if let previous = edit.previous, previous.updates < state.updates {
        start = end(of: previous)
      }
      runs.append(
        Run(old: start, new: newPosition(start, in: state), count: end(of: state) - start))
      next = edit.previous
    }
    return runs.reversed()
  }
}
