/// Where each element of a short new list was in a short old one, where no id repeats.
///
/// For lists of this length, the other routes spend most of their time allocating arrays. This keeps its tables in
/// vectors and its sets in the bits of a word, and gives the same answer.
@usableFromInline
struct ShortLists {
  /// The longest lists that fit.
  @inlinable static var capacity: Int { 32 }
  @inlinable static var absent: Int8 { -1 }

  /// For each new element, its old offset.
  @usableFromInline var sources: SIMD32<Int8> = SIMD32()
  /// The old offsets that are among the sources.
  @usableFromInline var survivors: UInt64 = 0
  @usableFromInline let newCount: Int

  /// Nil if a range is too long, or an id of the old one occurs twice in either.
  @inlinable
  init?<Lists: ListPair>(_ lists: Lists, old: Range<Int>, new: Range<Int>) {
    guard old.count <= Self.capacity, new.count <= Self.capacity else { return nil }
    newCount = new.count
    let hasher = IDHasher()
    // An open-addressed hash table. A slot has an old offset plus one, and above that some bits of the id's hash.
    var slots = SIMD64<UInt16>()
    for offset in 0..<old.count {
      let hash = hasher.hash(lists.oldID(old.lowerBound + offset))
      let slot = Self.probe(slots, hash) {
        lists.oldID(old.lowerBound + $0) == lists.oldID(old.lowerBound + offset)
      }
      guard slots[slot] == 0 else { return nil }
      slots[slot] = UInt16(truncatingIfNeeded: hash) & ~63 | UInt16(offset + 1)
    }
    // Where the lists have run in step, comparing the next ids saves hashing one.
    var (next, isInStep) = (0, false)
    for offset in 0..<new.count {
      var source = next
      if !isInStep || next == old.count
        || lists.oldID(old.lowerBound + next) != lists.newID(new.lowerBound + offset)
      {
        let hash = hasher.hash(lists.newID(new.lowerBound + offset))
        let slot = Self.probe(slots, hash) {
          lists.oldID(old.lowerBound + $0) == lists.newID(new.lowerBound + offset)
        }
        source = Int(slots[slot] & 63) - 1
      }
      (next, isInStep) = (source + 1, source == next)
      sources[offset] = Int8(source)
      guard source != Self.absent else { continue }
      guard !survivors.hasBit(source) else { return nil }
      survivors |= 1 &<< UInt64(source)
    }
  }

  /// The matching slot, or the empty one where it would be.
  @inlinable @inline(__always)
  static func probe(_ slots: SIMD64<UInt16>, _ hash: Int32, isMatch: (Int) -> Bool) -> Int {
    let bits = UInt16(truncatingIfNeeded: hash)
    var slot = Int(bits & 63)
    while slots[slot] != 0, slots[slot] ^ bits > 63 || !isMatch(Int(slots[slot] & 63) - 1) {
      slot = (slot + 1) & 63
    }
    return slot
  }

  /// The new offsets that ``longestIncreasingSubsequence(of:)`` would give for the sources.
  var staying: UInt64 {
    // Patience sorting. A value replaces the least top above it, and its pile is the number of tops below it.
    var tops: UInt64 = 0
    var piles = SIMD32<Int8>(repeating: Self.absent)
    for offset in 0..<newCount where sources[offset] != Self.absent {
      let bit: UInt64 = 1 << sources[offset]
      let above = tops & ~(bit - 1)
      piles[offset] = Int8((tops ^ above).nonzeroBitCount)
      tops = (tops ^ above) | (above & (above &- 1)) | bit
    }

    var staying: UInt64 = 0
    var pile = tops.nonzeroBitCount - 1
    for offset in (0..<newCount).reversed() where pile >= 0 && piles[offset] == pile {
      staying |= 1 << offset
      pile -= 1
    }
    return staying
  }
}

extension Matching {
  @usableFromInline
  mutating func match(_ lists: ShortLists) {
    route = .shortLists
    let staying = lists.staying
    let survivorCount = lists.survivors.nonzeroBitCount
    let moveCount = survivorCount - staying.nonzeroBitCount
    let editCount = old.count + new.count - 2 * staying.nonzeroBitCount
    if staying != 0 { kept.reserveCapacity(editCount) }
    if moveCount > 0 { moved.reserveCapacity(moveCount) }
    if old.count > survivorCount { deleted.reserveCapacity(old.count - survivorCount) }
    if new.count > survivorCount { inserted.reserveCapacity(new.count - survivorCount) }

    for from in old where !lists.survivors.hasBit(from - old.lowerBound) { deleted.append(from) }
    for (offset, to) in new.enumerated() {
      let from = old.lowerBound + Int(lists.sources[offset])
      if staying.hasBit(offset) {
        kept.extend(old: from, new: to)
      } else if lists.sources[offset] == ShortLists.absent {
        inserted.append(to)
      } else {
        moved.append(.init(from: from, to: to))
      }
    }
  }
}

extension UInt64 {
  @inlinable
  func hasBit(_ index: Int) -> Bool { self &>> UInt64(truncatingIfNeeded: index) & 1 != 0 }
}
