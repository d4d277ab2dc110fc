/// What one hook call keeps between renders.
@MainActor
class Hook {
  /// Nil before the hook is added to a table, and after it has ended.
  fileprivate(set) final var owner: Instance?

  /// What to show in a dump of the tree, if anything.
  var dumpedValue: String? { nil }
  /// Whether an owner that is in doubt must render.
  var isOutOfDate: Bool { false }
  /// Whether a lazy row must keep this while it is far away.
  var isState: Bool { false }

  func end(in tree: MountedTree) {}

  /// Drops any closure that may hold this hook, once it has ended.
  func breakCycle() {}
}

/// What tells one call of a hook from the others in a render.
struct HookKey: Hashable {
  let file: StaticString
  let line: Int
  let column: Int
  let kind: ObjectIdentifier
  /// The elements and sections around the call, if it is in the closure of an `Each`.
  let scope: Key?
  /// The statements that lead to the call, which differ for two calls of a function that has hooks.
  var position: UInt64 = 0

  static func == (lhs: HookKey, rhs: HookKey) -> Bool {
    lhs.line == rhs.line && lhs.column == rhs.column && lhs.kind == rhs.kind
      && lhs.position == rhs.position && lhs.scope == rhs.scope
      && (lhs.file.utf8Start == rhs.file.utf8Start || lhs.file.description == rhs.file.description)
  }

  func hash(into hasher: inout Hasher) {
    hasher.combine(line)
    hasher.combine(column)
    hasher.combine(scope)
    hasher.combine(position)
  }
}

/// The hooks of one instance, in the order in which its last render called them.
///
/// A render claims its hooks one by one, and those that it leaves end. One that calls them in the
/// same order as before never searches; the first that is out of order builds an index.
@MainActor
final class HookTable {
  private typealias Entry = (key: HookKey, hook: Hook)

  private var entries: [Entry] = []
  private var tripwire: Tripwire?
  /// During a render: how many of the entries it has claimed or added.
  private var claimedCount: Int = 0
  /// During a render that has left the usual order: the rest of the old entries, and where each key
  /// is among them, last first.
  private var unclaimed: [Entry?] = []
  private var unclaimedByKey: [HookKey: [Int]] = [:]

  var dumpedValues: [String] { entries.compactMap { $0.hook.dumpedValue } }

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

  func beginRender() { claimedCount = 0 }

  func claim(_ key: HookKey) -> Hook? {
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

  /// Call this only when ``claim(_:)`` has found nothing.
  func add(_ hook: Hook, as key: HookKey, for owner: Instance) {
    hook.owner = owner
    append((key, hook))
  }

  /// Ends the hooks that the render did not reach.
  func endRender() {
    guard claimedCount < entries.count || !unclaimed.isEmpty else { return }
    let ended = Array(entries[claimedCount...]) + unclaimed.compactMap { $0 }
    entries.removeLast(entries.count - claimedCount)
    unclaimed = []
    unclaimedByKey = [:]
    for (_, hook) in ended {
      if let tree = hook.owner?.tree { hook.end(in: tree) }
      hook.owner = nil
    }
  }

  func end() {
    beginRender()
    endRender()
    tripwire?.trip()
  }

  func endAllButState() {
    claimedCount = entries.count { $0.hook.isState }
    entries = entries.filter { $0.hook.isState } + entries.filter { !$0.hook.isState }
    endRender()
    let old = tripwire.take()
    old?.trip()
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
}
