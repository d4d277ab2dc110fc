/// The one owner of what the user is doing to a list: typed text, the focus, a drag and a pan.
///
/// Every path here is one of the driver's snapshot, and each update brings them all along. The user's
/// code runs only while nothing here is being written.
@MainActor
final class Interaction {
  /// What a renderer shows of refreshing.
  private struct RefreshStatus: Equatable {
    var canRefresh: Bool = false
    var isRefreshing: Bool = false
  }

  var input: PendingInput = PendingInput()

  var focus: FocusState = FocusState()
  var drag: ListDrag?
  let displacedRows: DisplacedRows
  /// Whether a carousel is following the pointer, or gliding on from there.
  var isPanning: Bool = false
  /// The item whose selection, control or action has caused the pending update.
  var workedItem: ItemPath?
  /// While a view takes an update, a field that loses the focus has not been left by the user.
  var isViewChanging: Bool = false
  let refresher: Refresher
  let swipeRequests: SwipeRequests
  private var shownRefreshStatus: RefreshStatus = RefreshStatus()
  private let focusRequests: FocusRequests
  private let latest: LatestRender
  private let log: DiagnosticLog

  init(tree: MountedTree) {
    displacedRows = DisplacedRows(scheduler: tree.scheduler, latest: tree.latest)
    refresher = tree.service(Refresher.self)
    swipeRequests = tree.service(SwipeRequests.self)
    focusRequests = tree.service(FocusRequests.self)
    latest = tree.latest
    log = tree.log
  }

  var activity: UserActivity {
    UserActivity(
      focus: focus.field?.path.isFixed == true ? nil : focus.field,
      isFocusAnchored: focus.isAnchored, isTracking: isPanning || drag != nil,
      isRefreshing: refresher.isRefreshing)
  }

  func announceFocus(in snapshot: ListSnapshot) {
    for (listener, isFocused) in focus.takeNews(in: snapshot) {
      let options = listener.path.flatMap { latest.item(at: $0, in: snapshot) }?.options
      (options?.onFocusChange ?? listener.onChange)?(isFocused)
    }
  }

  /// Call this before the field's handler, so that a move which that asks for comes later, and counts.
  func pressReturn(_ key: ReturnKey?) {
    guard let key, key != .send else { return }
    focusRequests.request(key == .next ? .next : .clear)
  }

  /// Turns what the model has rendered into what to show.
  ///
  /// - Returns: The update, and whether it changes the focus, the drag or the refresh status.
  func advance(from old: ListSnapshot, to rendered: ListSnapshot, updating outdated: [ItemPath])
    -> (
      input: UpdateInput, changesStatus: Bool
    )
  {
    let isFixedRowResized = self.input.resized.contains(where: \.isFixed)
    let wasDragging = drag != nil
    let change = change(from: old, to: rendered, updating: outdated)
    let request = focusRequests.take()
    let oldFocus = focus
    focus = oldFocus.following(change)
    // A field that its own submission has disabled has lost the focus, but Next still starts from there.
    let submitted = oldFocus.field.flatMap { field in
      change.paths.newPath(of: field.path).map { ListFocus(path: $0, element: field.element) }
    }
    let focusTarget = request.flatMap { grant($0, after: submitted, in: change.new) }
    let refreshStatus = RefreshStatus(
      canRefresh: refresher.canRefresh, isRefreshing: refresher.isRefreshing)
    let oldRefreshStatus = exchange(&shownRefreshStatus, with: refreshStatus)

    // Keeping the focused row in place during a drag would scroll the list under the pointer.
    let isDragging = old.draggedRow != nil || drag != nil
    let isLeaving = request != nil && focusTarget == nil
    let worked = workedItem.take()
    let input = UpdateInput(
      change: change,
      focusedItem: oldFocus.isAnchored && !isDragging && !isLeaving ? oldFocus.field?.path : nil,
      workedItem: isLeaving ? nil : worked,
      focusTarget: focusTarget?.isFixed == true ? nil : focusTarget,
      isRefreshing: refreshStatus.isRefreshing || oldRefreshStatus.isRefreshing,
      changesScreen: isFixedRowResized || change.changesFixedRows || old.index != change.new.index)
    let changesStatus =
      focus.field != oldFocus.field || old.draggedRow != change.new.draggedRow
      || wasDragging != (drag != nil) || refreshStatus != oldRefreshStatus
    return (input, changesStatus)
  }

  /// The step to the rendered list, with the dragged row in its gap and the typed text in its fields.
  private func change(
    from old: ListSnapshot, to rendered: ListSnapshot, updating outdated: [ItemPath]
  ) -> ListChange {
    var (new, edits) = displacedRows.advance(from: old, to: rendered)
    let paths = PathFollower(edits)
    let resized = Array(input.resized)
    input.advance(to: new, following: paths)
    new.input = input.shown
    let updated = old.itemsLosingInput(in: new, following: paths) + resized + outdated
    edits = edits.updatingItems(at: updated, following: paths)
    let change = ListChange(from: old, to: new, by: edits, paths: paths)
    if drag?.subject.follow(change) == false { drag = nil }
    return change
  }

  /// Returns the row to scroll to.
  private func grant(
    _ request: FocusRequests.Request, after submitted: ListFocus?, in snapshot: ListSnapshot
  ) -> ItemPath? {
    let search = FieldSearch(snapshot: snapshot, log: log)
    switch request {
    case .clear:
      focus.move(to: nil)
    case .next:
      focus.move(to: submitted.flatMap { search.field(after: $0) })
    case .field(let id):
      guard let field = search.field(withID: id) else { return nil }
      focus.move(to: field)
    case .row(let rowSearch, let id):
      guard let row = search.row(rowSearch) else { return nil }
      guard let field = search.field(withID: id, in: row) else { return row.path }
      focus.move(to: field)
    }
    return focus.field?.path
  }
}
