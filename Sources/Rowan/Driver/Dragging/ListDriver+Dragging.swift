extension ListDriver {
  /// The drag that is under way.
  public var drag: ListDrag? { interaction.drag }

  /// Whether an item is a `reorderable` row, or the header of a section that has an `onReorder`.
  ///
  /// - Complexity: O(log *n*).
  public func canDrag(_ row: SnapshotRow) -> Bool {
    guard row.path.isHeader else { return row.isReorderable }
    return current(row).flatMap { sectionDrag(by: $0) } != nil
  }

  /// Picks up a row, or a header's section. Returns nil if it cannot be dragged, has gone, or another is being
  /// dragged.
  public func beginDrag(of row: SnapshotRow) -> ListDrag? {
    // After a drag, the snapshot is not the model's until the next update.
    flush()
    guard drag == nil, snapshot.draggedRow == nil, current(row) != nil,
      let row = receiver(row),
      let subject = rowDrag(of: row) ?? sectionDrag(by: row)
    else { return nil }
    let drag = ListDrag(subject, in: self)
    interaction.drag = drag
    interaction.focus.isAnchored = false
    endAnimatedScrolls()
    setNeedsUpdate()
    return drag
  }

  private func rowDrag(of row: SnapshotRow) -> (any DragSubject)? {
    row.isReorderable ? row.path.rowPath.map { RowDrag(of: $0, in: self) } : nil
  }

  private func sectionDrag(by header: SnapshotRow) -> SectionDrag? {
    guard header.path.isHeader, header.isEnabled else { return nil }
    return SectionDrag(
      of: header.path.section, in: snapshot, registry: tree.sections, marks: interaction.marks)
  }

  func endDrag() {
    interaction.drag = nil
    setNeedsUpdate()
  }

  // MARK: For screen readers

  /// What a screen reader makes of an item in this list.
  ///
  /// It is the item's own ``SnapshotRow/accessibility``, and the drags that depend on the list: a header moves its
  /// section up and down, and a row moves into each item within a screen of the viewport that would take it.
  ///
  /// - Complexity: O(log *n*) for each of those items, if any has an `onDropInto`.
  public func accessibility(of row: SnapshotRow) -> RowAccessibility {
    var accessibility = row.accessibility
    if row.path.isHeader && canDrag(row) { accessibility.actions += RowAction.moves }
    accessibility.actions += items(takingIn: row).map { target in
      RowAction(
        title: "Move into \(target.accessibility.label)", move: .into(target.identity.hashValue))
    }
    return accessibility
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

  /// Makes a whole drag.
  func perform(_ move: RowAction.Move, on row: SnapshotRow) {
    guard let drag = beginDrag(of: row) else { return }
    switch move {
    case .step(let isForward):
      let rowDrag = drag.subject as? RowDrag
      rowDrag?.stepGap(isForward: isForward, in: self)
      if rowDrag == nil { drag.step(isForward: isForward) }
    case .into(let hash):
      let target = items(takingIn: row).first { $0.identity.hashValue == hash }
      if let target { drag.move(into: target.path) }
    }
    drag.drop()
  }
}
