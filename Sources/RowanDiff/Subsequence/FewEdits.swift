extension ListPair {
  /// A common subsequence of the two ranges, if their edits are far apart.
  ///
  /// It takes the furthest match that a few edits reach, and starts again from there. That costs a
  /// constant for each edit, but only a search that needs one hop is sure to be the longest.
  @inlinable
  func hopOverEdits(old: Range<Int>, new: Range<Int>) -> (runs: [Run], isLongest: Bool)? {
    var old = old
    var new = new
    var runs: [Run] = []
    var hops = 0
    let budget = SearchBudget(size: old.count + new.count)
    while !old.isEmpty && !new.isEmpty {
      let path = search(old: old, new: new) { edits, reach, _ in
        budget.allowsHopRound(edits: edits, reach: reach)
      }
      guard path.isComplete || SearchBudget.isWorthwhile(edits: path.edits, reach: path.x + path.y)
      else { return nil }
      for run in path.runs { runs.extend(old: run.old, new: run.new, count: run.count) }
      old = old.dropFirst(path.x)
      new = new.dropFirst(path.y)
      hops += 1
      if path.isComplete { return (runs, hops == 1) }
    }
    return (runs, false)
  }

  /// A longest common subsequence of the two ranges, unless hashing every id would be cheaper.
  @inlinable
  func searchFewEdits(old: Range<Int>, new: Range<Int>) -> [Run]? {
    let budget = SearchBudget(size: old.count + new.count)
    guard budget.allows(edits: abs(old.count - new.count)) else { return nil }
    let path = search(old: old, new: new, while: budget.allowsRound)
    return path.isComplete ? path.runs : nil
  }

  /// The greedy search of Myers (1986), which allows one more edit in each round.
  ///
  /// `shouldGoOn` gets the edits so far, the furthest match that they reach, and the ids matched.
  @inlinable
  func search(old: Range<Int>, new: Range<Int>, while shouldGoOn: (Int, Int, Int) -> Bool)
    -> EditPath
  {
    let (width, height) = (old.count, new.count)
    var frontiers = Frontiers()
    var (edits, matched) = (0, 0)
    var best = (edits: 0, step: 0, reach: 0)
    repeat {
      for step in 0...edits {
        var x = frontiers.start(edits: edits, step: step).x
        let y = x &- (2 &* step &- edits)
        if x <= width, y <= height {
          let length = matchLength(
            old: old.lowerBound &+ x, new: new.lowerBound &+ y,
            limit: Swift.min(width &- x, height &- y))
          let reach = x &+ y &+ 2 &* length
          // Edits after the last match are guesses, which a later hop could not take back.
          if reach > best.reach, length > 0 || reach == width &+ height {
            best = (edits, step, reach)
          }
          x &+= length
          matched &+= length
        }
        frontiers.ends.append(Int32(truncatingIfNeeded: x))
        if best.reach == width &+ height { break }
      }
      edits += 1
    } while best.reach < width + height && shouldGoOn(edits, best.reach, matched)
    var path = frontiers.path(edits: best.edits, step: best.step, old: old, new: new)
    path.edits = edits
    return path
  }
}

/// The matches on the way to a point, which is `x` into the old range and `y` into the new.
@usableFromInline
struct EditPath {
  @usableFromInline var runs: [Run]
  @usableFromInline let x: Int
  @usableFromInline let y: Int
  @usableFromInline let isComplete: Bool
  /// How many rounds the search took.
  @usableFromInline var edits: Int = 0
}

/// The furthest old offset reached on each diagonal, for each number of edits so far.
///
/// Round `edits` has `edits + 1` entries. Entry `step` is the path of `step` deletes.
@usableFromInline
struct Frontiers {
  @usableFromInline var ends: [Int32] = []

  @inlinable init() { ends.reserveCapacity(80) }

  /// Where a path stands after its last edit, and which entry of the round before it extends.
  @inlinable @inline(__always)
  func start(edits: Int, step: Int) -> (x: Int, previous: Int) {
    guard edits > 0 else { return (0, 0) }
    let round = edits &* (edits &- 1) / 2
    let byInsert = step < edits ? Int(ends[round &+ step]) : -1
    let byDelete = step > 0 ? Int(ends[round &+ step &- 1]) &+ 1 : -1
    return byInsert > byDelete ? (byInsert, step) : (byDelete, step &- 1)
  }

  /// The path that ends at the given entry.
  @usableFromInline
  func path(edits lastRound: Int, step lastStep: Int, old: Range<Int>, new: Range<Int>) -> EditPath
  {
    func end(_ edits: Int, _ step: Int) -> Int { Int(ends[edits * (edits + 1) / 2 + step]) }
    let x = end(lastRound, lastStep)
    let y = x + lastRound - 2 * lastStep
    var path = EditPath(runs: [], x: x, y: y, isComplete: x == old.count && y == new.count)
    var step = lastStep
    for edits in (0...lastRound).reversed() {
      let (x, previous) = start(edits: edits, step: step)
      let run = Run(
        old: old.lowerBound + x, new: new.lowerBound + x + edits - 2 * step,
        count: end(edits, step) - x)
      if run.count > 0 { path.runs.append(run) }
      step = previous
    }
    path.runs.reverse()
    return path
  }
}
