/// What the snapshots of one list share. It tells them from those of any other.
final class LiveList {
  let log: DiagnosticLog
  /// Builds a lazy item of the snapshot with a number. Nil if the item's own closure may.
  var latestRecord: (ItemPath, _ revision: Int) -> RowRecord? = { _, _ in nil }

  init(log: DiagnosticLog) {
    self.log = log
  }
}

extension ListSnapshot {
  /// Which live list a snapshot is of, and how many snapshots of it came before.
  struct Revision {
    let list: LiveList
    var number: Int = 0
  }
}

extension RowRef {
  /// The record of the item at a path of a snapshot. This builds a lazy row, though never from a stale render.
  func record(at path: ItemPath, in revision: ListSnapshot.Revision?) -> RowRecord {
    builtRecord ?? revision.flatMap { $0.list.latestRecord(path, $0.number) } ?? record
  }
}
