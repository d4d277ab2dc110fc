import Rowan
import SampleCommandLine
import SampleRecords

/// The output for programmers: each edit by its position, then the counts and the section heights.
struct TextPrinter {
  private enum Verb: String {
    case delete, insert, move, update

    var colour: Output.Style {
      switch self {
      case .delete: .red
      case .insert: .green
      case .update: .yellow
      case .move: .blue
      }
    }
  }

  /// How many sections have their heights listed.
  private static let listedSections: Int = 30
  /// How many changes inside the nested values of one row are listed.
  private static let listedChanges: Int = 50
  /// How many characters of a nested value are printed.
  private static let nestedLimit: Int = 100

  let comparison: Comparison
  let heights: Heights
  /// The fields that are ignored, or that the id and the headers already show.
  let hidden: FieldNames

  private var changeset: Changeset { comparison.changeset }
  private var old: Side { comparison.old }
  private var new: Side { comparison.new }

  func write(to output: inout Output) {
    if !comparison.outside.isEmpty { write(.update, "file", "outside its rows", to: &output) }
    for change in comparison.outside {
      write(Array(change.label.utf8), from: change.old, to: change.new, to: &output)
    }
    writeSectionEdits(to: &output)
    writeRowEdits(to: &output)
    if !comparison.isEmpty { output.write(line: "") }
    for line in counts + [""] + heightLines { output.write(line: line) }
  }

  private func write(_ verb: Verb, _ place: String, _ detail: String, to output: inout Output) {
    output.write(output.styled(verb.rawValue + " " + place, verb.colour))
    output.write("  ")
    output.write(line: escaped(detail))
  }

  // MARK: Edits

  private func writeSectionEdits(to output: inout Output) {
    let (edits, before, after) = (changeset.sections, old.sections, new.sections)
    func whole(_ section: Side.Section) -> String {
      "\(name(section)), \(counted(section.rows.count, "row"))"
    }
    func header(_ section: Side.Section) -> String {
      section.header.map { "\"\($0)\"" } ?? "(none)"
    }
    for index in edits.deleted {
      write(.delete, "section \(index)", whole(before[index]), to: &output)
    }
    for index in edits.inserted {
      write(.insert, "section \(index)", whole(after[index]), to: &output)
    }
    for pair in edits.moved {
      write(.move, "section \(pair.from) -> \(pair.to)", name(after[pair.to]), to: &output)
    }
    for pair in edits.updated {
      write(.update, "section \(pair.from) -> \(pair.to)", name(after[pair.to]), to: &output)
      let (was, now) = (header(before[pair.from]), header(after[pair.to]))
      if was != now { output.write(line: escaped("    header: \(was) -> \(now)")) }
      let fields = comparison.fields.forSections(
        before[pair.from], after[pair.to], comparesHeader: was == now)
      writeChanges(
        from: before[pair.from].object, to: after[pair.to].object, by: fields, to: &output)
    }
  }

  private func writeRowEdits(to output: inout Output) {
    let edits = changeset.rows
    for path in edits.deleted {
      write(.delete, place(path), describe(old[path]), to: &output)
    }
    for path in edits.inserted {
      write(.insert, place(path), describe(new[path]), to: &output)
    }
    for pair in edits.moved {
      write(.move, place(pair), name(new[pair.to]) + crossing(pair), to: &output)
    }
    for pair in edits.updated {
      write(.update, place(pair), name(new[pair.to]), to: &output)
      writeChanges(
        from: old[pair.from].fields, to: new[pair.to].fields, by: comparison.fields,
        to: &output)
    }
  }

  private func place(_ path: RowPath) -> String { "row " + path.description }
  private func place(_ pair: Changes<RowPath>.Pair) -> String {
    place(pair.from) + " -> " + pair.to.description
  }

  private func crossing(_ move: Changes<RowPath>.Pair) -> String {
    let (from, to) = (
      old.sections[move.from.section], new.sections[move.to.section]
    )
    return from.id == to.id ? "" : "  (\(name(from)) -> \(name(to)))"
  }

  /// The line is made as bytes, since there can be millions.
  private func write(_ path: [UInt8], from was: Value?, to now: Value?, to output: inout Output) {
    var line = Array("    ".utf8) + path
    for (lead, value) in [(": ", was), (" -> ", now)] {
      line += lead.utf8
      if let value {
        value.writeJSON(to: &line, limit: value.isNested ? Self.nestedLimit : nil)
      } else {
        line += "(absent)".utf8
      }
    }
    output.write(escaping: line)
    output.write("\n")
  }

  /// Every field of the record's own is listed.
  private func writeChanges(
    from was: Value?, to now: Value?, by fields: FieldComparison, to output: inout Output
  ) {
    guard let was, let now else { return }
    var nestedCount = 0
    fields.forEachChange(from: was, to: now) { change in
      if change.isNested { nestedCount += 1 }
      if !change.isNested || nestedCount <= Self.listedChanges {
        write(change.pathBytes, from: change.old, to: change.new, to: &output)
      }
      return true
    }
    guard nestedCount > Self.listedChanges else { return }
    output.write(
      line: "    and \(counted(nestedCount - Self.listedChanges, "more change")) in nested values")
  }

  private func describe(_ record: Record) -> String {
    let summary = record.summary(hiding: hidden, nestedLimit: Self.nestedLimit)
    return summary.isEmpty ? name(record) : "\(name(record))  \(summary)"
  }

  private func name(_ record: Record) -> String { quotedIfEmpty(record.id.description) }
  private func name(_ section: Side.Section) -> String { quotedIfEmpty(section.name) }
  private func quotedIfEmpty(_ text: String) -> String { text.isEmpty ? "\"\"" : text }

  // MARK: Totals

  private var counts: [String] {
    func tally(_ edits: Changes<some Any>) -> String {
      "\(edits.deleted.count) deleted, \(edits.inserted.count) inserted, \(edits.moved.count) moved, "
        + "\(edits.updated.count) updated"
    }
    guard !comparison.isEmpty else { return ["The lists are the same."] }
    return [
      "Sections: \(tally(changeset.sections)) (\(old.sections.count) -> \(new.sections.count))",
      "Rows: \(tally(changeset.rows)) (\(old.records.count) -> \(new.records.count))",
    ] + (changeset.isShortest ? [] : ["The work limit was reached: fewer edits may do."])
  }

  private var heightLines: [String] {
    let sections = new.sections
    let listed = sections.indices.prefix(Self.listedSections).map { index in
      let height = String(heights.sections[index])
      return String(repeating: " ", count: max(0, 6 - height.count))
        + "\(height)  \(escaped(name(sections[index])))"
    }
    let rest = sections.count - listed.count
    return ["Height at width \(heights.width): \(counted(heights.total, "line"))"] + listed
      + (rest > 0 ? ["  and \(counted(rest, "more section")); --format json has them all"] : [])
  }
}
