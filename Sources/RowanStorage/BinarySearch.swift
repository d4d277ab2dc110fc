extension RandomAccessCollection where Index == Int {
  /// The index after the leading elements for which `isBefore` holds.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  package func partitionPoint(_ isBefore: (Element) -> Bool) -> Int {
    var (low, high) = (startIndex, endIndex)
    while low < high {
      let middle = low + (high - low) / 2
      if isBefore(self[middle]) { low = middle + 1 } else { high = middle }
    }
    return low
  }

  /// Whether this ascending collection has `element`.
  ///
  /// - Complexity: O(log *n*).
  @inlinable
  package func containsSorted(_ element: Element) -> Bool where Element: Comparable {
    let index = partitionPoint { $0 < element }
    return index < endIndex && self[index] == element
  }
}

extension Array {
  /// This array in order, which costs no copy if it is so already.
  @inlinable
  package func inOrder(by isBefore: (Element, Element) -> Bool) -> Array {
    indices.dropFirst().contains { isBefore(self[$0], self[$0 - 1]) } ? sorted(by: isBefore) : self
  }

  /// The elements of two ascending arrays, in order.
  @inlinable
  package func merged(with other: Array) -> Array where Element: Comparable {
    // The standard sort finds the two runs, and only merges them.
    isEmpty ? other : other.isEmpty ? self : (self + other).sorted()
  }
}
