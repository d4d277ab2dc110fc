/// Two lists of ids turned into small integers, equal where the ids are equal.
///
/// An id's code is the offset at which the old list first has it.
@usableFromInline
struct IDCodes {
  /// The code of an id that the old list lacks.
  @inlinable static var absent: Int32 { -1 }

  @usableFromInline var old: [Int32]
  @usableFromInline var new: [Int32]
  /// One more than the greatest possible code.
  @usableFromInline let bound: Int

  @inlinable
  init(old: [Int32], new: [Int32], bound: Int) {
    self.old = old
    self.new = new
    self.bound = bound
  }

  @inlinable
  init(_ lists: some ListPair) {
    self.init(lists, old: 0..<lists.oldCount, new: 0..<lists.newCount)
  }

  @inlinable
  init(_ lists: some ListPair, old oldRange: Range<Int>, new newRange: Range<Int>) {
    let start = oldRange.lowerBound
    let hasher = IDHasher()
    var table = OffsetTable(capacity: oldRange.count)
    // Hashing in a pass of its own lets the processor overlap the table's cache misses.
    var old = oldRange.map { hasher.hash(lists.oldID($0)) }
    old.replaceElements(in: old.indices) { offset, hash in
      table.findOrInsert(offset, hash: hash) {
        lists.oldID(start + $0) == lists.oldID(start + offset)
      }
    }

    var new: [Int32] = []
    new.reserveCapacity(newRange.count)
    while new.count < newRange.count {
      let block = new.count..<min(new.count + 32, newRange.count)
      for offset in block {
        new.append(hasher.hash(lists.newID(newRange.lowerBound + offset)))
      }
      new.replaceElements(in: block) { offset, hash in
        table.find(hash: hash) {
          lists.oldID(start + $0) == lists.newID(newRange.lowerBound + offset)
        }
      }
      // Where the lists run in step, comparing ids saves hashing them.
      let next = Int(new[block.upperBound - 1]) + 1
      guard next > 0 else { continue }
      let length = lists.matchLength(
        old: start + next, new: newRange.lowerBound + new.count,
        limit: min(old.count - next, newRange.count - new.count))
      new += old[next..<next + length]
    }
    self.init(old: old, new: new, bound: old.count)
  }

  /// Whether an id of the old list occurs twice in either list.
  var hasRepeats: Bool {
    repeatsCode(old) || repeatsCode(new)
  }

  private func repeatsCode(_ codes: [Int32]) -> Bool {
    var isSeen = [Bool](repeating: false, count: bound)
    for code in codes where code != Self.absent {
      if isSeen[Int(code)] { return true }
      isSeen[Int(code)] = true
    }
    return false
  }

  /// For each new element, the old offset that it pairs with, or `absent`.
  ///
  /// The *k*th occurrence of an id in the new list pairs with its *k*th in the old.
  @usableFromInline
  func pairedInOrder() -> [Int32] {
    var unpaired = Occurrences(of: old, bound: bound)
    return new.map { unpaired.take($0) { _ in true } }
  }

  /// The same, once each new element has taken the first old one with its id that is equal to it.
  @usableFromInline
  func paired(preferring isEqual: (_ old: Int, _ new: Int) -> Bool) -> [Int32] {
    guard hasRepeats else { return pairedInOrder() }
    var unpaired = Occurrences(of: old, bound: bound)
    var budget = SearchBudget.comparisons(among: old.count + new.count)
    var partners = [Int32](repeating: Self.absent, count: new.count)
    for offset in new.indices where budget > 0 {
      partners[offset] = unpaired.take(new[offset]) { candidate in
        budget -= 1
        return isEqual(candidate, offset)
      }
    }
    for offset in new.indices where partners[offset] == Self.absent {
      partners[offset] = unpaired.take(new[offset]) { _ in true }
    }
    return partners
  }
}

/// The offsets at which a list has each code, as linked lists.
private struct Occurrences {
  private var first: [Int32]
  private var following: [Int32]

  init(of codes: [Int32], bound: Int) {
    first = [Int32](repeating: IDCodes.absent, count: bound)
    following = codes
    for (offset, code) in codes.enumerated().reversed() {
      following[offset] = first[Int(code)]
      first[Int(code)] = Int32(offset)
    }
  }

  /// Removes and returns the first offset of `code` that is wanted, or returns `absent`.
  mutating func take(_ code: Int32, where isWanted: (Int) -> Bool) -> Int32 {
    guard code != IDCodes.absent else { return code }
    var previous = IDCodes.absent
    var offset = first[Int(code)]
    while offset != IDCodes.absent, !isWanted(Int(offset)) {
      previous = offset
      offset = following[Int(offset)]
    }
    guard offset != IDCodes.absent else { return offset }
    if previous == IDCodes.absent {
      first[Int(code)] = following[Int(offset)]
    } else {
      following[Int(previous)] = following[Int(offset)]
    }
    return offset
  }
}

extension [Int32] {
  /// Saves a check of uniqueness for each element, which would keep a loop from overlapping.
  @inlinable @inline(__always)
  mutating func replaceElements(in range: Range<Int>, _ transform: (Int, Int32) -> Int32) {
    precondition(range.lowerBound >= 0 && range.upperBound <= count)
    withUnsafeMutableBufferPointer { buffer in
      for index in range { buffer[index] = transform(index, buffer[index]) }
    }
  }
}
