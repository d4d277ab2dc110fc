import Foundation
import Rowan

/// The output for programs, with fields in order of name.
///
/// It is written piece by piece, since an encoder holds a tree of it all: gigabytes, at the limits.
struct JSONPrinter {
  let comparison: Comparison
  let heights: Heights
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
      try output.write(encoding: gitFile.names)
    }
    output.write(#","layout":{"height":\#(heights.total),"sections":"#)
    var top = 0
    output.write(array: heights.sections) { output, height in
      output.write(#"{"height":\#(height),"width":\#(heights.width),"x":0,"y":\#(top)}"#)
      top += height
    }
    output.write(#","width":\#(heights.width)}"#)
    if !comparison.outside.isEmpty {
      output.write(#","outside":"#)
      try output.write(
        encoding: comparison.outside.map {
          ["field": $0.label, "old": $0.old?.text, "new": $0.new?.text]
        })
    }
    output.write(line: "}")
  }

  private func write(_ section: Batch.Section, to output: inout Output) throws {
    let source =
      section.newIndex.map { new.sections[$0] }
      ?? old.sections[section.oldIndex ?? 0]
    output.write(#"{"id":"#)
    try output.write(encoding: source.name)
    output.write(#","rows":"#)
    try output.write(array: 0..<section.rowCount) { output, position in
      try output.write(
        quoting: section.row(at: position, old: { old[$0].id }, new: { new[$0].id }).description)
    }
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

  /// Most ids need no escape, and so no encoder.
  fileprivate mutating func write(quoting text: String) throws {
    guard
      text.utf8.allSatisfy({ $0 >= 0x20 && $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "\\") })
    else { return try write(encoding: text) }
    write("\"")
    write(text)
    write("\"")
  }

  mutating func write(encoding value: some Encodable) throws {
    write(String(decoding: try Self.encoder.encode(value), as: UTF8.self))
  }
}
