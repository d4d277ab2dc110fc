/// The states of lazy rows that are far away, where those have never been set and other rows began with the same.
///
/// Such a row needs no nodes to sleep in. Only its id is kept, with the values that it shares.
@MainActor
struct UnsetStates {
  private typealias Entry = (code: Int, key: HookKey, state: any UnsetState)

  /// What a row's states hold, in the order of its tree.
  private final class Values {
    let entries: [Entry]
    /// Each row that leaves hands on copies of these.
    let rowStates: [RowState]

    init(_ entries: [Entry], rowStates: [RowState]) {
      self.entries = entries
      self.rowStates = rowStates
    }
  }

  /// How many different rows a new one is compared with.
  private static let recentLimit: Int = 8

  private var rows: [Key: Values] = [:]
  private var recent: [Values] = []

  var isEmpty: Bool { rows.isEmpty }

  /// Takes the states of a row that has just gone to sleep. Returns false if the row must keep them, and its nodes.
  mutating func take(from row: LazyRowNode) -> Bool {
    let instances = Self.instances(in: row)
    var entries: [Entry] = []
    for instance in instances {
      guard let states = instance.hooks?.unsetStates() else { return false }
      entries += states.map { (instance.code, $0.key, $0.state) }
    }
    let shared = recent.first { values in
      values.entries.elementsEqual(entries) {
        $0.code == $1.code && $0.key == $1.key && $0.state.isSame(as: $1.state)
      }
    }
    guard let shared else {
      let rowStates = instances.flatMap {
        $0.hooks?.all.compactMap { ($0 as? RowState)?.unsetCopy() } ?? []
      }
      recent = [Values(entries, rowStates: rowStates)] + recent.prefix(Self.recentLimit - 1)
      return false
    }
    rows[row.key] = shared
    for instance in instances { instance.hooks?.end() }
    return true
  }

  /// Gives a row that has just been mounted the values that it began with the first time.
  mutating func restore(_ row: LazyRowNode) {
    guard !rows.isEmpty, var waiting = rows.removeValue(forKey: row.key)?.entries else { return }
    // With those values, the row may call hooks that it has not called yet.
    while Self.assign(&waiting, in: row) {
      row.sleep()
      row.render()
    }
  }

  /// A source's changes do not say which rows have gone. It is asked only once it has far fewer than are kept.
  mutating func forgetRows(
    deletedBy changes: Changes<Int>, from old: RowData, in node: LazyRowsNode
  ) {
    guard !changes.deleted.isEmpty else { return }
    keepAlive(exchange(&recent, with: []))
    for index in changes.deleted where !rows.isEmpty && !old.changesInPlace {
      forgetRow(old.key(at: index), in: node)
    }
    let new = node.source.data
    guard rows.count > 2 * new.count || !rows.isEmpty && old.changesInPlace != new.changesInPlace
    else { return }
    let kept =
      new.changesInPlace ? rows.filter { !new.indices(of: $0.key.value, limit: 1).isEmpty } : [:]
    keepAlive(exchange(&rows, with: kept))
  }

  mutating func forgetAll(in node: LazyRowsNode) {
    for key in rows.keys where !node.source.data.changesInPlace { forgetRow(key, in: node) }
    keepAlive(exchange(&self, with: UnsetStates()))
  }

  /// The row may turn up in another section.
  private mutating func forgetRow(_ key: Key, in node: LazyRowsNode) {
    guard let values = rows.removeValue(forKey: key) else { return }
    node.tree.rowMoves.noteLeaving(
      RowID(key: key, place: 0), from: node, with: values.rowStates.compactMap { $0.unsetCopy() })
    keepAlive(values)
  }

  /// Returns whether any state has changed.
  private static func assign(
    _ waiting: inout [Entry], in row: LazyRowNode
  ) -> Bool {
    var hasChanged = false
    for instance in instances(in: row) {
      for (key, hook) in instance.hooks?.entries ?? [] {
        guard let index = waiting.firstIndex(where: { $0.code == instance.code && $0.key == key })
        else { continue }
        hasChanged = waiting.remove(at: index).state.restore(in: hook) || hasChanged
      }
    }
    return hasChanged
  }

  /// Those that have hooks.
  private static func instances(in node: _Node) -> [Instance] {
    var found = (node as? Instance).flatMap { $0.hooks == nil ? nil : [$0] } ?? []
    node.forEachChild { found += instances(in: $0) }
    return found
  }
}
