/// The calls of the async handlers for one edge of a list or a section. They are cancelled when this is released.
@MainActor
final class PageLoader {
  /// What is called when an edge comes near.
  typealias Handler = @MainActor (PageLoader) -> Void

  /// True from the start of a call until the update that follows its end. Such an update is the page.
  private(set) var isAnswering: Bool = false
  private let tasks: RunningTasks = RunningTasks()
  private let scheduler: Scheduler

  init(scheduler: Scheduler) {
    self.scheduler = scheduler
  }

  var isRunning: Bool { tasks.count > 0 }

  /// Returns a ticket to cancel the call with.
  @discardableResult
  func start(_ load: @escaping @MainActor () async -> Void) -> Int {
    isAnswering = true
    return tasks.start { [weak scheduler] in
      await load()
      scheduler?.noteChange()
    }
  }

  func cancel(_ ticket: Int) { tasks.cancel(ticket) }

  func noteUpdate() { isAnswering = isRunning }
}

/// A component's async handler, whose call is cancelled when the component goes.
final class PageHook: Hook {
  private var call: (loader: PageLoader, ticket: Int)?

  func start(_ load: @escaping @MainActor () async -> Void, by loader: PageLoader) {
    call = (loader, loader.start(load))
  }

  override func end(in tree: MountedTree) {
    if let (loader, ticket) = call.take() { loader.cancel(ticket) }
  }
}
