/// Hands each `rowState` on from a row that has been unmounted to the one that the changeset makes of it.
///
/// A row that moves to another section is mounted afresh there, and only a diff can tell that it is the same. So the
/// new row first renders with initial values, and again with the old row's before any effect runs.
@MainActor
final class RowMoves {
  private struct RowName: Hashable {
    let section: Key
    let id: RowID
  }

  private unowned let tree: MountedTree
  private var isInUse: Bool = false
  private var isScheduled: Bool = false
  /// The states of the rows that have been unmounted since the last snapshot.
  private var departed: [RowName: [RowState]] = [:]
  /// The least number of a hook that was made after that snapshot.
  private var firstNewNumber: Int = 0

  init(tree: MountedTree) {
    self.tree = tree
  }

  /// Call this at each snapshot.
  func restart() {
    keepAlive(exchange(&departed, with: [:]))
    firstNewNumber = Hook.madeCount
  }

  func noteNewState() {
    isInUse = true
    if !departed.isEmpty { schedule() }
  }

  /// Call this before the nodes above the row are unmounted.
  func noteUnmounting(_ row: RowNode) {
    noteLeaving(row.record.id, from: row, with: row.innermost.rowStates(forChild: 0))
  }

  func noteLeaving(_ id: RowID, from node: _Node, with states: @autoclosure () -> [RowState]) {
    guard isInUse, !tree.isEnding, case let states = states(), !states.isEmpty else { return }
    let section = node.nearest(SectionNode.self)?.name ?? tree.rootName
    departed[RowName(section: section, id: id), default: []] += states
    schedule()
  }

  private func schedule() {
    guard !exchange(&isScheduled, with: true) else { return }
    tree.scheduler.addFollowUp { [self] in
      handOver()
      isScheduled = false
    }
  }

  /// - Complexity: That of a diff. It builds each lazy row that is handed a state.
  private func handOver() {
    guard !departed.isEmpty else { return }
    let now = tree.sectionsNow()
    let rows = SectionReader(now.records)
    var outdated: [Instance] = []
    for (states, path) in survivors(from: tree.lastSnapshot, to: now) {
      guard let row = rows.rows(in: path.section)[path.row].record.host as? RowNode else {
        continue
      }
      outdated += hand(states, to: row)
    }
    var seen: Set<ObjectIdentifier> = []
    for instance in outdated where seen.insert(ObjectIdentifier(instance)).inserted {
      // A new hook may have started from a value that has now been replaced.
      instance.hooks?.end { $0 is RowState || $0.number < firstNewNumber }
      instance.invalidate()
    }
  }

  /// The departed rows that the changeset keeps, and where. One that it neither moves nor deletes has been mounted
  /// again in its own section, as when an `if` chooses between two collections, and takes a search to find.
  private func survivors(from old: ListSnapshot, to new: ListSnapshot) -> [(
    states: [RowState], path: RowPath
  )] {
    let changeset = Changeset(fromRecordsOf: old, to: new)
    let rows = SectionReader(old.records)
    var unfound = departed
    func take(_ path: RowPath) -> [RowState]? {
      let section = old.records.ref(at: path.section).id.name
      return rows.rows(in: path.section)[path.row].knownID.flatMap {
        unfound.removeValue(forKey: RowName(section: section, id: $0))
      }
    }
    let moved = changeset.rows.moved.compactMap { move in take(move.from).map { ($0, move.to) } }
    for path in changeset.rows.deleted where !unfound.isEmpty { _ = take(path) }
    guard !unfound.isEmpty else { return moved }
    let deleted = changeset.sections.deleted.map(old.records.ref(at:)).filter {
      $0.container.depth > 0 && !$0.id.isContinuation
    }
    let deletedNames = Set(deleted.map { $0.id.name as Key })
    return moved
      + unfound.compactMap { name, states -> (states: [RowState], path: RowPath)? in
        guard !deletedNames.contains(name.section) else { return nil }
        let path = new.paths(of: name.id).first {
          new.records.ref(at: $0.section).id.name == name.section
        }
        return path.map { (states, $0) }
      }
  }

  /// Returns the instances whose renders have used an initial value in place of one that is handed over.
  private func hand(_ states: [RowState], to row: RowNode) -> [Instance] {
    let ended = states.filter { $0.owner == nil && $0.value.owner == nil }
    let fresh = row.innermost.rowStates(forChild: 0).filter { $0.value.number >= firstNewNumber }
    let pairs = Self.pairs(ended, fresh)
    for (old, new) in pairs {
      new.value.owner = nil
      new.value = old.value
      new.value.owner = new.owner
    }
    guard let depth = pairs.compactMap({ $1.owner?.depth }).min() else { return [] }
    return sequence(first: row.innermost, next: \.parent).prefix { $0.depth >= depth }
      .compactMap { $0 as? Instance }
  }

  /// As between two renders, the calls from one place are paired in order, unless their number has changed.
  private static func pairs(_ old: [RowState], _ new: [RowState]) -> [(RowState, RowState)] {
    let sharedCode = Set(old.map(\.code)).intersection(new.map(\.code))
    func place(of state: RowState) -> RowState.Place {
      sharedCode.contains(state.code) ? state.place : RowState.Place(call: state.place.call)
    }
    let partners = Dictionary(grouping: new) { place(of: $0) }
    return Dictionary(grouping: old) { place(of: $0) }.flatMap { place, states in
      partners[place].flatMap { $0.count == states.count ? Array(zip(states, $0)) : nil } ?? []
    }
  }
}
