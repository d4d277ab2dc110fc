import RowanTesting

/// A scroll view that knows its cells only from the changes that it is given.
@MainActor
final class View: PresentedView, ListHost {
  let presenter: ListPresenter
  /// A late view animates its changes, and completes each only when it is told to.
  let wantsAnimatedChanges: Bool
  var area: Frame = Frame(x: 0, y: 0, width: 40, height: 16)
  private(set) var cells: [ItemPath: Cell] = [:]
  var ownLayout: OwnLayout? { nil }
  private(set) var changeCount: Int = 0
  /// The inserts, deletes and moves of the last change that had any.
  private(set) var lastEdits: Changeset = Changeset()
  private let store: Store

  /// It counts the rows, and has none of their ids, since those of a source may not be read.
  private var strict: StrictListView<Int> = StrictListView()
  private var unfinished: ViewChange?

  init(_ store: Store, isEager: Bool, isLate: Bool) {
    self.store = store
    wantsAnimatedChanges = isLate
    presenter = ListPresenter(
      Root(store: store, isEager: isEager), measurer: store.content.screen.measurer)
    presenter.attach(self)
  }

  func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool { true }

  func setNeedsPlacing() {}

  func show(_ change: ViewChange) {
    changeCount += 1
    change.swap()
    apply(change)
    if change.changeset.isStructural { lastEdits = change.changeset.structure }
    area.y = change.offset ?? area.y
    change.finish()
    if wantsAnimatedChanges { unfinished = change } else { change.complete() }
  }

  func completeChange() { unfinished.take()?.complete() }

  /// Lays the view out. A cell that is there already keeps what it shows.
  func place() -> [String] {
    area.y = presenter.synchronize(with: area)
    let items = presenter.items(in: presenter.viewport)
    cells = Dictionary(
      items.map { ($0.row.path, cells[$0.row.path] ?? Cell(row: $0.row, texts: $0.row.texts)) }
    ) { first, _ in first }
    return []
  }

  private func apply(_ change: ViewChange) {
    let sections = presenter.snapshot.sections.map {
      StrictListView.Section(id: 0, rows: Array(repeating: 0, count: $0.rows.count))
    }
    let old = change.kind == .reload ? [:] : cells
    cells = [:]
    for (path, cell) in old {
      if let new = change.changeset.newPath(of: path) { cells[new] = cell }
    }
    for path in change.changedItems { cells[path] = nil }
    guard change.kind != .reload else { return strict = StrictListView(sections) }
    do {
      try strict.apply(change.edits.structure, after: sections)
    } catch {
      store.check(false, .batchesAreAccepted, "\(error)")
    }
  }
}

extension Changeset {
  /// A view binds its updated cells again outside the batch.
  fileprivate var structure: Changeset {
    Changeset(
      sections: Changes(
        deleted: sections.deleted, inserted: sections.inserted, moved: sections.moved),
      rows: Changes(deleted: rows.deleted, inserted: rows.inserted, moved: rows.moved))
  }
}

extension Screen {
  @MainActor var measurer: CellMeasurer {
    var measurer = CellMeasurer()
    measurer.metrics.isRightToLeft = has(.rightToLeft)
    measurer.metrics.textScale = has(.largeText) ? 2 : 1
    return measurer
  }
}
