import Rowan

/// Knows of all the async work that a test's list has started, and keeps the time for its sleeps.
///
/// Work is known by an object in a task-local value. Every task that the work creates inherits that,
/// even a bare `Task` in a handler, so the work has finished when the object has gone.
@MainActor
final class TaskTracker {
  @MainActor
  final class Work: TrackedWork {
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
    var task: Task<Void, Never>?

    /// A task that has been cancelled need never return, once it has had its turn to notice.
    fileprivate var isAwaited: Bool { state == .ready || task?.isCancelled != true }

    fileprivate init(tracker: TaskTracker, number: Int) {
      self.tracker = tracker
      self.number = number
    }

    func makeSibling(isCounted: Bool) -> (any TrackedWork)? {
      tracker.map { isCounted ? $0.makeWork() : Work(tracker: $0, number: 0) }
    }

    func noteFinished() { tracker?.unaccounted.remove(number) }
    func sleep(for duration: Duration) async throws {
      try await TaskTracker.sleep(for: duration, in: self)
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

  private var works: [WeakWork] = []
  /// In the order in which their work began, which does not depend on any thread's timing.
  private var sleeps: [Sleep] = []
  /// The numbers of the work that has had a turn, and is not known to have finished or gone to sleep.
  private var unaccounted: Set<Int> = []
  /// The sleeps that have ended, and whose tasks have yet to go on.
  private var waking: Set<Int> = []
  private var lastNumber: Int = 0
  private var now: Duration = .zero

  deinit {
    for sleep in sleeps { sleep.continuation.resume(throwing: CancellationError()) }
  }

  // MARK: Starting work

  /// Runs `body`, and tracks the tasks that it creates.
  func tracking<Result>(_ body: () throws -> Result) rethrows -> Result {
    try Tracking.current.withValue(makeWork(), operation: body)
  }

  private func makeWork() -> Work {
    lastNumber += 1
    let work = Work(tracker: self, number: lastNumber)
    works.removeAll { $0.value == nil }
    works.append(WeakWork(value: work))
    return work
  }

  // MARK: Waiting for it

  /// How many pieces of work have neither finished nor been cancelled.
  var unfinishedCount: Int { works.count { $0.value?.isAwaited == true } }

  /// Whether any work could go on without the test's help.
  var isBusy: Bool { isReady || isWaiting }

  /// Whether any work has yet to have its turn.
  var isReady: Bool { works.contains { $0.value?.state == .ready } }

  /// Whether any work waits for a real timer, another thread or another task.
  var isWaiting: Bool { works.contains { $0.value?.state == .waiting } }

  /// Whether any work may be waiting, as far as the main actor has seen.
  ///
  /// A task that has finished is released on another thread, so for a moment it seems to wait. This answer
  /// does not depend on that timing. It counts a bare `Task` as waiting until ``stopWaiting()``.
  var mayBeWaiting: Bool { !unaccounted.isEmpty }

  /// Call this before the main actor runs what is ready.
  func beginTurn() {
    for case let work? in works.map(\.value) where work.state == .ready {
      unaccounted.insert(work.number)
    }
    changeState(from: .ready, to: .waiting)
  }

  /// From now on, the work that is waiting does not count.
  func stopWaiting() {
    unaccounted = []
    changeState(from: .waiting, to: .endless)
  }

  private func changeState(from old: Work.State, to new: Work.State) {
    for work in works where work.value?.state == old { work.value?.state = new }
  }

  // MARK: Sleeps

  var sleepCount: Int { sleeps.count }

  /// Whether a task is on its way from a sleep to the main actor, which is by way of another thread.
  var isWaking: Bool { !waking.isEmpty }

  func endSleep(at index: Int) {
    now = max(now, sleeps[index].deadline)
    wake(at: index).resume()
  }

  /// Ends the sleep that is due first, if there is one.
  func endEarliestSleep() {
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
  private static func sleep(for duration: Duration, in work: Work) async throws {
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
