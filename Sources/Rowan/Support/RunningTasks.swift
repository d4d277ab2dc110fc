/// Async work that has started, and has neither finished nor been cancelled.
@MainActor
final class RunningTasks {
  private var tasks: [Int: Task<Void, Never>] = [:]
  private var lastTicket: Int = 0

  var count: Int { tasks.count }

  /// Returns a ticket to cancel the work with.
  func start(_ work: @escaping @MainActor () async -> Void) -> Int {
    lastTicket += 1
    tasks[lastTicket] = Tracking.startTask { [weak self, ticket = lastTicket] in
      if !Task.isCancelled { await work() }
      self?.tasks[ticket] = nil
    }
    return lastTicket
  }

  func cancel(_ ticket: Int) { tasks.removeValue(forKey: ticket)?.cancel() }

  func cancelAll() {
    for ticket in tasks.keys.sorted() { cancel(ticket) }
  }

  deinit {
    for task in tasks.values { task.cancel() }
  }
}
