/// The path of an item, which stays right through every update. For a section, it is that of its header.
@MainActor
final class Mark {
  /// Nil once the item has gone.
  fileprivate(set) var path: ItemPath?
  /// The changes of a source match the rows that are not built by their count, so such a row is followed by its id.
  fileprivate let sourceID: RowID?

  fileprivate init(_ path: ItemPath, sourceID: RowID?) {
    self.path = path
    self.sourceID = sourceID
  }
}

/// The marks in one list. Whatever keeps a path from one update to the next holds one.
@MainActor
final class Marks {
  private struct Entry {
    weak var mark: Mark?
  }

  private var entries: [Entry] = []

  /// The mark lasts for as long as it is held.
  func mark(_ path: ItemPath) -> Mark { add(Mark(path, sourceID: nil)) }

  /// The same for an item that need not be built.
  func mark(_ path: ItemPath, in snapshot: ListSnapshot) -> Mark {
    let row = path.rowPath.map { snapshot.records[$0.section].rows[$0.row] }
    return add(Mark(path, sourceID: row?.isFromSource == true ? row?.id : nil))
  }

  /// - Complexity: O(log *k*) for each mark, among *k* edits.
  func follow(_ paths: PathFollower, to new: ListSnapshot) {
    entries.removeAll { $0.mark?.path == nil }
    for case let mark? in entries.map(\.mark) {
      guard let old = mark.path else { continue }
      guard let id = mark.sourceID else {
        mark.path = paths.newPath(of: old)
        continue
      }
      let found = new.paths(of: id)
      mark.path = (found.first { $0.section == paths.newSection(of: old.section) } ?? found.first)
        .map(ItemPath.row)
    }
  }

  /// Scrolling makes marks and no updates, so those that nobody holds are dropped whenever the array would grow.
  private func add(_ mark: Mark) -> Mark {
    if entries.count == entries.capacity { entries.removeAll { $0.mark == nil } }
    entries.append(Entry(mark: mark))
    return mark
  }
}
