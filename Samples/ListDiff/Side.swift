import Rowan
import SampleRecords

/// One of the two files, rendered.
@MainActor
struct Side {
  let snapshot: ListSnapshot
  private let records: [Record]
  /// How many rows come before each flat section.
  private let starts: [Int]
  /// The object that each flat section opens, if the file has its own sections.
  private let sectionObjects: [Value?]

  init(_ root: Entries) {
    snapshot = ListSnapshot(root)
    records = root.entries.records
    starts = snapshot.sections.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.rows.count) }
    var objects = root.entries.sectionObjects[...]
    sectionObjects = snapshot.sections.map { $0.id.isContinuation ? nil : objects.removeFirst() }
  }

  subscript(path: RowPath) -> Record { records[starts[path.section] + path.row] }

  /// How a section's own fields differ in the other file. Its id and its rows are parts of the list.
  func changedFields(ofSection index: Int, in new: Side, at newIndex: Int, limit: Int)
    -> FieldChanges
  {
    guard let was = sectionObjects[index], let now = new.sectionObjects[newIndex] else {
      return FieldChanges()
    }
    let hasHeader = [was, now].contains { ($0["header"]?.kind ?? .null) != .null }
    let ignored: Set<String> = hasHeader ? ["id", "rows"] : ["id", "rows", "header"]
    return was.changes(to: now, ignoring: ignored, limit: limit)
  }
}

extension Changeset {
  /// The edits between two files. A section's fields are its content, though no row shows them.
  @MainActor
  init(from old: Side, to new: Side, options: DiffOptions) {
    let shown = Changeset(from: old.snapshot, to: new.snapshot, options: options)
    var updates: [Changes<Int>.Pair] = []
    let origins = shown.sections.origins(newCount: new.snapshot.sections.count)
    for case (let to, let from?) in origins.enumerated()
    where !old.changedFields(ofSection: from, in: new, at: to, limit: 0).isEmpty {
      updates.append(.init(from: from, to: to))
    }
    self.init(sections: shown.sections.updating(updates), rows: shown.rows)
  }
}
