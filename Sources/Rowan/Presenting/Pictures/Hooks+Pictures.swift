extension Hooks {
  /// The way to load again the pictures of this component's list.
  public var pictures: PictureRetrier {
    PictureRetrier(requests: instance.tree.service(PictureRequests.self))
  }
}

/// A component's way to load again the pictures that have failed, as when the network has come back.
@MainActor
public struct PictureRetrier {
  fileprivate let requests: PictureRequests

  /// Asks the loader again for each picture near the viewport that it has failed to load.
  public func retry() { requests.retry() }
}

/// What the components of one list ask of its pictures.
@MainActor
final class PictureRequests: TreeService {
  private(set) var retryCount: Int = 0
  private let scheduler: Scheduler

  init(tree: MountedTree) {
    scheduler = tree.scheduler
  }

  func retry() {
    retryCount += 1
    scheduler.noteChange()
  }
}
