/// Stands between the snapshot that a view shows and the user's code, which must never run for a stale render.
///
/// The view takes its next update only on the next turn, or when its animation ends. Until then, whatever calls a
/// handler or builds a lazy row comes here. This renders what is pending, and follows the item to that render.
@MainActor
final class LatestRender {
  private unowned let tree: MountedTree
  /// The driver's snapshot. Nil while that is being replaced.
  private var shown: ListSnapshot?
  private var lastChange: ListChange?
  /// The lazy items of the shown snapshot that were given what a later render has, or a blank.
  private var substituted: Set<ItemPath> = []

  init(tree: MountedTree) {
    self.tree = tree
  }

  /// Whether the tree has changed since the shown snapshot, or is about to.
  var isAhead: Bool { shown.map { tree.scheduler.hasRenders || !tree.isCurrent($0) } ?? false }

  func show(_ snapshot: ListSnapshot) { shown = snapshot }

  /// Returns the items that the next update must show again.
  @discardableResult
  func endShowing() -> [ItemPath] {
    keepAlive((shown.take(), lastChange.take()))
    return Array(exchange(&substituted, with: []))
  }

  // MARK: For handlers

  /// Call this before any handler. It runs the effects of what it renders, since those may set state.
  func catchUp() {
    if shown != nil, tree.scheduler.hasRenders { tree.scheduler.settle() }
  }

  /// An item with the look and the handlers of the latest render. Nil if that has removed it.
  func item(at path: ItemPath, in snapshot: ListSnapshot) -> SnapshotRow? {
    catchUp()
    guard isStale(snapshot) else { return snapshot[path] }
    return successor(of: path, in: snapshot).flatMap { snapshot[path]?.rendered(as: $0) }
  }

  /// The step from a snapshot to the latest render. Nil if there is none to take.
  func change(since snapshot: ListSnapshot) -> ListChange? {
    catchUp()
    return isStale(snapshot) ? ListChange(from: snapshot, to: tree.currentSnapshot) : nil
  }

  // MARK: For lazy rows

  /// Nil if the item's own closure is that of the latest render, or its snapshot is no longer shown.
  func record(at path: ItemPath, revision: Int) -> RowRecord? {
    guard let shown, shown.revision?.number == revision, isAhead, let item = shown[path] else {
      return nil
    }
    substituted.insert(path)
    tree.scheduler.render()
    tree.scheduler.onChange?()
    let latest = isStale(shown) ? successor(of: path, in: shown) : nil
    return latest?.record ?? RowRecord(id: item.id, row: .blank, isFromCollection: true)
  }

  // MARK: Following

  /// In the middle of a render, there is no later snapshot to be had.
  private func isStale(_ snapshot: ListSnapshot) -> Bool {
    shown != nil && tree.scheduler.phase != .rendering && !tree.isCurrent(snapshot)
  }

  private func successor(of path: ItemPath, in snapshot: ListSnapshot) -> SnapshotRow? {
    let known = lastChange.flatMap { change in
      change.old.revision?.number == snapshot.revision?.number && tree.isCurrent(change.new)
        ? change : nil
    }
    let change = known ?? ListChange(from: snapshot, to: tree.currentSnapshot)
    keepAlive(exchange(&lastChange, with: change))
    return change.paths.newPath(of: path).flatMap { change.new[$0] }
  }
}
