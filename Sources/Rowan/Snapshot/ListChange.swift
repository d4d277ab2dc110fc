/// One step of a list: two snapshots, and the edits between them.
final class ListChange {
  let old: ListSnapshot
  let new: ListSnapshot
  let changeset: Changeset
  let paths: PathFollower

  /// Pass `paths` if it has been made already, from a changeset that differs only in its updates.
  init(
    from old: ListSnapshot, to new: ListSnapshot, by changeset: Changeset,
    paths: PathFollower? = nil
  ) {
    self.old = old
    self.new = new
    self.changeset = changeset
    self.paths = paths ?? PathFollower(changeset)
  }

  /// Whether a row of a bar or an overlay has come, gone or changed, which no changeset says.
  var changesFixedRows: Bool {
    !old.fixed.elementsEqual(new.fixed) { $0.record === $1.record && $0.place == $1.place }
      || old.input.contains { $0.key.isFixed && new.input[$0.key] != $0.value }
  }

  /// The new path of an item that keeps its place. So does a row that has only gone into another part of its section.
  func stayingPath(of path: ItemPath) -> ItemPath? {
    guard let next = paths.newPath(of: path) else { return nil }
    guard !paths.isUnmoved(path) else { return next }
    let (from, to) = (old.records.ref(at: path.section).id, new.records.ref(at: next.section).id)
    return from.name == to.name && from != to ? next : nil
  }

  /// Diffs the two.
  @MainActor
  convenience init(from old: ListSnapshot, to new: ListSnapshot) {
    self.init(from: old, to: new, by: Changeset(from: old, to: new))
  }
}

/// Follows items through a changeset. All that keeps a path across an update shares one of these.
///
/// The first question costs O(*k* log *k*) for *k* edits, and each later one O(log *k*).
final class PathFollower {
  /// For a follower that has been reversed, its edits still lead from the old list to the new.
  let changeset: Changeset
  private(set) lazy var map: PathMap = PathMap(changeset)

  /// Follows the items of the new list back to the old.
  private(set) lazy var reversed: PathFollower = PathFollower(changeset, map: map.reversed)

  init(_ changeset: Changeset, map: PathMap? = nil) {
    self.changeset = changeset
    if let map { self.map = map }
  }

  /// Nil if the row has gone, or the section of a header or a footer. No edit moves a fixed row.
  func newPath(of old: ItemPath) -> ItemPath? {
    guard !old.isFixed else { return old }
    if let row = old.rowPath { return newPath(of: row).map(ItemPath.row) }
    return newSection(of: old.section).map(old.moved)
  }

  func newPath(of old: RowPath) -> RowPath? { changeset.isStructural ? map.newPath(of: old) : old }

  func newSection(of old: Int) -> Int? {
    changeset.sections.isStructural ? map.newSection(of: old) : old
  }

  /// Whether an item survives with no edit that moves it or its section.
  func isUnmoved(_ old: ItemPath) -> Bool {
    guard map.sections.staying(old.section) != nil else { return false }
    return old.rowPath.map { map.stayingPath(of: $0) != nil } ?? true
  }

  /// Whether a section is deleted, and none of its rows has moved out.
  func isWhollyDeleted(section: Int) -> Bool {
    newSection(of: section) == nil && !map.hasRowsLeaving(section)
  }
}
