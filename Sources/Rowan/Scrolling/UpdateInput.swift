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

  /// Where the dragged row goes, if that is all that the update does to the order.
  var soleDragDestination: RowPath? {
    let rows = change.changeset.rows
    guard let move = rows.moved.first, rows.moved.count == 1, rows.deleted.isEmpty,
      rows.inserted.isEmpty, !change.changeset.sections.isStructural
    else { return nil }
    return move.from == change.old.draggedRow || move.to == change.new.draggedRow ? move.to : nil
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
