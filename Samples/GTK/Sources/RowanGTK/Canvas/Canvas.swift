import CGtk
import Rowan

/// A scrolling widget that places recycled cells at Rowan's frames.
///
/// It is only as large as its viewport, so a list of any length is safe from GTK's limits on a size. The
/// scroll bar's adjustment is its offset, and clamps that as any scroll view does.
@MainActor
public final class Canvas: PresentedView {
  private static let sheet: String = """
    .selectable:hover { box-shadow: inset 0 0 0 9999px alpha(currentColor, 0.04); }
    button.swipe-action { color: white; padding: 0; min-width: 0; border: none; box-shadow: none; text-shadow: none;
      -gtk-icon-shadow: none; font-size: 85%; }
    .item:focus-visible:focus { outline: 2px solid @theme_selected_bg_color; outline-offset: -2px; }
    button.tap { padding: 0; min-width: 0; min-height: 0; border: none; box-shadow: none; background: none; }
    button.tap:hover { background-image: image(alpha(currentColor, 0.06)); }
    button.tap:active { background-image: image(alpha(currentColor, 0.18)); }
    """

  let widget: Object = Object(gtk_overlay_new())
  let presenter: ListPresenter
  /// The whole view, which holds the viewport and the fixed rows.
  let pane: Pane = Pane(clips: true)
  let adjustment: Object = Object(gtk_adjustment_new(0, 0, 0, 0, 0, 0))
  private let widgets: Widgets = Widgets(rowInsets: Insets(horizontal: 16, vertical: 8))
  private let listPane: Pane = Pane(clips: true, role: GTK_ACCESSIBLE_ROLE_LIST)
  private let scrollBar: Object
  private let spinner: Object = Object(gtk_spinner_new())
  private var pointer: CanvasPointer?
  private(set) var wheel: CanvasWheel?
  let cells: CellPool = CellPool()
  let fixedCells: CellPool = CellPool()
  private(set) lazy var keyboard: CanvasKeyboard = CanvasKeyboard(self)
  private var patches: [Object] = []
  private var isPlacingScheduled: Bool = false
  /// The time of the last frame, while something is animating.
  private var lastFrame: Double?

  /// Mounts a component. GTK must have been started.
  public init(_ root: some Component, loader: (@MainActor (String) async throws -> Bitmap)? = nil) {
    presenter = ListPresenter(root, measurer: widgets)
    scrollBar = Object(gtk_scrollbar_new(GTK_ORIENTATION_VERTICAL, adjustment.c()))
    Styles.add(Self.sheet)
    gtk_widget_set_halign(scrollBar.c(), GTK_ALIGN_END)
    scrollBar.setClass("overlay-indicator", true)
    gtk_overlay_set_child(widget.c(), pane.widget.c())
    gtk_overlay_add_overlay(widget.c(), scrollBar.c())

    widgets.pictures = loader.map { ListPictures(presenter.driver, loader: $0) }
    widgets.pictures?.onLoad = { [weak self] _ in self?.bindAgain() }
    // A label does not claim the click that follows its link, but hears of it before the canvas does.
    widgets.onFollowLink = { [weak self] in self?.pointer?.cancel() }
    adjustment.on("value-changed") { [weak self] _ in self?.setNeedsPlacing() }
    pane.onAllocate = { [weak self] in
      if let self, presenter.isResized(to: area) { setNeedsPlacing() }
    }
    Styles.settings.on("notify::gtk-xft-dpi") { [weak self] _ in self?.takeTextScale() }
    pointer = CanvasPointer(self)
    wheel = CanvasWheel(self)
    presenter.attach(self)
  }

  var offset: Double {
    get { gtk_adjustment_get_value(adjustment.c()).rounded() }
    set {
      let page = presenter.viewport.height
      gtk_adjustment_configure(
        adjustment.c(), newValue, 0, max(page, presenter.layout.height), 60, page, page)
    }
  }

  private var area: Frame {
    Frame(x: 0, y: offset, width: pane.size.width, height: pane.size.height)
  }

  /// Gives every cell its row again, as after a change of appearance.
  func bindAgain() {
    for cell in allCells { cell.boundSize = nil }
    setNeedsPlacing()
  }

  private func takeTextScale() {
    widgets.takeTextScale()
    presenter.driver.setMeasurer(widgets)
    bindAgain()
  }

  // MARK: For the presenter

  /// A canvas follows its cells through any edits.
  public func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool { true }

  /// GTK has no animation for widgets that are placed by hand.
  public var wantsAnimatedChanges: Bool { true }

  /// Whether the system has turned animations off.
  public var isMotionReduced: Bool { !Styles.areAnimationsEnabled }

  /// Keeps each cell with its row.
  public func show(_ change: ViewChange) {
    keyboard.prepareForChange()
    cells.follow(change)
    for cell in fixedCells.inOrder { cell.boundSize = nil }
    change.swap()
    offset = change.offset ?? offset
    change.finish()
    change.complete()
  }

  /// Stops a list that coasts after a stroke on a touchpad.
  public func stopMoving() { wheel?.stopCoasting() }

  /// Places the cells before the next frame.
  public func setNeedsPlacing() {
    guard !isPlacingScheduled else { return }
    isPlacingScheduled = true
    beforeNextFrame(of: widget) { [weak self] in self?.drawFrame(at: $0) }
  }

