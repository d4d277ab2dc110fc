import Rowan
import SampleCommandLine
import SampleRecords

/// A file's sections and rows, as a component tree.
struct Entries: Component {
  let entries: [Entry]
  /// The fields that are ignored, or that the id and the headers already show.
  let hidden: FieldNames
  /// Lazy rows take no memory of their own, but a page draws only those near an edit.
  var isLazy: Bool = true
  /// Rows that fit on one line of this width declare their height, so that the layout need not build them.
  var width: Int?

  func layout(width: Int) -> ListLayout {
    ListLayout(
      ListSnapshot(Entries(entries: entries, hidden: hidden, width: width)), width: Double(width))
  }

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
            Entries(entries: inner, hidden: hidden, isLazy: isLazy, width: width)
          }
        }
      }
    }
  }

  private func lazyRows(_ records: [Record]) -> some Component {
    let areShort = width.map { width in
      records.allSatisfy { RecordLine(record: $0, hidden: hidden).fitsOneLine(of: width) }
    }
    return LazyRows(records, rowHeight: areShort == true ? 1 : nil) { [hidden] in
      RecordLine(record: $0, hidden: hidden)
    }
  }
}

private struct RecordLine: Element, Equatable {
  let record: Record
  let hidden: FieldNames

  var body: some Element { TextLabel(text) }

  private var text: String {
    let summary = record.summary(hiding: hidden)
    return summary.isEmpty ? record.id.description : record.id.description + "  " + summary
  }

  /// No character takes more cells than bytes, and any that breaks a line would be escaped.
  func fitsOneLine(of width: Int) -> Bool {
    let text = text
    return text.utf8.count <= width && escaped(text).utf8.count == text.utf8.count
  }
}
