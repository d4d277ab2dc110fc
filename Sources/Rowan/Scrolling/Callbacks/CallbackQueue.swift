/// Runs components' scrolling callbacks one round after another, never one inside another.
///
/// A callback that scrolls takes effect at once, and the callbacks that that leads to wait for the
/// present round to end.
@MainActor
final class CallbackQueue {
  private enum State {
    case idle
    case calling
    /// A callback has changed what shows.
    case callingAgain(didScroll: Bool)
  }

  private let latest: LatestRender
  private let chain: UpdateChain
  private var state: State = .idle

  init(latest: LatestRender, chain: UpdateChain) {
    self.latest = latest
    self.chain = chain
  }

  /// - Parameter calls: Gives the calls for what shows at that moment, and is told whether the list
  ///   has been scrolled.
  func run(didScroll: Bool, _ calls: (Bool) -> [Announcer.Call]) {
    switch state {
    case .idle: break
    case .calling: return state = .callingAgain(didScroll: didScroll)
    case .callingAgain(let earlier): return state = .callingAgain(didScroll: earlier || didScroll)
    }
    defer { state = .idle }
    var didScroll = didScroll
    while !chain.isStopped {
      state = .calling
      chain.continuing {
        for call in calls(didScroll) {
          latest.catchUp()
          call()
        }
      }
      guard case .callingAgain(let scrolled) = state else { return }
      didScroll = scrolled
      chain.extend()
    }
  }
}
