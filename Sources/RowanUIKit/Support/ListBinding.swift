#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// What the two adapters do alike: they give rows to content views, and keep the fixed rows, the pictures,
  /// the focus and the refresh control in step with the driver.
  @MainActor
  final class ListBinding {
    let presenter: ListPresenter
    let insets: ScreenInsets = ScreenInsets()
    /// The content views that are on screen in the list view.
    var visibleContent: @MainActor () -> [RowContentView] = { [] }
    private let fixedRows: FixedRowsView = FixedRowsView(frame: .zero)
    private(set) var measurer: ViewMeasurer
    private var pictures: ListPictures<UIImage>?
    private var refreshControl: UIRefreshControl?

    init(_ root: some Component, registry: ViewRegistry, traits: UITraitCollection) {
      measurer = ViewMeasurer(registry: registry, traits: traits)
      presenter = ListPresenter(root, measurer: measurer)
      pictures = registry.pictureLoader.map { ListPictures(presenter.driver, loader: $0) }
      pictures?.onLoad = { [weak self] _ in
        for content in self?.allContent ?? [] { content.setNeedsLayout() }
      }
    }

    var driver: ListDriver { presenter.driver }

    func bind(_ content: RowContentView?, to path: ItemPath) {
      if let row = presenter.snapshot[path] { bind(content, to: row) }
    }

    func bind(_ content: RowContentView?, to row: SnapshotRow) {
      content?.show(row, driver: driver, measurer: measurer, pictures: pictures)
    }

    private var allContent: [RowContentView] { visibleContent() + fixedRows.contents }

    // MARK: Fixed rows

    func show(_ screen: ScreenLayout, over view: UIScrollView) {
      let room = insets.room(in: CGRect(origin: .zero, size: view.bounds.size), of: view)
      fixedRows.show(screen, in: room, over: view, binding: self)
    }

    /// A control that has changed itself must be told what the model made of that.
    func bindFixedRows() {
      for content in fixedRows.contents {
        if let row = content.row { bind(content, to: presenter.snapshot[row.path] ?? row) }
      }
    }

    func hideFixedRows() { fixedRows.removeFromSuperview() }

    /// Takes out all that the list has put in a view or beside it.
    func uninstall(from view: UIScrollView?) {
      removeRefresh(from: view)
      hideFixedRows()
      if let view { insets.apply(0, to: view) }
    }

    // MARK: Traits, the focus and refreshing

    /// Returns whether the new traits change any size.
    func adopt(_ traits: UITraitCollection) -> Bool {
      guard !measurer.suits(traits) else { return false }
      let old = exchange(&measurer, with: ViewMeasurer(registry: measurer.registry, traits: traits))
      measurer.host = old.host
      old.removeSpares()
      driver.setMeasurer(measurer)
      bindFixedRows()
      return true
    }

    /// UIKit ends editing in a reload, and from iOS 17 in a header during batches in quick succession
    /// (Listable's `ListView+iOS16.4Workaround.swift`). The driver still knows where the focus belongs.
    func showFocus() {
      for content in allContent { content.showFocus() }
    }

    func showFocusLater() {
      for content in allContent { content.showFocusLater() }
    }

    private func removeRefresh(from view: UIScrollView?) {
      if refreshControl.take() != nil { view?.refreshControl = nil }
    }

    func showRefresh(in view: UIScrollView) {
      // A refresh control throws in a Catalyst app with the Mac idiom.
      let isWanted = driver.canRefresh && view.traitCollection.userInterfaceIdiom != .mac
      if isWanted, refreshControl == nil {
        let control = UIRefreshControl()
        control.addAction(UIAction { [weak driver] _ in driver?.refresh() }, for: .valueChanged)
        refreshControl = control
        view.refreshControl = control
        view.alwaysBounceVertical = true
      } else if !isWanted {
        removeRefresh(from: view)
      }
      guard let control = refreshControl, view.window != nil,
        control.isRefreshing != driver.isRefreshing
      else { return }
      if driver.isRefreshing { control.beginRefreshing() } else { control.endRefreshing() }
    }
  }
#endif
