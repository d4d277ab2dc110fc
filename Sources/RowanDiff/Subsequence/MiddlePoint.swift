/// A point halfway along a shortest edit path, or nil if it takes over `budget` steps to find.
///
/// This is the linear-space search of Myers (1986), from both ends at once. The lists must differ
/// at their first and at their last elements, so that the point is at neither end.
func middlePoint(_ old: ArraySlice<Int32>, _ new: ArraySlice<Int32>, budget: Int) -> (Int, Int)? {
  let rounds = min(Int(Double(budget).squareRoot()), old.count + new.count)
  let skew = old.count - new.count
  guard rounds > 0, abs(skew) <= 2 * rounds else { return nil }
  var forward = Wavefront(rounds: rounds, width: old.count, height: new.count)
  var backward = forward
  for edits in 0...rounds where forward.steps + backward.steps <= budget {
    forward.advance(to: edits) { old[old.startIndex + $0] == new[new.startIndex + $1] }
    // Paths meet after a forward round if the total of edits is odd, and else after a backward one.
    if skew.isMultiple(of: 2) {
      backward.advance(to: edits) { old[old.endIndex - 1 - $0] == new[new.endIndex - 1 - $1] }
    }
    for diagonal in stride(from: -edits, through: edits, by: 2) {
      guard let x = forward[diagonal], let fromEnd = backward[skew - diagonal] else { continue }
      if x + fromEnd >= old.count { return (old.startIndex + x, new.startIndex + x - diagonal) }
    }
    if !skew.isMultiple(of: 2) {
      backward.advance(to: edits) { old[old.endIndex - 1 - $0] == new[new.endIndex - 1 - $1] }
    }
  }
  return nil
}

/// The furthest old offset reached on each diagonal, from one corner.
private struct Wavefront {
  private var reach: [Int]
  private let centre: Int
  private let width: Int
  private let height: Int
  private(set) var steps: Int = 0

  init(rounds: Int, width: Int, height: Int) {
    centre = rounds + 1
    reach = [Int](repeating: -1, count: 2 * centre + 1)
    self.width = width
    self.height = height
  }

  subscript(diagonal: Int) -> Int? {
    abs(diagonal) <= centre && reach[centre + diagonal] >= 0 ? reach[centre + diagonal] : nil
  }

  mutating func advance(to edits: Int, isMatch: (Int, Int) -> Bool) {
    for diagonal in stride(from: -edits, through: edits, by: 2) {
      var x = edits == 0 ? 0 : reach[centre + diagonal]
      if let left = self[diagonal - 1], left < width { x = max(x, left + 1) }
      if let above = self[diagonal + 1], above - diagonal <= height { x = max(x, above) }
      guard x >= 0 else { continue }
      let start = x
      while x < width, x - diagonal < height, isMatch(x, x - diagonal) { x += 1 }
      reach[centre + diagonal] = x
      steps += 1 + (x - start) / 4
    }
  }
}
