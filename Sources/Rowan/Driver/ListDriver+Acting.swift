/// The focus and refreshing. When a component changes either, the renderer gets an
/// update, even if no row has changed.
extension ListDriver {
  /// The field that has the keyboard's focus. After each update, a renderer gives it to that one's view.
  public var focus: ListFocus? { interaction.focus.field }

  /// A view may say that it has lost the focus after its row has gone, which is no misuse.
  func noteFocus(_ isFocused: Bool, on element: ElementID, in row: SnapshotRow) {
    guard let shown = current(row),
      let field = FocusState.field(
        element, in: isFocused ? tree.latest.item(at: shown.path, in: snapshot) : shown)
    else { return }
    if isFocused {
      if field != focus { presenter?.closeSwipe() }
      setFocus(field)
    } else if field == focus, presenter?.isChangingView != true {
      setFocus(nil)
    }
  }

  func setFocus(_ new: ListFocus?) {
    interaction.focus.move(to: new)
    interaction.announceFocus(in: snapshot)
  }

  // MARK: Refreshing

  /// Whether any component has an `onRefresh`.
  package var canRefresh: Bool { tree.refresher.canRefresh }

  /// Whether a refresh is under way, and a spinner should show.
  public var isRefreshing: Bool { tree.refresher.isRefreshing }

  /// Passes on that the user pulled the list to refresh it. During a refresh, this does nothing.
  public func refresh() {
    tree.latest.catchUp()
    tree.refresher.start()
  }
}
