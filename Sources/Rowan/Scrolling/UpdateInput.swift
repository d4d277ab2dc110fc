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

  /// Where the dragged row goes, if the model has left the order as it was.
  let dragDestination: RowPath?
  let requests: Requests
  /// Whether the update is the answer to `onNearEnd`.
  var isPage: Bool = false
  /// Whether a view will step through an animated scroll.
  var hasAnimatingView: Bool = false
  /// What showed of the old list, in a view that places its own rows.
  var shownRows: ShownRows?
}

/// What the user is doing now. Scrolling reads this from its owner, and keeps no copy.
struct UserActivity {
  let focus: ListFocus?
  /// The focused item, if it keeps the reader's place.
  let anchoredItem: ItemPath?
  /// The item whose tap has caused the pending update.
  let tappedItem: ItemPath?
  /// Nothing snaps during a drag.
  let isDragging: Bool
}
