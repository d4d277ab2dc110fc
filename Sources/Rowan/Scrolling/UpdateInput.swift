/// One update, with all about it that bears on scrolling.
struct UpdateInput {
  let change: ListChange
  /// The item in the old list whose field the user is working in.
  let focusedItem: ItemPath?
  /// The item in the old list whose selection, control or action has caused the update.
  let workedItem: ItemPath?
  /// The item in the new list that a component has just moved the focus to.
  let focusTarget: ItemPath?
  /// Whether a refresh is under way, or has just ended.
  let isRefreshing: Bool
  /// Whether a fixed row or the index has changed, and so must be laid out again.
  let changesScreen: Bool

  /// The dragged row's move, if that is all that the update does to the order.
  var soleDragMove: (from: RowPath, to: RowPath)? {
    let rows = change.changeset.rows
    guard let new = change.new.draggedRow ?? change.old.draggedRow.flatMap(change.paths.newPath),
      rows.moved.count == 1, rows.deleted.isEmpty, rows.inserted.isEmpty,
      !change.changeset.sections.isStructural, let old = change.paths.reversed.newPath(of: new)
    else { return nil }
    return (old, new)
  }
}

/// What the user is doing now. Scrolling reads this from its owner, and keeps no copy.
struct UserActivity {
  let focus: ListFocus?
  /// Whether the focused row keeps the reader's place.
  let isFocusAnchored: Bool
  /// Whether a finger or a pointer is moving a carousel or a row. No carousel snaps meanwhile.
  let isTracking: Bool
  let isRefreshing: Bool
}
