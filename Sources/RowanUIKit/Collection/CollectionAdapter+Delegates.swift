#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  extension CollectionAdapter: UICollectionViewDataSource {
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
      cell.layOutWithoutAnimation()
    }

    func collectionView(
      _ collectionView: UICollectionView,
      willDisplaySupplementaryView view: UICollectionReusableView,
      forElementKind elementKind: String, at indexPath: IndexPath
    ) {
      view.layOutWithoutAnimation()
    }

    /// The app says which rows are selected, so the view keeps no selection of its own.
    func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {
      collectionView.deselectItem(at: indexPath, animated: false)
      if let path = ItemPath(row: indexPath) { presenter.tap(path) }
    }

    func collectionView(
      _ collectionView: UICollectionView,
      contextMenuConfigurationForItemsAt indexPaths: [IndexPath], point: CGPoint
    ) -> UIContextMenuConfiguration? {
      guard let first = indexPaths.first, presenter.driver.drag == nil else { return nil }
      return contextMenu(forRowAt: first)
    }
  }
#endif
