/// An old and a new list, as the differ sees them.
///
/// Lists that share storage override the scans, so that the differ skips what they share.
@usableFromInline
package protocol ListPair {
  associatedtype ID: Hashable

  var oldCount: Int { get }
  var newCount: Int { get }
  func oldID(_ position: Int) -> ID
  func newID(_ position: Int) -> ID
  func isUnchanged(old: Int, new: Int) -> Bool

  /// How many ids are equal from these positions on, up to `limit`.
  func matchLength(old: Int, new: Int, limit: Int) -> Int
  /// How many ids are equal just before these positions, up to `limit`.
  func matchLength(beforeOld old: Int, new: Int, limit: Int) -> Int
  /// Visits, in order, the positions of `run` whose content may have changed.
  func forEachCandidate(in run: Run, _ body: (Int, Int) -> Void)
}

extension ListPair {
  @inlinable @inline(__always)
  package func matchLength(old: Int, new: Int, limit: Int) -> Int {
    var length = 0
    while length < limit, oldID(old &+ length) == newID(new &+ length) { length &+= 1 }
    return length
  }

  @inlinable @inline(__always)
  package func matchLength(beforeOld old: Int, new: Int, limit: Int) -> Int {
    var length = 0
    while length < limit, oldID(old &- length &- 1) == newID(new &- length &- 1) { length &+= 1 }
    return length
  }

  @inlinable
  package func forEachCandidate(in run: Run, _ body: (Int, Int) -> Void) {
    for offset in 0..<run.count { body(run.old &+ offset, run.new &+ offset) }
  }
}

/// The rows of an old and a new sectioned list.
@usableFromInline
package protocol SectionedRows {
  associatedtype Pair: ListPair

  func pair(old: Int, new: Int) -> Pair
  func oldRowCount(_ section: Int) -> Int
  func newRowCount(_ section: Int) -> Int
  func oldID(_ path: RowPath) -> Pair.ID
  func newID(_ path: RowPath) -> Pair.ID
}

/// Neighbours in the old list that are neighbours in the new one too.
@usableFromInline
package struct Run {
  @usableFromInline package var old: Int
  @usableFromInline package var new: Int
  @usableFromInline package var count: Int

  @inlinable
  package init(old: Int, new: Int, count: Int) {
    self.old = old
    self.new = new
    self.count = count
  }
}

extension [Run] {
  /// Appends a match, as part of the last run if it continues that.
  @inlinable
  mutating func extend(old: Int, new: Int, count: Int = 1) {
    if let last, last.old + last.count == old, last.new + last.count == new {
      self[endIndex - 1].count += count
    } else if count > 0 {
      append(Run(old: old, new: new, count: count))
    }
  }
}
