/// The focus, dragging and refreshing. When a component changes any of them, the renderer gets an
/// update, even if no row has changed.
extension ListDriver {
  /// The field that has the keyboard's focus. After each update, a renderer gives it to that one's view.
  public var focus: ListFocus? { interaction.focus.field }

  /// A view may say that it has lost the focus after its row has gone, which is no misuse.
  func noteFocus(_ isFocused: Bool, on element: ElementID, in row: SnapshotRow) {
    guard let field = FocusState.field(element, in: history.find(row, in: snapshot)) else {
      return
    }
    if isFocused {
      if field != focus { interaction.swipeRequests.close() }
      setFocus(field)
    } else if field == focus, !interaction.isViewChanging {
      setFocus(nil)
    }
  }

  func setFocus(_ new: ListFocus?) {
    interaction.focus.move(to: new)
    interaction.announceFocus(in: snapshot)
  }

  // MARK: Dragging

  /// The drag that is under way.
  public var drag: ListDrag? { interaction.drag }

  /// Picks up a row. Returns nil if it is not `reorderable`, has gone, or another is being dragged.
  public func beginDrag(of row: SnapshotRow) -> ListDrag? {
    // After a drag, the snapshot is not the model's until the next update.
    flush()
    guard drag == nil, snapshot.draggedRow == nil,
      let row = history.find(row, in: snapshot),
      row.isReorderable, let path = row.path.rowPath
    else { return nil }
    let drag = ListDrag(of: path, in: self)
    interaction.drag = drag
    interaction.focus.isAnchored = false
    setNeedsUpdate()
    return drag
  }

  func endDrag() {
    interaction.drag = nil
    setNeedsUpdate()
  }

  /// A whole drag of one step, for a screen reader.
  func move(_ row: SnapshotRow, by step: Int) {
    let drag = beginDrag(of: row)
    drag?.step(isForward: step > 0)
    drag?.drop()
  }

  // MARK: Refreshing

  /// Whether any component has an `onRefresh`.
  public var canRefresh: Bool { interaction.refresher.canRefresh }

  /// Whether a refresh is under way, and a spinner should show.
  public var isRefreshing: Bool { interaction.refresher.isRefreshing }

  /// Passes on that the user pulled the list to refresh it. During a refresh, this does nothing.
  public func refresh() { interaction.refresher.start() }
}
