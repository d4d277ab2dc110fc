#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import Rowan
  import UIKit

  /// Advances a presenter at each frame, for as long as that is animating.
  @MainActor
  final class FrameClock {
    private var link: CADisplayLink?

    /// A display link keeps its target, and is kept by the run loop, so it stops itself.
    func startIfNeeded(for presenter: ListPresenter) {
      guard presenter.isAnimating, link == nil else { return }
      let callback = Callback()
      let link = CADisplayLink(target: callback, selector: Callback.selector)
      callback.body = { [weak self, weak link, weak presenter] in
        guard let link else { return }
        presenter?.advance(by: link.targetTimestamp - link.timestamp)
        guard presenter?.isAnimating != true else { return }
        link.invalidate()
        self?.link = nil
      }
      // Otherwise it stays at 60, which looks rough beside the system's scrolling.
      link.preferredFrameRateRange = CAFrameRateRange(minimum: 80, maximum: 120, preferred: 120)
      link.add(to: .main, forMode: .common)
      self.link = link
    }
  }
#endif
