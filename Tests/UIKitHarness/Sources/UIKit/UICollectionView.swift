// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

internal import RowanTesting

@MainActor open class UICollectionReusableView: UIView {
  /// Apple's is not `required`, but Linux cannot make a registered class otherwise.
  public override required init(frame: CGRect) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { return nil }

  open func prepareForReuse() {}
}

@MainActor open class UICollectionViewCell: UICollectionReusableView {
  public private(set) lazy var contentView: UIView = standInContentView()
  open var isHighlighted: Bool = false
  open var isSelected: Bool = false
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
  func collectionView(
    _ collectionView: UICollectionView, willDisplaySupplementaryView view: UICollectionReusableView,
    forElementKind elementKind: String, at indexPath: IndexPath)
  func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath)
  func collectionView(
    _ collectionView: UICollectionView, contextMenuConfigurationForItemsAt indexPaths: [IndexPath],
    point: CGPoint
  ) -> UIContextMenuConfiguration?
}

/// It calls its layout in the order that was recorded on iOS 26.1 (`contentoffset-invalidation-order.md` in Vercantez/openuikit).
@MainActor open class UICollectionView: UIScrollView {
  public static let elementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
  public static let elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"

  public let standIn: StandInList = StandInList()
  open weak var dataSource: (any UICollectionViewDataSource)?
  open weak var delegate: (any UICollectionViewDelegate)?
  open var collectionViewLayout: UICollectionViewLayout {
    didSet { collectionViewLayout.collectionView = self }
  }
  public let contextMenuInteraction: UIContextMenuInteraction? = UIContextMenuInteraction()
  open var backgroundView: UIView? {
    didSet { if let backgroundView { insertSubview(backgroundView, at: 0) } }
  }
  private var registered: [String: UICollectionReusableView.Type] = [:]
  private var supplements: [String: [IndexPath: UICollectionReusableView]] = [:]
  /// What the layout has asked for in answer to the bounds that are being set.
  private var invalidation: UICollectionViewLayoutInvalidationContext?
  /// The frames of the headers and footers, until the layout is invalidated. Nil if it must be prepared.
  private var cachedFrames: [[String]: CGRect]?

  /// The sections that had a header or a footer on screen when the batch began, by kind.
  private var supplementsBeforeBatch: [String: [Int: Bool]] = [:]

  override var anyDelegate: (any UIScrollViewDelegate)? { delegate }

