/// Scores common subsequences 64 old elements at a time (Crochemore and others, 2001).
///
/// Working in strips of one word keeps memory linear, however many distinct ids there are.
struct BitParallelScorer {
  /// For each code, where the current strip has it. All zero between strips.
  private var masks: [UInt64]

  init(codeBound: Int) {
    masks = [UInt64](repeating: 0, count: codeBound)
  }

  /// Where a longest common subsequence crosses the middle of `old` (Hirschberg, 1975).
  ///
  /// - Complexity: O(*nm* / 64).
  mutating func splitPoint(_ old: ArraySlice<Int32>, _ new: ArraySlice<Int32>) -> (Int, Int) {
    let middle = old.startIndex + old.count / 2
    let before = gains(Array(old[..<middle]), Array(new))
    let after = gains(old[middle...].reversed(), new.reversed())
    var (score, bestScore, best) = (0, 0, 0)
    for offset in before.indices {
      score += Int(before[offset]) - Int(after[after.count - 1 - offset])
      if score > bestScore { (bestScore, best) = (score, offset + 1) }
    }
    return (middle, new.startIndex + best)
  }

  /// For each element of `new`, 1 if taking it in lengthens the common subsequence, and else 0.
  private mutating func gains(_ old: [Int32], _ new: [Int32]) -> [UInt8] {
    // The carry out of each strip's addition goes into the next strip; the last is the answer.
    var carries = [UInt8](repeating: 0, count: new.count)
    for start in stride(from: 0, to: old.count, by: 64) {
      let strip = old[start..<min(start + 64, old.count)]
      for (bit, code) in strip.enumerated() { masks[Int(code)] |= 1 &<< UInt64(bit) }
      var state = UInt64.max
      for offset in new.indices {
        let matches = state & masks[Int(new[offset])]
        let sum = state &+ matches &+ UInt64(carries[offset])
        carries[offset] = UInt8(truncatingIfNeeded: (matches | state & ~sum) &>> 63)
        state = sum | (state ^ matches)
      }
      for code in strip { masks[Int(code)] = 0 }
    }
    return carries
  }
}
