import Rowan
import SampleRecords

/// A file's sections and rows, as a component tree.
struct Entries: Component {
  let entries: [Entry]
  /// The fields that the id and the headers already show.
  let hidden: [String]
  /// Lazy rows take no memory of their own, but a page draws only those near an edit.
  let isLazy: Bool

  func render(_ hooks: Hooks) -> some Component {
    Each(entries.indices, id: \.self) { index in
      switch entries[index] {
      case .rows(let records) where isLazy:
        lazyRows(records)
      case .rows(let records):
        Each(records) { RecordLine(record: $0, hidden: hidden) }
      case .section(let id, let header, _, let inner):
        // Most sections hold only rows, and a component around each would double their memory.
        if isLazy, inner.count == 1, case .rows(let records) = inner[0] {
          ListSection(id, header: header) { lazyRows(records) }
        } else {
          ListSection(id, header: header) {
            Entries(entries: inner, hidden: hidden, isLazy: isLazy)
          }
        }
      }
    }
  }

  private func lazyRows(_ records: [Record]) -> some Component {
    LazyRows(records) { [hidden] in RecordLine(record: $0, hidden: hidden) }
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
