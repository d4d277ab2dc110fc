import Rowan

extension TestList {
  /// Drags a row to a section, and drops it before another row there, or else at the end.
  ///
  /// To stop on the way, use the driver's `beginDrag(of:)` inside ``update(_:)``.
  ///
  /// - Throws: If the row is not `reorderable`, or the section would not take it.
  @discardableResult
  public func drag(
    row id: some Hashable, inSection source: (any Hashable)? = nil, toSection target: some Hashable,
    before next: (any Hashable)? = nil
  ) throws -> Changeset {
    let row = try reorderableRow(id, inSection: source)
    let place = try place(before: next, inSection: target, for: row)
    let refusal =
      "Section \(target) did not take row \(id) there. It needs an onDrop(of: \(Swift.type(of: id)).self) that "
      + "accepts the row, with from: if it does not list that row's model itself."
    return try drag(row, refusal: refusal) { $0.move(to: place) }
  }

  /// Drags a node of an outline, and drops it among the children of another, or among the roots for nil. It goes before
  /// one of those, or else after the last.
  ///
  /// - Throws: If the row is not `reorderable`, or the outline would not take it there.
  @discardableResult
  public func drag(
    row id: some Hashable, inSection section: (any Hashable)? = nil,
    toParent parent: (any Hashable)?,
    before next: (any Hashable)? = nil
  ) throws -> Changeset {
    let node = try reorderableRow(id, inSection: section)
    let folder = try parent.map { try row($0, inSection: section) }
    let following = try next.flatMap { try row($0, inSection: section).path.rowPath }
    let end = folder?.path.rowPath.map {
      RowPath(section: $0.section, row: $0.row + 1 + snapshot.descendantCount(of: $0))
    }
    let place =
      (following ?? end).map { self.place(before: $0, for: node) }
      ?? RowPath(section: node.path.section, row: .max)
    let refusal =
      "The outline did not take row \(id) there. It needs an onDrop that accepts the row, and the parent must be expanded."
    return try drag(node, refusal: refusal) { drag in
      guard drag.move(to: place) else { return false }
      for levels in [1, -1] {
        while drag.parent != folder?.id, drag.shift(by: levels) {}
      }
      return drag.parent == folder?.id && drag.insertionLine != nil
    }
  }

  /// The path that a row has once it has moved to before another.
  private func place(before next: RowPath, for row: SnapshotRow) -> RowPath {
    guard let own = row.path.rowPath, own.section == next.section, own < next else { return next }
    return RowPath(
      section: next.section, row: max(own.row, next.row - 1 - snapshot.descendantCount(of: own)))
  }

  /// Drags a row onto another that has an `onDropInto`, and drops it.
  ///
  /// - Throws: If the row is not `reorderable`, or the other would not take it.
  @discardableResult
  public func drag(
    row id: some Hashable, inSection source: (any Hashable)? = nil, into target: some Hashable,
    inSection targetSection: (any Hashable)? = nil
  ) throws -> Changeset {
    let row = try reorderableRow(id, inSection: source)
    let targets = try rows(target, inSection: targetSection)
    let refusal =
      "Row \(target) did not take row \(id). It needs an onDropInto of that row's model that accepts the row."
    return try drag(row, refusal: refusal) { drag in targets.contains { drag.move(into: $0.path) } }
  }

  /// Drags a section by its header, and drops it before another, or else after the last of its siblings.
  ///
  /// - Throws: If either section has no `onReorder`, or the two are not siblings.
  @discardableResult
  public func drag(section id: some Hashable, before next: (any Hashable)? = nil) throws
    -> Changeset
  {
    let own = try index(ofSection: id)
    guard let header = snapshot[.header(own)], driver.canDrag(header) else {
      throw ListTestError("Section \(id) needs a header and an onReorder to be dragged.")
    }
    let following = try next.map { try index(ofSection: $0) }
    let refusal = "Section \(next ?? id) is not among those that section \(id) is reordered with."
    return try drag(header, refusal: refusal) { drag in
      if let following, !drag.move(toPlaceOfSection: following) { return false }
      guard following ?? .max > own else { return true }
      return (own..<(following ?? snapshot.sections.count)).reversed()
        .contains { drag.move(toPlaceOfSection: $0) }
    }
  }

  private func reorderableRow(_ id: some Hashable, inSection section: (any Hashable)?) throws
    -> SnapshotRow
  {
    guard let row = try enabledRows(id, inSection: section).first(where: \.isReorderable) else {
      throw ListTestError("Row \(id) is not reorderable.")
    }
    return row
  }

  /// `move` returns false if the item is refused.
  private func drag(_ item: SnapshotRow, refusal: String, move: (ListDrag) -> Bool) throws
    -> Changeset
  {
    guard driver.drag == nil else { throw ListTestError("Another drag is under way.") }
    var isTaken = false
    let changeset = try update {
      guard let drag = driver.beginDrag(of: item) else { return }
      isTaken = move(drag)
      if isTaken { drag.drop() } else { drag.cancel() }
    }
    guard isTaken else { throw ListTestError(refusal) }
    return changeset
  }

  private func place(
    before next: (any Hashable)?, inSection id: some Hashable, for row: SnapshotRow
  ) throws -> RowPath {
    if let next, let path = try rows(next, inSection: id)[0].path.rowPath {
      guard let own = row.path.rowPath, own.section == path.section, own < path else { return path }
      let descendants = snapshot.descendantCount(of: own)
      guard path.row > own.row + descendants else {
        throw ListTestError(
          "Row \(next) is inside row \(row.id), which cannot be dropped among its own descendants.")
      }
      return place(before: path, for: row)
    }
    let first = try index(ofSection: id)
    let last = try sections(withID: id).last.flatMap { snapshot.index(ofSection: $0.id) }
    return RowPath(section: last ?? first, row: .max)
  }
}
