/// Knows of all the async work that a test's list has started, and keeps the time for its sleeps.
///
/// Work is known by an object in a task-local value. Every task that the work creates inherits that,
/// even a bare `Task` in a handler, so the work has finished when the object has gone.
@MainActor
package final class TaskTracker {
  @MainActor
  final class Work {
    fileprivate enum State {
      case ready
      /// It has had a turn, and waits for something that the test does not control.
      case waiting
      case asleep
      /// It has outlasted a test's patience, as a loop over a stream does.
      case endless
    }

    private(set) weak var tracker: TaskTracker?
    fileprivate let number: Int
    fileprivate var state: State = .ready
    /// Nil for the tasks that a handler makes.
    fileprivate var task: Task<Void, Never>?

    /// A task that has been cancelled need never return, once it has had its turn to notice.
    fileprivate var isAwaited: Bool { state == .ready || task?.isCancelled != true }

    fileprivate init(tracker: TaskTracker, number: Int) {
      self.tracker = tracker
      self.number = number
    }
  }

  private struct WeakWork {
    weak var value: Work?
  }

  private struct Sleep {
    let id: Int
    let work: Work
    let deadline: Duration
    let continuation: CheckedContinuation<Void, any Error>
  }

  nonisolated static let current: TaskLocal<Work?> = TaskLocal(wrappedValue: nil)

  private var works: [WeakWork] = []
  /// In the order in which their work began, which does not depend on any thread's timing.
  private var sleeps: [Sleep] = []
  /// The numbers of the work that has had a turn, and is not known to have finished or gone to sleep.
  private var unaccounted: Set<Int> = []
  /// The sleeps that have ended, and whose tasks have yet to go on.
  private var waking: Set<Int> = []
  private var lastNumber: Int = 0
  private var now: Duration = .zero

  package init() {}

  deinit {
    for sleep in sleeps { sleep.continuation.resume(throwing: CancellationError()) }
  }

  // MARK: Starting work

  /// Runs `body`, and tracks the tasks that it creates.
  package func tracking<Result>(_ body: () throws -> Result) rethrows -> Result {
    lastNumber += 1
    let work = Work(tracker: self, number: lastNumber)
    works.removeAll { $0.value == nil }
    works.append(WeakWork(value: work))
    return try Self.current.withValue(work, operation: body)
  }

  /// In tracked work, makes the tasks that `body` creates a piece of work of their own.
  static func trackingSeparately<Result>(_ body: () -> Result) -> Result {
    guard let tracker = current.get()?.tracker else { return body() }
    return tracker.tracking(body)
  }

  /// Starts a task, which in tracked work is a piece of work of its own.
  static func startTask(_ body: @escaping @MainActor () async -> Void) -> Task<Void, Never> {
    trackingSeparately {
      let task = Task {
        await body()
        if let work = current.get() { work.tracker?.unaccounted.remove(work.number) }
      }
      current.get()?.task = task
      return task
    }
  }

  /// In tracked work, keeps the tasks that `body` creates from counting as part of it.
  static func notCounting<Result>(_ body: () -> Result) -> Result {
    guard let tracker = current.get()?.tracker else { return body() }
    return current.withValue(Work(tracker: tracker, number: 0), operation: body)
  }

  // MARK: Waiting for it

  /// How many pieces of work have neither finished nor been cancelled.
  package var unfinishedCount: Int { works.count { $0.value?.isAwaited == true } }

  /// Whether any work could go on without the test's help.
  package var isBusy: Bool { isReady || isWaiting }

  /// Whether any work has yet to have its turn.
  package var isReady: Bool { works.contains { $0.value?.state == .ready } }

  /// Whether any work waits for a real timer, another thread or another task.
  package var isWaiting: Bool { works.contains { $0.value?.state == .waiting } }

  /// Whether any work may be waiting, as far as the main actor has seen.
  ///
  /// A task that has finished is released on another thread, so for a moment it seems to wait. This answer
  /// does not depend on that timing. It counts a bare `Task` as waiting until ``stopWaiting()``.
  package var mayBeWaiting: Bool { !unaccounted.isEmpty }

  /// Call this before the main actor runs what is ready.
  package func beginTurn() {
    for case let work? in works.map(\.value) where work.state == .ready {
      unaccounted.insert(work.number)
    }
    changeState(from: .ready, to: .waiting)
  }

  /// From now on, the work that is waiting does not count.
  package func stopWaiting() {
    unaccounted = []
    changeState(from: .waiting, to: .endless)
  }

  private func changeState(from old: Work.State, to new: Work.State) {
    for work in works where work.value?.state == old { work.value?.state = new }
  }

  // MARK: Sleeps

  package var sleepCount: Int { sleeps.count }

  /// Whether a task is on its way from a sleep to the main actor, which is by way of another thread.
  package var isWaking: Bool { !waking.isEmpty }

  package func endSleep(at index: Int) {
    now = max(now, sleeps[index].deadline)
    wake(at: index).resume()
  }

  /// Ends the sleep that is due first, if there is one.
  package func endEarliestSleep() {
    if let index = sleeps.indices.min(by: { sleeps[$0].deadline < sleeps[$1].deadline }) {
      endSleep(at: index)
    }
  }

  private func wake(at index: Int) -> CheckedContinuation<Void, any Error> {
    let sleep = sleeps.remove(at: index)
    sleep.work.state = .ready
    waking.insert(sleep.id)
    return sleep.continuation
  }

  /// This is static, so that a task that sleeps does not keep its tracker alive.
  static func sleep(for duration: Duration, in work: Work) async throws {
    guard let id = work.tracker?.nextSleepID() else { throw CancellationError() }
    try Task.checkCancellation()
    defer { work.tracker?.noteAwake(from: id, work) }
    try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation {
        (continuation: CheckedContinuation<Void, any Error>) in
        guard let tracker = work.tracker else {
          return continuation.resume(throwing: CancellationError())
        }
        let sleep = Sleep(
          id: id, work: work, deadline: tracker.now + duration, continuation: continuation)
        let index = tracker.sleeps.firstIndex { $0.work.number > work.number }
        tracker.sleeps.insert(sleep, at: index ?? tracker.sleeps.count)
        work.state = .asleep
        tracker.unaccounted.remove(work.number)
      }
    } onCancel: {
      onMainActor { work.tracker?.cancelSleep(id) }
    }
  }

  private func noteAwake(from sleep: Int, _ work: Work) {
    waking.remove(sleep)
    work.state = .waiting
    unaccounted.insert(work.number)
  }

  private func nextSleepID() -> Int {
    lastNumber += 1
    return lastNumber
  }

  private func cancelSleep(_ id: Int) {
    guard let index = sleeps.firstIndex(where: { $0.id == id }) else { return }
    wake(at: index).resume(throwing: CancellationError())
  }
}
