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
  /// The old paths that are emptied and the new ones that are filled, ascending.
  package let leavingRows: [RowPath]
  private let arrivingRows: [RowPath]
  private let sectionMoves: MoveIndex<Int>
  private let rowMoves: MoveIndex<RowPath>

  /// - Complexity: O(*k* log *k*) for *k* edits, and O(*k*) if they move most of a list.
  package init(_ changeset: Changeset) {
    let (sections, rows) = (changeset.sections, changeset.rows)
    sectionMoves = MoveIndex(sections.moved) { RowPath(section: 0, row: $0) }
    rowMoves = MoveIndex(rows.moved) { $0 }
    self.sections = PositionMap(
      leaving: sectionMoves.origins(merging: sections.deleted), arriving: sections.arriving)
    leavingRows = rowMoves.origins(merging: rows.deleted)
    arrivingRows = rows.arriving
  }

  private init(reversing map: PathMap) {
    sections = PositionMap(leaving: map.sections.arriving, arriving: map.sections.leaving)
    leavingRows = map.arrivingRows
    arrivingRows = map.leavingRows
    sectionMoves = map.sectionMoves.reversed
    rowMoves = map.rowMoves.reversed
  }

  /// The map from the new list back to the old.
  package var reversed: PathMap { PathMap(reversing: self) }

  package func newSection(of old: Int) -> Int? {
    sections.staying(old) ?? sectionMoves.target(of: old)
  }

  package func newPath(of old: RowPath) -> RowPath? {
    rowMoves.target(of: old) ?? stayingPath(of: old)
  }

  /// The new path of a row that no row edit names.
  package func stayingPath(of old: RowPath) -> RowPath? {
    guard old.row >= 0, let section = newSection(of: old.section), !leavingRows.containsSorted(old)
    else {
      return nil
    }
    let emptied = Self.paths(leavingRows, in: old.section)
    let rank = old.row - (emptied.partitionPoint { $0 < old } - emptied.startIndex)
    let filled = Self.paths(arrivingRows, in: section)
    let passed = filled.indices.partitionPoint {
      filled[$0].row &- ($0 - filled.startIndex) <= rank
    }
    return rank.advanced(past: passed - filled.startIndex).map {
      RowPath(section: section, row: $0)
    }
  }

  /// Whether an edit names any row of an old section.
  package func hasRowsLeaving(_ old: Int) -> Bool { !Self.paths(leavingRows, in: old).isEmpty }

  /// The row edits between an old section and the new one that it became.
  package func rows(from old: Int, to new: Int) -> PositionMap {
    PositionMap(
      leaving: Self.paths(leavingRows, in: old).map(\.row),
      arriving: Self.paths(arrivingRows, in: new).map(\.row))
  }

  static func paths(_ sorted: [RowPath], in section: Int) -> ArraySlice<RowPath> {
    let start = sorted.partitionPoint { $0.section < section }
    return sorted[start..<sorted.partitionPoint { $0.section <= section }]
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
