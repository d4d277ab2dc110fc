/// All that the user has done to a list that its model has yet to hear of, or never will: typed text,
/// the focus and a drag.
///
/// Every path here is one of the driver's snapshot, so each update brings them all along. The user's
/// code runs only while nothing here is being written.
@MainActor
final class Interaction {
  /// What a renderer shows besides the rows. A change of it is worth an update.
  struct Status: Equatable {
    var focus: ListFocus?
    var dragged: RowPath?
    var canRefresh: Bool = false
    var isRefreshing: Bool = false
  }

  var input: PendingInput = PendingInput()
  var typedSecrets: Secrets = Secrets()
  var drag: ListDrag?
  /// While a view takes an update, a field that loses the focus has not been left by the user.
  var isViewChanging: Bool = false
  let refresher: Refresher
  /// As of the last update.
  private(set) var shownStatus: Status = Status()
  private var keeper: FocusKeeper = FocusKeeper()
  private let wishes: FocusWishes
  private let log: DiagnosticLog

  init(tree: MountedTree) {
    refresher = tree.service(Refresher.self)
    wishes = tree.service(FocusWishes.self)
    log = tree.log
  }

  var focus: ListFocus? { keeper.focus }
  var keptRows: [RowPath] { [focus?.path.rowPath, drag?.path].compactMap { $0 } }

  /// Takes the renderer's word, which it need not be told again.
  func noteFocus(_ new: ListFocus?) {
    keeper.focus = new
    shownStatus.focus = new
  }

  func announceFocus(in snapshot: ListSnapshot) {
    for call in keeper.takeCalls(in: snapshot) { call() }
  }

  /// Turns what the model has rendered into what to show, and finds the edits that lead there.
  func advance(from old: ListSnapshot, to rendered: ListSnapshot) -> (
    new: ListSnapshot, changeset: Changeset, handling: Handling
  ) {
    var handling = Handling(dragged: drag?.path ?? shownStatus.dragged)
    let displaced = drag?.show(rendered)
    if displaced == nil { drag = nil }
    var new = displaced ?? rendered

    let edits = Changeset(fromRecordsOf: old, to: new)
    let resized = Array(input.resized)
    input.advance(by: edits, to: new)
    new.input = input.shown
    let changeset = edits.updatingItems(thatLoseInputFrom: old, to: new).updatingItems(at: resized)

    keeper = keeper.following(changeset, to: new)
    handling.newlyFocused = grantFocusRequest(in: new)
    handling.keptRows = keptRows
    handling.isRefreshing = refresher.isRefreshing || shownStatus.isRefreshing
    shownStatus = Status(
      focus: focus, dragged: drag?.path, canRefresh: refresher.canRefresh,
      isRefreshing: refresher.isRefreshing)
    return (new, changeset, handling)
  }

  /// Returns the row to scroll to.
  private func grantFocusRequest(in snapshot: ListSnapshot) -> ItemPath? {
    guard let request = wishes.takeRequest() else { return nil }
    guard case .move(let search) = request else {
      keeper.focus = nil
      return nil
    }
    guard let row = search.find(in: snapshot, log: log, to: .move).flatMap({ snapshot[$0] }) else {
      return nil
    }
    if let field = FocusKeeper.field(nil, in: row) {
      keeper.focus = field
    } else {
      let message =
        "Row \(row.id) has no field that is enabled, so the focus stays where it was. Move it once there is one."
      log.add(Diagnostic(.missingRow, message))
    }
    return row.path
  }
}
