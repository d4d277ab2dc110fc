/// One `rowState`: its value, and the hooks that use it now.
@MainActor
final class SharedState {
  let scheduler: Scheduler
  fileprivate let site: HookKey
  fileprivate let row: Key
  fileprivate(set) var value: Hook?
  var users: [ObjectIdentifier: Hook] = [:]

  fileprivate init(site: HookKey, row: Key, scheduler: Scheduler) {
    self.site = site
    self.row = row
    self.scheduler = scheduler
  }

  func invalidateUsers() {
    for user in users.values { user.owner?.invalidate() }
  }
}

/// The row states of one list.
///
/// A state that a hook uses lasts. One that none does, as when its row has moved to where it is not
/// built, lasts until an update leaves no row with its id.
@MainActor
final class RowStates: TreeService {
  /// How many ids it is quicker to seek one by one than to read the id of every row.
  private static let searchLimit: Int = 16

  private let scheduler: Scheduler
  private var states: [HookKey: SharedState] = [:]
  /// The states that no hook uses, by their rows.
  private var unused: [Key: [HookKey]] = [:]
  /// The rows whose states have fallen out of use since the last update.
  private var newlyUnused: Set<Key> = []

  init(tree: MountedTree) {
    scheduler = tree.scheduler
  }

  func state(at site: HookKey, of row: Key, make: (SharedState) -> Hook) -> SharedState {
    if let known = states[site] {
      unused[row]?.removeAll { $0 == site }
      if unused[row]?.isEmpty == true { unused[row] = nil }
      return known
    }
    let state = SharedState(site: site, row: row, scheduler: scheduler)
    state.value = make(state)
    states[site] = state
    return state
  }

  func noteUnused(_ state: SharedState) {
    unused[state.row, default: []].append(state.site)
    newlyUnused.insert(state.row)
  }

  /// Ends the states whose rows have gone. Call this once the new list's near rows are built.
  ///
  /// - Complexity: That of the changeset, unless a row has gone with its whole section. Then O(*n*).
  func follow(_ change: ListChange) {
    let candidates = exchange(&newlyUnused, with: []).filter { unused[$0] != nil }
    guard !unused.isEmpty else { return }
    // A deleted row would have been a move, had one with its id arrived anywhere.
    let deleted = unusedKeys(at: change.changeset.rows.deleted, in: change.old)
    var gone = deleted
    let doubtful = candidates.union(unusedKeys(inSectionsDeletedBy: change)).subtracting(deleted)
    if !doubtful.isEmpty {
      let moved = unusedKeys(at: change.changeset.rows.moved.map(\.to), in: change.new)
      gone.formUnion(Self.keys(among: doubtful.subtracting(moved), missingFrom: change.new))
    }
    for site in gone.flatMap({ unused.removeValue(forKey: $0) ?? [] }) {
      let state = states.removeValue(forKey: site)
      state?.value?.breakCycle()
    }
  }

  private func unusedKeys(at paths: [RowPath], in snapshot: ListSnapshot) -> Set<Key> {
    Set(paths.lazy.compactMap { snapshot[$0]?.id.key }.filter { self.unused[$0] != nil })
  }

  /// A changeset does not list the rows of a deleted section. Of a long one, any row may be.
  private func unusedKeys(inSectionsDeletedBy change: ListChange) -> Set<Key> {
    var keys: Set<Key> = []
    for section in change.changeset.sections.deleted {
      let rows = change.old.records[section].rows
      guard rows.count <= max(unused.count, change.new.rowCount) else { return Set(unused.keys) }
      let paths = rows.indices.map { RowPath(section: section, row: $0) }
      keys.formUnion(unusedKeys(at: paths, in: change.old))
    }
    return keys
  }

  private static func keys(among keys: Set<Key>, missingFrom snapshot: ListSnapshot) -> Set<Key> {
    guard keys.count > searchLimit else {
      return keys.filter { snapshot.paths(matching: RowQuery(key: $0), limit: 1).isEmpty }
    }
    var missing = keys
    for section in snapshot.records.elements() {
      for row in section.rows.indices { missing.remove(section.rows[row].id.key) }
    }
    return missing
  }

  /// The values may hold closures that hold them.
  func end(in tree: MountedTree) {
    for state in states.values { state.value?.end(in: tree) }
    scheduler.addFinalizer { [self] in states = [:] }
  }
}
