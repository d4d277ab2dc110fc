#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// The transition of a row that comes, by its new path, or that goes, by its old one.
  typealias TransitionLookup = (RowPath, _ isArriving: Bool) -> RowTransition

  /// What a table view and a collection view have in common.
  @MainActor
  protocol BatchedView: UIScrollView {
    var numberOfSections: Int { get }

    func loadedRowCount(inSection section: Int) -> Int
    func reloadData()
    func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)?)
    func edit(sections: Changes<Int>)
    func edit(rows: Changes<RowPath>, transition: TransitionLookup)
    func reconfigure(_ paths: [IndexPath])
  }

  extension BatchedView {
    /// Replaces all content. The layout pass makes the lazy reload read the new counts now, before
    /// a later batch could take them for old ones. With no window, a table complains of any layout.
    func reload(at offset: CGPoint? = nil, swapData: () -> Void) {
      swapData()
      reloadData()
      if let offset { contentOffset = offset }
      if window != nil { layoutIfNeeded() }
    }

    /// Whether the view is on screen, and has the old list's sections and the old rows of those that are edited.
    func isInStep(with old: ListSnapshot, for edits: Changeset) -> Bool {
      let rows = edits.rows
      let edited = Set((rows.deleted + (rows.moved + rows.updated).map(\.from)).map(\.section))
      return window != nil && numberOfSections == old.sections.count
        && edited.allSatisfy { loadedRowCount(inSection: $0) == old.sections[$0].rows.count }
    }

    /// Swaps the data, inside one batch if there is to be any. `afterSwap` comes as soon as may be, and then `completion`.
    func deliver(
      _ batch: Changeset, asBatch isBatch: Bool, animated: Bool,
      transition: @escaping TransitionLookup = { _, _ in .fade }, swapData: @escaping () -> Void,
      afterSwap: @escaping () -> Void,
      completion: @escaping () -> Void
    ) {
      var isSwapped = false
      var pending: (() -> Void)? = afterSwap
      func perform() {
        guard isBatch else {
          swapData()
          afterSwap()
          return completion()
        }
        performBatchUpdates(
          {
            swapData()
            self.edit(sections: batch.sections)
            self.edit(rows: batch.rows, transition: transition)
            isSwapped = true
          },
          completion: { _ in
            // UIKit may put the block off while it is busy (Listable's `ListChangesQueue.swift`).
            pending.take()?()
            completion()
          })
        if isSwapped { pending.take()?() }
      }
      if animated { perform() } else { UIView.performWithoutAnimation(perform) }
    }

    /// Applies a changeset of the user's, once it is known to fit every section.
    func checkAndDeliver(
      _ changeset: Changeset, animated: Bool, swapData: @escaping () -> Void,
      completion: @escaping () -> Void
    ) throws(ChangesetError) {
      guard window != nil else {
        reload(swapData: swapData)
        return completion()
      }
      let loaded = (0..<numberOfSections).map { loadedRowCount(inSection: $0) }
      let batch = try changeset.singleBatch(rowCounts: RowCounts(old: loaded, implying: changeset))
        .changes
      let updated = changeset.rows.updated.map { IndexPath($0.to) }
      deliver(
        batch, asBatch: batch.isStructural, animated: animated, swapData: swapData,
        afterSwap: { if !updated.isEmpty { self.reconfigure(updated) } }, completion: completion)
    }
  }

  extension UICollectionView: BatchedView {
    func loadedRowCount(inSection section: Int) -> Int { numberOfItems(inSection: section) }

    func edit(sections: Changes<Int>) {
      deleteSections(IndexSet(sections.deleted))
      insertSections(IndexSet(sections.inserted))
      for move in sections.moved { moveSection(move.from, toSection: move.to) }
    }

    /// The layout makes the transitions.
    func edit(rows: Changes<RowPath>, transition: TransitionLookup) {
      deleteItems(at: rows.deleted.map { IndexPath($0) })
      insertItems(at: rows.inserted.map { IndexPath($0) })
      for move in rows.moved { moveItem(at: IndexPath(move.from), to: IndexPath(move.to)) }
    }

    func reconfigure(_ paths: [IndexPath]) { reconfigureItems(at: paths) }
  }

  extension UITableView: BatchedView {
    func loadedRowCount(inSection section: Int) -> Int { numberOfRows(inSection: section) }

    func edit(sections: Changes<Int>) {
      deleteSections(IndexSet(sections.deleted), with: .fade)
      insertSections(IndexSet(sections.inserted), with: .fade)
      for move in sections.moved { moveSection(move.from, toSection: move.to) }
    }

    func edit(rows: Changes<RowPath>, transition: TransitionLookup) {
      let leading: RowAnimation = traitCollection.layoutDirection == .rightToLeft ? .right : .left
      let animations: [RowTransition: RowAnimation] = [.slide: leading, .none: .none]
      for (kind, paths) in Dictionary(grouping: rows.deleted, by: { transition($0, false) }) {
        deleteRows(at: paths.map { IndexPath($0) }, with: animations[kind, default: .fade])
      }
      for (kind, paths) in Dictionary(grouping: rows.inserted, by: { transition($0, true) }) {
        insertRows(at: paths.map { IndexPath($0) }, with: animations[kind, default: .fade])
      }
      for move in rows.moved { moveRow(at: IndexPath(move.from), to: IndexPath(move.to)) }
    }

    func reconfigure(_ paths: [IndexPath]) { reconfigureRows(at: paths) }
  }
#endif
