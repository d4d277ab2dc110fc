extension Hooks {
  /// Runs `start` after the first render, and again after each render in which `id` has changed.
  ///
  /// `cleanup` gets what `start` returned, before the next start and when the component goes.
  /// Every clean-up of an update runs before any of its effects. State that an effect sets joins the same update.
  public func effect<ID: Equatable, Resource>(
    id: ID = 0, file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ start: @escaping @MainActor () -> Resource,
    cleanup: @escaping @MainActor (Resource) -> Void = { _ in }
  ) {
    hook(file, line, column) { EffectHook<ID>() }.run(for: id) {
      let resource = start()
      return { cleanup(resource) }
    }
  }

  /// Starts async work after the first render, and again after each render in which `id` has
  /// changed. The work is cancelled then, and when the component goes.
  public func task<ID: Equatable>(
    id: ID = 0, file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ work: @escaping @MainActor () async -> Void
  ) {
    let running = instance.tree.tasks.running
    hook(file, line, column) { EffectHook<ID>() }.run(for: id) {
      let ticket = running.start(work)
      return { running.cancel(ticket) }
    }
  }
}

private final class EffectHook<ID: Equatable>: Hook {
  typealias Cleanup = @MainActor () -> Void

  private var id: ID?
  private var pending: (@MainActor () -> Cleanup)?
  private var cleanup: Cleanup?
  private var hasStarted: Bool = false

  func run(for new: ID, _ start: @escaping @MainActor () -> Cleanup) {
    guard id != .some(new), let tree = owner?.tree else { return }
    id = new
    pending = start
    scheduleCleanup(in: tree)
    let work: Scheduler.Work = { [self] in
      guard let start = pending.take() else { return }
      hasStarted = true
      cleanup = start()
    }
    if let row = owner?.lazyRow { row.addEffect(work) } else { tree.scheduler.addEffect(work) }
  }

  override func end(in tree: MountedTree) {
    pending = nil
    scheduleCleanup(in: tree)
  }

  /// The clean-up is looked up when its turn comes, since the effect may be running right now.
  private func scheduleCleanup(in tree: MountedTree) {
    guard hasStarted else { return }
    tree.scheduler.addCleanup { [self] in
      let due = cleanup.take()
      due?()
    }
  }
}

/// The async work of one list's components, and of the programs that they use.
@MainActor
final class ComponentTasks {
  let running: RunningTasks = RunningTasks()
  private var borrowed: [ObjectIdentifier: RunningTasks] = [:]

  var count: Int { borrowed.values.reduce(running.count) { $0 + $1.count } }

  /// Counts work that something else owns, for as long as `hook` uses that.
  func setBorrowed(_ tasks: RunningTasks?, for hook: Hook) {
    borrowed[ObjectIdentifier(hook)] = tasks
  }
}
