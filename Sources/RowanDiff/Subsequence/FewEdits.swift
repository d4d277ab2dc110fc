extension ListPair {
  /// A longest common subsequence of the two ranges, if few edits separate them.
  ///
  /// This is the greedy search of Myers (1986). It gives up once hashing every id would be the
  /// cheaper way, which also keeps its record of each round within linear memory.
  @inlinable
  func searchFewEdits(old: Range<Int>, new: Range<Int>) -> [Run]? {
    let (width, height) = (old.count, new.count)
    var budget = SearchBudget(size: width + height)
    guard budget.allows(edits: abs(width - height)) else { return nil }
    var search = Frontiers()
    for edits in 0... {
      var reach = 0
      for step in 0...edits {
        var x = search.start(edits: edits, step: step).x
        let y = x &- (2 &* step &- edits)
        if x < width, y < height {
          let length = matchLength(
            old: old.lowerBound &+ x, new: new.lowerBound &+ y,
            limit: Swift.min(width &- x, height &- y))
          x &+= length
          budget.comparisons &-= length
          reach = Swift.max(reach, x &+ y &+ length)
        }
        search.ends.append(Int32(truncatingIfNeeded: x))
        if x == width, 2 &* step &- edits == width &- height {
          return search.runs(edits: edits, step: step, old: old.lowerBound, new: new.lowerBound)
        }
      }
      guard budget.allowsRound(after: edits, reach: reach) else { break }
    }
    return nil
  }
}

/// The furthest old offset reached on each diagonal, for each number of edits so far.
///
/// Round `edits` has `edits + 1` entries. Entry `step` is the path of `step` deletes.
@usableFromInline
struct Frontiers {
  @usableFromInline var ends: [Int32] = []

  @inlinable init() { ends.reserveCapacity(64) }

  /// Where a path stands after its last edit, and which entry of the round before it extends.
  @inlinable @inline(__always)
  func start(edits: Int, step: Int) -> (x: Int, previous: Int) {
    guard edits > 0 else { return (0, 0) }
    let round = edits &* (edits &- 1) / 2
    let byInsert = step < edits ? Int(ends[round &+ step]) : -1
    let byDelete = step > 0 ? Int(ends[round &+ step &- 1]) &+ 1 : -1
    return byInsert > byDelete ? (byInsert, step) : (byDelete, step &- 1)
  }

  /// The matches along the path that ends at the given entry.
  @usableFromInline
  func runs(edits lastRound: Int, step lastStep: Int, old: Int, new: Int) -> [Run] {
    var runs: [Run] = []
    var step = lastStep
    for edits in (0...lastRound).reversed() {
      let (x, previous) = start(edits: edits, step: step)
      let count = Int(ends[edits * (edits + 1) / 2 + step]) - x
      if count > 0 { runs.append(Run(old: old + x, new: new + x + edits - 2 * step, count: count)) }
      step = previous
    }
    runs.reverse()
    return runs
  }
}

/// When the search for few edits should give way to hashing.
@usableFromInline
struct SearchBudget {
  /// The length of the two lists together.
  @usableFromInline let size: Int
  @usableFromInline var comparisons: Int

  @inlinable
  init(size: Int) {
    self.size = size
    comparisons = 5 * size + 16
  }

  @inlinable
  func allows(edits: Int) -> Bool { edits * edits / 2 <= comparisons }

  /// Whether to go on, given that `edits` edits have covered `reach` of the lists.
  @inlinable
  mutating func allowsRound(after edits: Int, reach: Int) -> Bool {
    comparisons -= edits + 1
    if comparisons < 0 { return false }
    let isStillCheap = edits * edits < size / 4 + 32
    let projectedEdits = Double(edits) * Double(size) / Double(reach + 1)
    return isStillCheap || projectedEdits * projectedEdits < 16 * Double(size)
  }
}
