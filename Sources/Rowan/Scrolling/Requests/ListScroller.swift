/// A component's way to scroll its list.
///
/// ```swift
/// PushButton("Add") {
///   chores.value.append(chore)
///   hooks.scroller.scroll(to: chore.id)
/// }
/// ```
///
/// The scroll joins the next update, so it can name a row that the same handler has just added. If
/// the list has no size yet, the scroll waits for one. Of several in one update, the last for the
/// list and the last for each carousel count.
///
/// An `animated` scroll lands exactly, whatever is measured or changes on its way, and builds only the few screens
/// at its two ends. The user's touch ends it. It is a jump where motion is reduced, and in the terminal.
@MainActor
public struct ListScroller {
  let requests: ScrollRequests

  /// Scrolls to the row with this id. If several sections have one, it is the first, with a diagnostic.
  ///
  /// - Complexity: O(*n*), to find the row.
  public func scroll(
    to id: some Hashable, at alignment: ScrollAlignment = .nearest, animated: Bool = false
  ) {
    request(.row(RowSearch(id, section: nil), alignment), animated: animated)
  }

  /// Scrolls to the row with this id in a section, or in one that is nested there.
  ///
  /// - Complexity: O(*n*), to find the row.
  public func scroll(
    to id: some Hashable, inSection section: some Hashable,
    at alignment: ScrollAlignment = .nearest,
    animated: Bool = false
  ) {
    request(.row(RowSearch(id, section: SectionSearch(section)), alignment), animated: animated)
  }

  /// Scrolls to a section, with all that is nested in it.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  public func scroll(
    toSection section: some Hashable, at alignment: ScrollAlignment = .top, animated: Bool = false
  ) {
    request(.section(SectionSearch(section), alignment), animated: animated)
  }

  /// Turns a carousel to the row or the nested section with this id, and leaves the list where it is.
  ///
  /// - Complexity: O(*s*) for *s* sections, plus O(*n*) in the carousel's rows.
  public func scroll(
    section: some Hashable, to id: some Hashable, at alignment: ScrollAlignment = .nearest,
    animated: Bool = false
  ) {
    requests.request { $0.carousels.append((SlideSearch(id, in: section), alignment, animated)) }
  }

  /// Scrolls to the top of the list.
  public func scrollToStart(animated: Bool = false) { request(.start, animated: animated) }

  /// Scrolls to the bottom of the list.
  public func scrollToEnd(animated: Bool = false) { request(.end, animated: animated) }

  /// Puts the reader back at a position that ``ScrollStatus`` gave. Nil does nothing.
  ///
  /// If the row has not loaded, or too little after it, this waits for that. It gives up when the
  /// user scrolls, or you do.
  ///
  /// - Complexity: O(*n*), to find the row, and again when a row with its id comes or goes.
  public func restore(_ position: ListPosition<some Hashable>?) {
    if let position { request(.position(Restoration(position)), animated: false) }
  }

  private func request(_ destination: ScrollRequests.Destination, animated: Bool) {
    requests.request { pending in
      pending.list = destination
      pending.isAnimated = animated
    }
  }
}
