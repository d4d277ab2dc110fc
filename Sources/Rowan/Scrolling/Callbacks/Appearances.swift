/// Tells rows, headers and footers that they have come into view, and that they have left it.
///
/// Each appearance ends exactly once, before that row's next.
@MainActor
struct Appearances {
  typealias Call = Announcer.Call

  private struct Appearance {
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
  /// appearances, each in reading order.
  mutating func update(_ showing: [(path: ItemPath, options: RowOptions)]) -> [Call] {
    var left = inView
    var arrivals: [Call] = []
    inView = [:]
    for (path, options) in showing {
      inView[path] = Appearance(onDisappear: options.onDisappear)
      if left.removeValue(forKey: path) == nil, let onAppear = options.onAppear {
        arrivals.append(onAppear)
      }
    }
    let departures = exchange(&ended, with: []) + left.sorted { $0.key < $1.key }.map(\.value)
    return departures.compactMap(\.onDisappear) + arrivals
  }
}
