import Rowan
import SampleCommandLine
import SampleRecords

/// The output for people: each edit, then the counts and the section heights.
@MainActor
struct TextReport {
  private enum Verb: String {
    case delete, insert, move, update

    var colour: Int {
      switch self {
      case .delete: 31
      case .insert: 32
      case .update: 33
      case .move: 34
      }
    }
  }

  /// How many sections have their heights listed.
  private static let listedSections: Int = 30
  /// How many changes inside the nested values of one row are listed.
  private static let listedChanges: Int = 50
  /// How many characters of a nested value are printed.
  private static let nestedLimit: Int = 100

  let changeset: Changeset
  let old: Side
  let new: Side
  let layout: ListLayout
  let hidden: [String]
  let usesColour: Bool

  func write(to output: inout Output) {
    writeSectionEdits(to: &output)
    writeRowEdits(to: &output)
    if !changeset.isEmpty { output.write(line: "") }
    for line in counts + [""] + heights { output.write(line: line) }
  }

  private func line(_ verb: Verb, _ place: String, _ detail: String) -> String {
    let edit = verb.rawValue + " " + place
    return (usesColour ? "\u{1B}[\(verb.colour)m\(edit)\u{1B}[0m" : edit) + "  " + escaped(detail)
  }

  // MARK: Edits

  private func writeSectionEdits(to output: inout Output) {
    let (edits, before, after) = (changeset.sections, old.snapshot.sections, new.snapshot.sections)
    func whole(_ section: SnapshotSection) -> String {
      "\(name(section)), \(counted(section.rows.count, "row"))"
    }
    func header(_ section: SnapshotSection) -> String {
      section.header.map { "\"\($0.texts.joined())\"" } ?? "(none)"
    }
    for index in edits.deleted {
      output.write(line: line(.delete, "section \(index)", whole(before[index])))
    }
    for index in edits.inserted {
      output.write(line: line(.insert, "section \(index)", whole(after[index])))
    }
    for pair in edits.moved {
      output.write(line: line(.move, "section \(pair.from) -> \(pair.to)", name(after[pair.to])))
    }
    for pair in edits.updated {
      output.write(line: line(.update, "section \(pair.from) -> \(pair.to)", name(after[pair.to])))
      let (was, now) = (header(before[pair.from]), header(after[pair.to]))
      let ownLine = was == now ? [] : ["header: \(was) -> \(now)"]
      let fields = old.changedFields(
        ofSection: pair.from, in: new, at: pair.to, limit: Self.listedChanges)
      for change in ownLine + lines(fields).filter({ was == now || !$0.hasPrefix("header: ") }) {
        output.write(line: escaped("    \(change)"))
      }
    }
  }

  private func writeRowEdits(to output: inout Output) {
    let edits = changeset.rows
    for path in edits.deleted {
      output.write(line: line(.delete, place(path), describe(old[path])))
    }
    for path in edits.inserted {
      output.write(line: line(.insert, place(path), describe(new[path])))
    }
    for pair in edits.moved {
      output.write(line: line(.move, place(pair), name(new[pair.to]) + crossing(pair)))
    }
    for pair in edits.updated {
      output.write(line: line(.update, place(pair), name(new[pair.to])))
      for change in changedFields(old[pair.from], new[pair.to]) {
        output.write(line: escaped("    \(change)"))
      }
    }
  }

  private func place(_ path: RowPath) -> String { "row " + path.description }
  private func place(_ pair: Changes<RowPath>.Pair) -> String {
    place(pair.from) + " -> " + pair.to.description
  }

  private func crossing(_ move: Changes<RowPath>.Pair) -> String {
    let (from, to) = (
      old.snapshot.sections[move.from.section], new.snapshot.sections[move.to.section]
    )
    return from.id == to.id ? "" : "  (\(name(from)) -> \(name(to)))"
  }

  private func changedFields(_ before: Record, _ after: Record) -> [String] {
    guard let was = before.fields, let now = after.fields else { return [] }
    return lines(was.changes(to: now, limit: Self.listedChanges))
  }

  private func lines(_ changes: FieldChanges) -> [String] {
    func text(_ value: Value?) -> String {
      value.map { $0.json(limit: $0.isNested ? Self.nestedLimit : nil) } ?? "(absent)"
    }
    let rest = "and \(counted(changes.omitted, "more change")) in nested values"
    return changes.listed.map { "\($0.path): \(text($0.old)) -> \(text($0.new))" }
      + (changes.omitted > 0 ? [rest] : [])
  }

  private func describe(_ record: Record) -> String {
    let summary = record.summary(hiding: hidden, nestedLimit: Self.nestedLimit)
    return summary.isEmpty ? name(record) : "\(name(record))  \(summary)"
  }

  private func name(_ record: Record) -> String { quotedIfEmpty(record.id.description) }
  private func name(_ section: SnapshotSection) -> String { quotedIfEmpty(section.id.description) }
  private func quotedIfEmpty(_ text: String) -> String { text.isEmpty ? "\"\"" : text }

  // MARK: Totals

  private var counts: [String] {
    func tally(_ edits: Changes<some Any>) -> String {
      "\(edits.deleted.count) deleted, \(edits.inserted.count) inserted, \(edits.moved.count) moved, "
        + "\(edits.updated.count) updated"
    }
    guard !changeset.isEmpty else { return ["The lists are the same."] }
    return [
      "Sections: \(tally(changeset.sections)) (\(old.snapshot.sections.count) -> \(new.snapshot.sections.count))",
      "Rows: \(tally(changeset.rows)) (\(old.snapshot.rowCount) -> \(new.snapshot.rowCount))",
    ] + (changeset.isShortest ? [] : ["The work limit was reached: fewer edits may do."])
  }

  private var heights: [String] {
    let sections = new.snapshot.sections
    let listed = sections.indices.prefix(Self.listedSections).map { index in
      let height = String(Int(layout.frame(ofSection: index)?.height ?? 0))
      return String(repeating: " ", count: max(0, 6 - height.count))
        + "\(height)  \(escaped(name(sections[index])))"
    }
    let rest = sections.count - listed.count
    return ["Height at width \(Int(layout.width)): \(counted(Int(layout.height), "line"))"] + listed
      + (rest > 0 ? ["  and \(counted(rest, "more section")); --format json has them all"] : [])
  }
}
