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

  /// Scrolls to the row with this id, and puts the focus in its first field that is enabled.
  ///
  /// - Complexity: O(*n*), to find the row.
  public func move(to id: some Hashable) { requests.request(.move(RowSearch(id, section: nil))) }

  /// Does the same for the row with this id in a section, or in one that is nested there.
  ///
  /// - Complexity: O(*n*), to find the row.
  public func move(to id: some Hashable, inSection section: some Hashable) {
    requests.request(.move(RowSearch(id, section: SectionSearch(section))))
  }

  /// Takes the focus from whatever field has it, which puts away a keyboard on the screen.
  public func clear() { requests.request(.clear) }
}

/// What the components of one list ask of its focus.
@MainActor
final class FocusRequests: TreeService {
  enum Request {
    case move(RowSearch)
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
