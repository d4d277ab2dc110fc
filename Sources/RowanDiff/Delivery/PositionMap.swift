import RowanStorage

/// Where the elements of one list end up.
package struct PositionMap {
  /// The old positions that are emptied and the new ones that are filled, ascending.
  package let leaving: [Int]
  package let arriving: [Int]

  /// The new position of the element at `old`, or nil if an edit takes it away.
  ///
  /// - Complexity: O(log *k*) for *k* edits.
  package func staying(_ old: Int) -> Int? {
    old < 0 || leaving.containsSorted(old) ? nil : position(ofStayer: rank(of: old))
  }

  /// The new position just after the last element before `old` that stays.
  package func gap(at old: Int) -> Int {
    guard rank(of: old) > 0, let last = position(ofStayer: rank(of: old) - 1) else { return 0 }
    return last + 1
  }

  private func rank(of old: Int) -> Int { old - leaving.partitionPoint { $0 < old } }

  private func position(ofStayer rank: Int) -> Int? {
    rank.advanced(past: arriving.indices.partitionPoint { arriving[$0] &- $0 <= rank })
  }
}

extension Int {
  /// This position with `count` more elements before it, or nil if no list is that long.
  fileprivate func advanced(past count: Int) -> Int? { self <= .max - count ? self + count : nil }
}

/// A changeset, arranged to answer where sections and rows end up.
package struct PathMap {
  package let sections: PositionMap
  private let leaving: [RowPath]
  private let arriving: [RowPath]
  private let sectionMoves: [Changes<Int>.Pair]
  private let rowMoves: [Changes<RowPath>.Pair]

  /// - Complexity: O(*k* log *k*) for *k* edits.
  package init(_ changeset: Changeset) {
    sections = PositionMap(
      leaving: changeset.sections.leaving, arriving: changeset.sections.arriving)
    leaving = changeset.rows.leaving
    arriving = changeset.rows.arriving
    sectionMoves = changeset.sections.moved.sorted { $0.from < $1.from }
    rowMoves = changeset.rows.moved.sorted { $0.from < $1.from }
  }

  package func newSection(of old: Int) -> Int? {
    sections.staying(old) ?? Self.target(of: old, in: sectionMoves)
  }

  package func newPath(of old: RowPath) -> RowPath? {
    Self.target(of: old, in: rowMoves) ?? stayingPath(of: old)
  }

  /// The new path of a row that no row edit names.
  package func stayingPath(of old: RowPath) -> RowPath? {
    guard old.row >= 0, let section = newSection(of: old.section), !leaving.containsSorted(old)
    else {
      return nil
    }
    let emptied = Self.paths(leaving, in: old.section)
    let rank = old.row - (emptied.partitionPoint { $0 < old } - emptied.startIndex)
    let filled = Self.paths(arriving, in: section)
    let passed = filled.indices.partitionPoint {
      filled[$0].row &- ($0 - filled.startIndex) <= rank
    }
    return rank.advanced(past: passed - filled.startIndex).map {
      RowPath(section: section, row: $0)
    }
  }

  /// Whether an edit names any row of an old section.
  package func hasRowsLeaving(_ old: Int) -> Bool { !Self.paths(leaving, in: old).isEmpty }

  /// The row edits between an old section and the new one that it became.
  package func rows(from old: Int, to new: Int) -> PositionMap {
    PositionMap(
      leaving: Self.paths(leaving, in: old).map(\.row),
      arriving: Self.paths(arriving, in: new).map(\.row))
  }

  static func paths(_ sorted: [RowPath], in section: Int) -> ArraySlice<RowPath> {
    let start = sorted.partitionPoint { $0.section < section }
    return sorted[start..<sorted.partitionPoint { $0.section <= section }]
  }

  private static func target<Position>(of old: Position, in moves: [Changes<Position>.Pair])
    -> Position?
  {
    let index = moves.partitionPoint { $0.from < old }
    return index < moves.count && moves[index].from == old ? moves[index].to : nil
  }
}

extension Changeset {
  /// Where the row at `old` is in the new list, or nil if it is gone.
  ///
  /// Use it to carry a selection or a focus across an update.
  ///
  /// - Complexity: O(*k* log *k*) for *k* edits.
  public func newPath(of old: RowPath) -> RowPath? { PathMap(self).newPath(of: old) }
}
