/// The offsets of a longest strictly increasing subsequence of `values`, negative ones aside.
///
/// Of several that are equally long, it is the one with the smallest values.
///
/// - Complexity: O(*n* log *n*), and O(*n*) where the values mostly rise.
func longestIncreasingSubsequence(of values: [Int32]) -> [Int32] {
  var piles = values
  var offsets = Piles.deal(&piles)

  // Backwards, the first value of each pile is the one that the longer subsequence extended.
  var offset = values.count
  let last = offsets.count - 1
  offsets.replaceElements(in: offsets.indices) { rank, _ in
    repeat { offset -= 1 } while piles[offset] != last - rank
    return Int32(truncatingIfNeeded: offset)
  }
  offsets.reverse()
  return offsets
}

/// Patience sorting. The top of pile *k* is the smallest value that ends a subsequence of *k* + 1.
///
/// The tops are unchecked memory, since the search is a hot spot in a shuffled list.
private struct Piles {
  private let tops: UnsafeMutableBufferPointer<Int32>
  private var count: Int = 0

  /// Replaces each value that is not negative with the number of its pile, and returns the tops.
  static func deal(_ values: inout [Int32]) -> [Int32] {
    // Each value starts at most one pile.
    [Int32](unsafeUninitializedCapacity: values.count) { buffer, initializedCount in
      var piles = Piles(tops: buffer)
      values.replaceElements(in: values.indices) { $1 < 0 ? $1 : piles.place($1) }
      initializedCount = piles.count
    }
  }

  private init(tops: UnsafeMutableBufferPointer<Int32>) {
    self.tops = tops
  }

  @inline(__always)
  private mutating func place(_ value: Int32) -> Int32 {
    var pile = count
    if count > 0 && value <= tops[count &- 1] {
      pile = firstPile(notBelow: value)
    } else {
      count &+= 1
    }
    tops[pile] = value
    return Int32(truncatingIfNeeded: pile)
  }

  /// A binary search without branches, which a shuffled list would mispredict half of the time.
  @inline(__always)
  private func firstPile(notBelow value: Int32) -> Int {
    var (low, remaining) = (0, count)
    while remaining > 1 {
      let half = remaining &>> 1
      low &+= half & (Int(tops[low &+ half &- 1] &- value) &>> 63)
      remaining &-= half
    }
    return low
  }
}
