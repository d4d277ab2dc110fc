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

  func sectionDrag(by header: SnapshotRow) -> SectionDrag? {
    guard header.path.isHeader, header.isEnabled else { return nil }
    return SectionDrag(
      of: header.path.section, in: snapshot, registry: tree.sections, marks: interaction.marks)
  }

  func endDrag() {
    interaction.drag = nil
    setNeedsUpdate()
  }
}
