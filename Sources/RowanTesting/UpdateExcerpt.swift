import Rowan
import RowanStorage

/// The rows of an update that are worth looking at, and its changeset among those alone.
///
/// That is every row, unless there are many lazy ones. Then it is the rows that are built, those
/// that are edited, their neighbours and the ends of each built section. Every section is kept, and a row that
/// survives is in both lists or in neither.
struct UpdateExcerpt {
  /// How many lazy rows are few enough to go through.
  private static let lazyRowLimit: Int = 100

  /// The positions of the chosen rows of each section, ascending.
  private(set) var oldRows: [[Int]]
  private(set) var newRows: [[Int]]
  private(set) var changeset: Changeset

  init(_ whole: Changeset, from old: ListSnapshot, to new: ListSnapshot) {
    changeset = whole
    guard max(old.lazyRowCount, new.lazyRowCount) > Self.lazyRowLimit else {
      oldRows = old.sections.map { Array($0.rows.indices) }
      newRows = new.sections.map { Array($0.rows.indices) }
      return
    }
    let edits = whole.rows
    let fromOld = Self.landmarks(in: old, around: edits.leaving + edits.updated.map(\.from))
    let fromNew = Self.landmarks(in: new, around: edits.arriving)
    let forwards = PathMap(whole)
    let backwards = forwards.reversed
    oldRows = Self.grouped(fromOld + fromNew.compactMap(backwards.newPath), in: old)
    newRows = Self.grouped(fromNew + fromOld.compactMap(forwards.newPath), in: new)
    changeset = Changeset(sections: whole.sections, rows: renumbered(edits))
  }

  private static func landmarks(in snapshot: ListSnapshot, around edits: [RowPath]) -> [RowPath] {
    var paths: [RowPath] = []
    for (index, section) in snapshot.sections.enumerated()
    where section.isBuilt && !section.rows.isEmpty {
      let rows = section.builtRows + [0, section.rows.count - 1]
      paths += rows.map { RowPath(section: index, row: $0) }
    }
    let counts = snapshot.sections.map(\.rows.count)
    for edit in edits {
      let near = (edit.row - 1..<edit.row + 2).clamped(to: 0..<counts[edit.section])
      paths += near.map { RowPath(section: edit.section, row: $0) }
    }
    return paths
  }

  private static func grouped(_ paths: [RowPath], in snapshot: ListSnapshot) -> [[Int]] {
    var rows = [[Int]](repeating: [], count: snapshot.sections.count)
    for path in paths.sorted() where rows[path.section].last != path.row {
      rows[path.section].append(path.row)
    }
    return rows
  }

  private func renumbered(_ edits: Changes<RowPath>) -> Changes<RowPath> {
    func rank(_ path: RowPath, among rows: [[Int]]) -> RowPath {
      RowPath(section: path.section, row: rows[path.section].partitionPoint { $0 < path.row })
    }
    func pair(_ pair: Changes<RowPath>.Pair) -> Changes<RowPath>.Pair {
      .init(from: rank(pair.from, among: oldRows), to: rank(pair.to, among: newRows))
    }
    return Changes(
      deleted: edits.deleted.map { rank($0, among: oldRows) },
      inserted: edits.inserted.map { rank($0, among: newRows) }, moved: edits.moved.map(pair),
      updated: edits.updated.map(pair))
  }

  var rowCounts: RowCounts { RowCounts(old: oldRows.map(\.count), new: newRows.map(\.count)) }
}
