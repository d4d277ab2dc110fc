extension Hooks {
  /// The way to close a row that a swipe has opened in this component's list.
  public var swipe: SwipeCloser { SwipeCloser(requests: instance.tree.service(SwipeRequests.self)) }
}

/// A component's way to close a row that a swipe has opened. Any other touch closes it too.
@MainActor
public struct SwipeCloser {
  fileprivate let requests: SwipeRequests

  /// Hides the row's actions again, if any show.
  public func close() { requests.close() }
}

/// Passes a request to close the open row to the presenter, which owns the swipe.
@MainActor
final class SwipeRequests: TreeService {
  var close: @MainActor () -> Void = {}

  init(tree: MountedTree) {}
}
