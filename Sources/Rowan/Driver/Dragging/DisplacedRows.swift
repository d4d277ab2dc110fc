/// A row that shows somewhere other than where the model has it.
@MainActor
final class DisplacedRow {
  enum State {
    case dragged
    /// It has been dropped, and its section's handler has yet to return.
    case waiting
    /// The next update shows it where the model has it.
    case ended
  }

  var state: State = .dragged
  var displacement: Displacement
  /// What the last update showed.
  private var shown: Displacement

  fileprivate init(_ displacement: Displacement) {
    self.displacement = displacement
    shown = displacement
  }

  /// Turns a step of the list without this displacement into the step of the list with it.
  fileprivate func displacing(_ change: ListChange) -> ListChange {
    if state == .ended { displacement.goBack() }
    var next = displacement.following(change)
    if next == nil
      || state == .dragged && next.flatMap({ change.new[$0.source] })?.isReorderable != true
    {
      state = .ended
      next?.goBack()
    }
    let (old, new) = (shown.shown, next?.shown ?? change.new)
    let edits =
      max(shown.count, next?.count ?? 1) > 1
      ? Changeset(fromRecordsOf: old, to: new)
      : change.changeset.displacing(shown.move, with: next?.move, map: change.paths.map)
    if let next { (displacement, shown) = (next, next) }
    return ListChange(from: old, to: new, by: edits)
  }
}

/// The row that is being dragged, and those that wait where they were dropped.
///
/// Each is displaced in the list that the ones before it show. An update is diffed once, between what the model
/// has rendered, and each row then adds its own move to those edits.
@MainActor
final class DisplacedRows {
  private var rows: [DisplacedRow] = []
  /// How many handlers of drops have yet to return.
  private(set) var runningCount: Int = 0
  private let scheduler: Scheduler
  private let latest: LatestRender

  init(scheduler: Scheduler, latest: LatestRender) {
    self.latest = latest
    self.scheduler = scheduler
  }

  /// The displacement must be one of the driver's snapshot.
  func add(_ displacement: Displacement) -> DisplacedRow {
    let row = DisplacedRow(displacement)
    rows.append(row)
    return row
  }

  /// The step from `shown` to the list to show for what the model has now rendered.
  ///
  /// - Returns: Also where the dragged row goes, if the drag alone has changed the order.
  func advance(from shown: ListSnapshot, to rendered: ListSnapshot) -> (
    change: ListChange, soleDestination: RowPath?
  ) {
    let old = rows.first?.displacement.rendered ?? shown
    let edits = Changeset(fromRecordsOf: old, to: rendered)
    let change = rows.reduce(ListChange(from: old, to: rendered, by: edits)) { $1.displacing($0) }
    guard !rows.isEmpty else { return (change, nil) }
    rows.removeAll { $0.state == .ended }
    var new = change.new
    new.draggedRow = rows.last { $0.state == .dragged }?.displacement.path
    let place = new.draggedRow ?? shown.draggedRow.flatMap(change.paths.newPath(of:))
    let isSole = change.changeset.isStructural && !edits.isStructural
    return (ListChange(from: shown, to: new, by: change.changeset), isSole ? place : nil)
  }

  /// Tells the model where a row shows, in terms of the rows that it has now.
  func drop(_ row: DisplacedRow) {
    let id = row.displacement.id
    row.state = .ended
    let change = latest.change(since: row.displacement.rendered)
    let current = change == nil ? row.displacement : change.flatMap(row.displacement.following)
    guard let current, current.rendered[current.source]?.isReorderable == true,
      let (handler, position) = current.drop
    else { return }
    switch handler {
    case .immediate(let drop):
      drop(id, position.parent, position.next)
    case .awaited(let drop):
      row.state = .waiting
      runningCount += 1
      _ = Tracking.startTask { [weak self, weak row] in
        await drop(id, position.parent, position.next)
        row?.state = .ended
        self?.runningCount -= 1
        self?.scheduler.noteChange()
      }
    }
  }
}
