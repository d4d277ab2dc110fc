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

  let changeset: Changeset
  let old: Side
  let new: Side
  let layout: ListLayout
  let hidden: [String]
  let usesColour: Bool

  var text: String {
    let blocks = [sectionEdits + rowEdits, counts, heights].filter { !$0.isEmpty }
    return blocks.map { $0.joined(separator: "\n") + "\n" }.joined(separator: "\n")
  }

  private func line(_ verb: Verb, _ place: String, _ detail: String) -> String {
    let edit = "\(verb) \(place)"
    return (usesColour ? "\u{1B}[\(verb.colour)m\(edit)\u{1B}[0m" : edit) + "  " + escaped(detail)
  }

  // MARK: Edits

  private var sectionEdits: [String] {
    let (edits, before, after) = (changeset.sections, old.snapshot.sections, new.snapshot.sections)
    func whole(_ section: SnapshotSection) -> String {
      "\(name(section)), \(counted(section.rows.count, "row"))"
    }
    func header(_ section: SnapshotSection) -> String {
      section.header.map { "\"\($0.texts.joined())\"" } ?? "(none)"
    }
    return edits.deleted.map { line(.delete, "section \($0)", whole(before[$0])) }
      + edits.inserted.map { line(.insert, "section \($0)", whole(after[$0])) }
      + edits.moved.map { line(.move, "section \($0.from) -> \($0.to)", name(after[$0.to])) }
      + edits.updated.map {
        line(.update, "section \($0.from) -> \($0.to)", name(after[$0.to]))
          + "\n    header: " + escaped("\(header(before[$0.from])) -> \(header(after[$0.to]))")
      }
  }

  private var rowEdits: [String] {
    let edits = changeset.rows
    return edits.deleted.map { line(.delete, "row \($0)", describe(old[$0])) }
      + edits.inserted.map { line(.insert, "row \($0)", describe(new[$0])) }
      + edits.moved.map {
        line(.move, "row \($0.from) -> \($0.to)", name(new[$0.to]) + crossing($0))
      }
      + edits.updated.flatMap {
        [line(.update, "row \($0.from) -> \($0.to)", name(new[$0.to]))]
          + changedFields(old[$0.from], new[$0.to])
      }
  }

  private func crossing(_ move: Changes<RowPath>.Pair) -> String {
    let (from, to) = (
      old.snapshot.sections[move.from.section], new.snapshot.sections[move.to.section]
    )
    return from.id == to.id ? "" : "  (\(name(from)) -> \(name(to)))"
  }

  private func changedFields(_ before: Record, _ after: Record) -> [String] {
    Set(before.fields.keys).union(after.fields.keys).sorted().compactMap { field in
      let (was, now) = (before.fields[field], after.fields[field])
      return was == now
        ? nil : escaped("    \(field): \(was?.json ?? "(absent)") -> \(now?.json ?? "(absent)")")
    }
  }

  private func describe(_ record: Record) -> String {
    let summary = record.summary(hiding: hidden)
    return summary.isEmpty ? name(record) : "\(name(record))  \(summary)"
  }

  private func name(_ record: Record) -> String { quotedIfEmpty(record.id.description) }
  private func name(_ section: SnapshotSection) -> String { quotedIfEmpty(section.id.description) }
  private func quotedIfEmpty(_ text: String) -> String { text.isEmpty ? "\"\"" : text }
  private func counted(_ count: Int, _ noun: String) -> String {
    "\(count) \(noun)\(count == 1 ? "" : "s")"
  }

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
