/// Tells rows, headers and footers that they have come into view, and that they have left it.
///
/// Each appearance ends exactly once, before that row's next.
@MainActor
struct Appearances {
  typealias Call = Announcer.Call
  typealias Item = (path: ItemPath, id: RowID, options: RowOptions)

  private final class Appearance {
    let mark: Mark
    /// A source that changes twice between two updates may put another row at the mark.
    let id: RowID
    /// False until the row has been told, which it is not if an earlier callback has removed it.
    var hasBegun: Bool = false
    /// The last that is known, for a row that has gone or has been released.
    var onDisappear: Call?

    init(_ mark: Mark, id: RowID) {
      self.mark = mark
      self.id = id
    }
  }

  private let marks: Marks
  private var inView: [Appearance] = []

  init(marks: Marks) {
    self.marks = marks
  }

  /// Returns the calls to make once nothing is being changed: the disappearances, then the
  /// appearances, each in reading order. Each asks `latest` for its item when its turn comes.
  mutating func update(
    _ showing: [Item],
    latest: @escaping @MainActor (ItemPath) -> SnapshotRow?
  ) -> [Call] {
    let old = exchange(&inView, with: [])
    var left: [ItemPath: Appearance] = [:]
    for appearance in old {
      if let path = appearance.mark.path { left[path] = appearance }
    }
    var arrivals: [Call] = []
    var replaced: [Appearance] = []
    for (path, id, options) in showing {
      var known = left.removeValue(forKey: path)
      if known?.id != id, let other = known.take() { replaced.append(other) }
      let appearance = known ?? Appearance(marks.mark(path), id: id)
      appearance.onDisappear = options.onDisappear
      inView.append(appearance)
      guard !appearance.hasBegun else { continue }
      arrivals.append {
        guard let item = latest(path) else { return }
        appearance.hasBegun = true
        item.record.row.options?.value.onAppear?()
      }
    }
    let removals = (old.filter { $0.mark.path == nil } + replaced).filter(\.hasBegun).compactMap(
      \.onDisappear)
    let departures = left.filter(\.value.hasBegun).sorted { $0.key < $1.key }.map {
      path, appearance -> Call in
      { (latest(path)?.options?.onDisappear ?? appearance.onDisappear)?() }
    }
    return removals + departures + arrivals
  }
}