  // MARK: Placing

  var isMoving: Bool { presenter.isAnimating || wheel?.isCoasting == true }

  private func drawFrame(at time: Double) {
    let seconds = time - (lastFrame ?? time - 1 / 60)
    wheel?.advance(by: seconds)
    if presenter.isAnimating { presenter.advance(by: seconds) }
    presenter.driver.flush()
    offset = presenter.synchronize(with: area)
    isPlacingScheduled = false
    place()
    lastFrame = isMoving ? time : nil
    if isMoving { setNeedsPlacing() }
  }

  private func place() {
    let list = presenter.screen.listFrame
    Styles.set(Styles.fill(Styles.page), on: pane.widget)
    scrollBar.setVisible(presenter.layout.height > list.height && list.width == pane.size.width)
    gtk_widget_set_margin_top(scrollBar.c(), Int32(list.y))
    gtk_widget_set_margin_bottom(scrollBar.c(), Int32(max(0, pane.size.height - list.maxY)))
    placeList()
    let fixed = presenter.fixedItems
    recycle(fixedCells, keeping: fixed)
    pane.arrange {
      pane.place(listPane.widget, at: list)
      for item in fixed { place(item, from: fixedCells, in: pane, shift: 0) }
    }
    releaseFocusIfTaken()
    keyboard.showCursor()
  }

  private func place(_ item: PresentedItem, from pool: CellPool, in pane: Pane, shift: Double) {
    let cell = pool.cell(for: item)
    pane.place(cell.window.widget, at: item.visibleFrame.moved(y: shift))
    cell.show(item, presenter: presenter, widgets: widgets)
  }

  private func placeList() {
    let viewport = presenter.viewport
    let shift = presenter.pullDistance - viewport.y
    let items = presenter.leavingItems + presenter.items(in: viewport)
    recycle(cells, keeping: items)
    let decorations = presenter.decorations(in: viewport)
    var sparePatches = patches[...]

    func place(_ decoration: ListDecoration) {
      if sparePatches.isEmpty { patches.append(Object(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0))) }
      let patch = sparePatches.popFirst() ?? patches[patches.count - 1]
      gtk_widget_set_can_target(patch.c(), 0)
      // Each look is a style sheet of its own, so a fade is not one.
      let solid = decoration.tint.opaque
      Styles.set(Styles.fill(solid, radius: decoration.cornerRadius), on: patch)
      let strength = decoration.kind == .separator ? 0.6 : 1
      gtk_widget_set_opacity(
        patch.c(), decoration.tint.resolved(isDark: Styles.isDark).alpha * strength)
      // A section may be millions of points long.
      var frame = decoration.visibleFrame.moved(y: shift)
      let bottom = min(frame.maxY, 2 * viewport.height)
      frame.y = max(frame.y, -viewport.height)
      frame.height = bottom - frame.y
      listPane.place(patch, at: frame)
    }
    func place(_ item: PresentedItem) { self.place(item, from: cells, in: listPane, shift: shift) }
    listPane.arrange {
      for background in decorations where background.kind == .sectionBackground {
        place(background)
      }
      for item in items where !item.isSticky && !item.isLifted { place(item) }
      for line in decorations where line.kind == .separator { place(line) }
      for item in items where item.isSticky && !item.isLifted { place(item) }
      for line in decorations where line.kind == .insertionLine { place(line) }
      for item in items where item.isLifted { place(item) }
      placeSpinner()
    }
  }

  private var allCells: [CanvasCell] { cells.inOrder + fixedCells.inOrder }

  private func recycle(_ pool: CellPool, keeping items: [PresentedItem]) {
    pool.recycle(keeping: items)
    // The focus must not stay in a widget that is about to show another row.
    if let focused = focusedWidget, pool.spares.contains(where: { $0.holds(focused) }) {
      dropFocus()
    }
  }

  private func placeSpinner() {
    guard presenter.pullDistance > 0 else { return }
    gtk_spinner_start(spinner.c())
    gtk_widget_set_opacity(
      spinner.c(), presenter.driver.isRefreshing ? 1 : min(1, presenter.pullDistance / 80))
    listPane.place(
      spinner,
      at: Frame(
        x: pane.size.width / 2 - 11, y: presenter.pullDistance / 2 - 11, width: 22, height: 22))
  }

  // MARK: The focus

  var focusedWidget: Object? {
    gtk_widget_get_root(widget.c()).flatMap { gtk_root_get_focus($0) }.map { Object($0) }
  }

  private func dropFocus() { gtk_root_set_focus(gtk_widget_get_root(widget.c()), nil) }

  private func releaseFocusIfTaken() {
    guard presenter.driver.focus == nil, let focused = focusedWidget,
      focused.isA(gtk_text_get_type()) || focused.isA(gtk_text_view_get_type()),
      gtk_widget_get_ancestor(focused.c(), gtk_spin_button_get_type()) == nil,
      allCells.contains(where: { $0.holds(focused) })
    else { return }
    dropFocus()
  }

  /// The text of each widget that shows, and where GTK has really put it in another.
  func shownTexts(in other: Object) -> [(text: String, frame: Frame)] {
    allCells.flatMap(\.shownWidgets).compactMap { widget in
      guard let text = widget.text, !text.isEmpty, let frame = widget.frame(in: other) else {
        return nil
      }
      return (text, frame)
    }
  }
}
