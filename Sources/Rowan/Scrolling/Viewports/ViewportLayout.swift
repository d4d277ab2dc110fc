/// A live list's snapshot and layout, its screen, and the offsets of its scrollers. The driver owns it.
///
/// This is the mechanism of scrolling, and ``ScrollController`` is the policy. An operation applies
/// an anchor to each scroller that it affects, and ends with ``settle()``. Then nothing within a
/// quarter of a screen of the viewport is an estimate, sideways too, and the lazy rows there are
/// built. The user's measurer and rows run only while nothing here is being written, so they may
/// read it.
@MainActor
final class ViewportLayout {
  private(set) var layout: ListLayout
  private(set) var offset: Double = 0
  var height: Double = 0
  /// The viewport's size is always that of its list frame.
  var screen: ScreenLayout
  var visibility: Visibility = .none
  var coveredMargins: Insets = 0
  var snapsToRows: Bool = false
  var states: ScrollerStates

  private let tree: MountedTree
  let activity: @MainActor () -> UserActivity
  private let nearRows: NearRows = NearRows()
  /// Those of the operation that is under way.
  private var anchors: [Scroller: Anchor] = [:]
  /// The items that must still show after snapping.
  private var targets: [Scroller: ItemPath] = [:]
  /// The lazy items that the operation has measured.
  private var justMeasured: Set<ItemAddress> = []
  /// Whether the operation is a scroll.
  var isScrolling: Bool = false

  init(
    tree: MountedTree, measurer: CheckedMeasurer, marks: Marks,
    activity: @escaping @MainActor () -> UserActivity
  ) {
    states = ScrollerStates(marks: marks)
    self.tree = tree
    self.activity = activity
    layout = ListLayout(estimating: ListSnapshot(), width: 0, measurer: measurer)
    screen = ScreenLayout(
      ListSnapshot(), size: Dimensions(width: 0, height: 0), checkedMeasurer: measurer)
  }

  var frame: Frame { Frame(x: 0, y: offset, width: layout.width, height: height) }
  var scene: ListScene { ListScene(layout: layout, viewport: frame, screen: screen) }

  var list: ListViewport {
    ListViewport(layout: layout, offset: offset, length: height, snaps: snapsToRows)
  }

  func viewport(of scroller: Scroller) -> (any Viewport)? {
    guard case .carousel(let index) = scroller else { return list }
    return CarouselViewport(index, in: layout)
  }

  subscript(scroller: Scroller) -> ScrollerState {
    get { states[scroller, in: layout.snapshot] }
    set { states[scroller, in: layout.snapshot] = newValue }
  }

  // MARK: Changing the layout

  /// `change` must run none of the user's code.
  func edit(_ change: (inout ListLayout) -> Void) {
    change(&layout)
    layout.geometry.layOut()
  }

  func showInput(_ input: [ItemPath: RowInput]) { layout.snapshot.input = input }

  func apply(_ change: ListChange) {
    layout.apply(change)
    states.forgetMovingCarousels { [layout] in layout.geometry.carousel($0) != nil }
    for scroller in states.moving where self[scroller].scroll?.target == nil {
      self[scroller].scroll = nil
    }
  }

  // MARK: Anchoring

  /// Moves a scroller to an anchor, and keeps it there until the operation ends.
  func apply(_ anchor: Anchor, to scroller: Scroller) {
    anchors[scroller] = anchor.alignment == nil ? anchor : resolved(anchor, in: scroller)
    targets[scroller] = anchor.shownPath
    moveToAnchor(scroller)
  }

  func setNeedsSnapping(_ scroller: Scroller) {
    if viewport(of: scroller)?.snaps == true { self[scroller].needsSnapping = true }
  }

  /// Ends an operation.
  func settle() {
    if height > 0 {
      measure()
      if layout.geometry.hasSeams { removeSeamsOffScreen() }
      if snap() { measure() }
      while updateNearRows() { measure() }
    }
    pinScreen()
    targets = [:]
    justMeasured = []
    isScrolling = false
    for (scroller, anchor) in exchange(&anchors, with: [:]) { save(anchor, for: scroller) }
  }

