#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// Does to a table view what the presenter says.
  @MainActor
  final class TableAdapter: ListAdapter, PresentedView {
    static let headingIdentifier: String = "Rowan"

    var hasOpenSwipe: Bool = false
    private weak var view: UITableView?

    /// A scroll waits for the table to have a window and a size.
    private var waitingScroll: (path: RowPath, alignment: ScrollAlignment)?
    private var isReportScheduled: Bool = false

    init(_ root: some Component, registry: ViewRegistry, in view: UITableView) {
      self.view = view
      super.init(root, registry: registry, listView: view)
      presenter.onCloseSwipe = { [weak self] in self?.closeSwipe() }
      presenter.readShownRows = { [weak view] in view?.shownRows }
      view.register(TableHeading.self, forHeaderFooterViewReuseIdentifier: Self.headingIdentifier)
      view.rowHeight = UITableView.automaticDimension
      view.estimatedRowHeight = 44
      view.dataSource = self
      view.delegate = self
      view.dragDelegate = self
    }

    // MARK: For the presenter

    func show(_ change: ViewChange) {
      let earlier = waitingScroll.flatMap { old in
        change.changeset.newPath(of: old.path).map { ($0, old.alignment) }
      }
      waitingScroll = change.scrollTarget.map { ($0.path, $0.alignment) } ?? earlier
      func complete() {
        binding.bindFixedRows()
        if change.previous.indexTitles != presenter.snapshot.indexTitles {
          view?.reloadSectionIndexTitles()
        }
        scroll(animated: change.isAnimated)
        change.finish()
        binding.showFocus()
        scheduleReport()
        change.complete()
      }
      guard let view else { return change.complete() }
      let kept = change.keptItem
      let keepPlace = view.notePlace(of: kept?.old, for: kept?.new)
      guard change.kind != .reload else {
        view.reload { change.swap() }
        keepPlace()
        return complete()
      }
      // A table cannot animate its offset together with its rows.
      let isAnimated = change.isAnimated && !change.shiftsKeptItem
      view.deliver(
        change.edits, asBatch: change.kind == .batch, animated: isAnimated,
        transition: { [self] path, isArriving in
          (isArriving ? presenter.snapshot : change.previous)[path]?.transition ?? .fade
        }, swapData: { change.swap() },
        afterSwap: { [self] in
          keepPlace()
          for path in change.changedItems { binding.bind(content(at: path), to: path) }
        },
        completion: { [self] in
          let keepPlace = view.notePlace(of: kept?.new, for: kept?.new)
          measureAgain(after: change, in: view)
          keepPlace()
          complete()
        })
    }

    func setNeedsPlacing() { attachment?.setNeedsLayout() }

    /// This waits for the batch to end, since a reconfigure straight after one would end editing in a header.
    ///
    /// A table asks for a header's view only as it loads a section, so one that comes or goes needs a reload.
    private func measureAgain(after change: ViewChange, in view: UITableView) {
      let rows = change.changedItems.compactMap(\.rowPath).map { IndexPath($0) }
      let sections = change.changeset.sections.updated
      let reloads = sections.filter { pair in
        let (old, new) = (change.previous.sections[pair.from], presenter.snapshot.sections[pair.to])
        return (old.header == nil, old.footer == nil) != (new.header == nil, new.footer == nil)
      }
      func perform() {
        if !rows.isEmpty { view.reconfigureRows(at: rows) }
        guard !sections.isEmpty else { return }
        // Even an empty batch makes the table ask for the heights again.
        view.performBatchUpdates(
          { view.reloadSections(IndexSet(reloads.map(\.to)), with: .none) }, completion: nil)
      }
      if change.isAnimated { perform() } else { UIView.performWithoutAnimation(perform) }
    }

    override func scrollViewDidScroll(_ scrollView: UIScrollView) {
      scheduleReport()
      super.scrollViewDidScroll(scrollView)
    }

    override func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {
      scheduleReport()
      super.scrollViewDidChangeAdjustedContentInset(scrollView)
    }

    // MARK: Placing

    override func place() {
      guard let view else { return }
      // The table scrolls by itself, so the driver has no viewport, and needs the width only for the traits.
      let width = Double(view.bounds.width)
      if width != presenter.driver.screen.size.width {
        presenter.driver.resize(width: width, height: 0)
      }
      showScreen(in: view)
      scroll(animated: false)
      binding.showRefresh(in: view)
      binding.showFocusLater()
    }

    /// A table that is at its end stays there as the bars change, and any other keeps its top row.
    private func showScreen(in view: UITableView) {
      let room = binding.insets.room(in: view.bounds, of: view)
      let size = Dimensions(width: Double(room.width), height: Double(room.height))
      let screen = ScreenLayout(presenter.snapshot, size: size, measurer: binding.measurer)
      let distance = view.contentOffset.y - view.offsets.lowerBound
      let isAtEnd = distance > 0 && view.contentOffset.y >= view.offsets.upperBound - 0.5
      if binding.insets.apply(screen.margins, to: view) {
        view.scroll(toward: isAtEnd ? .infinity : view.offsets.lowerBound + distance)
      }
      binding.show(screen, over: view)
    }

    /// An open swipe counts as editing, but so does the editing mode, which is the app's.
    private func closeSwipe() {
      if hasOpenSwipe { view?.setEditing(false, animated: true) }
    }

    private func scroll(animated: Bool) {
      guard let view, view.window != nil, view.bounds.height > 0, let target = waitingScroll.take()
      else { return }
      let positions: [ScrollAlignment: UITableView.ScrollPosition] = [
        .top: .top, .center: .middle, .bottom: .bottom,
      ]
      view.scrollToRow(
        at: IndexPath(target.path), at: positions[target.alignment, default: .none],
        animated: animated)
    }

    override func bindAgain() { view?.reloadData() }

    /// The table must not be asked what shows while it is laying out, so this waits a turn.
    func scheduleReport() {
      guard !isReportScheduled else { return }
      isReportScheduled = true
      Task { [weak self] in
        guard let self else { return }
        isReportScheduled = false
        guard let view, view.window != nil, !presenter.isHeld else { return }
        presenter.driver.setVisibleRows((view.indexPathsForVisibleRows ?? []).map { RowPath($0) })
      }
    }

    override var visibleContent: [RowContentView] {
      guard let view, view.window != nil else { return [] }
      let headings = view.subviews.compactMap { $0 as? TableHeading }.filter { !$0.isHidden }
      return (view.visibleCells.map(\.contentView) + headings.map(\.contentView)).map(\.rowContent)
    }

    private func content(at path: ItemPath) -> RowContentView? {
      guard path.rowPath == nil else {
        return view?.cellForRow(at: path.indexPath)?.contentView.rowContent
      }
      let heading =
        path.isHeader
        ? view?.headerView(forSection: path.section) : view?.footerView(forSection: path.section)
      return heading?.contentView.rowContent
    }
  }
#endif
