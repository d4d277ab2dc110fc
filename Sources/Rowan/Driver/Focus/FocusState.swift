/// Follows the focus from one snapshot to the next, and works out what rows must be told of it.
///
/// The focus is always on a field that is there and enabled. A row hears exactly once that it has
/// lost it for each time that it heard that it had it.
@MainActor
struct FocusState {
  struct Listener {
    /// Nil once the row has gone.
    var path: ItemPath?
    /// The last that is known, for a row that has gone or has been released.
    let onChange: (@MainActor (Bool) -> Void)?
  }

  private(set) var field: ListFocus?
  /// Whether the field's row keeps the reader's place. It stops when the user acts elsewhere.
  var isAnchored: Bool = false
  /// The row that was last told that it has the focus.
  private var told: Listener?

  /// A field of a row, or with nil its first. This builds a lazy row.
  static func field(_ element: ElementID?, in row: SnapshotRow?) -> ListFocus? {
    guard let row else { return nil }
    let found = row.elements.first {
      $0.takesFocus && $0.style.isEnabled && (element == nil || $0.id == element)
    }
    return found.map { ListFocus(path: row.path, element: $0.id) }
  }

  mutating func move(to new: ListFocus?) {
    field = new
    isAnchored = new != nil
  }

  func following(_ change: ListChange) -> FocusState {
    guard !change.changeset.isEmpty || field?.path.isFixed == true else { return self }
    var next = self
    next.told?.path = told?.path.flatMap(change.paths.newPath)
    next.field = field.flatMap {
      Self.field($0.element, in: change.paths.newPath(of: $0.path).flatMap { change.new[$0] })
    }
    return next
  }

  /// Who must be told what, once nothing is being changed. The focused row must be built.
  mutating func takeNews(in snapshot: ListSnapshot) -> [(listener: Listener, isFocused: Bool)] {
    let new = field.map {
      Listener(path: $0.path, onChange: snapshot[$0.path]?.options?.onFocusChange)
    }
    let old = exchange(&told, with: new)
    guard new == nil || old?.path != new?.path else { return [] }
    return [old.map { ($0, false) }, new.map { ($0, true) }].compactMap { $0 }
  }
}
