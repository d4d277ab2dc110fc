/// One row.
final class RowNode: _Node, RowHost, RowInstanceOwner {
  private(set) var record: RowRecord
  private var instance: RowInstance?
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
    if row.options != nil { takeOptions(of: row) }
    record.link = .host(self)
  }

  @inline(never)
  private func takeOptions(of row: Row) {
    instance = RowInstance.rendering(row, replacing: nil, under: self)
    if let own = instance?.row {
      record = RowRecord(
        id: record.id, row: isHeading ? own.asHeading : own,
        isFromCollection: record.isFromCollection)
    }
    tree.noteOptions(of: record.row, named: "Row \(record.id)")
  }

  /// The node of the innermost component that makes the row, or else this one.
  var innermost: _Node { instance?.innermost ?? self }

  func update(to row: Row) {
    guard instance != nil || row.options != nil else { return show(row) }
    instance = RowInstance.rendering(row, replacing: instance, under: self)
    show(instance?.row ?? row)
  }

  func takeRow(of instance: RowInstance) { show(instance.row) }

  private func show(_ row: Row) {
    let updated = record.updated(to: isHeading ? row.asHeading : row)
    if updated !== record {
      record = updated
      editDocument { $0.setRun(at: $1, to: RowRun(updated)) }
    }
    if row.options != nil { tree.noteOptions(of: row, named: "Row \(updated.id)") }
  }

  func modelWillChange(fault: Diagnostic?) {
    afterRenders(reporting: fault) { [self] in show(record.row) }
  }

  override func write(to fragment: inout Fragment) { fragment.append(RowRun(record)) }

  override func forEachChild(_ body: (_Node) -> Void) {
    if let instance { body(instance) }
  }

  override func sleep() {
    instance?.sleep()
    record.link = .none
    record = RowRecord(id: record.id, row: .blank, isFromCollection: true)
    record.link = .host(self)
  }

  override func unmount(from tree: MountedTree) {
    tree.rowMoves.noteUnmounting(self)
    instance.take()?.unmount(from: tree)
    if isTracked, !tree.isEnding { tree.duplicateIDs.remove(entry) }
    record.link = .none
    parent = nil
  }
}
