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

  /// How many scrolls may each be caused by a callback of the one before.
  static let chainLimit: Int = 100

  /// How long the chain was that led to the update being made, if a callback asked for its scroll.
  var inheritedChainLength: Int = 0
  private let requests: ScrollRequests
  private let latest: LatestRender
  private let log: DiagnosticLog
  private var state: State = .idle

  init(requests: ScrollRequests, latest: LatestRender, log: DiagnosticLog) {
    self.latest = latest
    self.requests = requests
    self.log = log
  }

  /// - Parameter calls: Gives the calls for what shows at that moment, and is told whether the list
  ///   has been scrolled.
  func run(didScroll: Bool, _ calls: (Bool) -> [Announcer.Call]) {
    switch state {
    case .idle: break
    case .calling: return state = .callingAgain(didScroll: didScroll)
    case .callingAgain(let earlier): return state = .callingAgain(didScroll: earlier || didScroll)
    }
    defer {
      state = .idle
      requests.chainLength = 0
      inheritedChainLength = 0
    }
    var didScroll = didScroll
    for round in 1...Self.chainLimit {
      state = .calling
      requests.chainLength = inheritedChainLength + round
      for call in calls(didScroll) {
        latest.catchUp()
        call()
      }
      guard case .callingAgain(let scrolled) = state else { return }
      didScroll = scrolled
    }
    reportEndlessChain()
  }

  func reportEndlessChain() {
    log.add(
      Diagnostic(
        .endlessUpdate,
        "Callbacks such as onAppear or onScroll were still scrolling the list after \(Self.chainLimit) "
          + "scrolls in a row, and were stopped. Scroll once, to where the list should end up."))
  }
}
