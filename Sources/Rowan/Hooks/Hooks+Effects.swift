extension Hooks {
  /// Runs `start` after the first render, and again after each render in which `id` has changed.
  ///
  /// `cleanup` gets what `start` returned, before the next start and when the component goes.
  /// State that an effect sets joins the same update.
  public func effect<ID: Equatable, Resource>(
    id: ID = 0, file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ start: @escaping @MainActor () -> Resource,
    cleanup: @escaping @MainActor (Resource) -> Void = { _ in }
  ) {
    slot(file, line, column) { EffectSlot<ID>() }.run(for: id) {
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
    let running = instance.tree.tasks
    slot(file, line, column) { EffectSlot<ID>() }.run(for: id) {
      let ticket = running.start(work)
      return { running.cancel(ticket) }
    }
  }
}

private final class EffectSlot<ID: Equatable>: HookSlot {
  typealias Cleanup = @MainActor () -> Void

  private var id: ID?
  private var pending: (@MainActor () -> Cleanup)?
  private var cleanup: Cleanup?

  func run(for new: ID, _ start: @escaping @MainActor () -> Cleanup) {
    guard id != .some(new), let tree = owner?.tree else { return }
    (id, pending) = (new, start)
    tree.deferred.append { [self] in
      guard let start = pending.take() else { return }
      cleanup.take()?()
      cleanup = start()
    }
  }

  override func end(in tree: MountedTree) {
    pending = nil
    tree.deferred.append { [self] in cleanup.take()?() }
  }
}
