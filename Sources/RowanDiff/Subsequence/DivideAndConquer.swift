/// Finds a point that a longest common subsequence passes through, then solves each side of it.
struct DivideAndConquer {
  private let old: [Int32]
  private let new: [Int32]
  private let workLimit: Int64
  private var scorer: BitParallelScorer
  private var runs: [Run] = []

  init(_ codes: IDCodes, workLimit: Int64) {
    (old, new) = (codes.old, codes.new)
    self.workLimit = workLimit
    scorer = BitParallelScorer(codeBound: codes.bound)
  }

  /// A longest common subsequence, or nil past the work limit.
  mutating func commonSubsequence() -> [Run]? {
    solve(old[...], new[...]) ? runs : nil
  }

  private mutating func solve(_ old: ArraySlice<Int32>, _ new: ArraySlice<Int32>) -> Bool {
    let prefix = zip(old, new).prefix { $0 == $1 }.count
    runs.extend(old: old.startIndex, new: new.startIndex, count: prefix)
    var (old, new) = (old.dropFirst(prefix), new.dropFirst(prefix))
    let suffix = zip(old.reversed(), new.reversed()).prefix { $0 == $1 }.count
    (old, new) = (old.dropLast(suffix), new.dropLast(suffix))

    if old.count == 1, let match = new.firstIndex(of: old[old.startIndex]) {
      runs.extend(old: old.startIndex, new: match)
    } else if old.count > 1 && !new.isEmpty {
      guard let (x, y) = splitPoint(old, new), solve(old[..<x], new[..<y]),
        solve(old[x...], new[y...])
      else { return false }
    }
    runs.extend(old: old.endIndex, new: new.endIndex, count: suffix)
    return true
  }

  /// Myers's search wins where edits are few, so it gets a share of what scoring would cost.
  private mutating func splitPoint(_ old: ArraySlice<Int32>, _ new: ArraySlice<Int32>)
    -> (Int, Int)?
  {
    let work = Int64(old.count) * Int64(new.count)
    let budget = Int(min(work, workLimit) / 512)
    if let point = middlePoint(old, new, budget: budget) { return point }
    return work <= workLimit ? scorer.splitPoint(old, new) : nil
  }
}
