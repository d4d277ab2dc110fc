/// The native views of one row's elements, for a renderer's cell.
///
/// A view stays with its element from one update to the next, so a text field keeps its focus.
/// Views that fall out of use are recycled by kind.
@MainActor
public final class ElementViews<View> {
  /// Passes an event to the element that a view shows at that moment.
  public typealias Send = @MainActor (ElementEvent) -> Void

  @MainActor
  private final class Slot {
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
  private var slots: [Slot] = []
  /// A toolkit may report a value that is being set as if the user had set it.
  private var isUpdating: Bool = false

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
    (self.row, self.driver, isUpdating) = (row, driver, true)
    defer { isUpdating = false }
    var spare = slots
    func take(_ isFit: (Slot) -> Bool) -> Slot? {
      spare.firstIndex(where: isFit).map { spare.remove(at: $0) }
    }
    // Every element that is still there claims its own view before any view is recycled.
    let kept = elements.map { placed in
      take { $0.element == placed.element.id && $0.kind == placed.element.viewKind }
    }
    let used = zip(elements, kept).map { placed, kept in
      let slot =
        kept ?? take { $0.kind == placed.element.viewKind } ?? makeSlot(for: placed.element, make)
      slot.element = placed.element.id
      slot.view.map { update($0, placed) }
      return slot
    }
    for slot in spare where slot.element.take() != nil { slot.view.map(hide) }
    slots = used + spare
  }

  private func makeSlot(
    for element: ResolvedElement, _ make: (ResolvedElement, @escaping Send) -> View
  ) -> Slot {
    let slot = Slot(kind: element.viewKind)
    slot.view = make(element) { [weak self, weak slot] event in
      guard let self, !isUpdating, let row, let id = slot?.element else { return }
      driver?.send(event, to: id, in: row)
    }
    return slot
  }
}
