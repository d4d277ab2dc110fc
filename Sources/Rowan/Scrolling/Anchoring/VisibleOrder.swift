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
  private struct Group {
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

    let groups = groups()
    let differAgrees = groups.contains {
      ($0.keepsNeighbour || visible.count == 1) && $0.hasUnmovedItem
    }
    let isMoved = groups.map { differAgrees ? !$0.hasUnmovedItem : !$0.keepsNeighbour }
    displaced = Set(
      zip(groups, isMoved).flatMap { $1 ? $0.items : [] } + swappedItems(among: groups))
    // A sort may spare a pair of neighbours by chance. It still sends others their separate ways,
    // and moves most of what lies beside the pair.
    let partsNeighbours = zip(isMoved, isMoved.dropFirst()).contains { $0 && $1 }
    let firstStaying = visible.first { !displaced.contains($0) }
    isSorted = firstStaying.map { partsNeighbours && movesMostSiblings(of: $0) } ?? !visible.isEmpty
  }

  /// Whether an item in view survives, and has not been sent elsewhere.
  func stays(_ path: ItemPath) -> Bool {
    survivors.newPath(of: path) != nil && !displaced.contains(path)
  }

  private func groups() -> [Group] {
    var groups: [Group] = []
    var lastKeepsNext = false
    for path in visible {
      let keepsPrevious = survivors.keepsNeighbour(path, .backward)
      let keepsNext = survivors.keepsNeighbour(path, .forward)
      var group = lastKeepsNext && keepsPrevious ? groups.removeLast() : Group()
      group.items.append(path)
      group.keepsNeighbour = group.keepsNeighbour || keepsPrevious || keepsNext
      group.hasUnmovedItem = group.hasUnmovedItem || survivors.paths.isUnmoved(path)
      groups.append(group)
      lastKeepsNext = keepsNext
    }
    return groups
  }

  /// When two neighbours change places, the differ moves either one, and the reader sees both move.
  private func swappedItems(among groups: [Group]) -> [ItemPath] {
    zip(groups, groups.dropFirst()).flatMap { first, second -> [ItemPath] in
      let pair = first.items + second.items
      guard pair.count == 2, survivors.neighbour(of: pair[0], .forward) == pair[1] else {
        return []
      }
      return survivors.newNeighbour(of: pair[1], .forward) == survivors.newPath(of: pair[0])
        ? pair : []
    }
  }

  /// Whether the change moves most of the sections, or most of the rows within an item's own.
  private func movesMostSiblings(of path: ItemPath) -> Bool {
    let (changeset, old) = (survivors.paths.changeset, survivors.old)
    let section = survivors.paths.newSection(of: path.section)
    let rows = changeset.rows.moved.count {
      $0.from.section == path.section && $0.to.section == section
    }
    let sections = changeset.sections.moved.count { old.sections.contains($0.from) }
    return 2 * rows > old.snapshot.records.ref(at: path.section).rowCount
      || 2 * sections > old.sections.count
  }
}
