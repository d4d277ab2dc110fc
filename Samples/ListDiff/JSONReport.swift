import Foundation
import Rowan

/// The output for programs, with fields in order of name.
///
/// It is encoded piece by piece, since an encoder holds a tree of it all: gigabytes, at the limits.
@MainActor
struct JSONReport {
  private struct Section: Encodable {
    let id: String
    let rows: [String]
  }

  let changeset: Changeset
  let old: Side
  let new: Side
  let layout: ListLayout

  func write(to output: inout Output) throws {
    let batches = try changeset.stagedBatches(
      rowCounts: RowCounts(old: old.snapshot, new: new.snapshot))
    output.write(#"{"batches":"#)
    try output.write(array: batches) { output, batch in
      output.write(#"{"after":"#)
      try output.write(array: batch.sections) { try $0.write(encoding: section($1)) }
      output.write(#","rows":"#)
      try output.write(encoding: batch.changes.rows)
      output.write(#","sections":"#)
      try output.write(encoding: batch.changes.sections)
      output.write("}")
    }
    output.write(#","changeset":"#)
    try output.write(encoding: changeset)
    output.write(#","layout":{"height":\#(Int(layout.height)),"sections":"#)
    output.write(array: new.snapshot.sections.indices.compactMap { layout.frame(ofSection: $0) }) {
      $0.write(
        #"{"height":\#(Int($1.height)),"width":\#(Int($1.width)),"x":\#(Int($1.x)),"y":\#(Int($1.y))}"#
      )
    }
    output.write(line: #","width":\#(Int(layout.width))}}"#)
  }

  private func section(_ section: Batch.Section) -> Section {
    let source =
      section.newIndex.map { new.snapshot.sections[$0] }
      ?? old.snapshot.sections[section.oldIndex ?? 0]
    let rows = (0..<section.rowCount).map { position in
      section.row(at: position, old: { old[$0] }, new: { new[$0] }).id.description
    }
    return Section(id: source.id.description, rows: rows)
  }
}

extension Output {
  private static let encoder: JSONEncoder = {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.withoutEscapingSlashes, .sortedKeys]
    return encoder
  }()

  fileprivate mutating func write<Element>(
    array: some Sequence<Element>, each write: (inout Output, Element) throws -> Void
  ) rethrows {
    self.write("[")
    for (position, element) in array.enumerated() {
      if position > 0 { self.write(",") }
      try write(&self, element)
    }
    self.write("]")
  }

  fileprivate mutating func write(encoding value: some Encodable) throws {
    write(String(decoding: try Self.encoder.encode(value), as: UTF8.self))
  }
}
