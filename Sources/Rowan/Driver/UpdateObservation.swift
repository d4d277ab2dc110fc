/// The calls that ``ListDriver/observeUpdates(_:)`` makes.
@MainActor
public struct UpdateObservation {
  let end: @MainActor () -> Void

  /// Stops the calls, and releases the observer.
  public func stop() { end() }
}
