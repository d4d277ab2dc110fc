/// A row, header or footer as a view should show it now.
public struct PresentedItem {
  /// A button that a swipe has revealed.
  public struct Button: Hashable, Sendable {
    /// What it does.
    public let action: RowAction
    /// Its frame, from the item's top left corner.
    public let frame: Frame
  }

  /// What it shows, and its path.
  public let row: SnapshotRow
  /// Its frame in the content, or for a fixed row in the view. That of a dragged row follows the pointer.
  public internal(set) var frame: Frame
  /// The part of its frame to draw.
  public internal(set) var visibleFrame: Frame
  /// Its own background, which moves with it.
  public let background: ListDecoration?
  /// Whether it is a sticky header or footer, which must hide what passes under it.
  public let isSticky: Bool
  /// Whether the user is dragging it.
  public internal(set) var isLifted: Bool = false
  /// How far to the right a swipe has pushed its content and its background.
  public internal(set) var swipeOffset: Double = 0
  /// The buttons in the room that the swipe has made.
  public internal(set) var buttons: [Button] = []

  /// Whether it is the list's index, which takes the ``ListPresenter/Gesture/scrub`` gesture.
  @MainActor public var isIndex: Bool { row.path == IndexLayout.path }
}

extension ListPresenter {
  /// The items in an area of the content, in the order in which to draw them. The sticky items and
  /// a dragged row come last, and are there whatever the area. So is the item that has the focus,
  /// which a field would lose with its view.
  ///
  /// - Complexity: O(log *n*) for each, and for the search.
  public func items(in area: Frame) -> [PresentedItem] {
    let sticky = layout.stickyItems(in: viewport)
    let lifted = liftedPath.flatMap { item(at: .row($0)) }
    var found = layout.items(in: area)
    if let focus = driver.focus, !found.contains(where: { $0.row.path == focus.path }) {
      found += [layout.item(at: focus.path)].compactMap { $0 }
    }
    let loose = found.filter { item in
      item.row.path != lifted?.row.path && !sticky.contains { $0.row.path == item.row.path }
    }
    return (loose + sticky).map { present($0) } + [lifted].compactMap { $0 }
  }

  /// The item at a path, wherever it is.
  ///
  /// - Complexity: O(log *n*).
  public func item(at path: ItemPath) -> PresentedItem? {
    let stuck =
      path.rowPath == nil ? layout.stickyItems(in: viewport).first { $0.row.path == path } : nil
    return (stuck ?? layout.item(at: path) ?? screen.item(at: path)).map { present($0) }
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
    layout.elements(of: item.row, size: item.frame)
  }

  /// The sections' backgrounds and the separators in an area, in the order in which to draw them.
  ///
  /// - Complexity: O(log *n*) for each item there.
  public func decorations(in area: Frame) -> [ListDecoration] {
    layout.decorations(in: area).filter { $0.kind != .rowBackground }
  }

  /// The topmost item that scrolls at a point of the viewport.
  func item(atX x: Double, y: Double) -> PlacedItem? {
    guard isInViewport(x: x, y: y) else { return nil }
    let y = y + viewport.y - motion.pull
    return layout.stickyItems(in: viewport).last { $0.visibleFrame.contains(x: x, y: y) }
      ?? layout.item(atX: x, y: y)
  }

  private var liftedPath: RowPath? {
    guard case .lifting = motion.gesture else { return nil }
    // The update that starts a drag comes a moment after the gesture has begun.
    return snapshot.draggedRow ?? driver.drag?.path
  }

  private func present(_ placed: PlacedItem) -> PresentedItem {
    let path = placed.row.path.rowPath
    // A collection view asks for the frames of many rows that it does not show, and must not build them.
    let background = placed.row.isBuilt ? path.flatMap { layout.background(ofRow: $0) } : nil
    var item = PresentedItem(
      row: placed.row, frame: placed.frame, visibleFrame: placed.visibleFrame,
      background: background,
      isSticky: placed.isSticky)
    if case .lifting(let lift) = motion.gesture, path != nil, path == liftedPath {
      item.frame.x = lift.corner.x
      item.frame.y = lift.corner.y + viewport.y
      item.visibleFrame = item.frame
      item.isLifted = true
    } else if let swipe = motion.swipe, path == swipe.path {
      item.swipeOffset = swipe.offset
      item.buttons = swipe.buttons(in: placed.frame)
    }
    return item
  }
}
