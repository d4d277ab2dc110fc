import RowanStorage

/// The items of a scroller that are still in it after a change.
@MainActor
struct Survivors {
  let old: any Viewport
  let new: any Viewport
  let paths: PathFollower

  /// The same items, seen from the new list.
  var reversed: Survivors { Survivors(old: new, new: old, paths: paths.reversed) }

  func newPath(of path: ItemPath) -> ItemPath? {
    paths.newPath(of: path).flatMap { new.item(containing: $0) == $0 ? $0 : nil }
  }

  /// The nearest survivor on one side of an item.
  ///
  /// - Complexity: O(log *n*) for each deleted row or section that it passes.
  func neighbour(of path: ItemPath, _ direction: Direction) -> ItemPath? {
    var path = path
    while let next = old.item(beside: path, direction) {
      guard newPath(of: next) == nil else { return next }
      path = next
      if next.rowPath != nil, paths.isWhollyDeleted(section: next.section) {
        let lastRow =
          direction == .forward ? old.snapshot.records.ref(at: next.section).rowCount - 1 : 0
        path = .row(RowPath(section: next.section, row: lastRow))
      }
    }
    return nil
  }

  /// The new path of the survivor that ends up on one side of an item.
  func newNeighbour(of path: ItemPath, _ direction: Direction) -> ItemPath? {
    newPath(of: path).flatMap { reversed.neighbour(of: $0, direction) }
  }

  /// Whether a survivor has the same survivor beside it as before, or the same end of the list.
  func keepsNeighbour(_ path: ItemPath, _ direction: Direction) -> Bool {
    neighbour(of: path, direction).flatMap(newPath) == newNeighbour(of: path, direction)
  }
}

/// What a change does to the order of the items in view, as the reader would see it.
///
/// The differ's moves cannot tell that alone. It moves a row that has only changed its flat section,
/// moves the screen's rows when more than they have passed them, and leaves some rows of a sorted
/// list unmoved. So the order goes by neighbours, and the differ only breaks ties.
@MainActor
struct VisibleOrder {
  /// Items in view that are still together.
  private struct Run {
    var items: [ItemPath] = []
    var keepsNeighbour: Bool = false
    var hasUnmovedItem: Bool = false
  }

  /// Whether the list is in another order, so that following any one item would be arbitrary.
  private(set) var isSorted: Bool = false
  private let survivors: Survivors
  private var visible: [ItemPath] = []
  private var displaced: Set<ItemPath> = []

  /// - Complexity: O(1) if nothing moves, and else O(log *n*) for each item in view, plus O(*k*).
  init(_ survivors: Survivors) {
    self.survivors = survivors
    let changeset = survivors.paths.changeset
    guard !changeset.rows.moved.isEmpty || !changeset.sections.moved.isEmpty else { return }
    visible = survivors.old.visibleItems.map(\.path).filter { survivors.newPath(of: $0) != nil }

    let runs = runs()
    let differAgrees = runs.contains {
      ($0.keepsNeighbour || visible.count == 1) && $0.hasUnmovedItem
    }
    let isMoved = runs.map { differAgrees ? !$0.hasUnmovedItem : !$0.keepsNeighbour }
    displaced = Set(zip(runs, isMoved).flatMap { $1 ? $0.items : [] } + swappedItems(among: runs))
    // A sort may spare a pair of neighbours by chance. It still sends others their separate ways,
    // and reorders the list beyond the screen.
    let partsNeighbours = zip(isMoved, isMoved.dropFirst()).contains { $0 && $1 }
    let firstStaying = visible.first { !displaced.contains($0) }
    isSorted = firstStaying.map { partsNeighbours && isPassedOffScreen($0) } ?? !visible.isEmpty
  }

  /// Whether an item in view survives, and has not been sent elsewhere.
  func stays(_ path: ItemPath) -> Bool {
    survivors.newPath(of: path) != nil && !displaced.contains(path)
  }

  private func runs() -> [Run] {
    var runs: [Run] = []
    var lastKeepsNext = false
    for path in visible {
      let keepsPrevious = survivors.keepsNeighbour(path, .backward)
      let keepsNext = survivors.keepsNeighbour(path, .forward)
      var run = lastKeepsNext && keepsPrevious ? runs.removeLast() : Run()
      run.items.append(path)
      run.keepsNeighbour = run.keepsNeighbour || keepsPrevious || keepsNext
      run.hasUnmovedItem = run.hasUnmovedItem || survivors.paths.isUnmoved(path)
      runs.append(run)
      lastKeepsNext = keepsNext
    }
    return runs
  }

  /// When two neighbours change places, the differ moves either one, and the reader sees both move.
  private func swappedItems(among runs: [Run]) -> [ItemPath] {
    zip(runs, runs.dropFirst()).flatMap { first, second -> [ItemPath] in
      let pair = first.items + second.items
      guard pair.count == 2 else { return [] }
      return survivors.newNeighbour(of: pair[1], .forward) == survivors.newPath(of: pair[0])
        ? pair : []
    }
  }

  private func isPassedOffScreen(_ path: ItemPath) -> Bool {
    guard let new = survivors.newPath(of: path) else { return false }
    let changeset = survivors.paths.changeset
    let sections = survivors.old.sections
    let isPassedByRow = changeset.rows.moved.contains { move in
      (.row(move.from) < path) != (.row(move.to) < new) && sections.contains(move.from.section)
        && !visible.containsSorted(.row(move.from))
    }
    return isPassedByRow
      || changeset.sections.moved.contains { move in
        (move.from < path.section) != (move.to < new.section) && sections.contains(move.from)
          && !visible.contains { $0.section == move.from }
      }
  }
}
