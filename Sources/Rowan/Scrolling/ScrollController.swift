/// The one owner of a live list's scrolling: every move of the list or a carousel is decided here.
///
/// Each operation chooses anchors, changes what it must, and settles. One that is asked for while
/// another is laying out, as by a measurer, waits for that to end.
@MainActor
final class ScrollController {
  /// How many screens one scroll measures its way through. A longer one is a jump, and crosses
  /// estimates.
  private static let measuredScreens: Double = 20

  let viewports: ViewportLayout
  let marks: Marks
  let hooks: ScrollHooks
  let sections: SectionRegistry
  let log: DiagnosticLog
  /// The position that waits for its row, until the user scrolls.
  var restoration: Restoration?
  /// Called when the app asks for a scroll of the list, as against one that only keeps the place.
  var onRequest: @MainActor () -> Void = {}

  private let chain: UpdateChain
  /// The operations that wait for the one that is laying out. Nil while none is.
  private var deferred: [@MainActor () -> Void]?

  init(_ viewports: ViewportLayout, marks: Marks, tree: MountedTree) {
    self.viewports = viewports
    self.marks = marks
    hooks = tree.scrollHooks
    sections = tree.sections
    log = tree.log
    chain = tree.chain
  }

  var layout: ListLayout { viewports.layout }
  var list: ListViewport { viewports.list }
  var screen: ScreenLayout { viewports.screen }
  var scene: ListScene { viewports.scene }
  var activity: UserActivity { viewports.activity() }
  var isLayingOut: Bool { deferred != nil }

  // MARK: Moving

  /// Scrolls the innermost carousel that a flat section is or is in.
  func moveCarousel(around section: Int, by distance: Double) {
    guard let index = layout.carousels(around: section).first else {
      return log.add(.notInCarousel(section: "\(section)"))
    }
    viewports[.carousel(index)].scroll = nil
    move(.carousel(index), by: distance)
  }

  /// Goes to a view's own offset, which may be past an end. The list snaps only once the view has stopped.
  func followView(to offset: Double) {
    let distance = offset - viewports.offset
    let isPastAnEnd = offset < 0 || offset >= list.maxOffset
    viewports[.list].isHeld = true
    guard list.canScroll else { return go(.list, to: .offset(offset)) }
    guard offset == 0 || (isPastAnEnd && abs(distance) > viewports.height) else {
      return move(.list, by: distance)
    }
    if abs(distance) > viewports.height { viewports.unpin() }
    go(.list, to: offset > 0 ? .end : .start)
  }

  /// Sends a scroller to an anchor. If it has no size, it goes there once it has one.
  func go(_ scroller: Scroller, to anchor: Anchor) {
    viewports.isScrolling = true
    let canScroll = viewports.viewport(of: scroller)?.canScroll == true
    viewports[scroller].saved = canScroll ? nil : SavedAnchor(anchor: anchor, kind: .destination)
    viewports.apply(anchor, to: scroller)
    viewports.setNeedsSnapping(scroller)
    guard anchor.alignment == .nearest else { return }
    // At its estimate, an item may seem to be wholly in view.
    viewports.measure()
    viewports.apply(anchor, to: scroller)
  }

  /// Goes where the app has asked. Unless that is only into view, what shows there is laid out afresh.
  func jump(to anchor: Anchor) {
    onRequest()
    if anchor.alignment != .nearest { viewports.unpin() }
    reveal(anchor)
  }

  /// Sends the list to an anchor, and the carousels around an aligned item with it.
  func reveal(_ anchor: Anchor) {
    guard let path = anchor.path, let alignment = anchor.alignment else {
      return go(.list, to: anchor)
    }
    turnCarousels(to: path, at: alignment)
    go(.list, to: anchor)
    if alignment == .nearest, path == activity.focus?.path { keepFieldInView(hiddenBy: 0) }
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
    if scroller == .list, abs(distance) > Self.measuredScreens * viewports.height {
      viewports.unpin()
    }
    guard distance.isFinite else { return go(scroller, to: distance > 0 ? .end : .start) }
    guard let viewport = viewports.viewport(of: scroller) else { return }
    let shown =
      viewport.canScroll ? viewport.topItem?.anchor : viewports[scroller].saved?.anchor
    let origin = shown ?? .offset(viewport.offset)
    let screens = (abs(distance) / viewport.length).rounded(.up)
    for screen in stride(from: 1, to: screens <= Self.measuredScreens ? screens : 0, by: 1) {
      go(scroller, to: origin.scrolled(by: distance * screen / screens))
      viewports.measure()
      viewports.pinScreen()
    }
    go(scroller, to: origin.scrolled(by: distance))
  }

  // MARK: One operation at a time

  /// A scroll by the user takes over from all that the app has asked for.
  func stopRequestedScrolls() {
    restoration = nil
    viewports[.list].isHeld = false
    for scroller in scrollersAnimatedByApp { viewports[scroller].scroll = nil }
  }

  /// Runs an operation, and settles. Returns false if it has to wait.
  func perform(_ operation: @escaping @MainActor (ScrollController) -> Void) -> Bool {
    let settling: @MainActor () -> Void = { [self] in
      operation(self)
      viewports.settle()
    }
    deferred?.append(settling)
    guard !isLayingOut else { return false }
    layingOut(settling)
    return true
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
