/// The offsets of a longest strictly increasing subsequence of `values`, negative ones aside.
///
/// Of several that are equally long, it is the one with the smallest values.
///
/// - Complexity: O(*n* log *n*), and O(*n*) where the values mostly rise.
func longestIncreasingSubsequence(of values: [Int32]) -> [Int32] {
  // `tails[k]` is the smallest value that ends a subsequence of length k + 1.
  var tails: [Int32] = []
  var lengths = [Int32](repeating: -1, count: values.count)
  for (offset, value) in values.enumerated() where value >= 0 {
    if value > tails.last ?? -1 {
      lengths[offset] = Int32(truncatingIfNeeded: tails.count)
      tails.append(value)
    } else {
      let length = firstIndex(in: tails, notBelow: value)
      lengths[offset] = Int32(truncatingIfNeeded: length)
      tails[length] = value
    }
  }

  // Backwards, the first value of each length is the one that the longer subsequence extended.
  var offsets = tails
  var wanted = tails.count - 1
  for offset in values.indices.reversed() where wanted >= 0 && lengths[offset] == wanted {
    offsets[wanted] = Int32(truncatingIfNeeded: offset)
    wanted -= 1
  }
  return offsets
}

/// A binary search without branches, which a shuffled list would mispredict half of the time.
@inline(__always)
private func firstIndex(in ascending: [Int32], notBelow value: Int32) -> Int {
  var (low, count) = (0, ascending.count)
  while count > 1 {
    let half = count &>> 1
    let isBelowMask = Int(ascending[low &+ half &- 1] &- value) &>> 63
    low &+= half & isBelowMask
    count &-= half
  }
  return low
}
