/// Waiting that a test can control.
public enum ListClock {
  /// Waits for some time, as `Task.sleep(for:)` does.
  ///
  /// ```swift
  /// hooks.task(id: query.value) {
  ///   guard (try? await ListClock.sleep(for: .milliseconds(300))) != nil else { return }
  ///   results.value = search(query.value)
  /// }
  /// ```
  ///
  /// In work that a `TestList` has started, no real time passes: the sleep ends when the test waits
  /// for it, or when an exploration chooses. Use it for a debounce, and for the delay of a fake service.
  ///
  /// - Throws: `CancellationError`, if the task is cancelled.
  @MainActor
  public static func sleep(for duration: Duration) async throws {
    guard let work = Tracking.current.get() else { return try await Task.sleep(for: duration) }
    try await work.sleep(for: duration)
  }
}
