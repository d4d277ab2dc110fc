import Rowan

/// The view of a test list. It replays each change through a strict list view, both in staged
/// batches and as the single batch that UIKit is sent.
@MainActor
final class TestView: PresentedView {
  private enum ID: Hashable {
    case section(SectionID)
    case row(RowID)
  }

  private typealias View = StrictListView<ID>

  let presenter: ListPresenter
  var fault: (any Error)?

  init(_ root: some Component, measurer: any ElementMeasurer) {
    presenter = ListPresenter(root, measurer: measurer)
    presenter.attach(self)
  }

  func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool { true }

  /// The list places its items at the end of each action.
  func setNeedsPlacing() {}

  func show(_ change: ViewChange) {
    change.swap()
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
    let area = presenter.driver.viewport
    _ = presenter.synchronize(with: area)
    guard area.height > 0 else { return }
    for item in presenter.items(in: area) { item.row.noteShown() }
  }

  private func replay(_ changeset: Changeset, from before: ListSnapshot, to after: ListSnapshot)
    throws
  {
    // The whole changeset must fit the counts, even where only a part of it is replayed.
    _ = try changeset.singleBatch(rowCounts: RowCounts(old: before, new: after))
    let excerpt = UpdateExcerpt(changeset, from: before, to: after)
    let old = Self.ids(of: excerpt.oldRows, in: before)
    let new = Self.ids(of: excerpt.newRows, in: after)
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

  private static func ids(of rows: [[Int]], in snapshot: ListSnapshot) -> [View.Section] {
    zip(snapshot.sections, rows).map { section, positions in
      let rows = section.rows
      return View.Section(id: .section(section.id), rows: positions.map { .row(rows[$0].id) })
    }
  }
}
