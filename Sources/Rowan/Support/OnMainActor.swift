import Dispatch

/// Asks whether this is the main queue, which the standard library can do only by trapping.
enum MainQueue {
  /// A key holds nothing that changes, but Dispatch marks it `Sendable` only from Swift 6.1.
  private struct Marker: @unchecked Sendable {
    let key: DispatchSpecificKey<Bool> = DispatchSpecificKey()

    init() { DispatchQueue.main.setSpecific(key: key, value: true) }
  }

  private static let marker: Marker = Marker()

  static var isCurrent: Bool { DispatchQueue.getSpecific(key: marker.key) == true }
}

/// Runs `work` now if this is the main actor, and else soon.
///
/// Observation's callbacks and deinitializers can come on any thread.
package func onMainActor(_ work: @escaping @MainActor @Sendable () -> Void) {
  if MainQueue.isCurrent {
    MainActor.assumeIsolated(work)
  } else {
    Task { @MainActor in work() }
  }
}
