/// Holds the focus, and works out what rows must be told of it.
///
/// The focus is always on a field that is there and enabled. A row hears exactly once that it has
/// lost it for each time that it heard that it had it.
@MainActor
struct FocusState {
  struct Listener {
    let mark: Mark
    /// The last that is known, for a row that has gone or has been released.
    let onChange: (@MainActor (Bool) -> Void)?
  }

  private let marks: Marks
  private var focused: (mark: Mark, element: ElementID)?
  /// Whether the field's row keeps the reader's place. It stops when the user acts elsewhere.
  var isAnchored: Bool = false
  /// The row that was last told that it has the focus.
  private var told: Listener?

  init(marks: Marks) {
    self.marks = marks
  }

  var field: ListFocus? {
    focused.flatMap { mark, element in mark.path.map { ListFocus(path: $0, element: element) } }
  }

  /// A field of a row, or with nil its first. This builds a lazy row.
  static func field(_ element: ElementID?, in row: SnapshotRow?) -> ListFocus? {
    guard let row else { return nil }
    let found = row.elements.first {
      $0.takesFocus && $0.style.isEnabled && (element == nil || $0.id == element)
    }
    return found.map { ListFocus(path: row.path, element: $0.id) }
  }

  mutating func move(to new: ListFocus?) {
    focused = new.map { (marks.mark($0.path), $0.element) }
    isAnchored = new != nil
  }

  /// Who must be told what, once nothing is being changed. The focused row must be built.
  mutating func takeNews(in snapshot: ListSnapshot) -> [(listener: Listener, isFocused: Bool)] {
    let new = focused.flatMap { mark, _ in
      mark.path.map { Listener(mark: mark, onChange: snapshot[$0]?.options?.onFocusChange) }
    }
    let old = exchange(&told, with: new)
    guard new == nil || old?.mark.path != new?.mark.path else { return [] }
    return [old.map { ($0, false) }, new.map { ($0, true) }].compactMap { $0 }
  }
}
