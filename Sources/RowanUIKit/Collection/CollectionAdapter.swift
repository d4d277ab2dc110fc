#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// Does to a collection view what the presenter says.
  @MainActor
  final class CollectionAdapter: ListAdapter, PresentedView {
    static let supplementaryKinds: [String] = [
      UICollectionView.elementKindSectionHeader, UICollectionView.elementKindSectionFooter,
    ]

    private let layout: CollectionLayout = CollectionLayout()

    private weak var view: UICollectionView?
    private let decorations: DecorationViews = DecorationViews()
    private let clock: FrameClock = FrameClock()
    private var gestures: CollectionGestures?

    init(_ root: some Component, registry: ViewRegistry, in view: UICollectionView) {
      self.view = view
      super.init(root, registry: registry, listView: view)
      layout.binding = binding
      gestures = CollectionGestures(presenter, in: view)
      for kind in Self.supplementaryKinds {
        view.register(
          UICollectionReusableView.self, forSupplementaryViewOfKind: kind, withReuseIdentifier: kind
        )
      }
      view.dataSource = self
      view.delegate = self
      view.collectionViewLayout = layout
    }

    override func uninstall() {
      gestures.take()?.remove()
      decorations.remove()
      super.uninstall()
    }

    // MARK: For the presenter

    func show(_ change: ViewChange) {
      guard let view else { return change.complete() }
      let hasNewInsets = binding.insets.apply(presenter.driver.screen.margins, to: view)
      let offset = (hasNewInsets ? presenter.driver.viewport.y : change.offset).map {
        CGPoint(x: view.contentOffset.x, y: CGFloat($0) - view.adjustedContentInset.top)
      }
      // Only a batch animates, so frames that move get one, even if it has no edits.
      let isBatch = change.kind == .batch || change.isAnimated && change.movesItems
      func swapData() {
        if isBatch { layout.expect(change, offset: offset) }
        change.swap()
        // UIKit throws if a header's frame changes in a valid layout. Edits invalidate it by themselves.
        if change.kind != .batch { layout.invalidateLayout() }
      }
      // The cells are bound in place. A reconfigure straight after a batch would end editing in a header.
      func afterSwap() {
        if let offset, view.contentOffset != offset { view.contentOffset = offset }
        for path in change.changedItems { binding.bind(itemView(at: path)?.content, to: path) }
        binding.bindFixedRows()
        change.finish()
      }
      func complete() {
        layout.endBatch()
        if view.window != nil, presenter.driver.focus != nil { view.layoutIfNeeded() }
        binding.showFocus()
        change.complete()
      }
      guard change.kind == .reload else {
        // If the cells and the offset were animated together, the separators would sweep across them.
        return view.deliver(
          change.edits, asBatch: isBatch, animated: change.isAnimated && !change.onlyShiftsOffset,
          swapData: swapData,
          afterSwap: afterSwap,
          completion: complete)
      }
      view.reload(at: offset, swapData: swapData)
      afterSwap()
      complete()
    }

    func setNeedsPlacing() {
      layout.invalidateLayout()
      attachment?.setNeedsLayout()
    }

    /// Setting `contentOffset` would leave a fling running. This also ends a bounce, within the content.
    func stopMoving() {
      guard let view, !view.isTracking else { return }
      let y = CGFloat(presenter.viewport.y) - view.adjustedContentInset.top
      view.setContentOffset(CGPoint(x: view.contentOffset.x, y: y), animated: false)
    }

    // MARK: Scrolling

    override func scrollViewDidScroll(_ scrollView: UIScrollView) {
      attachment?.setNeedsLayout()
      super.scrollViewDidScroll(scrollView)
    }

    override func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {
      presenter.touchDown()
      super.scrollViewWillBeginDragging(scrollView)
    }

    override func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool {
      presenter.touchDown()
      return super.scrollViewShouldScrollToTop(scrollView)
    }

    override func scrollViewDidEndDragging(
      _ scrollView: UIScrollView, willDecelerate decelerate: Bool
    ) {
      if !decelerate { presenter.endScrolling() }
      super.scrollViewDidEndDragging(scrollView, willDecelerate: decelerate)
    }

    override func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {
      presenter.endScrolling()
      super.scrollViewDidEndDecelerating(scrollView)
    }

    override func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {
      setNeedsPlacing()
      super.scrollViewDidChangeAdjustedContentInset(scrollView)
    }

    // MARK: Placing

    /// Shows all that the layout's attributes do not say.
    override func place() {
      guard let view else { return }
      let items = visibleItems
      for (path, itemView) in items {
        // A header's view may stay at its path while the sections move.
        if path.rowPath == nil, itemView.content.row?.section != presenter.snapshot[path]?.section {
          binding.bind(itemView.content, to: path)
        }
        style(itemView, as: path)
      }
      decorations.show(
        presenter.decorations(in: Frame(view.bounds)), in: view, among: items.map(\.view))
      binding.show(presenter.screen, over: view)
      binding.showRefresh(in: view)
      binding.showFocusLater()
      clock.startIfNeeded(for: presenter)
    }

    func bind(_ host: UIView, to path: ItemPath?) {
      guard let path else { return }
      let itemView = ItemView.filling(host)
      binding.bind(itemView.content, to: path)
      style(itemView, as: path)
    }

    private func style(_ itemView: ItemView, as path: ItemPath) {
      guard let item = presenter.item(at: path) else { return }
      itemView.show(item, pageColor: view?.backgroundColor) { [weak presenter] in
        presenter?.press($0)
      }
      // VoiceOver can go on only to a cell that exists, so a carousel keeps the one that it reads in the middle.
      let isInCarousel = presenter.layout.offset(ofSection: path.section) != nil
      itemView.content.onVoiceOverFocus = { [weak presenter] in
        if isInCarousel { presenter?.driver.scroll(to: path, at: .center) }
      }
    }

    override func bindAgain() {
      for (path, itemView) in visibleItems { binding.bind(itemView.content, to: path) }
    }

    override var visibleContent: [RowContentView] { visibleItems.map(\.view.content) }

    private var visibleItems: [(path: ItemPath, view: ItemView)] {
      guard let view else { return [] }
      let rows = view.indexPathsForVisibleItems.compactMap { ItemPath(row: $0) }
      let ends = Self.supplementaryKinds.flatMap { kind in
        view.indexPathsForVisibleSupplementaryElements(ofKind: kind).compactMap {
          ItemPath(kind: kind, at: $0)
        }
      }
      return (rows + ends).compactMap { path in itemView(at: path).map { (path, $0) } }
    }

    private func itemView(at path: ItemPath) -> ItemView? {
      let host: UIView? =
        if let kind = path.supplementaryKind {
          view?.supplementaryView(forElementKind: kind, at: path.indexPath)
        } else {
          view?.cellForItem(at: path.indexPath)?.contentView
        }
      return host.map { ItemView.filling($0) }
    }
  }
#endif
