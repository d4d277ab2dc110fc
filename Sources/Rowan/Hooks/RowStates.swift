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
/// built, is followed through each changeset, and ends when no row has its id.
@MainActor
final class RowStates: TreeService {
  /// How many ids it is quicker to seek one by one than to read the id of every row.
  private static let searchLimit: Int = 16

  private let scheduler: Scheduler
  private var states: [HookKey: SharedState] = [:]
  /// Where the row of each unused state was at the last update. Nil if that has yet to be found.
  private var unused: [HookKey: RowPath?] = [:]

  init(tree: MountedTree) {
    scheduler = tree.scheduler
  }

  func state(at site: HookKey, of row: Key, make: (SharedState) -> Hook) -> SharedState {
    unused.removeValue(forKey: site)
    if let known = states[site] { return known }
    let state = SharedState(site: site, row: row, scheduler: scheduler)
    state.value = make(state)
    states[site] = state
    return state
  }

  func noteUnused(_ state: SharedState) { unused.updateValue(nil, forKey: state.site) }

  /// Ends the states whose rows have gone. Call this once the new list's near rows are built.
  ///
  /// - Complexity: That of the changeset, unless a row has gone with its whole section. Then O(*n*).
  func follow(_ changeset: Changeset, from old: ListSnapshot, to new: ListSnapshot) {
    guard !unused.isEmpty else { return }
    let map = PathMap(changeset)
    unused = unused.mapValues { $0.flatMap(map.newPath) }
    let lost = unused.filter { $0.value == nil }.keys.compactMap { states[$0] }
    guard !lost.isEmpty else { return }
    let paths = Self.paths(of: Set(lost.map(\.row)), after: changeset, from: old, to: new)
    for state in lost {
      if let path = paths[state.row] {
        unused[state.site] = path
      } else {
        unused.removeValue(forKey: state.site)
        states[state.site] = nil
        state.value?.breakCycle()
      }
    }
  }

  private static func paths(
    of rows: Set<Key>, after changeset: Changeset, from old: ListSnapshot, to new: ListSnapshot
  )
    -> [Key: RowPath]
  {
    var sought = rows
    var found: [Key: RowPath] = [:]
    for move in changeset.rows.moved {
      if let id = new[move.to]?.id, sought.remove(id.key) != nil { found[id.key] = move.to }
    }
    // A deleted row would have been a move, had one with its id arrived anywhere.
    for path in changeset.rows.deleted {
      guard !sought.isEmpty else { break }
      if let id = old[path]?.id { sought.remove(id.key) }
    }
    guard sought.count > searchLimit else {
      for row in sought { found[row] = new.paths(matching: RowQuery(key: row), limit: 1).first }
      return found
    }
    for (section, record) in new.records.elements().enumerated() {
      for row in record.rows.indices {
        let key = record.rows[row].id.key
        if sought.remove(key) != nil { found[key] = RowPath(section: section, row: row) }
      }
    }
    return found
  }

  /// The values may hold closures that hold them.
  func end(in tree: MountedTree) {
    for state in states.values { state.value?.end(in: tree) }
    scheduler.addFinalizer { [self] in states = [:] }
  }
}
