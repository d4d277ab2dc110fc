/// The handlers that components have for one kind of event.
///
/// Adding one, removing one, and finding that there is nobody to tell all cost O(1).
@MainActor
final class Listeners<Event> {
  private var hooks: [Int: Listener<Event>] = [:]
  private var lastNumber: Int = 0
  /// The listeners with numbers up to this have been told of the latest event.
  private var lastTold: Int = 0

  var isEmpty: Bool { hooks.isEmpty }

  /// The calls to make, in the order in which the components were mounted: to all if the event is
  /// new, and else to those that have been added since.
  func calls(_ event: Event, isNew: Bool) -> [@MainActor () -> Void] {
    guard isNew || lastTold < lastNumber else { return [] }
    let numbers = isNew ? hooks.keys.sorted() : Array(lastTold + 1...lastNumber)
    lastTold = lastNumber
    return numbers.compactMap { hooks[$0] }.map { hook in { hook.handler?(event) } }
  }

  fileprivate func add(_ hook: Listener<Event>) -> Int {
    lastNumber += 1
    hooks[lastNumber] = hook
    return lastNumber
  }

  fileprivate func remove(_ number: Int) { hooks[number] = nil }
}

/// A hook that keeps the latest handler of one component among some listeners.
final class Listener<Event>: Hook {
  fileprivate var handler: (@MainActor (Event) -> Void)?
  private var membership: (listeners: Listeners<Event>, number: Int)?

  func listen(among listeners: Listeners<Event>, _ new: @escaping @MainActor (Event) -> Void) {
    guard owner != nil else { return }
    handler = new
    if membership == nil { membership = (listeners, listeners.add(self)) }
  }

  override func end(in tree: MountedTree) {
    handler = nil
    if let (listeners, number) = membership.take() { listeners.remove(number) }
  }
}
