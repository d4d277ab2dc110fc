extension Hooks {
  /// The way to move the keyboard's focus in this component's list.
  public var focus: FocusMover { FocusMover(requests: instance.tree.service(FocusRequests.self)) }
}

/// A component's way to move the keyboard's focus.
///
/// ```swift
/// PushButton("Add") {
///   chores.value.append(chore)
///   hooks.focus.move(to: chore.id)
/// }
/// ```
///
/// The move joins the next update, so it can name a row that the same handler has just added. Of several
/// in one update, the last counts.
@MainActor
public struct FocusMover {
  fileprivate let requests: FocusRequests

  /// Scrolls to the row with this id, and puts the focus in its field that has a `fieldID`, or else in its first
  /// that is enabled.
  ///
  /// - Complexity: O(*n*), to find the row.
  public func move(to id: some Hashable, field: (any Hashable)? = nil) {
    requests.request(.row(RowSearch(id, section: nil), field: field.map { IDQuery($0) }))
  }

  /// Does the same for the row with this id in a section, or in one that is nested there.
  ///
  /// - Complexity: O(*n*), to find the row.
  public func move(
    to id: some Hashable, inSection section: some Hashable, field: (any Hashable)? = nil
  ) {
    requests.request(
      .row(RowSearch(id, section: SectionSearch(section)), field: field.map { IDQuery($0) }))
  }

  /// Puts the focus in the field that has this `fieldID`, in a bar or in any row, and scrolls to it.
  ///
  /// Of the lazy rows that are not built, this looks in the first thousand. Beyond those, name the row.
  ///
  /// - Complexity: O(*n*), to find the field.
  public func move(toField id: some Hashable) { requests.request(.field(IDQuery(id))) }

  /// Takes the focus from whatever field has it, which puts away a keyboard on the screen.
  public func clear() { requests.request(.clear) }
}

/// What the components of one list ask of its focus.
@MainActor
final class FocusRequests: TreeService {
  enum Request {
    case row(RowSearch, field: IDQuery?)
    case field(IDQuery)
    /// The field after the one that has the focus.
    case next
    case clear
  }

  private let scheduler: Scheduler
  private var pending: Request?

  init(tree: MountedTree) {
    scheduler = tree.scheduler
  }

  func request(_ request: Request) {
    pending = request
    scheduler.noteChange()
  }

  func take() -> Request? { pending.take() }
}
