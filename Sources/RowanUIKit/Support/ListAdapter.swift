#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// What the delegates of a collection view and a table view have in common. It passes each event of the scroll
  /// view on to the app.
  ///
  /// Apple's delegate methods are optional and the stand-in's are not. The parentheses make a call suit both.
  @MainActor
  class ListAdapter: NSObject, UIScrollViewDelegate {
    let binding: ListBinding
    var onScroll: (@MainActor (UIScrollView) -> Void)?
    weak var scrollDelegate: (any UIScrollViewDelegate)?
    /// The reuse identifiers that the view knows.
    var registered: Set<String> = []

    private(set) weak var attachment: ListAttachment?
    private weak var listView: (any BatchedView)?

    init(_ root: some Component, registry: ViewRegistry, listView: any BatchedView) {
      binding = ListBinding(root, registry: registry, traits: listView.traitCollection)
      self.listView = listView
      super.init()
      attachment = ListAttachment.install(in: listView, keeping: self)
      binding.measurer.host = attachment
      binding.visibleContent = { [weak self] in self?.visibleContent ?? [] }
    }

    var presenter: ListPresenter { binding.presenter }
    var isMotionReduced: Bool { UIAccessibility.isReduceMotionEnabled }

    func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool {
      listView?.isInStep(with: old, for: edits) ?? false
    }

    func takeTraits() {
      if let listView, binding.adopt(listView.traitCollection) { bindAgain() }
    }

    /// Takes out all that the list has put in its view, when another is attached.
    func uninstall() { binding.uninstall(from: listView) }

    // Each kind of view has its own.
    var visibleContent: [RowContentView] { [] }
    func place() {}
    func bindAgain() {}

    func row(at indexPath: IndexPath) -> SnapshotRow? {
      ItemPath(row: indexPath).flatMap { presenter.snapshot[$0] }
    }

    /// The actions are in a menu too, for a pointer and for a carousel. Rows may move under an open menu, so it
    /// holds the row and not its path.
    func contextMenu(forRowAt indexPath: IndexPath) -> UIContextMenuConfiguration? {
      guard let row = row(at: indexPath), !row.actions.isEmpty else { return nil }
      let actions = row.actions.map { action in
        UIAction(
          title: action.title, image: action.image,
          attributes: action.isDestructive ? .destructive : []
        ) { [weak presenter] _ in
          presenter?.driver.perform(action, in: row)
        }
      }
      return UIContextMenuConfiguration(actionProvider: { _ in UIMenu(children: actions) })
    }

    // MARK: Scrolling

    func scrollViewDidScroll(_ scrollView: UIScrollView) {
      onScroll?(scrollView)
      (scrollDelegate?.scrollViewDidScroll(_:))?(scrollView)
    }

    func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {
      (scrollDelegate?.scrollViewWillBeginDragging(_:))?(scrollView)
    }

    func scrollViewWillEndDragging(
      _ scrollView: UIScrollView, withVelocity velocity: CGPoint,
      targetContentOffset: UnsafeMutablePointer<CGPoint>
    ) {
      let method = scrollDelegate?.scrollViewWillEndDragging(_:withVelocity:targetContentOffset:)
      method?(scrollView, velocity, targetContentOffset)
    }

    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {
      (scrollDelegate?.scrollViewDidEndDragging(_:willDecelerate:))?(scrollView, decelerate)
    }

    func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) {
      (scrollDelegate?.scrollViewWillBeginDecelerating(_:))?(scrollView)
    }

    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {
      (scrollDelegate?.scrollViewDidEndDecelerating(_:))?(scrollView)
    }

    func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {
      (scrollDelegate?.scrollViewDidEndScrollingAnimation(_:))?(scrollView)
    }

    func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool {
      (scrollDelegate?.scrollViewShouldScrollToTop(_:))?(scrollView) ?? true
    }

    func scrollViewDidScrollToTop(_ scrollView: UIScrollView) {
      (scrollDelegate?.scrollViewDidScrollToTop(_:))?(scrollView)
    }

    func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {
      (scrollDelegate?.scrollViewDidChangeAdjustedContentInset(_:))?(scrollView)
    }
  }

  extension PresentedView where Self: ListAdapter {
    /// Shows the list's first content.
    func start(
      scrollDelegate: (any UIScrollViewDelegate)? = nil,
      onScroll: (@MainActor (UIScrollView) -> Void)? = nil
    ) -> ListDriver {
      self.scrollDelegate = scrollDelegate
      self.onScroll = onScroll
      presenter.attach(self)
      presenter.driver.flush()
      return presenter.driver
    }
  }
#endif
