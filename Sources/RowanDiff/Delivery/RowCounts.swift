/// How many rows each section has before and after a changeset.
public struct RowCounts: Hashable, Sendable {
  /// The number of rows in each old section.
  public let old: [Int]
  /// The number of rows in each new section.
  public let new: [Int]

  /// Creates the counts, such as `RowCounts(old: old.map(\.rows.count), new: …)`.
  public init(old: [Int], new: [Int]) {
    self.old = old
    self.new = new
  }

  /// The old counts, and the least new ones that `changeset` needs. That is enough for a single
  /// batch's edits, which do not depend on the size of an inserted section.
  package init(old: [Int], implying changeset: Changeset) throws(ChangesetError) {
    let (sections, rows) = (changeset.sections, changeset.rows)
    let count = max(0, old.count - sections.deleted.count + sections.inserted.count)
    try sections.validate(noun: "section", oldCount: old.count, newCount: count)
    let (leaving, arriving) = (rows.leaving, rows.arriving)
    let new = sections.origins(newCount: count).enumerated().map { section, origin in
      let added = PathMap.paths(arriving, in: section)
      guard let origin else { return added.last.map { $0.row &+ 1 } ?? 0 }
      return old[origin] - PathMap.paths(leaving, in: origin).count + added.count
    }
    self.init(old: old, new: new.map { max(0, $0) })
  }
}
