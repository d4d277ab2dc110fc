import Rowan

/// No async work runs between actions, until the test waits. A `ListClock.sleep` takes no real time.
extension TestList {
  /// Waits until every task that the list has started has finished, a handler's `Task` and a refresh too.
  ///
  /// - Throws: If some are still running after `timeout`.
  @discardableResult
  public func settle(timeout: Duration = .seconds(30)) async throws -> Changeset {
    try await wait(timeout: timeout, until: { !hasUnfinishedWork }) {
      "\(max(tasks.unfinishedCount, driver.runningTaskCount)) task(s) still ran after \(timeout). For work that never ends, use wait(until:)."
    }
  }

  /// Applies updates as they come, until `condition` holds.
  ///
  /// - Throws: If it still does not after `timeout`.
  @discardableResult
  public func wait(timeout: Duration = .seconds(30), until condition: () throws -> Bool)
    async throws -> Changeset
  {
    try await wait(timeout: timeout, until: condition) {
      "The condition did not hold within \(timeout). The list is:\n\(openingLines)"
    }
  }

  // MARK: One step at a time

  /// Lets each task that is ready run until it first waits.
  @discardableResult
  public func startTasks() async throws -> Changeset {
    await takeTurn()
    return try update()
  }

  /// Lets every task run until it has finished, or is in a `ListClock.sleep`. That includes a `Task`
  /// that a handler made.
  ///
  /// - Parameter patience: How long to wait. Work that goes on is then taken to be endless, and is
  ///   not waited for again.
  @discardableResult
  public func runTasks(patience: Duration = .seconds(2)) async throws -> Changeset {
    try await runTasks(patience: patience) { _ in }
  }

  /// Ends one `ListClock.sleep`, due or not, and then does what ``runTasks(patience:)`` does.
  ///
  /// - Parameters:
  ///   - index: Which sleep. Zero is that of the task that began first.
  ///   - patience: How long to wait for the work that follows.
  @discardableResult
  public func endSleep(_ index: Int, patience: Duration = .seconds(2)) async throws -> Changeset {
    try await endSleep(index, patience: patience) { _ in }
  }

  func endSleep(_ index: Int, patience: Duration, didWait: (Duration) -> Void) async throws
    -> Changeset
  {
    guard (0..<tasks.sleepCount).contains(index) else {
      throw ListTestError(
        "There is no sleep \(index), since \(tasks.sleepCount) task(s) are in a ListClock.sleep. "
          + "A task begins when the test waits, as with runTasks().")
    }
    tasks.endSleep(at: index)
    return try await runTasks(patience: patience, didWait: didWait)
  }

  /// `didWait` is called once with the time that it took, if any work may have waited for something real.
  func runTasks(patience: Duration, didWait: (Duration) -> Void) async throws -> Changeset {
    var waited = Duration.zero
    // A chain of tasks that never wait must end too.
    var turns = 0
    var mayHaveWaited = false
    repeat {
      await takeTurn()
      turns += 1
      mayHaveWaited = mayHaveWaited || tasks.mayBeWaiting
      if tasks.isWaiting || turns > 1_000 { waited += try await Self.nap() }
    } while tasks.isBusy && waited < patience
    tasks.stopWaiting()
    if mayHaveWaited { didWait(waited) }
    return try update()
  }

  // MARK: Letting time pass

  /// A program that a component uses may have started its work before there was a list.
  var hasUnfinishedWork: Bool { tasks.unfinishedCount > 0 || driver.runningTaskCount > 0 }

  private func wait(timeout: Duration, until condition: () throws -> Bool, failure: () -> String)
    async throws -> Changeset
  {
    var waited = Duration.zero
    drain()
    while try !condition() {
      guard waited < timeout else { throw ListTestError(failure()) }
      // Sleeps end in order, each once the work before it has had its turn.
      if !tasks.isReady { tasks.endEarliestSleep() }
      tasks.beginTurn()
      waited += try await Self.nap()
      drain()
    }
    return try update()
  }

  /// Counting the naps, and not the clock, keeps a busy machine from failing a test.
  private static func nap() async throws -> Duration {
    try await Task.sleep(for: .milliseconds(1))
    return .milliseconds(1)
  }

  private func takeTurn() async {
    tasks.beginTurn()
    await MainQueueTurn.shared.pass()
    while tasks.isWaking { await Task.yield() }
    drain()
  }

  var openingLines: String {
    guard snapshot.lazyRowCount > Self.searchLimit else {
      return excerpt(text.split(separator: "\n"))
    }
    return excerpt(visibleRows.map { "\($0.name): \($0.line)" }, of: snapshot.rowCount)
  }
}

/// Sends its caller to the back of the main actor's queue.
///
/// `Task.yield()` goes there by way of another thread, so which jobs ran first would depend on timing.
/// This actor runs on the caller's thread, and the way back joins the queue at once.
private actor MainQueueTurn {
  private final class InlineExecutor: SerialExecutor {
    func enqueue(_ job: consuming ExecutorJob) {
      job.runSynchronously(on: asUnownedSerialExecutor())
    }

    func asUnownedSerialExecutor() -> UnownedSerialExecutor {
      UnownedSerialExecutor(ordinary: self)
    }
  }

  static let shared: MainQueueTurn = MainQueueTurn()

  private nonisolated let executor: InlineExecutor = InlineExecutor()

  nonisolated var unownedExecutor: UnownedSerialExecutor { executor.asUnownedSerialExecutor() }

  /// The count keeps the optimizer from removing the call.
  private var count: Int = 0

  func pass() { count += 1 }
}
