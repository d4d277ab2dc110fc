/// One edit of a sequence in which each edit sees the result of the one before.
///
/// Remove the element at ``from``, if there is one; then insert at ``to``, if there is one, either
/// the element just removed or the new list's element at ``source``.
public struct EditStep<Position: Hashable & Sendable>: Hashable, Sendable {
  /// Where the element is now. Nil for an insert.
  public let from: Position?
  /// Where the element goes, counted once it has left ``from``. Nil for a delete.
  public let to: Position?
  /// For an insert, where the new list has the element.
  public let source: Position?

  func map<Other>(_ transform: (Position) -> Other, source place: (Position) -> Other)
    -> EditStep<Other>
  {
    EditStep<Other>(from: from.map(transform), to: to.map(transform), source: source.map(place))
  }
}

/// One step of a changeset: an edit to a section or to a row.
public struct ChangesetStep: Hashable, Sendable {
  /// The edit, if it is to a section. A section leaves or moves with the rows that it has.
  public let section: EditStep<Int>?
  /// The edit, if it is to a row.
  public let row: EditStep<RowPath>?
  /// How many rows an inserted section brings: all of its own, or none if later steps fill it.
  public let insertedRowCount: Int
}

extension Changes where Position == Int {
  /// The deletes, moves and inserts as steps to apply one after another. Updates follow them.
  ///
  /// - Throws: If the changes do not fit lists of these lengths.
  /// - Complexity: O(*k* log *k*) for *k* edits.
  public func steps(oldCount: Int, newCount: Int) throws(ChangesetError) -> [EditStep<Int>] {
    try validate(noun: "element", oldCount: oldCount, newCount: newCount)
    return uncheckedSteps()
  }

  fileprivate func uncheckedSteps() -> [EditStep<Int>] {
    sequentialSteps(of: Changeset(self).rows).map { $0.map(\.row, source: \.row) }
  }
}

extension Changeset {
  /// The deletes, moves and inserts as steps to apply one after another. Updates follow them.
  ///
  /// This is the form for `NSTableView`, GTK, the DOM and arrays.
  ///
  /// - Throws: If the changeset does not fit the counts.
  /// - Complexity: O((*s* + *k*) log *k*) for *s* sections and *k* edits.
  public func steps(rowCounts: RowCounts) throws(ChangesetError) -> [ChangesetStep] {
    try StagingPlan(self, counts: rowCounts).stages().flatMap { batch in
      func newIndex(_ section: Int) -> Int { batch.sections[section].newIndex! }
      let sections = batch.changes.sections.uncheckedSteps().map { step in
        ChangesetStep(
          section: step.map({ $0 }, source: newIndex), row: nil,
          insertedRowCount: step.source.map { batch.sections[$0].rowCount } ?? 0)
      }
      let rows = sequentialSteps(of: batch.changes.rows).map { step in
        let row = step.map({ $0 }, source: { RowPath(section: newIndex($0.section), row: $0.row) })
        return ChangesetStep(section: nil, row: row, insertedRowCount: 0)
      }
      return sections + rows
    }
  }
}
