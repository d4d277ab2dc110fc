extension ListDriver {
  /// What a screen reader makes of an item in this list.
  ///
  /// It is the item's own ``SnapshotRow/accessibility``, with what depends on the list: whether a node is expanded, and
  /// the drags that would do something. A row moves up, down, in and out, and into each item within a screen of the
  /// viewport that would take it. A header moves its section.
  ///
  /// - Complexity: O(log *n*) for each of those items, if any has an `onDropInto`. O(*s*) for the last row that *s*
  ///   sections would not take.
  public func accessibility(of row: SnapshotRow) -> RowAccessibility {
    var accessibility = row.accessibility
    guard !row.isAccessibilityHidden, let shown = current(row) else { return accessibility }
    if let path = shown.path.rowPath,
      let node = snapshot.records[path.section].rows[path.row].outlinePlace, node.hasChildren
    {
      accessibility.isExpanded = node.isExpanded
    }
    accessibility.actions += moves(of: shown).map {
      RowAction(title: $0, isInSwipe: false, source: .move($1))
    }
    return accessibility
  }

  private func moves(of row: SnapshotRow) -> [(title: String, move: RowAction.Move)] {
    let steps = [("Move up", false), ("Move down", true)]
    if let section = sectionDrag(by: row) {
      return steps.filter { section.canStep(isForward: $1, in: layout) }.map {
        ($0, .step(isForward: $1))
      }
    }
    guard row.isReorderable, let path = row.path.rowPath else { return [] }
    tree.latest.catchUp()
    let own = Displacement(of: path, in: snapshot, sections: tree.sections)
    var moves: [(String, RowAction.Move)] = []
    for (title, isForward) in steps where own.nextPlace(isForward: isForward) != nil {
      moves.append((title, .step(isForward: isForward)))
    }
    for (title, levels) in [("Move in", 1), ("Move out", -1)] where own.shifted(by: levels) != nil {
      moves.append((title, .shift(by: levels)))
    }
    return moves
      + items(takingIn: row).map {
        ("Move into \($0.accessibility.label)", .into($0.identity.hashValue))
      }
  }

  /// The items near the viewport that a row could be dropped into.
  package func items(takingIn row: SnapshotRow) -> [SnapshotRow] {
    guard tree.hasRowDropTargets, row.isReorderable,
      let path = current(row)?.path.rowPath
    else { return [] }
    let displacement = Displacement(of: path, in: snapshot, sections: tree.sections)
    var seen: Set<ItemPath> = []
    return viewports.items(within: 1).filter {
      seen.insert($0.path).inserted && displacement.target(inside: $0.path, of: snapshot) != nil
    }
  }

  /// Makes a whole drag, which shows as one update.
  func perform(_ move: RowAction.Move, on row: SnapshotRow) {
    guard let drag = beginDrag(of: row) else { return }
    switch move {
    case .step(let isForward):
      let rowDrag = drag.subject as? RowDrag
      rowDrag?.stepGap(isForward: isForward)
      if rowDrag == nil { drag.step(isForward: isForward) }
    case .shift(let levels):
      _ = drag.shift(by: levels)
    case .into(let hash):
      let target = items(takingIn: row).first { $0.identity.hashValue == hash }
      if let target { drag.move(into: target.path) }
    }
    drag.dropWithoutFlushing()
  }
}
