import Rowan
import SampleRecords

/// Two files, and the fewest edits that turn one into the other.
@MainActor
struct Comparison {
  let old: Side
  let new: Side
  let fields: FieldComparison
  let changeset: Changeset

  /// Sections and rows are matched by their ids, and one whose fields differ is updated.
  init(from old: Side, to new: Side, by fields: FieldComparison, options: DiffOptions) {
    self.old = old
    self.new = new
    self.fields = fields
    let edits = Changeset(
      from: old.sections, to: new.sections, rows: \.rows,
      isUnchanged: { fields.areSame($0.fields, $1.fields) },
      isSectionUnchanged: { $0.header == $1.header }, options: options)

    // A section's other fields are its content too, but they do not decide which sections are matched.
    var updates: [Changes<Int>.Pair] = []
    for case (let to, let from?) in edits.sections.origins(newCount: new.sections.count)
      .enumerated()
    {
      let (was, now) = (old.sections[from], new.sections[to])
      guard let wasObject = was.object, let nowObject = now.object else { continue }
      if !fields.forSections(was, now).areSame(wasObject, nowObject) {
        updates.append(.init(from: from, to: to))
      }
    }
    changeset = Changeset(sections: edits.sections.updating(updates), rows: edits.rows)
  }
}

extension FieldComparison {
  /// For the objects of two sections. Their ids and rows are parts of the list, and a null header is the same as none.
  func forSections(_ was: Side.Section, _ now: Side.Section, comparesHeader: Bool = true)
    -> FieldComparison
  {
    let hasHeader = [was, now].contains { ($0.object?["header"]?.kind ?? .null) != .null }
    return ignoringOwnFields(
      hasHeader && comparesHeader ? ["id", "rows"] : ["id", "rows", "header"])
  }
}
