/// The offsets of a longest strictly increasing subsequence of `values`, negative ones aside.
///
/// Of several that are equally long, it is the one with the smallest values.
///
/// - Complexity: O(*n* log *n*), and O(*n*) where the values mostly rise.
package func longestIncreasingSubsequence(of values: [Int32]) -> [Int32] {
  let (piles, tops) = Piles.deal(values)
  var offsets = tops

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
/// So the tops ascend, and each only ever falls. The memory is unchecked, since the search is a hot spot
/// in a shuffled list.
private struct Piles {
  /// How many values are searched for together.
  private static var handSize: Int { 16 }

  private let values: UnsafeBufferPointer<Int32>
  /// For each value, the number of its pile.
  private let numbers: UnsafeMutableBufferPointer<Int32>
  private let tops: UnsafeMutableBufferPointer<Int32>
  private var count: Int = 0

  /// The number of each value's pile, or -1 for a value that is negative, and the tops of the piles.
  static func deal(_ values: [Int32]) -> (numbers: [Int32], tops: [Int32]) {
    var numbers = [Int32](repeating: 0, count: values.count)
    // Each value starts at most one pile.
    let tops = [Int32](unsafeUninitializedCapacity: values.count) { tops, topCount in
      values.withUnsafeBufferPointer { values in
        numbers.withUnsafeMutableBufferPointer { numbers in
          var piles = Piles(values: values, numbers: numbers, tops: tops)
          piles.dealAll()
          topCount = piles.count
        }
      }
    }
    return (numbers, tops)
  }

  private mutating func dealAll() {
    var next = 0
    while next < values.count {
      if values[next] < 0 || isAboveAll(values[next]) {
        place(next)
        next &+= 1
      } else {
        let hand = next..<min(next + Self.handSize, values.count)
        search(for: hand)
        for offset in hand { place(offset) }
        next = hand.upperBound
      }
    }
  }

  @inline(__always)
  private func isAboveAll(_ value: Int32) -> Bool { count == 0 || value > tops[count &- 1] }

  /// Finds for each value the first pile whose top is not below it, or else the last.
  ///
  /// One binary search waits for memory at every step, and would mispredict half of its branches. These
  /// have none, and go in step, so the processor overlaps them.
  @inline(__always)
  private func search(for hand: Range<Int>) {
    var remaining = count
    while remaining > 1 {
      let half = Int32(truncatingIfNeeded: remaining &>> 1)
      for offset in hand {
        let low = numbers[offset]
        let isBeyond = (tops[Int(low &+ half &- 1)] &- values[offset]) &>> 31
        numbers[offset] = low &+ (half & isBeyond)
      }
      remaining &-= Int(half)
    }
  }

  /// The values placed since the search can only have lowered tops, which sends this one further on.
  @inline(__always)
  private mutating func place(_ offset: Int) {
    let value = values[offset]
    guard value >= 0 else {
      numbers[offset] = -1
      return
    }
    var pile = Int(numbers[offset])
    if isAboveAll(value) {
      pile = count
      count &+= 1
    } else {
      while tops[pile] < value { pile &+= 1 }
    }
    tops[pile] = value
    numbers[offset] = Int32(truncatingIfNeeded: pile)
  }
}