  private func resolved(_ anchor: Anchor, in scroller: Scroller) -> Anchor? {
    viewport(of: scroller)?.resolving(anchor)
  }

  /// Gives a scroller that has no anchor yet one that keeps it where it is.
  func keepInPlace(_ scroller: Scroller) {
    guard anchors[scroller] == nil else { return }
    anchors[scroller] = self[scroller].saved?.anchor ?? viewport(of: scroller)?.currentAnchor
  }

  func returnToPlace(_ scroller: Scroller) {
    keepInPlace(scroller)
    moveToAnchor(scroller)
  }

  private func moveToAnchor(_ scroller: Scroller) {
    guard let anchor = anchors[scroller] else { return }
    guard case .carousel(let index) = scroller else { return offset = list.offset(for: anchor) }
    guard let wanted = CarouselViewport(index, in: layout)?.offset(for: anchor) else { return }
    layout.geometry.setOffset(wanted, ofCarousel: index)
  }

  private func save(_ anchor: Anchor, for scroller: Scroller) {
    if let old = self[scroller].saved, old.kind != .latest, let viewport = viewport(of: scroller) {
      let isInEffect = abs(viewport.offset(for: old.anchor) - viewport.offset) <= viewport.halfPixel
      if isInEffect || !viewport.canScroll { return }
    }
    self[scroller].saved = anchor == .start ? nil : SavedAnchor(anchor: anchor, kind: .latest)
  }

  /// Returns whether any scroller was sent to a resting place.
  private func snap() -> Bool {
    var hasSnapped = false
    for scroller in states.moving where !activity().isDragging {
      let state = self[scroller]
      guard state.needsSnapping, !state.isHeld, state.scroll == nil,
        let viewport = viewport(of: scroller), viewport.canScroll
      else { continue }
      self[scroller].needsSnapping = false
      if let place = viewport.restingPlace(nearestTo: viewport.offset, showing: targets[scroller]) {
        apply(place, to: scroller)
        hasSnapped = true
      }
    }
    return hasSnapped
  }

  // MARK: Measuring

  /// From now on, only a change to what shows may rearrange it.
  func pinScreen() {
    let screen = list.band
    if height > 0 { layout.geometry.pin(screen) } else { unpin() }
  }

  func unpin() { layout.geometry.unpin() }

  /// The seams that held the last screen still are of no use to this one. The anchor may have left with that screen.
  private func removeSeamsOffScreen() {
    if let anchor = anchors[.list], anchor.alignment == nil,
      !(offset...offset + height).contains(list.position(of: anchor))
    {
      anchors[.list] = list.currentAnchor
    }
    isScrolling = false
    pinScreen()
    measure()
  }

  /// Measures until nothing near the viewport is an estimate.
  func measure() {
    guard height > 0 else { return }
    keepInPlace(.list)
    while true {
      let view = measuringWindow
      let estimates = list.estimates(in: view.near, around: anchors[.list] ?? .start)
      guard !estimates.isEmpty || layout.geometry.removeSeams(in: view) else { return }
      keepingPlaces(around: estimates) { measureFirst(of: estimates, in: view) }
    }
  }

  /// A scroll keeps what lies from its anchor down, and anything else all that is on screen.
  private var measuringWindow: MeasuringWindow {
    let list = list
    let anchor = isScrolling ? anchors[.list] : nil
    return MeasuringWindow(
      screen: list.band, readerTop: anchor.map(list.position(of:)) ?? offset,
      covered: coveredMargins)
  }

