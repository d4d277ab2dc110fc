import RowanStorage

/// Chooses what stays in place in one scroller across an update. The rules are the manual's, and
/// are tried in the order of ``anchor(preferring:)``.
@MainActor
struct AnchorChoice {
  private let input: UpdateInput
  private let survivors: Survivors
  private let order: VisibleOrder
  private let roles: AnchorRoles

  private var old: any Viewport { survivors.old }

  init(from old: any Viewport, to new: any Viewport, input: UpdateInput, watchedEdges: [ListEdge]) {
    self.input = input
    survivors = Survivors(old: old, new: new, paths: input.change.paths)
    order = VisibleOrder(survivors)
    roles = AnchorRoles(from: old, to: new, paths: input.change.paths, watchedEdges: watchedEdges)
  }

  /// The anchor in the new list. `saved` is the item that the scroller was last anchored on.
  func anchor(preferring saved: ItemPath?) -> Anchor {
    let sameOffset = Anchor.offset(old.offset)
    if isOnlyMakingWayForDrag { return sameOffset }
    if let anchor = focusedItem ?? foldingHeader { return anchor }
    if order.isSorted { return sameOffset }

    let content =
      workedItem ?? asContent(old.itemInFirstLine(at: saved))
      ?? old.firstVisibleItem { asContent($0) != nil }
    guard let candidate = content ?? old.firstVisibleItem(where: { order.stays($0.path) }) else {
      return nextSurvivorAtStart ?? sameOffset
    }
    // At the very top, neither a first page nor a row that is moved there may end up above the screen.
    if old.isAtStart,
      order.isPassedOnScreen(candidate.path) || roles.gainsFirstData(beside: candidate.path)
    {
      return sameOffset
    }
    if content == nil, roles.role(of: candidate.path) == .excluded {
      return nearestContent(to: candidate.path) ?? sameOffset
    }
    return followed(candidate.anchor) ?? sameOffset
  }

  private func followed(_ anchor: Anchor) -> Anchor? { anchor.mappingPath(survivors.newPath(of:)) }

  // MARK: What the user is doing

  /// Whether the update only moves a dragged row, and not to before the viewport. Its gap must then open just
  /// where the pointer is.
  private var isOnlyMakingWayForDrag: Bool {
    guard let place = input.soleDragDestination, let first = old.firstVisibleItem() else {
      return false
    }
    return first.path <= .row(place) || !old.sections.contains(place.section)
  }

  private var focusedItem: Anchor? {
    guard let item = input.focusedItem.flatMap(old.visibleItem(containing:)),
      old.snapshot[item.path]?.options?.isScrollAnchor != false
    else { return nil }
    return followed(item.anchor)
  }

  private var foldingHeader: Anchor? {
    guard input.change.changeset.isStructural else { return nil }
    let header = old.stuckItems.first {
      $0.path.isHeader && roles.foldsOrUnfolds($0.path) && roles.role(of: $0.path) == .content
    }
    return header.flatMap { followed(.item($0.path, .start(distance: $0.distance))) }
  }

  /// At the start, what a tap adds above must come into view, as a form's errors do.
  private var workedItem: VisibleItem? {
    old.isAtStart ? nil : asContent(input.workedItem.flatMap(old.visibleItem(containing:)))
  }

  // MARK: What the user is reading

  private func asContent(_ item: VisibleItem?) -> VisibleItem? {
    guard let item, order.stays(item.path), roles.role(of: item.path) == .content else {
      return nil
    }
    return item
  }

  /// Keeps content where it is, although that is out of view.
  private func nearestContent(to path: ItemPath) -> Anchor? {
    let directions: [Direction] =
      roles.isBeforeData(path) ? [.forward, .backward] : [.backward, .forward]
    for direction in directions {
      guard
        let found = survivor(beside: path, direction, where: { roles.role(of: $0) == .content }),
        let span = old.span(ofItemContaining: found)
      else { continue }
      let position: Anchor.Position =
        direction == .forward
        ? .start(distance: span.start - old.offset)
        : .end(distance: old.offset + old.length - span.end)
      return followed(.item(found, position))
    }
    return nil
  }

  /// When all that showed has gone, the next item takes its place, or else the one before.
  private var nextSurvivorAtStart: Anchor? {
    guard !old.isAtStart, let first = old.firstVisibleItem()?.path else { return nil }
    func isFit(_ path: ItemPath) -> Bool {
      !roles.isAfterData(path) && old.snapshot[path]?.options?.isScrollAnchor != false
    }
    // Across columns, the next item may be above the viewport.
    let next = survivor(beside: first, .forward, where: isFit).flatMap { next in
      let isAbove = old.span(ofItemContaining: next).map { $0.end < old.offset } == true
      return isAbove && next.section != first.section ? nil : next
    }
    let found = next ?? survivor(beside: first, .backward, where: isFit)
    return found.flatMap { followed(.item($0, .aligned(.top))) }
  }

  /// The nearest fit survivor on one side that has not been sent elsewhere.
  private func survivor(
    beside start: ItemPath, _ direction: Direction, where isFit: (ItemPath) -> Bool
  )
    -> ItemPath?
  {
    sequence(first: start) { survivors.neighbour(of: $0, direction) }.dropFirst().first {
      isFit($0) && (survivors.paths.isUnmoved($0) || survivors.keepsNeighbour($0, direction))
    }
  }
}
