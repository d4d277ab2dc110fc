extension Hooks {
  /// The way to close a row that a swipe has opened in this component's list.
  public var swipe: SwipeCloser { SwipeCloser(requests: instance.tree.requests) }
}

/// A component's way to close a row that a swipe has opened. Any other touch closes it too.
@MainActor
public struct SwipeCloser {
  fileprivate let requests: RequestQueue

  /// Hides the row's actions again, if any show.
  public func close() { requests.add { $0.closesSwipe = true } }
}
