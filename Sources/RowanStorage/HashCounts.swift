/// Counts values that are hashes already, in one flat table. A `Set` would hash each again.
///
/// Every value lies between its home slot and the first empty one after that, and the table is at
/// most three quarters full.
package struct HashCounts {
  /// Zero marks an empty slot, so every value is stored with its lowest bit set.
  private var slots: [Int] = Array(repeating: 0, count: 8)
  private var distinctCount: Int = 0
  /// How many more than one there are of each value that repeats.
  private var surplus: [Int: Int] = [:]

  package init() {}

  package var hasRepeats: Bool { !surplus.isEmpty }

  package func isRepeated(_ hash: Int) -> Bool { hasRepeats && surplus[hash | 1] != nil }

  /// Makes room for more values.
  package mutating func reserve(_ additional: Int) {
    var size = slots.count
    while size / 4 * 3 < distinctCount + additional { size *= 2 }
    guard size > slots.count else { return }
    let old = slots
    slots = Array(repeating: 0, count: size)
    for value in old where value != 0 { slots[slot(of: value)] = value }
  }

  /// Returns whether the value was there already.
  package mutating func add(_ hash: Int) -> Bool {
    reserve(1)
    return addToReserved(hash)
  }

  package mutating func add(contentsOf hashes: [Int]) {
    reserve(hashes.count)
    for hash in hashes { _ = addToReserved(hash) }
  }

  @inline(__always)
  private mutating func addToReserved(_ hash: Int) -> Bool {
    let value = hash | 1
    let slot = slot(of: value)
    guard slots[slot] == 0 else {
      surplus[value, default: 0] += 1
      return true
    }
    slots[slot] = value
    distinctCount += 1
    return false
  }

  package mutating func remove(_ hash: Int) {
    let value = hash | 1
    if hasRepeats, let count = surplus[value] {
      surplus[value] = count > 1 ? count - 1 : nil
    } else if slots[slot(of: value)] != 0 {
      empty(slot(of: value))
      distinctCount -= 1
    }
  }

  private var mask: Int { slots.count - 1 }

  private func home(of value: Int) -> Int { (value >> 1) & mask }

  /// The slot that has `value`, or the empty one where it would be.
  private func slot(of value: Int) -> Int {
    var slot = home(of: value)
    while slots[slot] != 0 && slots[slot] != value { slot = (slot + 1) & mask }
    return slot
  }

  /// Each later value that the gap would cut off from its home moves back into it.
  private mutating func empty(_ slot: Int) {
    var gap = slot
    var next = (gap + 1) & mask
    while slots[next] != 0 {
      if (next - home(of: slots[next])) & mask >= (next - gap) & mask {
        slots[gap] = slots[next]
        gap = next
      }
      next = (next + 1) & mask
    }
    slots[gap] = 0
  }
}
