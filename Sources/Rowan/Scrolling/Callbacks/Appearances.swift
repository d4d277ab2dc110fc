/// Tells rows, headers and footers that they have come into view, and that they have left it.
///
/// Each appearance ends exactly once, before that row's next.
@MainActor
struct Appearances {
  typealias Call = Announcer.Call

  private final class Appearance {
    /// False until the row has been told, which it is not if an earlier callback has removed it.
    var hasBegun: Bool = false
    /// The last that is known, for a row that has gone or has been released.
    var onDisappear: Call?
  }

  /// By their paths in the latest snapshot.
  private var inView: [ItemPath: Appearance] = [:]
  /// Those whose rows have been removed.
  private var ended: [Appearance] = []

  mutating func follow(_ change: ListChange) {
    guard change.changeset.isStructural, !inView.isEmpty else { return }
    let old = inView.sorted { $0.key < $1.key }
    inView = [:]
    for (path, appearance) in old {
      if let new = change.paths.newPath(of: path) {
        inView[new] = appearance
      } else {
        ended.append(appearance)
      }
    }
  }

  /// Returns the calls to make once nothing is being changed: the disappearances, then the
  /// appearances, each in reading order. Each asks `latest` for its item when its turn comes.
  mutating func update(
    _ showing: [(path: ItemPath, options: RowOptions)],
    latest: @escaping @MainActor (ItemPath) -> SnapshotRow?
  ) -> [Call] {
    var left = exchange(&inView, with: [:])
    var arrivals: [Call] = []
    for (path, options) in showing {
      let appearance = left.removeValue(forKey: path) ?? Appearance()
      appearance.onDisappear = options.onDisappear
      inView[path] = appearance
      guard !appearance.hasBegun else { continue }
      arrivals.append {
        guard let item = latest(path) else { return }
        appearance.hasBegun = true
        item.record.row.options?.value.onAppear?()
      }
    }
    let removals = exchange(&ended, with: []).filter(\.hasBegun).compactMap(\.onDisappear)
    let departures = left.filter(\.value.hasBegun).sorted { $0.key < $1.key }.map {
      path, appearance -> Call in
      { (latest(path)?.options?.onDisappear ?? appearance.onDisappear)?() }
    }
    return removals + departures + arrivals
  }
}
