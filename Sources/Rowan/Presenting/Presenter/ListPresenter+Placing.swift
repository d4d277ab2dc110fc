extension ListPresenter {
  /// The items in an area of the content, in the order in which to draw them. The sticky items and
  /// a dragged row come last, and are there whatever the area. So is the item that has the focus,
  /// which a field would lose with its view, and any that is gliding out of view.
  ///
  /// - Complexity: O(log *n*) for each, and for the search.
  public func items(in area: Frame) -> [PresentedItem] {
    let sticky = layout.stickyItems(in: viewport)
    let lifted = liftedPath.flatMap { item(at: $0) }
    var found = layout.items(in: area)
    let listed = Set(found.map(\.row.path))
    // One that glides far from the area is no longer kept up to date.
    var others = Set(motion.changes.items.keys).filter { path in
      item(at: path).map { $0.frame.y < area.maxY && $0.frame.maxY > area.y } ?? false
    }
    if let focus = driver.focus { others.insert(focus.path) }
    found += others.subtracting(listed).sorted().compactMap { layout.item(at: $0) }
    let loose = found.filter { item in
      item.row.path != lifted?.row.path && !sticky.contains { $0.row.path == item.row.path }
    }
    let stuck = sticky.filter { $0.row.path != lifted?.row.path }
    return (loose + stuck).map { present($0) } + [lifted].compactMap { $0 }
  }

  /// The items that the list no longer has, and that are still fading or sliding out. Draw them under the others,
  /// and send no events from them. Their paths are those of an earlier snapshot.
  ///
  /// - Complexity: O(*n*) in those items.
  public var leavingItems: [PresentedItem] { motion.changes.leavingItems(in: layout) }

  /// The item at a path, wherever it is.
  ///
  /// - Complexity: O(log *n*).
  public func item(at path: ItemPath) -> PresentedItem? {
    (layout.shownItem(at: path, in: viewport) ?? screen.item(at: path)).map { present($0) }
  }

  /// The rows of the bars and the overlays, and the index, in the order in which to draw them over the list.
  /// Their frames count from the top left corner of the view.
  ///
  /// - Complexity: O(*n*) in those rows.
  public var fixedItems: [PresentedItem] { screen.items.map { present($0) } }

  /// The elements of an item, placed within its frame.
  ///
  /// - Complexity: O(*n*) for *n* elements.
  public func elements(of item: PresentedItem) -> [PlacedElement] {
    let size = item.contentSize
    return layout.elements(
      of: item.row, size: Frame(x: 0, y: 0, width: size.width, height: size.height))
  }

  /// The sections' backgrounds, the separators and any insertion line in an area, in the order in which to draw them.
  ///
  /// - Complexity: O(log *n*) for each item there.
  public func decorations(in area: Frame) -> [ListDecoration] {
    let resting = layout.decorations(in: area).filter { $0.kind != .rowBackground }
    let line = driver.drag.flatMap { drag in
      drag.insertionLine.map { ListDecoration(insertionLine: $0, section: drag.item.section) }
    }
    return motion.changes.decorations(resting, in: layout) + [line].compactMap { $0 }
  }

  /// The topmost row, header or footer at a point of the viewport, as the list is once nothing moves.
  ///
  /// - Complexity: O(log *n*) for each section in the viewport.
  public func item(atX x: Double, y: Double) -> PlacedItem? {
    scene.contains(x: x, y: y) ? scene.item(atX: x, y: y - motion.pull) : nil
  }

  var liftedPath: ItemPath? {
    guard case .lifting = motion.gesture else { return nil }
    // The update that starts a drag comes a moment after the gesture has begun.
    return snapshot.draggedRow.map(ItemPath.row) ?? driver.drag?.item
  }

  private func present(_ placed: PlacedItem) -> PresentedItem {
    let path = placed.row.path
    var item = PresentedItem(placed, in: layout, swipe: motion.swipe)
    item.isDropTarget = path == driver.drag?.target
    if case .lifting(let lift) = motion.gesture, path == liftedPath {
      item.frame.x = lift.corner.x
      item.frame.y = lift.corner.y + viewport.y
      item.visibleFrame = item.frame
      item.isLifted = true
    } else if let pose = motion.changes.pose(of: path, in: layout) {
      item.frame = pose.applied(to: placed.frame)
      item.visibleFrame = layout.visiblePart(
        of: item.frame, inSection: path.section, isSlide: path.rowPath != nil)
      item.opacity = pose.opacity
    }
    return item
  }
}
