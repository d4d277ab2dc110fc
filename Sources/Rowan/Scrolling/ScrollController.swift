/// The one owner of a live list's scrolling: every move of the list or a carousel is decided here.
///
/// Each operation chooses anchors, changes what it must, and settles. One that is asked for while
/// another is laying out, as by a measurer, waits for that to end. Components hear of the result
/// only afterwards.
@MainActor
final class ScrollController {
  /// How many screens one scroll measures its way through. A longer one is a jump, and crosses
  /// estimates.
  private static let measuredScreens: Double = 20

  let log: DiagnosticLog
  let marks: Marks
  let viewports: ViewportLayout
  let requests: ScrollRequests
  let announcer: Announcer
  let callbacks: CallbackQueue
  let chain: UpdateChain
  let activity: @MainActor () -> UserActivity

  /// The viewport's size is always that of its list frame.
  var screen: ScreenLayout
  var visibility: VisibilitySource = .none
  /// The position that waits for its row, until the user scrolls.
  var restoration: Restoration?
  /// Whether a view will step through an animated scroll.
  var hasAnimatingView: @MainActor () -> Bool = { false }
  /// Called whenever other items may have come near.
  var observers: [@MainActor () -> Void] = []
  /// The operations that wait for the one that is laying out. Nil while none is.
  private var deferred: [@MainActor () -> Void]?

  init(
    tree: MountedTree, measurer: any ElementMeasurer, marks: Marks,
    activity: @escaping @MainActor () -> UserActivity
  ) {
    log = tree.log
    self.marks = marks
    viewports = ViewportLayout(
      tree: tree, measurer: CheckedMeasurer(measurer, log: tree.log), marks: marks,
      activity: activity)
    screen = ScreenLayout(
      ListSnapshot(), size: Dimensions(width: 0, height: 0),
      checkedMeasurer: viewports.layout.measurer)
    requests = tree.service(ScrollRequests.self)
    announcer = Announcer(tree: tree, requests: requests, marks: marks)
    callbacks = CallbackQueue(latest: tree.latest, chain: tree.chain)
    chain = tree.chain
    self.activity = activity
  }

  var layout: ListLayout { viewports.layout }
  var list: ListViewport { viewports.list }
  var isLayingOut: Bool { deferred != nil }
  var frame: Frame {
    Frame(x: 0, y: viewports.offset, width: layout.width, height: viewports.height)
  }
  var scene: ListScene { ListScene(layout: layout, viewport: frame, screen: screen) }

  // MARK: Scrolls from outside

  func scroll(by distance: Double) {
    guard distance != 0, !distance.isNaN else { return }
    perform(isScroll: true) { [self] in move(.list, by: distance) }
  }

  func step(by distance: Double) { scroll(by: list.distance(ofStep: distance)) }

  /// Scrolls the innermost carousel that a flat section is or is in.
  func scrollCarousel(around section: Int, by distance: Double) {
    guard distance != 0, !distance.isNaN else { return }
    perform(isScroll: true) { [self] in
      guard let index = layout.carousels(around: section).first else {
        return log.add(.notInCarousel(section: "\(section)"))
      }
      viewports[.carousel(index)].scroll = nil
      move(.carousel(index), by: distance)
    }
  }

  /// Returns how far from `offset` measuring has put the viewport.
  func scroll(toOffset offset: Double) -> Double {
    let before = list
    let distance = offset - before.offset
    // A view reports its offset at every layout, and bounces past the ends.
    let reachable = min(max(0, offset), before.maxOffset)
    guard !offset.isNaN, abs(reachable - before.offset) > ListLayout.epsilon || !before.canScroll
    else { return 0 }
    let isPastAnEnd = offset < 0 || offset >= before.maxOffset
    perform(isScroll: true) { [self] in
      viewports[.list].isHeld = true
      guard list.canScroll else { return go(.list, to: .offset(offset)) }
      guard offset == 0 || (isPastAnEnd && abs(distance) > viewports.height) else {
        return move(.list, by: distance)
      }
      go(.list, to: offset > 0 ? .end : .start)
    }
    guard !isLayingOut else { return 0 }
    let isStopped = viewports.offset == 0 || viewports.offset == list.maxOffset
    return viewports.offset - (isStopped ? reachable : offset)
  }

