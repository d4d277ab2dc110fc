/// Counts the updates and the scrolls that have followed one another with no cause from outside the list.
///
/// A chain that reaches the limit calls no more callbacks and asks for no more updates, until there is such a cause.
@MainActor
final class UpdateChain {
  /// Enough to fill a screen with pages of one row each.
  private static let limit: Int = 1_000

  private let log: DiagnosticLog
  private var length: Int = 0
  /// How many calls of ``continuing(_:)`` are under way.
  private var depth: Int = 0

  init(log: DiagnosticLog) {
    self.log = log
  }

  var isStopped: Bool { length >= Self.limit }

  /// Something has changed or scrolled. That starts a new chain, unless this one has caused it.
  func noteCause() {
    if depth == 0 { length = 0 }
  }

  /// Runs work whose changes and scrolls are part of this chain.
  func continuing(_ work: () -> Void) {
    depth += 1
    work()
    depth -= 1
  }

  func extend() {
    length += 1
    guard length == Self.limit else { return }
    let message =
      "Callbacks such as onAppear or onScroll were still changing or scrolling the list after \(Self.limit) rounds, "
      + "and were stopped. Check that what a callback changes does not lead to that callback again."
    log.add(Diagnostic(.endlessUpdate, message))
  }
}
