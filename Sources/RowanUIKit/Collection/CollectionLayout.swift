#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// Gives a collection view the presenter's frames, and tells that the view's size and offset.
  final class CollectionLayout: UICollectionViewLayout {
    /// What UIKit asks about during a batch, until that is finalized.
    private struct Batch {
      let oldLayout: ListLayout
      var leaving: [ItemPath] = []
      var arriving: [ItemPath] = []
      var offset: CGPoint?
      /// The rows that come and go. UIKit asks about those that move too.
      let paths: PathMap
    }

    weak var binding: ListBinding?
    private var batch: Batch?
    private var isAnimatingResize: Bool = false

    private var presenter: ListPresenter? { binding?.presenter }

    // MARK: Batches

    /// Call this before the presenter's frames are swapped.
    func expect(_ change: ViewChange, offset: CGPoint?) {
      guard let presenter else { return }
      var batch = Batch(oldLayout: presenter.layout, offset: offset, paths: PathMap(change.edits))
      let new = presenter.driver.snapshot
      for pair in change.changeset.sections.updated
      where batch.paths.newSection(of: pair.from) != nil {
        for (from, to) in [
          (ItemPath.header(pair.from), ItemPath.header(pair.to)),
          (.footer(pair.from), .footer(pair.to)),
        ] {
          if change.previous[from] != nil && new[to] == nil { batch.leaving.append(from) }
          if change.previous[from] == nil && new[to] != nil { batch.arriving.append(to) }
        }
      }
      self.batch = batch
    }

    override func indexPathsToDeleteForSupplementaryView(ofKind elementKind: String) -> [IndexPath]
    {
      (batch?.leaving ?? []).filter { $0.supplementaryKind == elementKind }.map(\.indexPath)
    }

    override func indexPathsToInsertForSupplementaryView(ofKind elementKind: String) -> [IndexPath]
    {
      (batch?.arriving ?? []).filter { $0.supplementaryKind == elementKind }.map(\.indexPath)
    }

    override func finalLayoutAttributesForDisappearingSupplementaryElement(
      ofKind elementKind: String, at elementIndexPath: IndexPath
    ) -> UICollectionViewLayoutAttributes? {
      guard let batch, let path = ItemPath(kind: elementKind, at: elementIndexPath),
        batch.leaving.contains(path)
      else {
        return super.finalLayoutAttributesForDisappearingSupplementaryElement(
          ofKind: elementKind, at: elementIndexPath)
      }
      let attributes = attributes(for: path, frame: batch.oldLayout.frame(of: path))
      attributes.alpha = 0
      return attributes
    }

    override func initialLayoutAttributesForAppearingItem(at itemIndexPath: IndexPath)
      -> UICollectionViewLayoutAttributes?
    {
      hiddenAttributes(ofRowAt: itemIndexPath, isArriving: true)
        ?? super.initialLayoutAttributesForAppearingItem(at: itemIndexPath)
    }

    override func finalLayoutAttributesForDisappearingItem(at itemIndexPath: IndexPath)
      -> UICollectionViewLayoutAttributes?
    {
      hiddenAttributes(ofRowAt: itemIndexPath, isArriving: false)
        ?? super.finalLayoutAttributesForDisappearingItem(at: itemIndexPath)
    }

    /// The far end of a row's transition. Nil if the row is on both sides of the edits.
    private func hiddenAttributes(ofRowAt indexPath: IndexPath, isArriving: Bool)
      -> UICollectionViewLayoutAttributes?
    {
      let layout = isArriving ? presenter?.layout : batch?.oldLayout
      let paths = isArriving ? batch?.paths.reversed : batch?.paths
      guard let path = ItemPath(row: indexPath), let paths, let rowPath = path.rowPath,
        paths.newPath(of: rowPath) == nil,
        let row = layout?.snapshot[path], var frame = layout?.frame(of: path)
      else { return nil }
      if row.transition == .slide {
        frame.x += binding?.measurer.metrics.isRightToLeft == true ? frame.width : -frame.width
      }
      let attributes = attributes(for: path, frame: frame)
      attributes.alpha = row.transition == .none && isArriving ? 1 : 0
      attributes.isHidden = row.transition == .none && !isArriving
      return attributes
    }

    override func targetContentOffset(forProposedContentOffset proposedContentOffset: CGPoint)
      -> CGPoint
    {
      guard isAnimatingResize, let view = collectionView, let presenter else {
        return batch?.offset ?? proposedContentOffset
      }
      // UIKit's proposal would undo the offset that `prepare()` has set.
      let y = CGFloat(presenter.driver.viewport.y) - view.adjustedContentInset.top
      return CGPoint(x: proposedContentOffset.x, y: y)
    }

    override func finalizeCollectionViewUpdates() {
      super.finalizeCollectionViewUpdates()
      endBatch()
    }

    /// UIKit does not finalize a batch that it has turned into a reload.
    func endBatch() { batch = nil }

    // MARK: Scrolling and resizing

    /// The driver scrolls only here, since UIKit also asks about bounds that the view has not reached.
    override func prepare() {
      super.prepare()
      guard let view = collectionView, let presenter, let insets = binding?.insets else { return }
      let covered = view.adjustedContentInset
      presenter.coveredMargins = Insets(
        top: Double(max(0, covered.top)), bottom: Double(max(0, covered.bottom)))
      let area = Frame(
        insets.room(in: view.bounds, of: view).offsetBy(dx: 0, dy: insets.applied.top))
      // A large title gives up its room as the user scrolls. Taking the size first leaves the offset theirs.
      if view.isDragging || view.isDecelerating, presenter.isResized(to: area) {
        _ = presenter.synchronize(with: area)
      }
      let offset = presenter.synchronize(with: area)
      let hasNewInsets = insets.apply(presenter.driver.screen.margins, to: view)
      guard offset != area.y || hasNewInsets else { return }
      view.contentOffset.y = CGFloat(offset) - view.adjustedContentInset.top
    }

    override func prepare(forAnimatedBoundsChange oldBounds: CGRect) {
      super.prepare(forAnimatedBoundsChange: oldBounds)
      isAnimatingResize = true
    }

    override func finalizeAnimatedBoundsChange() {
      super.finalizeAnimatedBoundsChange()
      isAnimatingResize = false
    }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

    override func targetContentOffset(
      forProposedContentOffset proposedContentOffset: CGPoint,
      withScrollingVelocity velocity: CGPoint
    ) -> CGPoint {
      guard let view = collectionView, let presenter else { return proposedContentOffset }
      let inset = view.adjustedContentInset.top
      let offset = presenter.restingOffset(forThrowTo: Double(proposedContentOffset.y + inset))
      return CGPoint(x: proposedContentOffset.x, y: CGFloat(offset) - inset)
    }

    // MARK: Attributes

    /// Content exactly as wide as the view can cost queries during a batch (`MagazineLayout.swift`).
    override var collectionViewContentSize: CGSize {
      guard let layout = presenter?.layout else { return .zero }
      return CGSize(width: max(0, layout.width - 0.0001), height: layout.height)
    }

    override func layoutAttributesForElements(in rect: CGRect)
      -> [UICollectionViewLayoutAttributes]?
    {
      presenter?.items(in: Frame(rect)).map { attributes(for: $0.row.path, item: $0) }
    }

    override func layoutAttributesForItem(at indexPath: IndexPath)
      -> UICollectionViewLayoutAttributes?
    {
      ItemPath(row: indexPath).map { attributes(for: $0, item: presenter?.item(at: $0)) }
    }

    override func layoutAttributesForSupplementaryView(
      ofKind elementKind: String, at indexPath: IndexPath
    )
      -> UICollectionViewLayoutAttributes?
    {
      ItemPath(kind: elementKind, at: indexPath).map {
        attributes(for: $0, item: presenter?.item(at: $0))
      }
    }

    private func attributes(for path: ItemPath, item: PresentedItem?)
      -> UICollectionViewLayoutAttributes
    {
      let attributes = attributes(for: path, frame: item?.frame)
      guard let item, let sections = presenter?.snapshot.sections, path.section < sections.count
      else { return attributes }
      // Sticky items lie over the others, outer ones over inner ones, and a dragged item over all.
      attributes.zIndex =
        item.isLifted ? 2_000 : item.isSticky ? 1_000 - sections[path.section].depth : 0
      return attributes
    }

    /// Never nil, even for what has just gone, since UIKit can throw on that.
    private func attributes(for path: ItemPath, frame: Frame?) -> UICollectionViewLayoutAttributes {
      let attributes =
        path.supplementaryKind.map {
          UICollectionViewLayoutAttributes(forSupplementaryViewOfKind: $0, with: path.indexPath)
        }
        ?? UICollectionViewLayoutAttributes(forCellWith: path.indexPath)
      attributes.frame = frame.map { CGRect($0) } ?? .zero
      // Cells do not clip, so an empty frame alone would leave the old elements showing.
      attributes.isHidden = frame == nil
      return attributes
    }
  }
#endif
