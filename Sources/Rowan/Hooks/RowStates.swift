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
  /// - Complexity: That of the changeset, unless a row with such a state has gone. Then that of a search of
  ///   the other lazy rows, or of all rows if it went with its whole section.
  func follow(_ change: ListChange) {
    let candidates = exchange(&newlyUnused, with: []).filter { unused[$0] != nil }
    guard !unused.isEmpty else { return }
    // A deleted row would have been a move, had one with its id arrived anywhere. But one that is not built
    // may have had that id all along.
    let deleted = unusedRows(at: change.changeset.rows.deleted, in: change.old)
    var gone = KeySearch(Set(deleted.keys), skipping: deleted).missing(fromLazyRowsOf: change.new)
    let doubtful = candidates.union(unusedKeys(inSectionsDeletedBy: change)).subtracting(
      deleted.keys)
    if !doubtful.isEmpty {
      let moved = unusedRows(at: change.changeset.rows.moved.map(\.to), in: change.new)
      gone.formUnion(KeySearch(doubtful.subtracting(moved.keys)).missing(from: change.new))
    }
    for site in gone.flatMap({ unused.removeValue(forKey: $0) ?? [] }) {
      let state = states.removeValue(forKey: site)
      state?.value?.breakCycle()
    }
  }

  /// The keys of those of some rows that have an unused state, each with its series if it is lazy.
  private func unusedRows(at paths: [RowPath], in snapshot: ListSnapshot) -> [Key: Series?] {
    var found: [Key: Series?] = [:]
    let sections = SectionReader(snapshot.records)
    for path in paths {
      let row = sections.rows(in: path.section)[path.row]
      guard let key = row.knownID?.key, unused[key] != nil else { continue }
      found.updateValue(row.series, forKey: key)
    }
    return found
  }

  /// A changeset does not list the rows of a deleted section. Of a long one, any row may be.
  private func unusedKeys(inSectionsDeletedBy change: ListChange) -> Set<Key> {
    var keys: Set<Key> = []
    for section in change.changeset.sections.deleted {
      let count = change.old.records.ref(at: section).rowCount
      guard count <= max(unused.count, change.new.rowCount) else { return Set(unused.keys) }
      let paths = (0..<count).map { RowPath(section: section, row: $0) }
      keys.formUnion(unusedRows(at: paths, in: change.old).keys)
    }
    return keys
  }

  /// The values may hold closures that hold them.
  func end(in tree: MountedTree) {
    for state in states.values { state.value?.end(in: tree) }
    scheduler.addFinalizer { [self] in states = [:] }
  }
}
