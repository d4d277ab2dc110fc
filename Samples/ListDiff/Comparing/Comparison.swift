import Rowan
import SampleRecords

/// Two files, and the fewest edits that turn one into the other.
struct Comparison {
  let old: Side
  let new: Side
  let fields: FieldComparison
  let changeset: Changeset
  /// The differences that are in no row or section.
  private(set) var outside: [ValueChange] = []

  /// Sections and rows are matched by their ids, and one whose fields differ is updated.
  init(from old: Side, to new: Side, by fields: FieldComparison, options: DiffOptions) {
    self.old = old
    self.new = new
    self.fields = fields
    changeset = Changeset(
      from: old.sections, to: new.sections, rows: \.rows, isUnchanged: { fields.areSame($0, $1) },
      isSectionUnchanged: { was, now in
        was.header == now.header
          && (was.object == nil || now.object == nil
            || fields.forSections(was, now).areSame(was.object, now.object))
      }, options: options)
  }

  var isEmpty: Bool { changeset.isEmpty && outside.isEmpty }

  /// Compares the columns' names, the lines above the headers, and the fields beside `sections`.
  mutating func compareOutside(from old: FileContents, to new: FileContents) {
    // Any row that both files have already shows a column that has come or gone.
    if changeset.rows.updated.isEmpty, let was = old.columns, let now = new.columns {
      outside += names(in: was, notIn: now).map { ValueChange(label: "column", old: $0, new: nil) }
      outside += names(in: now, notIn: was).map { ValueChange(label: "column", old: nil, new: $0) }
    }
    outside += FieldComparison().changes(from: old.linesAbove, to: new.linesAbove, limit: .max)
      .map { ValueChange(label: "above the header", old: $0.old, new: $0.new) }
    outside += fields.ignoringOwnFields(["sections"])
      .changes(
        from: old.sectionedRoot ?? .emptyObject, to: new.sectionedRoot ?? .emptyObject, limit: .max
      )
      .map { ValueChange($0) }
  }

  private func names(in columns: [String], notIn others: [String]) -> [Value] {
    let known = FieldNames(others)
    return columns.map { Value($0) }.filter { !known.contains($0) && !fields.ignores($0) }
  }
}

/// A labelled value that differs.
struct ValueChange: Hashable {
  let label: String
  let old: Value?
  let new: Value?
}

extension ValueChange {
  init(_ change: FieldChange) { self.init(label: change.path, old: change.old, new: change.new) }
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