  public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
    collectionViewLayout = layout
    super.init(frame: frame)
    layout.collectionView = self
    standIn.readCounts = { [unowned self] in
      (0..<(dataSource?.numberOfSections(in: self) ?? 0)).compactMap {
        dataSource?.collectionView(self, numberOfItemsInSection: $0)
      }
    }
    standIn.beforeBatch = { [unowned self] in noteSupplements() }
    standIn.afterBatch = { [unowned self] in finishBatch() }
  }

  public required init?(coder: NSCoder) { return nil }

  open override var bounds: CGRect {
    willSet { invalidation = askLayout(about: newValue) }
    didSet { invalidation.take().map(invalidateLayout) }
  }

  /// The layout is asked about the final target, and then laid out where the view still is.
  override func willAnimate(to offset: CGPoint) {
    askLayout(about: CGRect(origin: offset, size: bounds.size)).map(invalidateLayout)
  }

  /// A layout that is already invalid is not asked.
  private func askLayout(about new: CGRect) -> UICollectionViewLayoutInvalidationContext? {
    guard cachedFrames != nil, new != bounds,
      collectionViewLayout.shouldInvalidateLayout(forBoundsChange: new)
    else { return nil }
    return collectionViewLayout.invalidationContext(forBoundsChange: new)
  }

  /// An adjustment goes no further than the old content allows.
  private func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
    layoutWasInvalidated()
    guard context.contentOffsetAdjustment != .zero else { return }
    contentOffset.y += context.contentOffsetAdjustment.y
    clampOffset()
  }

  /// The layout is asked about whole multiples of the view's height.
  private var queriedRect: CGRect {
    let height = max(1, bounds.height)
    let top = (bounds.minY / height).rounded(.down) * height
    let bottom = (bounds.maxY / height).rounded(.up) * height
    return CGRect(x: bounds.minX, y: top, width: bounds.width, height: bottom - top)
  }

  func layoutWasInvalidated() {
    cachedFrames = nil
    setNeedsLayout()
  }

  private func prepareLayout() {
    guard cachedFrames == nil else { return }
    collectionViewLayout.prepare()
    cachedFrames = [:]
    contentSize = collectionViewLayout.collectionViewContentSize
    // UIKit has been seen to ask these.
    _ = collectionViewLayout.layoutAttributesForItem(at: IndexPath())
    _ = collectionViewLayout.layoutAttributesForSupplementaryView(
      ofKind: Self.elementKindSectionHeader, at: IndexPath())
  }

  open override func layoutSubviews() {
    _ = standIn.counts
    while cachedFrames == nil { prepareLayout() }
    let all = (collectionViewLayout.layoutAttributesForElements(in: queriedRect) ?? []).filter {
      $0.frame.minY < bounds.maxY && $0.frame.maxY > bounds.minY || holdsFirstResponder($0)
    }
    let cells = all.filter { $0.representedElementKind == nil }
    let next = cells.map(\.indexPath).max().map {
      IndexPath(item: $0.item + 1, section: $0.section)
    }
    standIn.show(
      cells.map(\.indexPath), prefetching: next, in: self,
      make: { dataSource?.collectionView(self, cellForItemAt: $0) },
      willDisplay: { cell, path in
        cell.frame = cells.first { $0.indexPath == path }?.frame ?? .zero
        if let cell = cell as? UICollectionViewCell {
          delegate?.collectionView(self, willDisplay: cell, forItemAt: path)
        }
      })
    for attributes in cells { cellForItem(at: attributes.indexPath)?.frame = attributes.frame }
    for kind in Self.kinds {
      showSupplements(all.filter { $0.representedElementKind == kind }, kind: kind)
    }
    for attributes in all.filter({ $0.zIndex > 0 }).sorted(by: { $0.zIndex < $1.zIndex }) {
      let path = attributes.indexPath
      let kind = attributes.representedElementKind
      (kind.map { supplements[$0]?[path] } ?? cellForItem(at: path)).map(addSubview)
    }
  }

  /// Such a view is kept out of bounds too. That is an assumption, and is not in the recording.
  private func holdsFirstResponder(_ attributes: UICollectionViewLayoutAttributes) -> Bool {
    let path = attributes.indexPath
    let view =
      attributes.representedElementKind.map { supplements[$0]?[path] } ?? cellForItem(at: path)
    return view.map { Self.isFocused(within: $0) } ?? false
  }

  /// The offset from before is proposed once the layout has been prepared.
  public func standInRotate(to size: CGSize) {
    let old = bounds
    frame.size = size
    collectionViewLayout.prepare(forAnimatedBoundsChange: old)
    prepareLayout()
    contentOffset = collectionViewLayout.targetContentOffset(forProposedContentOffset: old.origin)
    collectionViewLayout.finalizeAnimatedBoundsChange()
  }

  // MARK: The hooks of a batch

  private static let kinds: [String] = [elementKindSectionHeader, elementKindSectionFooter]

  private func hasSupplement(_ kind: String, inSection section: Int) -> Bool {
    let path = IndexPath(item: 0, section: section)
    return collectionViewLayout.layoutAttributesForSupplementaryView(ofKind: kind, at: path)?
      .isHidden == false
  }

  private func noteSupplements() {
    for kind in Self.kinds {
      supplementsBeforeBatch[kind] = Dictionary(
        uniqueKeysWithValues: standIn.counts.indices.map {
          ($0, hasSupplement(kind, inSection: $0))
        })
    }
  }

  private func finishBatch() {
    cachedFrames = nil
    prepareLayout()
    let origins = standIn.carry((0..<standIn.sectionCountBeforeBatch).map { Optional($0) })
    for kind in Self.kinds { checkDeclaredSupplements(kind, origins: origins) }
    noteTransitions()
    contentOffset = collectionViewLayout.targetContentOffset(
      forProposedContentOffset: contentOffset)
    layoutSubviews()
    collectionViewLayout.finalizeCollectionViewUpdates()
  }

  /// Names each as a table's row animation is named.
  private func noteTransitions() {
    func name(_ far: UICollectionViewLayoutAttributes?) -> String {
      guard let far, far.alpha == 0, !far.isHidden else { return "none" }
      return far.frame.minX < 0 ? "left" : "fade"
    }
    for row in standIn.rows.deleted {
      let path = IndexPath(item: row.row, section: row.section)
      let last = collectionViewLayout.finalLayoutAttributesForDisappearingItem(at: path)
      standIn.transitions.append("delete \(row.row) \(name(last))")
    }
    for row in standIn.rows.inserted {
      let path = IndexPath(item: row.row, section: row.section)
      let first = collectionViewLayout.initialLayoutAttributesForAppearingItem(at: path)
      standIn.transitions.append("insert \(row.row) \(name(first))")
    }
  }

  private func checkDeclaredSupplements(_ kind: String, origins: [Int?]) {
    var (gone, come): (Set<Int>, Set<Int>) = ([], [])
    for case (let new, let old?) in origins.enumerated() {
      let (had, has) = (
        supplementsBeforeBatch[kind]?[old] == true, hasSupplement(kind, inSection: new)
      )
      if had && !has { gone.insert(old) }
      if has && !had { come.insert(new) }
    }
    let deleted = collectionViewLayout.indexPathsToDeleteForSupplementaryView(ofKind: kind)
    let inserted = collectionViewLayout.indexPathsToInsertForSupplementaryView(ofKind: kind)
    standIn.require(
      Set(deleted.map(\.section)) == gone && Set(inserted.map(\.section)) == come,
      "A \(kind) came or went in a batch, and was not declared.")
    for path in deleted {
      let last = collectionViewLayout.finalLayoutAttributesForDisappearingSupplementaryElement(
        ofKind: kind, at: path)
      standIn.require(last?.isHidden == false, "A \(kind) that goes has no last frame.")
    }
  }

  // MARK: Headers and footers

  /// One that is still wanted keeps its view, stale or not, as in UIKit.
  private func showSupplements(_ wanted: [UICollectionViewLayoutAttributes], kind: String) {
    var old = supplements.updateValue([:], forKey: kind) ?? [:]
    for attributes in wanted {
      let path = attributes.indexPath
      let direct = collectionViewLayout.layoutAttributesForSupplementaryView(
        ofKind: kind, at: path)?.frame
      let earlier =
        cachedFrames?.updateValue(attributes.frame, forKey: [kind, "\(path)"]) ?? attributes.frame
      standIn.require(
        earlier == attributes.frame && direct == earlier, "A \(kind) has changed in a valid layout."
      )
      let kept = old.removeValue(forKey: path)
      let view =
        kept ?? dataSource?.collectionView(self, viewForSupplementaryElementOfKind: kind, at: path)
      view?.frame = attributes.frame
      if let view, kept == nil {
        addSubview(view)
        delegate?.collectionView(
          self, willDisplaySupplementaryView: view, forElementKind: kind, at: path)
        standIn.checkLayout(ofArriving: view)
      }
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
    registered[identifier] = cellClass as? UICollectionReusableView.Type
  }

  open func register(
    _ viewClass: AnyClass?, forSupplementaryViewOfKind elementKind: String,
    withReuseIdentifier identifier: String
  ) {
    registered[identifier] = viewClass as? UICollectionReusableView.Type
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
    standIn.require(registered[identifier] != nil, "\(identifier) is not registered.")
    let view =
      standIn.dequeue(identifier) as? View ?? registered[identifier]?.init(frame: .zero) as? View
      ?? fresh
    standIn.note(view, identifier: identifier)
    return view
  }

  open func reloadData() {
    standIn.reload()
    Self.resign(within: self)
    for view in supplements.values.flatMap(\.values) { standIn.recycle(view) }
    supplements = [:]
    layoutWasInvalidated()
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
    if standIn.isAnimating {
      for view in supplements.values.flatMap(\.values) { Self.resign(within: view) }
    }
    standIn.reconfigure(indexPaths) { dataSource?.collectionView(self, cellForItemAt: $0) }
  }
}
