import RowanStorage

/// The changes between two versions of the elements behind some lazy rows or sections.
///
/// They are found once, and serve the node that moves its built rows and the differ of snapshots.
final class ElementChanges {
  let changes: Changes<Int>
  /// Not kept alive, or each version of an array would hold the one before.
  private(set) weak var old: RowData?
  private lazy var map: PathMap = PathMap(Changeset(sections: changes))

  init(_ changes: Changes<Int>, from old: RowData?) {
    self.changes = changes
    self.old = old
  }

  /// Nil if the element has gone.
  ///
  /// - Complexity: O(log *k*) for *k* edits, after O(*k* log *k*) for the first call.
  func newIndex(of old: Int) -> Int? { changes.isStructural ? map.newSection(of: old) : old }

  /// How many elements stay together from these positions on, itself included.
  func stayingCount(old from: Int, new to: Int, _ direction: Direction) -> Int {
    guard map.sections.staying(from) == to else { return 0 }
    func room(at position: Int, among edits: [Int]) -> Int {
      let next = edits.partitionPoint { $0 < position }
      if direction == .backward { return next > 0 ? position - edits[next - 1] : .max }
      return next < edits.count ? edits[next] - position : .max
    }
    return min(
      room(at: from, among: map.sections.leaving), room(at: to, among: map.sections.arriving))
  }
}
