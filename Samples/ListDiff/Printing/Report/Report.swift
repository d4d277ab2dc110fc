import Rowan
import SampleRecords

/// What a person would say has changed: the edits of a comparison, by record and not by position.
///
/// A column that came, went or was renamed changes every row of the changeset, and none here.
struct Report {
  typealias Pair = (old: Record, new: Record)

  let comparison: Comparison
  let columns: ColumnChanges
  private(set) var changed: [Pair] = []
  private(set) var added: [Record] = []
  private(set) var removed: [Record] = []
  /// The rows that have gone to another section, unless a changed field says so.
  private(set) var transferred: [(record: Record, from: String, to: String)] = []
  /// The rows that have another place within their section.
  private(set) var reordered: [Pair] = []
  /// It leaves out the columns that came, went or were renamed.
  private let commonFields: FieldComparison

  init(_ comparison: Comparison, showsSectionsAsFields: Bool) {
    let (old, new) = (comparison.old, comparison.new)
    let updated = comparison.changeset.rows.updated.map { (old: old[$0.from], new: new[$0.to]) }
    self.comparison = comparison
    columns = ColumnChanges(
      from: old.records, to: new.records, pairs: updated, by: comparison.fields)
    commonFields = comparison.fields.ignoringOwnFields(columns.allNames)
    changed = columns.isEmpty ? updated : updated.filter { !changes(in: $0, limit: 1).isEmpty }
    sortMoves(showsSectionsAsFields: showsSectionsAsFields)
    findAddedAndRemoved()
  }

  var isOfLines: Bool {
    let firsts = [comparison.old, comparison.new].compactMap(\.records.first)
    return !firsts.isEmpty && firsts.allSatisfy { $0.fields == nil }
  }

  /// The first differences between two versions of a row. A renamed column goes by its new name.
  func changes(in pair: Pair, limit: Int) -> [ValueChange] {
    guard let was = pair.old.fields, let now = pair.new.fields else { return [] }
    var changes = commonFields.changes(from: was, to: now, limit: limit).map { ValueChange($0) }
    for rename in columns.renamed where changes.count < limit {
      let (old, new) = (was[rename.old], now[rename.new])
      if !comparison.fields.areSame(old, new) {
        changes.append(ValueChange(label: rename.new, old: old, new: new))
      }
    }
    return changes
  }

  private mutating func sortMoves(showsSectionsAsFields: Bool) {
    let (old, new) = (comparison.old, comparison.new)
    let updated = Set(showsSectionsAsFields ? comparison.changeset.rows.updated.map(\.to) : [])
    for move in comparison.changeset.rows.moved {
      let (from, to) = (
        old.sections[move.from.section], new.sections[move.to.section]
      )
      if from.id == to.id {
        reordered.append((old[move.from], new[move.to]))
      } else if !updated.contains(move.to) {
        transferred.append((new[move.to], from.name, to.name))
      }
    }
  }

  /// A changeset does not list the rows of a section that comes or goes, but for those that move.
  private mutating func findAddedAndRemoved() {
    let (sections, rows) = (comparison.changeset.sections, comparison.changeset.rows)
    func records(
      at paths: [RowPath], inSections whole: [Int], except moved: [RowPath], of side: Side
    ) -> [Record] {
      let kept = Set(whole.isEmpty ? [] : moved.map { side.position(of: $0) })
      let others = whole.flatMap { side.sections[$0].rows.indices }.filter { !kept.contains($0) }
      return (paths.map { side.position(of: $0) } + others).sorted().map { side.records[$0] }
    }
    removed = records(
      at: rows.deleted, inSections: sections.deleted, except: rows.moved.map(\.from),
      of: comparison.old)
    added = records(
      at: rows.inserted, inSections: sections.inserted, except: rows.moved.map(\.to),
      of: comparison.new)
  }
}
