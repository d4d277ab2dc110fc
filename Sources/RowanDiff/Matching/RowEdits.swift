import RowanStorage

/// The row edits of a changeset, gathered section by section and then matched across sections.
@usableFromInline
struct RowEdits {
  @usableFromInline var deleted: [RowPath] = []
  @usableFromInline var inserted: [RowPath] = []
  @usableFromInline var moved: [Changes<RowPath>.Pair] = []
  @usableFromInline var updated: [Changes<RowPath>.Pair] = []
  @usableFromInline var isShortest: Bool = true

  @inlinable init() {}

  /// Adds the changes between an old section and the new section that it became.
  @usableFromInline
  mutating func add(_ changes: Changes<Int>, from old: Int, to new: Int) {
    guard !changes.isEmpty else { return }
    func paths(_ pair: Changes<Int>.Pair) -> Changes<RowPath>.Pair {
      .init(from: RowPath(section: old, row: pair.from), to: RowPath(section: new, row: pair.to))
    }
    for row in changes.deleted { deleted.append(RowPath(section: old, row: row)) }
    for row in changes.inserted { inserted.append(RowPath(section: new, row: row)) }
    moved += changes.moved.lazy.map(paths)
    for pair in changes.updated { updated.append(paths(pair)) }
    isShortest = isShortest && changes.isShortest
  }

  /// Turns into a move each row that left one section and arrived in another.
  @inlinable
  mutating func matchAcrossSections(_ rows: some SectionedRows, sections: Matching) {
    let gone = RowSelection(rows: deleted, sections: sections.deleted)
    let fresh = RowSelection(rows: inserted, sections: sections.inserted)
    guard !gone.isEmpty, !fresh.isEmpty, rows.mayMatch(leaving: gone, arriving: fresh) else {
      return
    }
    let leaving = gone.paths(rowCount: rows.oldRowCount)
    let arriving = fresh.paths(rowCount: rows.newRowCount)
    let ids = CollectionPair(leaving.map(rows.oldID), arriving.map(rows.newID), rule: ValueRule())
    let partners = IDCodes(ids).paired { rows.isUnchanged(old: leaving[$0], new: arriving[$1]) }
    for move in cross(leaving, arriving, partners, sections: sections)
    where !rows.isUnchanged(old: move.from, new: move.to) {
      updated.append(move)
    }
  }

  /// Records and returns the moves, and leaves unlisted the rows that their section implies.
  @usableFromInline
  mutating func cross(
    _ leaving: [RowPath], _ arriving: [RowPath], _ partners: [Int32], sections: Matching
  ) -> [Changes<RowPath>.Pair] {
    (deleted, inserted) = (leaving, arriving)
    let moves = extractMoves(deleted: &deleted, inserted: &inserted, partners: partners)
    deleted.removeAll { sections.deleted.containsSorted($0.section) }
    inserted.removeAll { sections.inserted.containsSorted($0.section) }
    moved += moves
    return moves
  }

  @usableFromInline
  func finish() -> Changes<RowPath> {
    Changes(sorting: deleted, inserted, moved, updated, isShortest: isShortest)
  }
}
