import Rowan

/// A list as a terminal shows it, without the terminal: input goes in, and screenfuls come out.
@MainActor
final class ListScreen: PresentedView {
  /// The row, header or footer that the keys act on. In a field, it follows the driver's focus.
  struct Cursor {
    var path: ItemPath
    /// Nil for the row itself.
    var element: ElementID?
    /// Which of a label's links it is on, if any.
    var link: Int?
    /// Nil at the end of the text.
    var caret: Int?
  }

  let presenter: ListPresenter
  var palette: Palette = Palette()
  var pictures: ListPictures<String>?
  var spinner: SpinnerFrames = SpinnerFrames()
  var cursor: Cursor? {
    didSet {
      presenter.cursor = cursor?.path
      reportFocus()
      if cursor?.element != oldValue?.element { markedChoice = nil }
    }
  }
  /// Whether the last input was text for a field.
  var isTyping: Bool = false
  /// The choice that is marked in the focused menu, while that is open.
  var markedChoice: Int?
  /// The row that the mouse has gone down on, and where, until it is known whether that is a click or a drag.
  var press: (row: SnapshotRow, x: Int, y: Int)?
  /// Whether the mouse has gone down on the index, and is still down.
  var isScrubbing: Bool = false
  /// A line for the program's own use, above the key hints.
  var status: String? {
    didSet { resize(width: width, height: height) }
  }
  /// Called when the screen would now look different.
  var onChange: @MainActor () -> Void = {}
  private(set) var width: Int = 0
  private(set) var height: Int = 0

  init(_ root: some Component) {
    presenter = ListPresenter(root, measurer: CellMeasurer())
    presenter.attach(self)
  }

  var driver: ListDriver { presenter.driver }

  /// The lines that the list has, above the status and the hints.
  var listHeight: Int { max(1, height - (status == nil ? 1 : 2)) }

  func resize(width: Int, height: Int) {
    (self.width, self.height) = (width, height)
    if width > 0 { driver.resize(width: Double(width), height: Double(listHeight)) }
    onChange()
  }

  func canTake(_ edits: Changeset, from old: ListSnapshot) -> Bool { true }

  /// A terminal has no frames.
  var isMotionReduced: Bool { true }

  func setNeedsPlacing() { onChange() }

  func show(_ change: ViewChange) {
    change.swap()
    change.finish()
    cursor = cursor(after: change)
    if cursor == nil { moveToWhatShows() }
    change.complete()
  }

  var isInField: Bool { cursor?.element?.kind.isField == true }

  private func reportFocus() {
    if let field = cursorElement, field.takesFocus, let row = cursorRow {
      driver.send(.focus(true), to: field.id, in: row)
    } else if let old = driver.focus, let row = driver.snapshot[old.path] {
      driver.send(.focus(false), to: old.element, in: row)
    }
  }

  /// The presenter has chosen the item. This keeps the place within it, if that is still there.
  private func cursor(after change: ViewChange) -> Cursor? {
    guard let path = presenter.cursor, let row = presenter.snapshot[path] else { return nil }
    guard driver.drag == nil else { return Cursor(path: path) }
    let old = cursor.flatMap { change.changeset.newPath(of: $0.path) == path ? $0 : nil }
    if let field = driver.focus?.element {
      return Cursor(path: path, element: field, caret: old?.element == field ? old?.caret : nil)
    }
    guard let old else { return firstStop(of: row) }
    guard let element = row.elements.first(where: { $0.id == old.element }) else {
      return old.element == nil ? Cursor(path: path) : firstStop(of: row)
    }
    if let link = old.link {
      return element.values.links.indices.contains(link)
        ? Cursor(path: path, element: element.id, link: link) : firstStop(of: row)
    }
    // A field that is still there has lost the focus because the app has taken it away.
    return Cursor(path: path, element: element.takesFocus ? nil : element.id)
  }

  /// Goes to the first field that shows, or else to the first stop in the list, or else in a bar.
  func moveToWhatShows() {
    let stops = shownRows.flatMap { self.stops(in: $0) }
    cursor =
      stops.first { $0.element?.kind.isField == true } ?? stops.first { !$0.path.isFixed }
      ?? stops.first
  }

  /// The items of the list that show and the fixed rows, in reading order.
  private var shownRows: [SnapshotRow] { driver.snapshot.inReadingOrder(visibleItems.map(\.row)) }

  /// Those of the list, in the order in which to draw them.
  var visibleItems: [PresentedItem] {
    let size = driver.screen.size
    _ = presenter.synchronize(
      with: Frame(x: 0, y: driver.viewport.y, width: size.width, height: size.height))
    let area = driver.viewport
    return presenter.items(in: area).filter { $0.frame.y < area.maxY && $0.frame.maxY >= area.y }
  }

  /// The item that the cursor is in, if that shows.
  var cursorItem: PresentedItem? {
    (visibleItems + presenter.fixedItems).first { $0.row.path == cursor?.path }
  }

  /// The line of the terminal at which the list's content starts, however far above the screen.
  var contentTop: Double { driver.screen.listFrame.y - driver.viewport.y }

  /// The line of the terminal at which an item starts.
  func top(of item: PresentedItem) -> Double {
    item.frame.y + (item.row.path.isFixed ? 0 : contentTop)
  }

  var cursorRow: SnapshotRow? { cursor.flatMap { driver.snapshot[$0.path] } }
  var cursorElement: ResolvedElement? { cursorRow?.elements.first { $0.id == cursor?.element } }

  var cursorLink: TextLink? {
    cursor?.link.flatMap { cursorElement?.values.links.dropFirst($0).first }
  }

  /// The places in an item that Tab visits. A header, a footer or a fixed row is one only if it can be selected or dragged.
  func stops(in row: SnapshotRow) -> [Cursor] {
    let controls = row.controls.filter(\.element.style.isEnabled)
    let isStop =
      row.isSelectable || driver.canDrag(row)
      || row.path.rowPath != nil && controls.allSatisfy { $0.link != nil }
    return (isStop ? [Cursor(path: row.path)] : [])
      + controls.map { control in
        Cursor(
          path: row.path, element: control.element.id,
          link: control.link.flatMap(control.element.values.links.firstIndex))
      }
  }

  func firstStop(of row: SnapshotRow) -> Cursor? { stops(in: row).first }
}