  /// If items turn out larger than their estimates, the rest of them may no longer be near. Those
  /// that were far above from the start are wanted all the same, to line up columns.
  private func measureFirst(of estimates: [ListGeometry.Placement], in view: MeasuringWindow) {
    let nearTop = view.near.minY
    var growth = Dimensions(width: 0, height: 0)
    var rearranged: Set<Int> = []
    for item in estimates where growth.height <= height / 2 && growth.width <= layout.width / 2 {
      guard !rearranged.contains(item.address.section) else { continue }
      let measurement = layout.measurement(of: item, in: view)
      layout.take(measurement, of: item)
      if layout.snapshot.hasLazyItems { justMeasured.formUnion(measurement.addresses(for: item)) }
      if case .lines = measurement { rearranged.insert(item.address.section) }
      guard item.frame.maxY >= nearTop else { continue }
      switch measurement {
      case .height(let measured), .viewportShare(let measured):
        growth.height += measured - item.frame.height
      case .width(let measured): growth.width += measured - item.frame.width
      case .lines(let lines): growth.height += lines.growth
      case .sizing: return
      }
    }
  }

  /// Changes the sizes of some items, and then returns the scrollers around them to their anchors.
  private func keepingPlaces(around items: [ListGeometry.Placement], _ change: () -> Void) {
    let sections = layout.geometry.hasCarousels ? Set(items.map(\.address.section)) : []
    let carousels = Set(sections.flatMap { layout.carousels(around: $0) }).map(Scroller.carousel)
    for carousel in carousels { keepInPlace(carousel) }
    change()
    layout.geometry.layOut()
    for carousel in carousels { moveToAnchor(carousel) }
    moveToAnchor(.list)
  }

  // MARK: Lazy rows

  /// Returns the lazy items that were not near before. If the tree has gone on, this waits for that update.
  @discardableResult
  func bringNear(_ near: NearRows.Region, keeping kept: NearRows.Region) -> [ItemPath] {
    guard !tree.latest.isAhead else {
      tree.scheduler.onChange?()
      return []
    }
    let active = [activity().focus?.path.rowPath, layout.snapshot.draggedRow].compactMap { $0 }
    var kept = kept
    if let focus = activity().focus?.path, focus.rowPath == nil {
      kept.sections.append(focus.section)
    }
    nearRows.add(tree.takeReadHosts())
    let arrivals = nearRows.update(near: near, kept: kept, active: active, in: layout.snapshot)
    tree.reportRepeatedIDs(in: layout.snapshot)
    if !tree.scheduler.isIdle { tree.scheduler.onChange?() }
    return arrivals
  }

  private func region(within share: Double) -> NearRows.Region {
    let band = list.band.widened(by: share)
    let sections =
      layout.snapshot.records.hasLazyRuns ? layout.geometry.sectionsWithItems(in: band) : []
    return NearRows.Region(rows: layout.geometry.rowRanges(in: band), sections: sections)
  }

  /// Returns whether any row must be measured again: one that was released may have changed since.
  private func updateNearRows() -> Bool {
    guard layout.snapshot.hasLazyItems || !nearRows.isEmpty else { return false }
    let arrivals = bringNear(region(within: MeasuringWindow.nearShare), keeping: region(within: 1))
    let stale = arrivals.filter { !justMeasured.contains($0.address) }
    guard !stale.isEmpty else { return false }
    // A carousel's height counts no estimates. Left so for a moment, it could shrink out of reach.
    let slides = stale.filter { path in
      path.rowPath != nil
        && layout.snapshot.records.ref(at: path.section).container.layout.isCarousel
        && layout.geometry.placement(of: path.address)?.isSettled == true
    }
    edit { layout in for path in stale { layout.forgetMeasurement(of: path) } }
    var estimates: [ListGeometry.Placement]
    repeat {
      estimates = slides.compactMap { layout.geometry.placement(of: $0.address) }
        .filter { !$0.isSettled }
      keepingPlaces(around: estimates) {
        for item in estimates {
          layout.take(layout.measurement(of: item, in: measuringWindow), of: item)
        }
      }
    } while !estimates.isEmpty
    return true
  }
}
