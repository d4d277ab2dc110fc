/// The scrolls that components ask for.
extension ScrollController {
  /// Returns whether any has jumped.
  func turnCarousels(for input: UpdateInput) -> Bool {
    var hasJumped = false
    for (slide, alignment, isAnimated) in input.requests.turns {
      guard let path = slide.find(in: layout.snapshot, log: log) else { continue }
      if isAnimated && input.hasAnimatingView && list.canScroll {
        for carousel in carousels(scrolling: path) {
          animate(carousel, to: .item(path, .aligned(alignment)))
        }
      } else {
        turnCarousels(to: path, at: alignment)
        hasJumped = true
      }
    }
    return hasJumped
  }

  /// Nil if the destination is missing, or is a position, which waits in ``restoration``.
  func anchor(for destination: Requests.Destination) -> Anchor? {
    let snapshot = layout.snapshot
    switch destination {
    case .start:
      return .start
    case .end:
      return .end
    case .item(let search, let alignment):
      return search.find(in: snapshot, log: log).map {
        .item($0, $0.isHeader ? .sectionAligned(alignment) : .aligned(alignment))
      }
    case .position(var position):
      position.search(in: snapshot)
      restoration = position
      viewports[.list].scroll = nil
      return nil
    }
  }

  /// Goes to the awaited position if its row is there, and stops waiting once that is exact.
  func restore() -> ScrollTarget? {
    guard let awaited = restoration, let match = awaited.match else { return nil }
    let anchor = Anchor.item(
      .row(match.path), .reading(distance: awaited.offset, length: .infinity))
    turnCarousels(to: .row(match.path), at: .nearest)
    jump(to: anchor)
    viewports.measure()
    let list = list
    let isCutShort = list.unclampedOffset(for: anchor) ?? 0 > list.maxOffset + list.halfPixel
    if match.isInItsSection && !(list.canScroll && isCutShort) { restoration = nil }
    return ScrollTarget(path: match.path, alignment: .top)
  }
}

/// A row to scroll to, for a renderer that does not use Rowan's frames.
struct ScrollTarget {
  let path: RowPath
  let alignment: ScrollAlignment
}

extension ScrollTarget {
  /// The row that best stands for an end of the list, a row or a section. Nil if there are no rows.
  init?(_ anchor: Anchor, in snapshot: ListSnapshot) {
    let ordinal = anchor.path.map(snapshot.rows(before:)) ?? (anchor == .end ? .max : 0)
    guard let path = snapshot.path(atOrdinal: min(ordinal, snapshot.rowCount - 1)) else {
      return nil
    }
    self.init(path: path, alignment: anchor.alignment ?? (anchor == .end ? .bottom : .top))
  }
}
