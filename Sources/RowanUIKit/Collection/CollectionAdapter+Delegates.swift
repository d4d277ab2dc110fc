#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  extension CollectionAdapter: UICollectionViewDataSource {
    private func row(at indexPath: IndexPath) -> SnapshotRow? {
      ItemPath(row: indexPath).flatMap { presenter.snapshot[$0] }
    }

    func numberOfSections(in collectionView: UICollectionView) -> Int {
      presenter.snapshot.sections.count
    }

    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int)
      -> Int
    {
      presenter.snapshot.sections[section].rows.count
    }

    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
      -> UICollectionViewCell
    {
      let identifier = row(at: indexPath)?.reuseIdentifier ?? ""
      if registered.insert(identifier).inserted {
        collectionView.register(CollectionCell.self, forCellWithReuseIdentifier: identifier)
      }
      let cell = collectionView.dequeueReusableCell(withReuseIdentifier: identifier, for: indexPath)
      bind(cell.contentView, to: ItemPath(row: indexPath))
      return cell
    }

    func collectionView(
      _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
      at indexPath: IndexPath
    ) -> UICollectionReusableView {
      let view = collectionView.dequeueReusableSupplementaryView(
        ofKind: kind, withReuseIdentifier: kind, for: indexPath)
      bind(view, to: ItemPath(kind: kind, at: indexPath))
      return view
    }
  }

  extension CollectionAdapter: UICollectionViewDelegate {
    /// A prefetched cell was set up before it came into view, perhaps before an update.
    func collectionView(
      _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell,
      forItemAt indexPath: IndexPath
    ) {
      bind(cell.contentView, to: ItemPath(row: indexPath))
    }

    /// The app says which rows are selected, so the view keeps no selection of its own.
    func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {
      collectionView.deselectItem(at: indexPath, animated: false)
      if let path = ItemPath(row: indexPath) { presenter.tap(path) }
    }

    /// The actions are in a menu too, for a pointer and for a carousel, unless a long press drags the row.
    func collectionView(
      _ collectionView: UICollectionView,
      contextMenuConfigurationForItemsAt indexPaths: [IndexPath], point: CGPoint
    ) -> UIContextMenuConfiguration? {
      guard let row = indexPaths.first.flatMap({ row(at: $0) }), !row.actions.isEmpty,
        !row.isReorderable
      else { return nil }
      let actions = row.actions.map { action in
        UIAction(
          title: action.title, image: action.image,
          attributes: action.isDestructive ? .destructive : []
        ) {
          [weak presenter] _ in
          presenter?.driver.perform(action, in: row)
        }
      }
      return UIContextMenuConfiguration(actionProvider: { _ in UIMenu(children: actions) })
    }

    func scrollViewDidScroll(_ scrollView: UIScrollView) {
      attachment?.setNeedsLayout()
      onScroll(scrollView)
    }

    func scrollViewWillBeginDragging(_ scrollView: UIScrollView) { presenter.touchDown() }

    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {
      if !decelerate { presenter.endScrolling() }
    }

    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { presenter.endScrolling() }

    func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) { setNeedsPlacing() }
  }
#endif
