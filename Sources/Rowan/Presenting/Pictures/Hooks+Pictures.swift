extension Hooks {
  /// The way to load again the pictures of this component's list.
  public var pictures: PictureRetrier { PictureRetrier(requests: instance.tree.requests) }
}

/// A component's way to load again the pictures that have failed, as when the network has come back.
@MainActor
public struct PictureRetrier {
  fileprivate let requests: RequestQueue

  /// Asks the loader again for each picture near the viewport that it has failed to load.
  public func retry() { requests.add { $0.retriesPictures = true } }
}
