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

  /// The anchor in the new list.
  ///
  /// - Parameters:
  ///   - saved: The item that the scroller was last anchored on.
  ///   - worked: The items that the user is working on, and where they must stay.
  func anchor(preferring saved: ItemPath?, worked: WorkedItems) -> Anchor {
    let sameOffset = Anchor.offset(old.offset)
    if isOnlyMakingWayForDrag { return sameOffset }
    if let anchor = anchor(ofField: worked.focused) ?? anchor(ofTapped: worked.tapped)
      ?? stuckHeader
    {
      return anchor
    }
    if order.isSorted { return samePosition ?? sameOffset }

    let content =
      asContent(itemInFirstLine(at: saved)) ?? old.firstVisibleItem { asContent($0) != nil }
    guard
      let candidate = content ?? old.firstVisibleItem(where: { order.stays($0.path) })
        ?? coveredItem
    else {
      return nextSurvivorAtStart ?? sameOffset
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
    guard let place = input.dragDestination, let first = old.firstVisibleItem() else {
      return false
    }
    return first.path <= .row(place) || !old.sections.contains(place.section)
  }

  private func anchor(ofField item: VisibleItem?) -> Anchor? {
    guard let item, old.snapshot[item.path]?.options?.isScrollAnchor != false else { return nil }
    return followed(item.anchor)
  }

  /// A row that its own tap sends elsewhere is not followed there.
  private func anchor(ofTapped item: VisibleItem?) -> Anchor? {
    guard let item, !order.isSorted, order.stays(item.path), roles.role(of: item.path) != .excluded
    else {
      return nil
    }
    return followed(item.anchor)
  }

  /// A stuck header stays while its section folds. If no row comes or goes, it is simply the first item that shows.
  private var stuckHeader: Anchor? {
    guard input.change.changeset.isStructural else {
      return old.stuckItems.lazy.filter(\.path.isHeader).compactMap { self.ownPlace(of: $0.path) }
        .first
    }
    let header = old.stuckItems.first {
      $0.path.isHeader && roles.foldsOrUnfolds($0.path) && roles.role(of: $0.path) == .content
    }
    return header.flatMap { followed(.item($0.path, .start(distance: $0.distance))) }
  }

  /// Nil if that is out of view.
  private func ownPlace(of path: ItemPath) -> Anchor? {
    guard let span = old.span(ofItemContaining: path), span.end > old.offset else { return nil }
    return .item(path, .start(distance: span.start - old.offset))
  }

  // MARK: What the user is reading

  /// A masonry has no lines. It is pinned from its first item on screen, and what arrives after that pushes the rest.
  private func itemInFirstLine(at path: ItemPath?) -> VisibleItem? {
    guard let item = old.itemInFirstLine(at: path) else { return nil }
    let isInMasonry = old.snapshot.records.ref(at: item.path.section).container.isInMasonry
    return isInMasonry && input.change.changeset.isStructural ? nil : item
  }

  private func asContent(_ item: VisibleItem?) -> VisibleItem? {
    guard let item, order.stays(item.path), roles.role(of: item.path) == .content else {
      return nil
    }
    return item
  }

  /// After a sort, the item that has as many before it as the first visible one had takes that one's place.
  private var samePosition: Anchor? {
    let new = survivors.new
    guard !old.isAtStart, let first = old.firstVisibleItem() else { return nil }
    let rank = old.snapshot.items(before: first.path) - old.firstOrdinal
    let path = new.snapshot.itemPath(atOrdinal: new.firstOrdinal + rank)
    return first.anchor.mappingPath { _ in path.flatMap(new.item(containing:)) }
  }

  private var coveredItem: VisibleItem? {
    old.firstVisibleItem() == nil ? old.coveredItems.first { order.stays($0.path) } : nil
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

  /// When all that showed has gone, the node that it was folded into takes its place, or else the next item, or else
  /// the one before. A stuck header that has lost all its rows down to there stays where it is.
  private var nextSurvivorAtStart: Anchor? {
    guard !old.isAtStart, let first = old.topItem?.path else { return nil }
    func isFit(_ path: ItemPath) -> Bool {
      !roles.isAfterData(path) && old.snapshot[path]?.options?.isScrollAnchor != false
    }
    // Across columns, the next item may be above the viewport.
    let next = survivor(beside: first, .forward, where: isFit).flatMap { next in
      let isAbove = old.span(ofItemContaining: next).map { $0.end < old.offset } == true
      return isAbove && next.section != first.section ? nil : next
    }
    let previous = survivor(beside: first, .backward, where: isFit)
    if let header = old.stuckItems.first(where: { $0.path == previous && $0.path.isHeader }) {
      return followed(.item(header.path, .start(distance: header.distance)))
    }
    let found = previous.map { contains($0, first) } == true ? previous : next ?? previous
    return found.flatMap { followed(.item($0, .aligned(.top))) }
  }

  /// Whether a node of an outline, or the header of a section that is being folded, had an item inside it.
  private func contains(_ outer: ItemPath, _ inner: ItemPath) -> Bool {
    guard outer.section == inner.section, let row = inner.rowPath?.row else { return false }
    guard let node = outer.rowPath?.row else { return roles.foldsOrUnfolds(outer) }
    let rows = old.snapshot.records[inner.section].rows
    return rows[row].isInside(rows[node])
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
