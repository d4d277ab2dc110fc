/// The hooks of one instance, in the order in which its last render called them.
///
/// A render claims its hooks one by one, and those that it leaves end. One that calls them in the
/// same order as before never searches; the first that is out of order builds an index.
@MainActor
final class HookTable {
  typealias Entry = (key: HookKey, hook: Hook)

  private(set) var entries: [Entry] = []
  private var tripwire: Tripwire?
  /// During a render: how many of the entries it has claimed or added, and the keys of those that it has added.
  private var claimedCount: Int = 0
  private var addedKeys: [HookKey] = []
  /// The least number of a hook that the render has made.
  private var firstNewNumber: Int = Hook.madeCount
  /// During a render that has left the usual order: the rest of the old entries, and where each key
  /// is among them, last first.
  private var unclaimed: [Entry?] = []
  private var unclaimedByKey: [HookKey: [Int]] = [:]

  var all: [Hook] { entries.map(\.hook) }
  var holdsState: Bool { entries.contains { $0.hook.isState } }

  /// Stops at the first that is, since a later hook may make sense only if the earlier still hold.
  var isOutOfDate: Bool { entries.contains { $0.hook.isOutOfDate } }

  /// Ends the last render's observation, and returns what will end the next one's.
  func replaceTripwire() -> Tripwire {
    let old = tripwire
    let new = Tripwire()
    tripwire = new
    old?.trip()
    return new
  }

  // MARK: One render

  func beginRender() {
    claimedCount = 0
    firstNewNumber = Hook.madeCount
  }

  /// The hook that the last render had at this place, or else a new one.
  func hook<Kind: Hook>(at key: HookKey, of owner: Instance, make: () -> Kind) -> Kind {
    if let known = claim(key) { return known as! Kind }
    let hook = make()
    hook.owner = owner
    append((key, hook))
    addedKeys.append(key)
    return hook
  }

  /// Ends the hooks that the render did not reach, and returns nil.
  ///
  /// But the calls from one place are told apart only by their order. If their number has changed, the render may
  /// have given one call another's hook. Then this ends those hooks and all that the render made, and returns the
  /// call. The render must be made again.
  func endRender() -> HookCall? {
    guard claimedCount < entries.count || !unclaimed.isEmpty || !addedKeys.isEmpty else {
      return nil
    }
    entries += exchange(&unclaimed, with: []).compactMap { $0 }
    unclaimedByKey = [:]
    let miscounted = miscountedKeys(added: exchange(&addedKeys, with: []))
    guard let first = miscounted.first else {
      let unreached = Array(entries[claimedCount...])
      entries.removeLast(unreached.count)
      Self.end(unreached)
      return nil
    }
    let keys = Set(miscounted)
    endEntries { keys.contains($0.key) || $0.hook.number >= firstNewNumber }
    return first.call
  }

  /// The places at which the render has claimed an old hook, and has also added or left one.
  private func miscountedKeys(added: [HookKey]) -> [HookKey] {
    guard added.count < claimedCount else { return [] }
    let changed = Set(added + entries[claimedCount...].map(\.key))
    return entries[..<claimedCount].filter { key, hook in
      hook.number < firstNewNumber && !hook.isInterchangeable && changed.contains(key)
    }.map(\.key)
  }

  private func claim(_ key: HookKey) -> Hook? {
    if claimedCount < entries.count {
      if entries[claimedCount].key == key {
        claimedCount += 1
        return entries[claimedCount - 1].hook
      }
      indexUnclaimed()
    }
    guard !unclaimed.isEmpty, let index = unclaimedByKey[key]?.popLast() else { return nil }
    guard let entry = unclaimed[index].take() else { return nil }
    append(entry)
    return entry.hook
  }

  private func append(_ entry: Entry) {
    entries.append(entry)
    claimedCount += 1
  }

  private func indexUnclaimed() {
    for index in (claimedCount..<entries.count).reversed() {
      unclaimedByKey[entries[index].key, default: []].append(index - claimedCount)
    }
    unclaimed = Array(entries[claimedCount...])
    entries.removeLast(unclaimed.count)
  }

  // MARK: Between renders

  /// Nil unless every hook is a state that has never been set, and that nothing else holds and so could set.
  func unsetStates() -> [(key: HookKey, state: any UnsetState)]? {
    var states: [(key: HookKey, state: any UnsetState)] = []
    for index in entries.indices {
      guard isKnownUniquelyReferenced(&entries[index].hook),
        let state = entries[index].hook.unsetState()
      else { return nil }
      states.append((entries[index].key, state))
    }
    return states
  }

  /// Ends the hooks that are not kept, and the last render's observation.
  func end(keeping isKept: (Hook) -> Bool = { _ in false }) {
    endEntries { !isKept($0.hook) }
    let old = tripwire.take()
    old?.trip()
  }

  private func endEntries(where isOver: (Entry) -> Bool) {
    let ended = entries.filter(isOver)
    entries.removeAll(where: isOver)
    Self.end(ended)
  }

  private static func end(_ entries: [Entry]) {
    for (_, hook) in entries {
      if let tree = hook.owner?.tree { hook.end(in: tree) }
      hook.owner = nil
    }
  }
}