  func scroll(to anchor: Anchor) {
    perform(isScroll: true) { [self] in reveal(anchor) }
  }

  /// Lets the list snap, now that its view has come to a stop.
  func endScrolling() {
    guard viewports[.list].isHeld, viewports.snapsToRows else { return }
    perform(isScroll: true) {}
  }

  // MARK: Moving

  /// Sends a scroller to an anchor. If it has no size, it goes there once it has one.
  func go(_ scroller: Scroller, to anchor: Anchor) {
    viewports.freezeVisibleLayout()
    let canScroll = viewports.viewport(of: scroller)?.canScroll == true
    viewports[scroller].saved = canScroll ? nil : SavedAnchor(anchor: anchor, kind: .destination)
    viewports.apply(anchor, to: scroller)
    viewports.setNeedsSnapping(scroller)
    guard anchor.alignment == .nearest else { return }
    // At its estimate, an item may seem to be wholly in view.
    viewports.measure()
    viewports.apply(anchor, to: scroller)
  }

  /// Sends the list to an anchor, and the carousels around an aligned item with it.
  func reveal(_ anchor: Anchor) {
    guard let path = anchor.path, let alignment = anchor.alignment else {
      return go(.list, to: anchor)
    }
    turnCarousels(to: path, at: alignment)
    go(.list, to: anchor)
    if alignment == .nearest, path == activity().focus?.path { keepFieldInView(hiddenBy: 0) }
  }

  func turnCarousels(to path: ItemPath, at alignment: ScrollAlignment) {
    for carousel in carousels(scrolling: path) {
      viewports[carousel].scroll = nil
      go(carousel, to: .item(path, .aligned(alignment)))
    }
  }

  /// A carousel's own header and footer do not scroll with it.
  func carousels(scrolling path: ItemPath) -> [Scroller] {
    layout.carousels(around: path.section)
      .filter { layout.geometry.slide(containing: path.address, in: $0) != nil }
      .map(Scroller.carousel)
  }

  /// Anchors on an item that shows now, so that it moves by just `distance`, however the items on
  /// the way measure.
  func move(_ scroller: Scroller, by distance: Double) {
    guard distance.isFinite else { return go(scroller, to: distance > 0 ? .end : .start) }
    guard let viewport = viewports.viewport(of: scroller) else { return }
    let shown =
      viewport.canScroll ? viewport.topItem?.anchor : viewports[scroller].saved?.anchor
    let origin = shown ?? .offset(viewport.offset)
    let screens = (abs(distance) / viewport.length).rounded(.up)
    for screen in stride(from: 1, to: screens <= Self.measuredScreens ? screens : 0, by: 1) {
      go(scroller, to: origin.scrolled(by: distance * screen / screens))
      viewports.measure()
    }
    go(scroller, to: origin.scrolled(by: distance))
  }

  // MARK: One operation at a time

  func perform(isScroll: Bool = false, _ operation: @escaping @MainActor () -> Void) {
    let settling: @MainActor () -> Void = { [self] in
      if isScroll {
        restoration = nil
        viewports[.list].isHeld = false
        for scroller in scrollersAnimatedByApp { viewports[scroller].scroll = nil }
      }
      operation()
      viewports.settle()
    }
    guard !isLayingOut else {
      deferred?.append(settling)
      return
    }
    if isScroll { chain.noteCause() }
    layingOut(settling)
    announce(didScroll: isScroll)
  }

  func layingOut(_ operation: () -> Void) {
    deferred = []
    defer { deferred = nil }
    chain.continuing {
      operation()
      while let next = exchange(&deferred, with: []), !next.isEmpty, !chain.isStopped {
        chain.extend()
        for operation in next { operation() }
      }
    }
  }
}
