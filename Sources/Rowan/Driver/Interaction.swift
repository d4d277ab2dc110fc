/// The one owner of what the user is doing to a list: typed text, the focus and a drag.
///
/// Every path here is one of the driver's snapshot, and each update moves the marks that hold them. The user's
/// code runs only while nothing here is being written.
@MainActor
final class Interaction {
  /// What a renderer shows of refreshing.
  private struct RefreshStatus: Equatable {
    var canRefresh: Bool = false
    var isRefreshing: Bool = false
  }

  let marks: Marks
  var input: PendingInput
  var focus: FocusState
  var drag: ListDrag?
  let displacedRows: DisplacedRows
  /// The item whose selection, control or action has caused the pending update.
  var tappedItem: ItemPath?
  /// The item that has been dropped since the last update.
  var movedItem: Mark?

  private var shownRefreshStatus: RefreshStatus = RefreshStatus()
  private let refresher: Refresher
  private let latest: LatestRender
  private let log: DiagnosticLog

  init(tree: MountedTree, marks: Marks) {
    self.marks = marks
    input = PendingInput(marks: marks)
    focus = FocusState(marks: marks)
    displacedRows = DisplacedRows(scheduler: tree.scheduler, latest: tree.latest)
    refresher = tree.refresher
    latest = tree.latest
    log = tree.log
  }

  var activity: UserActivity {
    let field = focus.field?.path.isFixed == true ? nil : focus.field
    return UserActivity(
      focus: field, anchoredItem: focus.isAnchored ? field?.path : nil, tappedItem: tappedItem,
      isDragging: drag != nil)
  }

  func announceFocus(in snapshot: ListSnapshot) {
    for (listener, isFocused) in focus.takeNews(in: snapshot) {
      let options = listener.mark.path.flatMap { latest.item(at: $0, in: snapshot) }?.options
      (options?.onFocusChange ?? listener.onChange)?(isFocused)
    }
  }

  /// Turns what the model has rendered into what to show.
  ///
  /// - Returns: The update, and whether it changes the focus, the drag or the refresh status.
  func advance(
    from old: ListSnapshot, to rendered: ListSnapshot, updating outdated: [ItemPath],
    requests: Requests
  ) -> (input: UpdateInput, changesStatus: Bool) {
    let isFixedRowResized = self.input.resized.contains(where: \.isFixed)
    let wasDragging = drag != nil
    let (oldField, wasAnchored) = (focus.field, focus.isAnchored)
    let displaced = displacedRows.advance(from: old, to: rendered)
    let change = addingInput(to: displaced.change, updating: outdated)
    let request = requests.focus
    // A field that its own submission has disabled loses the focus, but Next still starts from there.
    let submitted = focus.field
    if let submitted, !change.changeset.isEmpty || submitted.path.isFixed,
      FocusState.field(submitted.element, in: change.new[submitted.path]) == nil
    {
      focus.move(to: nil)
    }
    let focusTarget = request.flatMap { grant($0, after: submitted, in: change.new) }
    let refreshStatus = RefreshStatus(
      canRefresh: refresher.canRefresh, isRefreshing: refresher.isRefreshing)
    let oldRefreshStatus = exchange(&shownRefreshStatus, with: refreshStatus)

    // Keeping the focused row in place during a drag would scroll the list under the pointer.
    let isDragging = old.draggedRow != nil || drag != nil
    let isLeaving = request != nil && focusTarget == nil
    let tapped = tappedItem.take()
    let input = UpdateInput(
      change: change,
      focusedItem: wasAnchored && !isDragging && !isLeaving ? oldField?.path : nil,
      tappedItem: isLeaving ? nil : tapped, movedItem: movedItem.take()?.path,
      focusTarget: focusTarget?.isFixed == true ? nil : focusTarget,
      isRefreshing: refreshStatus.isRefreshing || oldRefreshStatus.isRefreshing,
      changesScreen: isFixedRowResized || change.changesFixedRows || old.index != change.new.index,
      dragDestination: displaced.soleDestination, requests: requests)
    let changesStatus =
      focus.field != oldField || old.draggedRow != change.new.draggedRow
      || wasDragging != (drag != nil) || refreshStatus != oldRefreshStatus
    return (input, changesStatus)
  }

  /// Moves the marks, and puts the typed text in its fields.
  private func addingInput(to step: ListChange, updating outdated: [ItemPath]) -> ListChange {
    let (old, paths) = (step.old, step.paths)
    var new = step.new
    marks.follow(paths, to: new)
    let resized = Array(input.resized)
    input.advance(to: new)
    new.input = input.shown
    let updated = old.itemsLosingInput(in: new, following: paths) + resized + outdated
    let edits = step.changeset.updatingItems(at: updated, following: paths)
    let change = ListChange(from: old, to: new, by: edits, paths: paths)
    if drag?.subject.canGoOn(in: new) == false { drag = nil }
    return change
  }

  /// Returns the row to scroll to.
  private func grant(
    _ request: Requests.Focus, after submitted: ListFocus?, in snapshot: ListSnapshot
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
      guard let row = rowSearch.find(in: snapshot, log: log, to: .move).flatMap({ snapshot[$0] })
      else { return nil }
      guard let field = search.field(withID: id, in: row) else { return row.path }
      focus.move(to: field)
    }
    return focus.field?.path
  }
}
