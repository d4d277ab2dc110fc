import Rowan

/// The view of a test list. It replays each change through a strict list view, both in staged
/// batches and as the single batch that UIKit is sent.
@MainActor
final class TestView: PresentedView {
  private enum ID: Hashable {
    case section(SectionID)
    case row(RowID)
    /// A row of a source that nobody has read, by its place in one of the lists.
    case unread(RowPath, isNew: Bool)
  }

  private typealias View = StrictListView<ID>

  let presenter: ListPresenter
  var fault: (any Error)?
  /// The edits that it has been given since these were last taken.
  var changesets: [Changeset] = []
  var wantsAnimatedChanges: Bool = false

  init(_ root: some Component, measurer: any ElementMeasurer) {
    presenter = ListPresenter(root, measurer: measurer)
    presenter.attach(self)
  }

  func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool { true }

  /// The list places its items at the end of each action.
  func setNeedsPlacing() {}

  func show(_ change: ViewChange) {
    change.swap()
    if !change.changeset.isEmpty { changesets.append(change.changeset) }
    do {
      // Even a change that is large enough for a reload must be a valid batch.
      if change.kind != .reload || !change.changeset.isEmpty {
        try replay(change.changeset, from: change.previous, to: presenter.snapshot)
      }
    } catch {
      fault = error
    }
    change.finish()
    change.complete()
  }

  /// Does what a view does when it lays itself out.
  func placeItems() {
    let size = presenter.driver.screen.size
    let area = Frame(x: 0, y: presenter.driver.viewport.y, width: size.width, height: size.height)
    _ = presenter.synchronize(with: area)
    for item in presenter.fixedItems { item.row.noteShown() }
    guard presenter.driver.viewport.height > 0 else { return }
    for item in presenter.items(in: presenter.driver.viewport) { item.row.noteShown() }
  }

  private func replay(_ changeset: Changeset, from before: ListSnapshot, to after: ListSnapshot)
    throws
  {
    // The whole changeset must fit the counts, even where only a part of it is replayed.
    _ = try changeset.singleBatch(rowCounts: RowCounts(old: before, new: after))
    let excerpt = UpdateExcerpt(changeset, from: before, to: after)
    let (old, new) = Self.ids(in: excerpt, of: changeset, from: before, to: after)
    let staged = try excerpt.changeset.stagedBatches(rowCounts: excerpt.rowCounts)
    let single = try excerpt.changeset.singleBatch(rowCounts: excerpt.rowCounts)
    for batches in [staged, [single]] {
      var view = View(old)
      for batch in batches {
        try view.apply(batch.changes, after: View.sections(after: batch, old: old, new: new))
      }
      guard view.sections == new else {
        throw ListTestError("The batches do not end at the new list.")
      }
      for row in excerpt.changeset.rows.updated { try view.reconfigure(row.to) }
    }
  }

  /// A source is not asked for the id of a row that is not built. Such a row is taken to be the one that the
  /// changeset matches it with.
  private static func ids(
    in excerpt: UpdateExcerpt, of changeset: Changeset, from before: ListSnapshot,
    to after: ListSnapshot
  ) -> (old: [View.Section], new: [View.Section]) {
    let forwards = PathMap(changeset)
    let backwards = forwards.reversed
    func unreadID(ofNew path: RowPath) -> ID {
      backwards.newPath(of: path).flatMap { before[$0]?.knownID }.map(ID.row)
        ?? .unread(path, isNew: true)
    }
    let old = ids(of: excerpt.oldRows, in: before) { path in
      guard let new = forwards.newPath(of: path) else { return .unread(path, isNew: false) }
      return after[new]?.knownID.map(ID.row) ?? unreadID(ofNew: new)
    }
    return (old, ids(of: excerpt.newRows, in: after, unread: unreadID))
  }

  private static func ids(of rows: [[Int]], in snapshot: ListSnapshot, unread: (RowPath) -> ID)
    -> [View.Section]
  {
    zip(snapshot.sections, rows).enumerated().map { index, chosen in
      let (section, positions) = chosen
      let rows = section.rows
      let ids = positions.map {
        rows[$0].knownID.map(ID.row) ?? unread(RowPath(section: index, row: $0))
      }
      return View.Section(id: .section(section.id), rows: ids)
    }
  }
}
