import CGtk
@_exported import Rowan

/// A window that shows a component in a `GtkListView`. GTK stacks the rows; Rowan fills them.
@MainActor
public final class ListWindow: PresentedView {
  let window: Object
  private let presenter: ListPresenter
  private let view: Object
  private let model: ItemModel
  private let widgets: Widgets
  private var cells: [Object: Cell] = [:]
  private var width: Double = 480
  private var isOpen: Bool = true
  private var isRefreshScheduled: Bool = false

  /// Opens a window, or returns nil if there is no display. Keep it for as long as GTK runs.
  public init?(_ root: some Component, title: String) {
    guard gtk_init_check() != 0 else { return nil }
    widgets = Widgets(rowInsets: Insets(horizontal: 12, vertical: 4))
    model = ItemModel()
    window = Object(gtk_window_new())
    presenter = ListPresenter(root, measurer: widgets)
    let factory = Object(gtk_signal_list_item_factory_new())
    view = Object(gtk_list_view_new(gtk_no_selection_new(model.object.c()), factory.c()))
    connect(factory)
    // Closing the window must not free the view, nor the model that the view holds.
    g_object_ref_sink(view.raw)
    window.on("destroy") { [weak self] _ in self?.isOpen = false }

    Styles.add("listview > row { padding: 0; }")
    let scroller = Object(gtk_scrolled_window_new())
    gtk_scrolled_window_set_policy(scroller.c(), GTK_POLICY_EXTERNAL, GTK_POLICY_AUTOMATIC)
    gtk_scrolled_window_set_child(scroller.c(), view.c())
    Object(gtk_scrolled_window_get_hadjustment(scroller.c())).on("changed") { [weak self] _ in
      self?.scheduleRefresh()
    }
    Object(gtk_scrolled_window_get_vadjustment(scroller.c())).on("value-changed") { [weak self] _ in
      self?.scheduleRefresh()
    }
    gtk_window_set_title(window.c(), title)
    gtk_window_set_default_size(window.c(), Int32(width), 480)
    gtk_window_set_child(window.c(), scroller.c())
    presenter.attach(self)
    driver.flush()
    gtk_window_present(window.c())
  }

  deinit { g_object_unref(view.raw) }

  /// The list's driver.
  public var driver: ListDriver { presenter.driver }

  private func connect(_ factory: Object) {
    func item(_ bits: UInt) -> Object { Object(UnsafeMutableRawPointer(bitPattern: bits)) }
    factory.on("setup") { [weak self] in
      let cell = Cell()
      self?.cells[item($0)] = cell
      gtk_list_item_set_child(item($0).c(), cell.widget.c())
    }
    factory.on("bind") { [weak self] in
      self?.fill(item($0))
      self?.scheduleRefresh()
    }
    factory.on("teardown") { [weak self] in self?.cells[item($0)] = nil }
    view.on("activate") { [weak self] position in
      if let row = self?.model.row(at: Int(UInt32(truncatingIfNeeded: position))) {
        self?.driver.select(row)
      }
    }
  }

  /// GTK's model takes any change as one splice.
  public func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool { true }

  /// GTK places the rows itself.
  public func setNeedsPlacing() {}

  /// Shows a change, unless the window has closed.
  public func show(_ change: ViewChange) {
    change.swap()
    if isOpen { showRows(after: change) }
    change.finish()
    change.complete()
  }

  private func showRows(after change: ViewChange) {
    let isFirst = change.kind == .reload && change.changeset.isEmpty
    let snapshot = presenter.snapshot
    model.apply(
      isFirst ? Changeset(from: change.previous, to: snapshot) : change.changeset,
      reaching: snapshot)
    // GTK binds no row again that kept its widget, so updates are shown in place.
    for item in cells.keys { fill(item) }
    if let position = change.scrollTarget.map({ model.position(of: $0.path) }) {
      gtk_widget_activate_action_variant(
        view.c(), "list.scroll-to-item", g_variant_new_uint32(UInt32(position)))
    }
    scheduleRefresh()
  }

  private func row(of item: Object) -> SnapshotRow? {
    model.row(at: Int(gtk_list_item_get_position(item.c())))
  }

  private func fill(_ item: Object) {
    guard let row = row(of: item) else { return }
    gtk_list_item_set_activatable(item.c(), row.isSelectable.c)
    cells[item]?.show(row, width: width, driver: driver, widgets: widgets)
  }

  /// Waits, since widgets must not change while GTK is laying them out.
  private func scheduleRefresh() {
    guard !isRefreshScheduled else { return }
    isRefreshScheduled = true
    // The first frame lays the rows out, and only then is it known which of them show.
    beforeNextFrame(of: view) { [weak self] _ in
      guard let self else { return }
      beforeNextFrame(of: view) { [weak self] _ in self?.refresh() }
    }
  }

  private func refresh() {
    isRefreshScheduled = false
    let allotted = Double(gtk_widget_get_width(view.c()))
    if allotted > 0 && allotted != width {
      width = allotted
      driver.resize(width: width, height: 0)
      for item in cells.keys { fill(item) }
    }
    driver.setVisibleRows(visibleRows)
  }

  /// GTK binds some two hundred rows, of which most are out of view.
  var visibleRows: [RowPath] {
    let height = Double(gtk_widget_get_height(view.c()))
    return cells.compactMap { item, cell in
      guard gtk_widget_get_mapped(cell.widget.c()) != 0, let frame = cell.widget.frame(in: view),
        frame.maxY > 0, frame.y < height
      else { return nil }
      return row(of: item)?.path.rowPath
    }
  }

  /// The text that the real widgets show, row by row, read back from GTK.
  public var shownTexts: [[String]] {
    let canvases = Set(cells.values.map(\.canvas))
    return view.children.flatMap(\.children).flatMap(\.children).filter(canvases.contains).map {
      canvas in
      canvas.children.filter { gtk_widget_get_visible($0.c()) != 0 }.compactMap(\.text)
    }
  }

  /// Runs GTK until the window closes. Call it from a synchronous `main`.
  public func run() {
    if isOpen { runMainLoop(until: window) }
  }
}
