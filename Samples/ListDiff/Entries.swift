import Rowan
import SampleRecords

/// A file's sections and rows, as a component tree.
struct Entries: Component {
  let entries: [Entry]
  /// The fields that the id and the headers already show.
  let hidden: [String]

  func render(_ hooks: Hooks) -> some Component {
    Each(entries) { entry in
      switch entry {
      case .row(let record):
        RecordLine(record: record, hidden: hidden)
      case .section(let id, let header, let inner):
        ListSection(id, header: header) { Entries(entries: inner, hidden: hidden) }
      }
    }
  }
}

/// Equal when the whole record is, so that a change to any field is an update.
private struct RecordLine: Element, Equatable {
  let record: Record
  let hidden: [String]

  var body: some Element {
    let summary = record.summary(hiding: hidden)
    TextLabel(summary.isEmpty ? record.id.description : "\(record.id)  \(summary)")
  }
}

/// One of the two files, rendered.
@MainActor
struct Side {
  let snapshot: ListSnapshot
  private let records: [Record]
  /// How many rows come before each flat section.
  private let starts: [Int]

  init(_ entries: [Entry], hidden: [String]) {
    snapshot = ListSnapshot(Entries(entries: entries, hidden: hidden))
    records = entries.flatMap(\.records)
    starts = snapshot.sections.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.rows.count) }
  }

  subscript(path: RowPath) -> Record { records[starts[path.section] + path.row] }
}
