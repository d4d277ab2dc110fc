import Rowan

/// A list as a terminal shows it, without the terminal: input goes in, and screenfuls come out.
@MainActor
final class ListScreen: ListRenderer {
  /// The row, header or footer that the keys act on.
  struct Focus {
    var path: ItemPath
    /// Nil for the row itself.
    var element: ElementID?
    /// Nil at the end of the text.
    var cursor: Int?
  }

  let driver: ListDriver
  var palette: Palette = Palette()
  var pictures: ListPictures<String>?
  var focus: Focus? {
    didSet {
      reportFocus()
      if focus?.element != oldValue?.element { markedChoice = nil }
    }
  }
  /// The choice that is marked in the focused menu, while that is open.
  var markedChoice: Int?
  /// The row that the mouse has gone down on, until it is known whether that is a click or a drag.
  var pressedRow: SnapshotRow?
  /// A line for the program's own use, above the key hints.
  var status: String? {
    didSet { resize(width: width, height: height) }
  }
  /// Called when the screen would now look different.
  var onChange: @MainActor () -> Void = {}
  private(set) var width: Int = 0
  private(set) var height: Int = 0

  init(_ root: some Component) {
    driver = ListDriver(root)
    driver.attach(self)
  }

  /// The lines that the list has, above the status and the hints.
  var listHeight: Int { max(1, height - (status == nil ? 1 : 2)) }

  func resize(width: Int, height: Int) {
    (self.width, self.height) = (width, height)
    if width > 0 { driver.resize(width: Double(width), height: Double(listHeight)) }
    onChange()
  }

  func apply(_ update: ListUpdate, completion: @escaping @MainActor () -> Void) {
    let field = driver.focus
    if let drag = driver.drag {
      focus = Focus(path: .row(drag.path))
    } else if let field {
      let isSame =
        focus.flatMap { update.changeset.newPath(of: $0.path) } == field.path
        && focus?.element == field.element
      focus = Focus(path: field.path, element: field.element, cursor: isSame ? focus?.cursor : nil)
    } else if let old = focus {
      follow(old, through: update)
    }
    if focus == nil { focusOnWhatShows() }
    completion()
    onChange()
  }

  var isInField: Bool { focus?.element?.kind.isField == true }

  private func reportFocus() {
    if let field = focus?.element, field.kind.isField, let row = focusedRow {
      driver.send(.focus(true), to: field, in: row)
    } else if let old = driver.focus, let row = driver.snapshot[old.path] {
      driver.send(.focus(false), to: old.element, in: row)
    }
  }

  /// The focus stays with its row's id. If the row has gone, the one now in its place takes it.
  private func follow(_ old: Focus, through update: ListUpdate) {
    if let path = update.changeset.newPath(of: old.path), let row = update.snapshot[path] {
      let isThere = old.element.map { id in row.elements.contains { $0.id == id } } ?? true
      // A field that is still there has lost the focus because the app has taken it away.
      let element = old.element?.kind.isField == true ? nil : old.element
      focus = isThere ? Focus(path: path, element: element) : firstStop(of: row)
      return
    }
    let place = update.previous[old.path].flatMap { update.snapshot.index(ofSection: $0.section) }
    let rows = place.map { update.snapshot.sections[$0].rows }
    focus = rows.flatMap {
      $0.isEmpty ? nil : firstStop(of: $0[min(old.path.rowPath?.row ?? 0, $0.count - 1)])
    }
  }

  func focusOnWhatShows() {
    let stops = visibleItems.map(\.row).sorted { $0.path < $1.path }.flatMap { self.stops(in: $0) }
    focus = stops.first { $0.element?.kind.isField == true } ?? stops.first
  }

  var visibleItems: [PlacedItem] { driver.layout.visibleItems(in: driver.viewport) }
  var focusedRow: SnapshotRow? { focus.flatMap { driver.snapshot[$0.path] } }
  var focusedElement: ResolvedElement? { focusedRow?.elements.first { $0.id == focus?.element } }

  /// The places in an item that Tab visits. A header or a footer is one only if it can be selected.
  func stops(in row: SnapshotRow) -> [Focus] {
    let controls = row.elements.filter { $0.kind.isControl && $0.style.isEnabled }
    let isStop =
      row.isSelectable || row.isReorderable || row.path.rowPath != nil && controls.isEmpty
    return (isStop ? [Focus(path: row.path)] : [])
      + controls.map { Focus(path: row.path, element: $0.id) }
  }

  func firstStop(of row: SnapshotRow) -> Focus? { stops(in: row).first }
}
