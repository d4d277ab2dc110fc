extension Hooks {
  /// Lets the user pull the list to refresh it. A spinner shows until `work` has returned.
  ///
  /// A pull while it is still running does nothing. The work is cancelled if the component goes. If the
  /// list is at its top, the rows that it adds there come into view.
  public func onRefresh(
    file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ work: @escaping @MainActor () async -> Void
  ) {
    let hook = hook(file, line, column) { RefreshHook() }
    guard hook.owner != nil else { return }
    if hook.work == nil { instance.tree.refresher.hooks.append(hook) }
    hook.work = work
  }
}

private final class RefreshHook: Hook {
  var work: (@MainActor () async -> Void)?
  var task: Task<Void, Never>?

  override func end(in tree: MountedTree) {
    work = nil
    task?.cancel()
    tree.refresher.hooks.removeAll { $0 === self }
  }
}

/// Runs the refreshes of one list, never two at once.
@MainActor
final class Refresher {
  fileprivate var hooks: [RefreshHook] = []
  /// Work that has been cancelled counts until it returns.
  private(set) var runningCount: Int = 0
  /// How many refreshes have started, and how many have ended.
  private(set) var startCount: Int = 0
  var endCount: Int { isRefreshing ? startCount - 1 : startCount }
  private let scheduler: Scheduler

  init(scheduler: Scheduler) {
    self.scheduler = scheduler
  }

  var canRefresh: Bool { !hooks.isEmpty }
  var isRefreshing: Bool { runningCount > 0 }

  func start() {
    guard canRefresh, !isRefreshing else { return }
    startCount += 1
    runningCount = hooks.count
    for hook in hooks {
      hook.task = Tracking.startTask { [weak self, work = hook.work] in
        if !Task.isCancelled { await work?() }
        self?.runningCount -= 1
        self?.scheduler.noteChange()
      }
    }
    scheduler.noteChange()
  }
}
