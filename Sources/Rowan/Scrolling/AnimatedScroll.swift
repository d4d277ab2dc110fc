/// A scroll that takes time. It aims again at each frame, so it lands exactly whatever changes on its way.
struct AnimatedScroll {
  enum Curve {
    /// One that the app has asked for starts and ends slowly, and takes a fixed time.
    case eased(elapsed: Double)
    /// One that the user has thrown slows down evenly.
    case glide
  }

  /// In seconds.
  static let duration: Double = 0.4
  /// How many screens of content go past at most. A longer scroll skips the rest half-way, where it is fastest.
  static let screens: Double = 2

  let anchor: Anchor
  let mark: Mark?
  var curve: Curve

  /// Nil once its item has gone.
  @MainActor var target: Anchor? { anchor.mappingPath { _ in mark?.path } }

  /// Nil for a glide.
  var elapsed: Double? { if case .eased(let elapsed) = curve { elapsed } else { nil } }

  static func remainingShare(after elapsed: Double) -> Double {
    let time = min(1, elapsed / duration)
    return 1 - time * time * (3 - 2 * time)
  }
}

extension ScrollController {

  var isAnimating: Bool { viewports.states.moving.contains { viewports[$0].scroll != nil } }

  /// A glide is the user's, and so is not among them.
  var scrollersAnimatedByApp: [Scroller] {
    viewports.states.moving.filter { viewports[$0].scroll?.elapsed != nil }
  }

  // MARK: Starting and ending

  /// Starts the list towards an anchor, and the carousels around an aligned item with it.
  func animateRevealing(_ anchor: Anchor) {
    onRequest()
    let carousels =
      anchor.alignment == nil ? nil : anchor.path.map { self.carousels(scrolling: $0) }
    for scroller in [.list] + (carousels ?? []) { animate(scroller, to: anchor) }
  }

  func animate(_ scroller: Scroller, to anchor: Anchor) {
    // One that takes over from another keeps its speed, which is greatest half-way.
    let elapsed = min(viewports[scroller].scroll?.elapsed ?? 0, AnimatedScroll.duration / 2)
    start(scroller, to: anchor, .eased(elapsed: elapsed))
  }

  /// The user has taken hold of a carousel, which stops it.
  func hold(carousel index: Int) {
    guard viewports.viewport(of: .carousel(index)) != nil else { return }
    viewports[.carousel(index)].isHeld = true
    viewports[.carousel(index)].scroll = nil
  }

  func release(carousel index: Int, throwingBy distance: Double) {
    guard let carousel = viewports.viewport(of: .carousel(index)) else { return }
    let rest = carousel.distanceToRest(afterThrowOf: distance)
    viewports[carousel.scroller].isHeld = false
    start(carousel.scroller, to: carousel.currentAnchor.scrolled(by: rest), .glide)
  }

  private func start(_ scroller: Scroller, to anchor: Anchor, _ curve: AnimatedScroll.Curve) {
    let mark = anchor.path.map { marks.mark($0, in: layout.snapshot) }
    // Even one that has no way to go ends a series of resizes.
    if viewports[scroller].saved?.kind == .resize { viewports[scroller].saved = nil }
    viewports[scroller].scroll = AnimatedScroll(anchor: anchor, mark: mark, curve: curve)
  }

  // MARK: Advancing

  func advanceAnimatedScrolls(by seconds: Double) {
    for scroller in viewports.states.moving { advance(scroller, by: seconds) }
  }

  private func advance(_ scroller: Scroller, by seconds: Double) {
    guard let scroll = viewports[scroller].scroll, let target = scroll.target else { return }
    viewports.measure()
    guard let viewport = viewports.viewport(of: scroller) else { return }
    let anchor = viewport.resolving(target)
    let hasArrived =
      switch scroll.curve {
      case .eased(let elapsed): ease(viewport, to: anchor, from: elapsed, until: elapsed + seconds)
      case .glide: glide(viewport, to: anchor, for: seconds)
      }
    guard hasArrived else { return }
    viewports[scroller].scroll = nil
    // The target may have come into a carousel on the way.
    if scroller == .list { reveal(target) } else { go(scroller, to: target) }
  }

  /// Returns true if the scroll is over.
  private func ease(
    _ viewport: any Viewport, to anchor: Anchor, from start: Double, until end: Double
  ) -> Bool {
    guard viewport.canScroll, end < AnimatedScroll.duration - ListLayout.epsilon else {
      return true
    }
    let scroller = viewport.scroller
    viewports[scroller].scroll?.curve = .eased(elapsed: end)
    let (before, after) = (
      AnimatedScroll.remainingShare(after: start), AnimatedScroll.remainingShare(after: end)
    )
    let distance = viewport.offset(for: anchor) - viewport.offset
    let reach = before * AnimatedScroll.screens * viewport.length
    let way = (-reach...reach).nearest(to: distance)
    let rest = way * after / before
    let metrics = layout.metrics
    if way == distance || after > 0.5 {
      move(scroller, by: metrics.roundedDown(way - rest + viewport.halfPixel))
    } else {
      if scroller == .list { viewports.unpin() }
      go(scroller, to: anchor)
      viewports.measure()
      move(scroller, by: -metrics.roundedDown(rest))
    }
    return false
  }

  /// Each step is whole pixels, and at least one. Returns true if it would be the last.
  private func glide(_ viewport: any Viewport, to anchor: Anchor, for seconds: Double) -> Bool {
    let remaining = viewport.offset(for: anchor) - viewport.offset
    let eased = easedStep(of: abs(remaining), in: seconds, timeConstant: 0.14)
    let step = max(2 * viewport.halfPixel, layout.metrics.roundedDown(eased))
    guard step < abs(remaining) else { return true }
    move(viewport.scroller, by: remaining < 0 ? -step : step)
    return false
  }
}

/// How much of a distance to cover in some time, so as to slow down evenly. The last half point is one step.
func easedStep(of remaining: Double, in seconds: Double, timeConstant: Double) -> Double {
  let step = remaining * seconds / (seconds + timeConstant)
  return abs(remaining - step) < 0.5 ? remaining : step
}
