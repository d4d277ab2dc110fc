import Foundation
import Rowan

/// The output for programs, with fields in order of name.
///
/// It is written piece by piece, since an encoder holds a tree of it all: gigabytes, at the limits.
@MainActor
struct JSONPrinter {
  let comparison: Comparison
  let layout: ListLayout
  /// The file that git has asked about, if it has.
  let gitFile: GitFile?

  private var changeset: Changeset { comparison.changeset }
  private var old: Side { comparison.old }
  private var new: Side { comparison.new }

  func write(to output: inout Output) throws {
    let batches = try changeset.stagedBatches(
      rowCounts: RowCounts(old: old.sections.map(\.rows.count), new: new.sections.map(\.rows.count))
    )
    output.write(#"{"batches":"#)
    try output.write(array: batches) { output, batch in
      output.write(#"{"after":"#)
      try output.write(array: batch.sections) { try write($1, to: &$0) }
      output.write(",")
      output.write(fieldsOf: batch.changes)
      output.write("}")
    }
    output.write(#","changeset":{"#)
    output.write(fieldsOf: changeset)
    output.write("}")
    if let gitFile {
      output.write(#","file":"#)
      try output.write(encoding: ["old": gitFile.oldName, "new": gitFile.newName])
    }
    output.write(#","layout":{"height":\#(Int(layout.height)),"sections":"#)
    output.write(array: new.sections.indices.compactMap { layout.frame(ofSection: $0) }) {
      $0.write(
        #"{"height":\#(Int($1.height)),"width":\#(Int($1.width)),"x":\#(Int($1.x)),"y":\#(Int($1.y))}"#
      )
    }
    output.write(line: #","width":\#(Int(layout.width))}}"#)
  }

  private func write(_ section: Batch.Section, to output: inout Output) throws {
    let source =
      section.newIndex.map { new.sections[$0] }
      ?? old.sections[section.oldIndex ?? 0]
    output.write(#"{"id":"#)
    try output.write(encoding: source.name)
    output.write(#","rows":"#)
    let rows = (0..<section.rowCount).map { position in
      section.row(at: position, old: { old[$0] }, new: { new[$0] }).id.description
    }
    try output.write(encoding: rows)
    output.write("}")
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

  /// The same as its `Codable` form, which at the limits would take ten seconds and half a gigabyte to encode.
  mutating func write(fieldsOf changeset: Changeset) {
    write(#""rows":"#)
    write(changeset.rows) { output, path in
      output.write(array: [path.section, path.row]) { $0.write(String($1)) }
    }
    write(#","sections":"#)
    write(changeset.sections) { $0.write(String($1)) }
  }

  private mutating func write<Position>(
    _ changes: Changes<Position>, position: (inout Output, Position) -> Void
  ) {
    func pair(_ output: inout Output, _ pair: Changes<Position>.Pair) {
      output.write(#"{"from":"#)
      position(&output, pair.from)
      output.write(#","to":"#)
      position(&output, pair.to)
      output.write("}")
    }
    write(#"{"deleted":"#)
    write(array: changes.deleted, each: position)
    write(#","inserted":"#)
    write(array: changes.inserted, each: position)
    write(changes.isShortest ? #","moved":"# : #","isShortest":false,"moved":"#)
    write(array: changes.moved, each: pair)
    write(#","updated":"#)
    write(array: changes.updated, each: pair)
    write("}")
  }

  fileprivate mutating func write(encoding value: some Encodable) throws {
    write(String(decoding: try Self.encoder.encode(value), as: UTF8.self))
  }
}
