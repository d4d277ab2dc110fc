extension Hooks {
  /// The way to move the keyboard's focus in this component's list.
  public var focus: FocusMover { FocusMover(requests: instance.tree.requests) }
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
  fileprivate let requests: RequestQueue

  /// Scrolls to the row with this id, and puts the focus in its field that has a `fieldID`, or else in its first
  /// that is enabled.
  ///
  /// - Complexity: O(*n*), to find the row.
  public func move(to id: some Hashable, field: (any Hashable)? = nil) {
    request(.row(.row(IDQuery(id)), field: field.map { IDQuery($0) }))
  }

  /// Does the same for the row with this id in a section, or in one that is nested there.
  ///
  /// - Complexity: O(*n*), to find the row.
  public func move(
    to id: some Hashable, inSection section: some Hashable, field: (any Hashable)? = nil
  ) {
    request(
      .row(.row(IDQuery(id), inSection: IDQuery(section)), field: field.map { IDQuery($0) }))
  }

  /// Puts the focus in the field that has this `fieldID`, in a bar or in any row, and scrolls to it.
  ///
  /// Of the lazy rows that are not built, this looks in the first thousand. Beyond those, name the row.
  ///
  /// - Complexity: O(*n*), to find the field.
  public func move(toField id: some Hashable) { request(.field(IDQuery(id))) }

  /// Takes the focus from whatever field has it, which puts away a keyboard on the screen.
  public func clear() { request(.clear) }

  private func request(_ focus: Requests.Focus) { requests.add { $0.focus = focus } }
}
