// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

@MainActor open class UICollectionReusableView: UIView {}

@MainActor open class UICollectionViewCell: UICollectionReusableView {
  public private(set) lazy var contentView: UIView = standInContentView()
}

extension UIView {
  func standInContentView() -> UIView {
    let view = UIView(frame: bounds)
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    addSubview(view)
    return view
  }
}

/// Linux has no `optional` requirements, so those that Rowan implements are required here.
@MainActor public protocol UICollectionViewDataSource: NSObjectProtocol {
  func numberOfSections(in collectionView: UICollectionView) -> Int
  func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int)
    -> Int
  func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
    at indexPath: IndexPath
  ) -> UICollectionReusableView
}

@MainActor public protocol UICollectionViewDelegate: UIScrollViewDelegate {
  func collectionView(
    _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell,
    forItemAt indexPath: IndexPath)
  func collectionView(_ collectionView: UICollectionView, shouldSelectItemAt indexPath: IndexPath)
    -> Bool
  func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath)
  func collectionView(
    _ collectionView: UICollectionView, contextMenuConfigurationForItemsAt indexPaths: [IndexPath],
    point: CGPoint
  ) -> UIContextMenuConfiguration?
}

@MainActor open class UICollectionView: UIScrollView {
  public static let elementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
  public static let elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"

  public let standIn: StandInList = StandInList()
  open weak var dataSource: (any UICollectionViewDataSource)?
  open weak var delegate: (any UICollectionViewDelegate)?
  open var collectionViewLayout: UICollectionViewLayout {
    didSet { collectionViewLayout.collectionView = self }
  }
  private var registered: Set<String> = []
  private var supplements: [String: [IndexPath: UICollectionReusableView]] = [:]
  private var isAdjusting: Bool = false

  public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
    collectionViewLayout = layout
    super.init(frame: frame)
    layout.collectionView = self
    standIn.readCounts = { [unowned self] in
      (0..<(dataSource?.numberOfSections(in: self) ?? 0)).compactMap {
        dataSource?.collectionView(self, numberOfItemsInSection: $0)
      }
    }
    standIn.afterBatch = { [unowned self] in
      collectionViewLayout.prepare()
      contentOffset = collectionViewLayout.targetContentOffset(
        forProposedContentOffset: contentOffset)
      layoutSubviews()
    }
  }

  public required init?(coder: NSCoder) { return nil }

  open override var bounds: CGRect {
    didSet {
      guard !isAdjusting, bounds != oldValue,
        collectionViewLayout.shouldInvalidateLayout(forBoundsChange: bounds)
      else { return }
      isAdjusting = true
      contentOffset.y +=
        collectionViewLayout.invalidationContext(forBoundsChange: bounds).contentOffsetAdjustment.y
      isAdjusting = false
    }
  }

  open override func layoutSubviews() {
    _ = standIn.counts
    collectionViewLayout.prepare()
    let all = collectionViewLayout.layoutAttributesForElements(in: bounds) ?? []
    let cells = all.filter { $0.representedElementKind == nil }
    standIn.show(cells.map(\.indexPath), in: self) { path in
      let cell = dataSource?.collectionView(self, cellForItemAt: path)
      if let cell { delegate?.collectionView(self, willDisplay: cell, forItemAt: path) }
      return cell
    }
    for attributes in cells { cellForItem(at: attributes.indexPath)?.frame = attributes.frame }
    for kind in [Self.elementKindSectionHeader, Self.elementKindSectionFooter] {
      showSupplements(all.filter { $0.representedElementKind == kind }, kind: kind)
    }
  }

  /// One that is still wanted keeps its view, stale or not, as in UIKit.
  private func showSupplements(_ wanted: [UICollectionViewLayoutAttributes], kind: String) {
    var old = supplements.updateValue([:], forKey: kind) ?? [:]
    for attributes in wanted {
      let path = attributes.indexPath
      let view =
        old.removeValue(forKey: path)
        ?? dataSource?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: path)
      view?.frame = attributes.frame
      view.map(addSubview)
      supplements[kind]?[path] = view
    }
    for view in old.values { standIn.recycle(view) }
  }

  open var numberOfSections: Int { standIn.counts.count }
  open var indexPathsForVisibleItems: [IndexPath] { standIn.visiblePaths }

  open func numberOfItems(inSection section: Int) -> Int { standIn.counts[section] }
  open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
    standIn.cell(at: indexPath) as? UICollectionViewCell
  }
  open func deselectItem(at indexPath: IndexPath, animated: Bool) {}

  open func indexPathsForVisibleSupplementaryElements(ofKind elementKind: String) -> [IndexPath] {
    supplements[elementKind].map { Array($0.keys) } ?? []
  }

  open func supplementaryView(forElementKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionReusableView?
  {
    supplements[elementKind]?[indexPath]
  }

  open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
    registered.insert(identifier)
  }

  open func register(
    _ viewClass: AnyClass?, forSupplementaryViewOfKind elementKind: String,
    withReuseIdentifier identifier: String
  ) {
    registered.insert(identifier)
  }

  open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
    -> UICollectionViewCell
  {
    dequeue(identifier, or: UICollectionViewCell(frame: .zero))
  }

  open func dequeueReusableSupplementaryView(
    ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
  )
    -> UICollectionReusableView
  {
    dequeue(identifier, or: UICollectionReusableView(frame: .zero))
  }

  private func dequeue<View: UIView>(_ identifier: String, or fresh: View) -> View {
    standIn.require(registered.contains(identifier), "\(identifier) is not registered.")
    let view = standIn.dequeue(identifier) as? View ?? fresh
    standIn.note(view, identifier: identifier)
    return view
  }

  open func reloadData() {
    standIn.reload()
    setNeedsLayout()
  }

  open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    layoutIfNeeded()
    standIn.performBatch(updates, completion: completion)
  }

  open func insertSections(_ sections: IndexSet) { standIn.sections.inserted += sections }
  open func deleteSections(_ sections: IndexSet) { standIn.sections.deleted += sections }
  open func moveSection(_ section: Int, toSection newSection: Int) {
    standIn.moveSection(section, to: newSection)
  }
  open func insertItems(at indexPaths: [IndexPath]) { standIn.insert(indexPaths) }
  open func deleteItems(at indexPaths: [IndexPath]) { standIn.delete(indexPaths) }
  open func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
    standIn.move(indexPath, to: newIndexPath)
  }

  open func reconfigureItems(at indexPaths: [IndexPath]) {
    standIn.reconfigure(indexPaths) { dataSource?.collectionView(self, cellForItemAt: $0) }
  }
}
