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
  let requests: RequestQueue

  /// Scrolls to the row with this id. If several sections have one, it is the first, with a diagnostic.
  ///
  /// - Complexity: O(*n*), to find the row.
  public func scroll(
    to id: some Hashable, at alignment: ScrollAlignment = .nearest, animated: Bool = false
  ) {
    request(.item(.row(IDQuery(id)), alignment), animated: animated)
  }

  /// Scrolls to the row with this id in a section, or in one that is nested there.
  ///
  /// - Complexity: O(*n*), to find the row.
  public func scroll(
    to id: some Hashable, inSection section: some Hashable,
    at alignment: ScrollAlignment = .nearest,
    animated: Bool = false
  ) {
    request(.item(.row(IDQuery(id), inSection: IDQuery(section)), alignment), animated: animated)
  }

  /// Scrolls to a section, with all that is nested in it.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  public func scroll(
    toSection section: some Hashable, at alignment: ScrollAlignment = .top, animated: Bool = false
  ) {
    request(.item(.section(IDQuery(section)), alignment), animated: animated)
  }

  /// Turns a carousel to the row or the nested section with this id, and leaves the list where it is.
  ///
  /// - Complexity: O(*s*) for *s* sections, plus O(*n*) in the carousel's rows.
  public func scroll(
    section: some Hashable, to id: some Hashable, at alignment: ScrollAlignment = .nearest,
    animated: Bool = false
  ) {
    let slide = ItemSearch.slide(IDQuery(id), inCarousel: IDQuery(section))
    requests.add { $0.turns.append((slide, alignment, animated)) }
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

  private func request(_ destination: Requests.Destination, animated: Bool) {
    requests.add { $0.scroll = (destination, animated) }
  }
}
