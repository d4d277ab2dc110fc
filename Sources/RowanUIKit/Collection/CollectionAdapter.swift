#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  extension UICollectionView {
    /// Shows a component. This takes over the view's layout, data source and delegate.
    ///
    /// The view keeps the list alive; the driver is for replacing the root and the like. `onScroll`
    /// is called whenever a delegate would hear `scrollViewDidScroll`.
    @discardableResult
    public func attach(
      _ root: some Component, registry: ViewRegistry = ViewRegistry(),
      onScroll: @escaping @MainActor (UIScrollView) -> Void = { _ in }
    ) -> ListDriver {
      let binding = ListBinding(root, registry: registry, traits: traitCollection)
      CollectionAdapter(binding, onScroll: onScroll).install(in: self)
      return binding.driver
    }
  }

  /// Does to a collection view what the presenter says.
  @MainActor
  final class CollectionAdapter: NSObject, PresentedView {
    static let supplementaryKinds: [String] = [
      UICollectionView.elementKindSectionHeader, UICollectionView.elementKindSectionFooter,
    ]

    let binding: ListBinding
    let layout: CollectionLayout = CollectionLayout()
    let onScroll: @MainActor (UIScrollView) -> Void
    var registered: Set<String> = []
    private(set) weak var attachment: ListAttachment?
    private weak var view: UICollectionView?
    private let decorations: DecorationViews = DecorationViews()
    private var gestures: CollectionGestures?

    init(_ binding: ListBinding, onScroll: @escaping @MainActor (UIScrollView) -> Void) {
      self.binding = binding
      self.onScroll = onScroll
    }

    var presenter: ListPresenter { binding.presenter }

    func install(in view: UICollectionView) {
      self.view = view
      layout.binding = binding
      gestures = CollectionGestures(presenter, in: view)
      binding.visibleContent = { [weak self] in self?.visibleItems.map(\.view.content) ?? [] }
      attachment = ListAttachment.install(in: view, keeping: self)
      attachment?.onLayout = { [weak self] in self?.place() }
      attachment?.onReplace = { [weak self] in self?.uninstall() }
      attachment?.onLeaveWindow = { [weak self] in self?.binding.hideFixedRows() }
      attachment?.onTraitChange = { [weak self] in self?.traitsChanged() }
      for kind in Self.supplementaryKinds {
        view.register(
          UICollectionReusableView.self, forSupplementaryViewOfKind: kind, withReuseIdentifier: kind
        )
      }
      view.dataSource = self
      view.delegate = self
      view.collectionViewLayout = layout
      presenter.attach(self)
      presenter.driver.flush()
    }

    private func uninstall() {
      gestures.take()?.remove()
      decorations.remove()
      binding.uninstall(from: view)
    }

    // MARK: For the presenter

    func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool {
      view?.isInStep(with: old, for: edits) ?? false
    }

    var isMotionReduced: Bool { UIAccessibility.isReduceMotionEnabled }

    func show(_ change: ViewChange) {
      guard let view else {
        change.swap()
        change.finish()
        return change.complete()
      }
      let hasNewInsets = binding.insets.apply(presenter.driver.screen.margins, to: view)
      let offset = (hasNewInsets ? presenter.driver.viewport.y : change.offset).map {
        CGPoint(x: view.contentOffset.x, y: CGFloat($0) - view.adjustedContentInset.top)
      }
      func swapData() {
        if change.kind == .batch { layout.expect(change, offset: offset) }
        change.swap()
        // UIKit throws if a header's frame changes in a valid layout. A batch invalidates by itself.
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
        if view.window != nil, presenter.driver.focus != nil { view.layoutIfNeeded() }
        binding.showFocus()
        change.complete()
      }
      guard change.kind == .reload else {
        return view.deliver(
          change.edits, animated: change.isAnimated, swapData: swapData, afterSwap: afterSwap,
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

    // MARK: Placing

    /// Shows all that the layout's attributes do not say.
    private func place() {
      guard let view else { return }
      for (path, itemView) in visibleItems {
        // A header's view may stay at its path while the sections move.
        if path.rowPath == nil, itemView.content.row?.section != presenter.snapshot[path]?.section {
          binding.bind(itemView.content, to: path)
        }
        dress(itemView, as: path)
      }
      decorations.show(presenter.decorations(in: Frame(view.bounds)), in: view)
      binding.show(presenter.screen, over: view)
      binding.showRefresh(in: view)
      binding.showFocus()
      gestures?.animateIfNeeded()
    }

    func bind(_ host: UIView, to path: ItemPath?) {
      guard let path else { return }
      let itemView = ItemView.filling(host)
      binding.bind(itemView.content, to: path)
      dress(itemView, as: path)
    }

    private func dress(_ itemView: ItemView, as path: ItemPath) {
      guard let item = presenter.item(at: path) else { return }
      itemView.show(item, pageColor: view?.backgroundColor) { [weak presenter] in
        presenter?.press($0)
      }
      // VoiceOver can go on only to a cell that exists, so a carousel keeps the one that it reads in the middle.
      let isInCarousel = presenter.layout.offset(ofSection: path.section) != nil
      itemView.content.onVoiceOverFocus = { [weak presenter] in
        if isInCarousel { presenter?.driver.scroll(to: path, at: .center) }
      }
      let level: DecorationViews.Level =
        item.isLifted ? .lifted : item.isSticky ? .header : .row
      let outermost = path.rowPath == nil ? itemView.superview : itemView.superview?.superview
      outermost?.layer.zPosition = level.rawValue
    }

    private func traitsChanged() {
      guard let view, binding.adopt(view.traitCollection) else { return }
      for (path, itemView) in visibleItems { binding.bind(itemView.content, to: path) }
    }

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
