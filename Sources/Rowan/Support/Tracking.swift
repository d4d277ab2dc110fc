/// A piece of async work that a test waits for. An app has none.
@MainActor
package protocol TrackedWork: AnyObject, Sendable {
  /// Nil for the tasks that a handler makes.
  var task: Task<Void, Never>? { get set }

  /// A new piece of work for the same test, or nil if that has ended.
  func makeSibling(isCounted: Bool) -> (any TrackedWork)?
  func noteFinished()
  func sleep(for duration: Duration) async throws
}

/// Tells a test which work each task belongs to.
@MainActor
package enum Tracking {
  package nonisolated static let current: TaskLocal<(any TrackedWork)?> = TaskLocal(
    wrappedValue: nil)

  /// In tracked work, makes the tasks that `body` creates a piece of work of their own.
  static func separately<Result>(isCounted: Bool = true, _ body: () -> Result) -> Result {
    guard let work = current.get()?.makeSibling(isCounted: isCounted) else { return body() }
    return current.withValue(work, operation: body)
  }

  /// Starts a task, which in tracked work is a piece of work of its own.
  static func startTask(_ body: @escaping @MainActor () async -> Void) -> Task<Void, Never> {
    separately {
      let task = Task {
        await body()
        current.get()?.noteFinished()
      }
      current.get()?.task = task
      return task
    }
  }
}
