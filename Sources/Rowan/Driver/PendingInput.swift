/// What the user has done to controls that no render has yet answered.
///
/// A control changes itself before the model hears of it, so for a while the view shows more than
/// the rows say. The snapshot shows that too. The next update takes it away, and so counts the row
/// as updated, whether the model took the value or refused it. Only a value that the model took
/// without rendering stays, until its row renders or that state has an ordinary write.
@MainActor
struct PendingInput {
  private struct Entry {
    let mark: Mark
    /// The render that the user last acted on.
    let record: RowRecord
    let rerenderCount: Int32
    var input: RowInput = [:]
    /// The controls whose values the model took without rendering.
    var accepted: [ElementID: SilentWrite] = [:]

    func isOf(_ other: RowRecord?) -> Bool {
      other === record && record.rerenderCount == rerenderCount
    }
  }

  private let marks: Marks
  /// By their paths in the driver's snapshot.
  private var entries: [ItemPath: Entry] = [:]

  /// The items whose text areas or native controls have changed since the last update, and so may have another
  /// height.
  var resized: Set<ItemPath> = []

  init(marks: Marks) {
    self.marks = marks
  }

  var shown: [ItemPath: RowInput] { entries.mapValues(\.input) }

  mutating func add(_ event: ElementEvent.Payload, to element: ElementID, in row: SnapshotRow) {
    let (record, old) = (row.record, entries[row.path])
    var entry = Entry(
      mark: marks.mark(row.path), record: record, rerenderCount: record.rerenderCount,
      input: old?.input ?? [:])
    if let old, old.isOf(record) { entry.accepted = old.accepted }
    entry.input[element] = event
    entry.accepted[element] = nil
    entries[row.path] = entry
  }

  mutating func accept(_ element: ElementID, at path: ItemPath, by write: SilentWrite) {
    entries[path]?.accepted[element] = write
  }

  /// Keeps only the accepted input of the rows that have not rendered, at their new paths.
  mutating func advance(to new: ListSnapshot) {
    resized = []
    guard !entries.isEmpty else { return }
    var kept: [ItemPath: Entry] = [:]
    for var entry in entries.values {
      guard let path = entry.mark.path, entry.isOf(new[path]?.builtRecord)
      else { continue }
      entry.input = entry.input.filter { entry.accepted[$0.key]?.isOverwritten == false }
      if !entry.input.isEmpty { kept[path] = entry }
    }
    entries = kept
  }
}
