import Foundation
import Rowan

/// The output for programs.
struct JSONReport: Encodable {
  private struct Stage: Encodable {
    let sections: Changes<Int>
    let rows: Changes<RowPath>
    let after: [Section]
  }

  private struct Section: Encodable {
    let id: String
    let rows: [String]
  }

  private struct Layout: Encodable {
    let width: Double
    let height: Double
    let sections: [Frame]
  }

  private let changeset: Changeset
  private let batches: [Stage]
  private let layout: Layout

  @MainActor
  init(_ changeset: Changeset, old: Side, new: Side, layout: ListLayout) throws {
    func describe(_ section: Batch.Section) -> Section {
      let source =
        section.newIndex.map { new.snapshot.sections[$0] }
        ?? old.snapshot.sections[section.oldIndex ?? 0]
      let records = (0..<section.rowCount).map {
        section.row(at: $0, old: { old[$0] }, new: { new[$0] })
      }
      return Section(id: source.id.description, rows: records.map(\.id.description))
    }
    self.changeset = changeset
    batches = try changeset.stagedBatches(
      rowCounts: RowCounts(old: old.snapshot, new: new.snapshot)
    ).map {
      Stage(sections: $0.changes.sections, rows: $0.changes.rows, after: $0.sections.map(describe))
    }
    self.layout = Layout(
      width: layout.width, height: layout.height,
      sections: new.snapshot.sections.indices.compactMap { layout.frame(ofSection: $0) })
  }

  func encoded() throws -> Data {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return try encoder.encode(self) + Data("\n".utf8)
  }
}
