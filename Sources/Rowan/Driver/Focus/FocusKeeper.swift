/// The field that has the keyboard's focus.
public struct ListFocus: Hashable, Sendable {
  /// Its row, header or footer, in the driver's snapshot.
  public let path: ItemPath
  /// Which of the elements there it is.
  public let element: ElementID
}

/// Follows the focus from one snapshot to the next, and works out what rows must be told of it.
///
/// The focus is always on a field that is there and enabled. A row hears exactly once that it has
/// lost it for each time that it heard that it had it.
@MainActor
struct FocusKeeper {
  private struct Listener {
    /// Nil once the row has gone.
    var path: ItemPath?
    let onChange: (@MainActor (Bool) -> Void)?
  }

  var focus: ListFocus?
  /// The row that was last told that it has the focus.
  private var told: Listener?

  /// A field of a row, or with nil its first. This builds a lazy row.
  static func field(_ element: ElementID?, in row: SnapshotRow?) -> ListFocus? {
    guard let row else { return nil }
    let field = row.elements.first {
      $0.kind.isField && $0.style.isEnabled && (element == nil || $0.id == element)
    }
    return field.map { ListFocus(path: row.path, element: $0.id) }
  }

  /// This keeper for the list after a changeset.
  func following(_ changeset: Changeset, to new: ListSnapshot) -> FocusKeeper {
    guard focus != nil || told != nil, !changeset.isEmpty else { return self }
    let map = PathMap(changeset)
    var next = self
    next.told?.path = told?.path.flatMap(map.newPath)
    next.focus = focus.flatMap {
      Self.field($0.element, in: map.newPath(of: $0.path).flatMap { new[$0] })
    }
    return next
  }

  /// The calls to make once nothing is being changed. The focused row must be built.
  mutating func takeCalls(in snapshot: ListSnapshot) -> [@MainActor () -> Void] {
    guard focus != nil || told != nil else { return [] }
    func listener(at path: ItemPath) -> Listener {
      Listener(path: path, onChange: snapshot[path]?.builtRecord?.row.options?.value.onFocusChange)
    }
    let old = told.map { $0.path.map(listener) ?? $0 }
    let new = focus.map { listener(at: $0.path) }
    let last = told
    told = new
    guard new == nil || old?.path != new?.path else { return [] }
    // A row that has lost the focus far from the viewport may have been released already.
    let onLoss = old?.onChange ?? last?.onChange
    return [{ onLoss?(false) }, { new?.onChange?(true) }]
  }
}
