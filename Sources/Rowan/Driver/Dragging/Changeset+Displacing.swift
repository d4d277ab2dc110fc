import RowanStorage

extension Changeset {
  typealias RowMove = Changes<RowPath>.Pair

  /// These edits, for two lists in each of which one row shows elsewhere.
  ///
  /// - Parameters:
  ///   - old: From the row's place in the old list to where it shows.
  ///   - new: The same in the new list. Nil if the row has gone.
  ///   - map: The map of these edits.
  /// - Complexity: O(*k* log *k*) for *k* edits.
  func displacing(_ old: RowMove, with new: RowMove?, map: PathMap) -> Changeset {
    guard old.from != old.to || new?.from != new?.to else { return self }
    let (before, after) = (Self.shifting(by: old), Self.shifting(by: new))
    func shifted(_ pair: RowMove) -> RowMove {
      RowMove(from: before(pair.from), to: after(pair.to))
    }

    var deleted = rows.deleted.filter { $0 != old.from }.map(before)
    if new == nil, map.newSection(of: old.to.section) != nil { deleted.append(old.to) }
    let own = new.map { [RowMove(from: old.to, to: $0.to)] } ?? []
    let others = rows.moved.filter { $0.from != old.from }.map(shifted)
    let edits = Changes(
      sorting: deleted, rows.inserted.map(after), own + others, rows.updated.map(shifted),
      isShortest: rows.isShortest)

    // The differ may have moved another row so that this one could stay.
    let fewest = edits.withoutNeedlessMove(among: own, map: map)
      .withoutNeedlessMove(among: others, map: map)
    return Changeset(sections: sections, rows: fewest)
  }

  private static func shifting(by move: RowMove?) -> (RowPath) -> RowPath {
    let map = PathMap(Changeset(rows: Changes(moved: move.map { [$0] } ?? [])))
    return { map.newPath(of: $0) ?? $0 }
  }
}

extension Changes<RowPath> {
  /// Leaves out the first of some moves whose row has as many staying rows before it as it had.
  fileprivate func withoutNeedlessMove(among moves: [Pair], map: PathMap) -> Changes {
    func rank(of path: RowPath, without gone: [RowPath]) -> Int {
      let first = gone.partitionPoint { $0.section < path.section }
      return path.row - (gone.partitionPoint { $0 < path } - first)
    }
    let (leaving, arriving) = (leaving, arriving)
    let needless = moves.first { move in
      map.newSection(of: move.from.section) == move.to.section
        && rank(of: move.from, without: leaving) == rank(of: move.to, without: arriving)
    }
    guard let needless else { return self }
    return Changes(
      sorting: deleted, inserted, moved.filter { $0 != needless }, updated, isShortest: isShortest)
  }
}
