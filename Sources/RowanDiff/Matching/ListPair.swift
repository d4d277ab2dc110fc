import RowanStorage

/// An old and a new list, as the differ sees them.
///
/// The two scans are where lists that share storage skip what they share.
@usableFromInline
package protocol ListPair {
  associatedtype ID: Hashable

  var oldCount: Int { get }
  var newCount: Int { get }
  func oldID(_ position: Int) -> ID
  func newID(_ position: Int) -> ID
  func isUnchanged(old: Int, new: Int) -> Bool

  /// How many ids are equal from these positions on, themselves included, up to `limit`.
  func matchLength(old: Int, new: Int, direction: Direction, limit: Int) -> Int
  /// Visits, in order, the positions of `run` whose content may have changed.
  func forEachCandidate(in run: Run, _ body: (Int, Int) -> Void)
  /// Visits, in order, the positions of `run` whose content has changed.
  func forEachUpdate(in run: Run, _ body: (Int, Int) -> Void)
  /// Says that all the elements in these ranges are about to be read, in any order.
  mutating func prepareToRead(old: Range<Int>, new: Range<Int>)
}

extension ListPair {
  @inlinable
  package mutating func prepareToRead(old: Range<Int>, new: Range<Int>) {}

  @inlinable
  package func forEachUpdate(in run: Run, _ body: (Int, Int) -> Void) {
    forEachCandidate(in: run) { old, new in
      if !isUnchanged(old: old, new: new) { body(old, new) }
    }
  }

  @inlinable @inline(__always)
  package func matchLength(old: Int, new: Int, limit: Int) -> Int {
    matchLength(old: old, new: new, direction: .forward, limit: limit)
  }

  /// The match length, found by comparing every id.
  @inlinable @inline(__always)
  package func countMatches(old: Int, new: Int, _ direction: Direction, limit: Int) -> Int {
    var length = 0
    while length < limit {
      let offset = length &* direction.step
      guard oldID(old &+ offset) == newID(new &+ offset) else { break }
      length &+= 1
    }
    return length
  }
}

/// The rows of an old and a new sectioned list.
@usableFromInline
package protocol SectionedRows {
  associatedtype Pair: ListPair

  func pair(old: Int, new: Int) -> Pair
  /// The changes between the rows of an old section and those of a new one.
  func changes(old: Int, new: Int, options: DiffOptions) -> Changes<Int>
  func oldRowCount(_ section: Int) -> Int
  func newRowCount(_ section: Int) -> Int
  func oldID(_ path: RowPath) -> Pair.ID
  func newID(_ path: RowPath) -> Pair.ID
  /// False only if it is cheap to see that none of the rows that leave is one that arrives.
  func mayMatch(leaving: RowSelection, arriving: RowSelection) -> Bool
}

extension SectionedRows {
  @inlinable
  package func changes(old: Int, new: Int, options: DiffOptions) -> Changes<Int> {
    Changes(comparing: pair(old: old, new: new), options: options)
  }

  @inlinable
  package func mayMatch(leaving: RowSelection, arriving: RowSelection) -> Bool { true }

  @inlinable
  func isUnchanged(old: RowPath, new: RowPath) -> Bool {
    pair(old: old.section, new: new.section).isUnchanged(old: old.row, new: new.row)
  }
}

/// Some rows of a list, and all the rows of some of its sections.
@usableFromInline
package struct RowSelection {
  @usableFromInline package let rows: [RowPath]
  @usableFromInline package let sections: [Int]

  @inlinable
  init(rows: [RowPath], sections: [Int]) {
    self.rows = rows
    self.sections = sections
  }

  @inlinable var isEmpty: Bool { rows.isEmpty && sections.isEmpty }

  /// Every row, in reading order.
  @usableFromInline
  func paths(rowCount: (Int) -> Int) -> [RowPath] {
    var paths = rows
    for section in sections {
      for row in 0..<rowCount(section) { paths.append(RowPath(section: section, row: row)) }
    }
    return paths.sorted()
  }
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
