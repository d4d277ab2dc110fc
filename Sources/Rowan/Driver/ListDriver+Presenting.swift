/// What a driver asks of the presenter that shows it.
@MainActor
protocol AttachedPresenter: AnyObject {
  /// Whether a view will step through an animated scroll.
  var animatesScrolls: Bool { get }
  /// While a view takes an update, a field that loses the focus has not been left by the user.
  var isChangingView: Bool { get }

  /// Nil unless the view places its own rows, and has those of the driver.
  var shownRows: ShownRows? { get }

  func closeSwipe()
  func stopView()
}

/// All that a presenter uses of a driver, beyond its public API.
extension ListDriver {
  /// A row of this snapshot or a recent one, as this snapshot has it.
  func current(_ row: SnapshotRow) -> SnapshotRow? { history.find(row, in: snapshot) }

  // MARK: Scrolling

  var listViewport: ListViewport { viewports.list }
  var isScrollAnimating: Bool { scrolling.isAnimating }

  var coveredMargins: Insets {
    get { viewports.coveredMargins }
    set { viewports.coveredMargins = newValue }
  }

  func advanceAnimatedScrolls(by seconds: Double) {
    guard scrolling.isAnimating, !scrolling.isLayingOut else { return }
    layOut(didScroll: true) { $0.advanceAnimatedScrolls(by: seconds) }
  }

  /// Ends the scrolls that the app has asked for. Each scroller stays where it has got to, or snaps.
  func endAnimatedScrolls() {
    if !scrolling.scrollersAnimatedByApp.isEmpty { performScroll { _ in } }
  }

  /// Lets the list snap, now that its view has come to a stop.
  func releaseList() {
    if viewports[.list].isHeld, viewports.snapsToRows { performScroll { _ in } }
  }

  func hold(carousel index: Int) { scrolling.hold(carousel: index) }

  func release(carousel index: Int, throwingBy distance: Double) {
    scrolling.release(carousel: index, throwingBy: distance)
  }

  // MARK: Rows that a view moves by itself

  func displacement(of row: RowPath, in shown: ListSnapshot) -> Displacement {
    Displacement(of: row, in: shown, sections: tree.sections, takesDescendants: false)
  }

  /// The displacement may be one of an earlier snapshot.
  func drop(_ move: Displacement) {
    guard let current = move.following(ListChange(from: move.rendered, to: snapshot)) else {
      return
    }
    interaction.displacedRows.drop(interaction.displacedRows.add(current))
  }

  // MARK: Loading

  var tasks: RunningTasks { tree.tasks.running }

  /// How many refreshes and requests to retry there have been.
  var retryCount: Int { pictureRetryCount + tree.refresher.startCount }

  /// The fixed rows, and the items that are within a share of a screen of what shows.
  func items(within share: Double) -> [SnapshotRow] { viewports.items(within: share) }

  /// Calls `observer` whenever other items may have come near.
  func observeNearItems(_ observer: @escaping @MainActor () -> Void) {
    announcer.observers.append(observer)
  }
}
