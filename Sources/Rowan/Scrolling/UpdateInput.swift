/// One update, with all about it that bears on scrolling.
struct UpdateInput {
  let change: ListChange
  /// The item in the old list whose field the user is working in.
  let focusedItem: ItemPath?
  /// The item in the old list whose selection, control or action has caused the update.
  let tappedItem: ItemPath?
  /// The item in the new list that the user has just dropped or moved.
  let movedItem: ItemPath?
  /// The item in the new list that a component has just moved the focus to.
  let focusTarget: ItemPath?
  /// Whether a refresh is under way, or has just ended.
  let isRefreshing: Bool
  /// Whether a fixed row or the index has changed, and so must be laid out again.
  let changesScreen: Bool

  /// Where the dragged row goes, if that is all that the update does to the order.
  var soleDragDestination: RowPath? {
    let rows = change.changeset.rows
    guard
      let place = change.new.draggedRow
        ?? rows.moved.first(where: { $0.from == change.old.draggedRow })?.to,
      rows.deleted.isEmpty, rows.inserted.isEmpty, !change.changeset.sections.isStructural
    else { return nil }
    // The differ may move the rows that a node has passed, and not the node with its descendants.
    let descendants = change.new.descendantCount(of: place)
    let isOwnMove = descendants > 0 ? place != change.old.draggedRow : rows.moved.first?.to == place
    return isOwnMove && (1...1 + descendants).contains(rows.moved.count) ? place : nil
  }
}

/// What the user is doing now. Scrolling reads this from its owner, and keeps no copy.
struct UserActivity {
  let focus: ListFocus?
  /// Whether the focused row keeps the reader's place.
  let isFocusAnchored: Bool
  /// Nothing snaps during a drag.
  let isDragging: Bool
  let isRefreshing: Bool
}
