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
  /// The size for which its elements are placed. While its frame grows or shrinks, this is the size that it will
  /// have.
  public let contentSize: Dimensions
  /// The part of its frame to draw.
  public internal(set) var visibleFrame: Frame
  /// Its own background, which moves with it.
  public let background: ListDecoration?
  /// Whether it is a sticky header or footer, which must hide what passes under it.
  public let isSticky: Bool
  /// Whether the user is dragging it.
  public internal(set) var isLifted: Bool = false
  /// Whether the dragged row would be dropped into it, so that it shows highlighted.
  public internal(set) var isDropTarget: Bool = false
  /// How opaque to draw it, from 0 to 1.
  public internal(set) var opacity: Double = 1
  /// For one of the ``ListPresenter/leavingItems``, a number that no other has had.
  public internal(set) var leavingID: Int?
  /// How far to the right a swipe has pushed its content and its background.
  public internal(set) var swipeOffset: Double = 0
  /// The buttons in the room that the swipe has made.
  public internal(set) var buttons: [Button] = []

  /// Whether it is the list's index, which takes the ``ListPresenter/Gesture/scrub`` gesture.
  @MainActor public var isIndex: Bool { row.path == IndexLayout.path }

  /// An item where its layout has it.
  @MainActor
  init(_ placed: PlacedItem, in layout: ListLayout, swipe: Swipe?) {
    let path = placed.row.path.rowPath
    row = placed.row
    frame = placed.frame
    contentSize = Dimensions(width: frame.width, height: frame.height)
    visibleFrame = placed.visibleFrame
    // A collection view asks for the frames of many rows that it does not show, and must not build them.
    background = placed.row.isBuilt ? path.flatMap { layout.background(ofRow: $0) } : nil
    isSticky = placed.isSticky
    guard let swipe, placed.row.path == swipe.path else { return }
    swipeOffset = swipe.offset
    buttons = swipe.buttons(in: frame)
  }
}
