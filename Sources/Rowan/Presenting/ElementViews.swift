/// The native views of one row's elements, for a renderer's cell.
///
/// A view stays with its element from one update to the next, so a text field keeps its focus.
/// Views that fall out of use are recycled by kind.
@MainActor
public final class ElementViews<View> {
  /// Passes an event to the element that a view shows at that moment.
  public typealias Send = @MainActor (ElementEvent) -> Void

  @MainActor
  private final class Entry {
    let kind: ResolvedElement.ViewKind
    var view: View?
    var element: ElementID?

    init(kind: ResolvedElement.ViewKind) {
      self.kind = kind
    }
  }

  /// The row that is shown.
  public private(set) var row: SnapshotRow?
  private weak var driver: ListDriver?
  private var entries: [Entry] = []
  /// A toolkit may report a value that is being set as if the user had set it.
  private var isUpdating: Bool = false

  /// The view of the field that should have the keyboard's focus, if that is one of these.
  ///
  /// - Complexity: That of the edits since the row was shown.
  public var focusedView: View? {
    guard let driver, let focus = driver.focus, let row,
      driver.current(row)?.path == focus.path
    else { return nil }
    return entries.first { $0.element == focus.element }?.view
  }

  /// Creates an empty set of views.
  public init() {}

  /// Shows a row's elements.
  ///
  /// - Parameters:
  ///   - row: The row, header or footer.
  ///   - elements: Its elements, in drawing order.
  ///   - driver: Where events go.
  ///   - make: Creates a view, and connects it to the function that sends its events.
  ///   - update: Makes a view show an element. It is called in drawing order.
  ///   - hide: Takes a view out of sight until it is needed again.
  /// - Complexity: O(*n*²) for the few elements of a row.
  public func show(
    _ row: SnapshotRow, elements: [PlacedElement], driver: ListDriver?,
    make: (ResolvedElement, @escaping Send) -> View, update: (View, PlacedElement) -> Void,
    hide: (View) -> Void
  ) {
    self.row = row
    self.driver = driver
    isUpdating = true
    defer { isUpdating = false }
    // A view may be laid out again between an event and its update, with a row from before both.
    let input = driver?.pendingInput(of: row) ?? [:]
    let elements = input.isEmpty ? elements : elements.map { $0.after(input) }
    var spare = entries
    func take(_ isFit: (Entry) -> Bool) -> Entry? {
      spare.firstIndex(where: isFit).map { spare.remove(at: $0) }
    }
    // Every element that is still there claims its own view before any view is recycled.
    let kept = elements.map { placed in
      take { $0.element == placed.element.id && $0.kind == placed.element.viewKind }
    }
    let used = zip(elements, kept).map { placed, kept in
      let entry =
        kept ?? take { $0.kind == placed.element.viewKind } ?? makeEntry(for: placed.element, make)
      entry.element = placed.element.id
      entry.view.map { update($0, placed) }
      return entry
    }
    for entry in spare where entry.element.take() != nil { entry.view.map(hide) }
    entries = used + spare
  }

  private func makeEntry(
    for element: ResolvedElement, _ make: (ResolvedElement, @escaping Send) -> View
  ) -> Entry {
    let entry = Entry(kind: element.viewKind)
    entry.view = make(element) { [weak self, weak entry] event in
      guard let self, !isUpdating, let row, let id = entry?.element else { return }
      driver?.send(event, to: id, in: row)
    }
    return entry
  }
}

extension PlacedElement {
  @MainActor
  fileprivate func after(_ input: RowInput) -> PlacedElement {
    guard let event = input[element.id] else { return self }
    return PlacedElement(element: element.after(event), frame: frame, contentFrame: contentFrame)
  }
}
