/// One row.
final class RowNode: _Node, RowHost {
  private(set) var record: RowRecord
  private let entry: Census.Entry
  private var twins: RowRun.Twins = .none
  /// False for a row with no id, which cannot repeat.
  private let isInCensus: Bool

  init(_ row: Row, at site: _Site) {
    let tree = site.tree
    let id = site.rowID
    record = RowRecord(id: id, row: row, isListed: site.isListed)
    isInCensus = site.key != nil
    entry = isInCensus ? tree.census.add(id, in: site.section) : 0
    super.init(at: site)
    extent = .oneRun
    record.link = .host(self)
    findTwins(in: tree)
    if row.options != nil { tree.noteOptions(of: record) }
  }

  func update(to row: Row) {
    let updated = record.updated(to: row)
    if updated !== record {
      record = updated
      findTwins(in: tree)
      editDocument { [twins] in $0.setRun(at: $1, to: RowRun(updated, twins: twins)) }
    }
    if row.options != nil { tree.noteOptions(of: updated) }
  }

  func modelWillChange(fault: Diagnostic?) {
    afterRenders(reporting: fault) { [self] in update(to: record.row) }
  }

  private func findTwins(in tree: MountedTree) {
    if isInCensus { twins = tree.census.twins(of: record, entry: entry) }
  }

  override func write(to fragment: inout Fragment) { fragment.append(RowRun(record, twins: twins)) }

  override func sleep() {
    record.link = .none
    record = RowRecord(id: record.id, row: .blank, isListed: true)
    record.link = .host(self)
  }

  override func unmount(from tree: MountedTree) {
    if isInCensus, !tree.isEnding { tree.census.remove(entry) }
    record.link = .none
    parent = nil
  }
}
