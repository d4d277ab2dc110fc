/// One row.
final class RowNode: _Node, RowHost {
  private(set) var record: RowRecord
  private let entry: DuplicateIDTracker.Entry
  /// False for a row with no id, which cannot repeat.
  private let isTracked: Bool
  private let isHeading: Bool

  init(_ row: Row, at site: _Site) {
    let tree = site.tree
    let id = site.rowID
    isHeading = site.isHeading
    record = RowRecord(
      id: id, row: isHeading ? row.asHeading : row, isFromCollection: site.isFromCollection)
    isTracked = site.key != nil
    entry = isTracked ? tree.duplicateIDs.add(id, in: site.section) : 0
    super.init(at: site)
    extent = .oneRun
    record.link = .host(self)
    if row.options != nil { tree.noteOptions(of: row, named: "Row \(id)") }
  }

  func update(to row: Row) {
    let updated = record.updated(to: isHeading ? row.asHeading : row)
    if updated !== record {
      record = updated
      editDocument { $0.setRun(at: $1, to: RowRun(updated)) }
    }
    if row.options != nil { tree.noteOptions(of: row, named: "Row \(updated.id)") }
  }

  func modelWillChange(fault: Diagnostic?) {
    afterRenders(reporting: fault) { [self] in update(to: record.row) }
  }

  override func write(to fragment: inout Fragment) { fragment.append(RowRun(record)) }

  override func sleep() {
    record.link = .none
    record = RowRecord(id: record.id, row: .blank, isFromCollection: true)
    record.link = .host(self)
  }

  override func unmount(from tree: MountedTree) {
    tree.rowMoves.noteUnmounting(self)
    if isTracked, !tree.isEnding { tree.duplicateIDs.remove(entry) }
    record.link = .none
    parent = nil
  }
}
