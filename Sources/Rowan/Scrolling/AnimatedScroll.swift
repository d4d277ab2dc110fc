/// A scroll that takes time. It aims again at each frame, so it lands exactly whatever changes on its way.
struct AnimatedScroll {
  /// In seconds.
  static let duration: Double = 0.4
  /// How many screens of content go past at most. A longer scroll skips the rest half-way, where it is fastest.
  static let screens: Double = 2

  var anchor: Anchor
  var elapsed: Double = 0

  var isOver: Bool { elapsed >= Self.duration - ListLayout.epsilon }

  /// The share of the way that is left. It starts and ends slowly.
  var remainingShare: Double {
    let time = min(1, elapsed / Self.duration)
    return 1 - time * time * (3 - 2 * time)
  }
}

extension ScrollController {
  var canAnimate: Bool { list.canScroll && hasAnimatingView() }
  var isAnimating: Bool { !viewports.animatedScrolls.isEmpty }

  /// Starts the list towards an anchor, and the carousels around an aligned item with it.
  func animateRevealing(_ anchor: Anchor) {
    let carousels =
      anchor.alignment == nil ? nil : anchor.path.map { self.carousels(scrolling: $0) }
    for scroller in [.list] + (carousels ?? []) { animate(scroller, to: anchor) }
  }

  func animate(_ scroller: Scroller, to anchor: Anchor) {
    guard let viewport = viewports.viewport(of: scroller) else { return }
    // One that takes over from another keeps its speed, which is greatest half-way.
    let elapsed = min(
      viewports.animatedScrolls[scroller]?.elapsed ?? 0, AnimatedScroll.duration / 2)
    viewports.animatedScrolls[scroller] = AnimatedScroll(
      anchor: viewport.resolvingNearest(anchor), elapsed: elapsed)
  }

  /// Leaves each scroller where it has got to, or at the nearest place if it snaps.
  func endAnimatedScrolls() {
    if isAnimating { perform(isScroll: true) {} }
  }

  func advanceAnimatedScrolls(by seconds: Double) {
    guard isAnimating, !isLayingOut else { return }
    layingOut {
      // A carousel may grow as it turns, so the list aims last.
      for (scroller, scroll) in viewports.animatedScrolls.sorted(by: { $0.key > $1.key }) {
        advance(scroller, scroll, by: seconds)
      }
      viewports.settle()
    }
    announce(didScroll: true)
  }

  private func advance(_ scroller: Scroller, _ old: AnimatedScroll, by seconds: Double) {
    var scroll = old
    scroll.elapsed += seconds
    guard let viewport = viewports.viewport(of: scroller), viewport.canScroll, !scroll.isOver else {
      viewports.animatedScrolls[scroller] = nil
      return go(scroller, to: scroll.anchor)
    }
    viewports.animatedScrolls[scroller] = scroll

    let distance = viewport.offset(for: scroll.anchor) - viewport.offset
    let reach = old.remainingShare * AnimatedScroll.screens * viewport.length
    let way = (-reach...reach).nearest(to: distance)
    let rest = way * scroll.remainingShare / old.remainingShare
    let metrics = layout.measurer.metrics
    if way == distance || scroll.remainingShare > 0.5 {
      move(scroller, by: metrics.roundedDown(way - rest + viewport.halfPixel))
    } else {
      go(scroller, to: scroll.anchor)
      viewports.measure()
      move(scroller, by: -metrics.roundedDown(rest))
    }
  }
}
