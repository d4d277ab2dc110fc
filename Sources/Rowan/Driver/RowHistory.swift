/// Finds where the row of an earlier snapshot is now, so that a late event reaches that row or none.
///
/// An id is not enough, since another section may have a row with the same one. So the history
/// keeps the latest changesets that moved anything, and follows the row through them.
struct RowHistory {
  private struct Step {
    /// The number of the snapshot that the changeset led to.
    let revision: Int
    let paths: PathFollower

    var size: Int {
      let sections = paths.changeset.sections
      let rows = paths.changeset.rows
      return sections.deleted.count + sections.inserted.count + sections.moved.count
        + rows.deleted.count + rows.inserted.count + rows.moved.count
    }
  }

  private static let stepLimit: Int = 64
  /// How many edits are kept, those of the last changeset aside.
  private static let editLimit: Int = 10_000

  private var steps: [Step] = []
  private var editCount: Int = 0
  /// The rows of snapshots before this one cannot be followed.
  private var oldestRevision: Int = 0

  /// The number of the last snapshot in which anything came, went or moved.
  var lastRevision: Int? { steps.last?.revision }

  mutating func add(_ change: ListChange) {
    guard change.changeset.isStructural, let revision = change.new.revision?.number else { return }
    Self.linkRowsThatChangeSection(in: change)
    while steps.count >= Self.stepLimit || editCount > Self.editLimit {
      let dropped = steps.removeFirst()
      editCount -= dropped.size
      oldestRevision = dropped.revision
    }
    steps.append(Step(revision: revision, paths: change.paths))
    editCount += steps[steps.count - 1].size
  }

  /// - Complexity: That of the edits since `row` was read, or O(*n*) if those are forgotten.
  func find(_ row: SnapshotRow, in snapshot: ListSnapshot) -> SnapshotRow? {
    guard !row.path.isFixed else {
      return row.revision?.list === snapshot.revision?.list ? snapshot[row.path] : nil
    }
    guard let revision = row.revision, revision.list === snapshot.revision?.list,
      revision.number >= oldestRevision
    else { return Self.search(for: row, in: snapshot) }
    var path: ItemPath? = row.path
    for step in steps where step.revision > revision.number {
      path = path.flatMap(step.paths.newPath)
    }
    // The changes of a source match the rows that are not built by their count, whatever their ids.
    let found = path.flatMap { snapshot[$0] }
    return found == nil || found?.id == row.id ? found : Self.search(for: row, in: snapshot)
  }

  /// A view keeps its cell, and the row that it was given, when a row moves. That may be for longer
  /// than the steps are kept.
  private static func linkRowsThatChangeSection(in change: ListChange) {
    let sectionsStay = !change.changeset.sections.isStructural
    for move in change.changeset.rows.moved
    where (sectionsStay ? move.from.section : change.paths.newSection(of: move.from.section))
      != move.to.section
    {
      guard let source = change.old.records.ref(at: move.from.section).builtRecord,
        let record = source.rows[move.from.row].builtRecord, record.host == nil
      else { continue }
      let target = change.new.records[move.to.section]
      guard source.id.name != target.id.name else { continue }
      let arrived = target.rows[move.to.row].builtRecord
      guard arrived !== record else { continue }
      record.link = .moved(Boxed(RowRecord.Move(section: target.id, record: arrived)))
    }
  }

  /// Finds a row whose steps are forgotten. It is the very row that was mounted then, or else the
  /// only one with its id in the section where it was last seen.
  private static func search(for row: SnapshotRow, in snapshot: ListSnapshot) -> SnapshotRow? {
    guard row.path.rowPath != nil else {
      let section = snapshot.index(ofSection: row.section)
      return section.flatMap { snapshot[row.path.moved(toSection: $0)] }
    }
    var last = RowRecord.Move(section: row.section, record: row.builtRecord)
    while case .moved(let move) = last.record?.link { last = move.value }
    let rows = snapshot.paths(of: row.id).compactMap { snapshot[$0] }
    if let same = rows.first(where: { $0.id.key === last.record?.id.key }) { return same }
    let neighbours = rows.filter { $0.section.name == last.section.name }
    return neighbours.count == 1 ? neighbours[0] : nil
  }
}
