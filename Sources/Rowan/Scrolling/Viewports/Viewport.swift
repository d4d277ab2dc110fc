import RowanStorage

/// Something that scrolls.
enum Scroller: Hashable {
  case list
  /// A carousel, by the flat section that opens it.
  case carousel(Int)
}

/// An item that shows. Distances are along its scroller's axis.
struct VisibleItem {
  let path: ItemPath
  /// How far its start is past the viewport's.
  var distance: Double
  let length: Double
  /// How much of it shows, of as much as could.
  var share: Double = 1

  var anchor: Anchor { .item(path, .reading(distance: distance, length: length)) }

  /// For an item that grows with the viewport, where a fixed distance would bring a sliver back into view.
  var scalingAnchor: Anchor {
    distance < 0 ? .item(path, .scrolledPast(share: -distance / length)) : anchor
  }
}

/// A stretch along a scroller's axis.
struct Span {
  let start: Double
  let length: Double

  var end: Double { start + length }
}

/// One scroller's view of a layout. All that scrolls or anchors is written against this, and so
/// serves both axes. It never changes, and is an object only because a layout is costly to copy.
///
/// The list's items are all the rows, headers and footers. A carousel's are its slides: its own
/// rows, and the sections that are nested in it, which go by their headers' paths.
@MainActor
protocol Viewport: AnyObject {
  var scroller: Scroller { get }
  var layout: ListLayout { get }
  /// The flat sections that it scrolls.
  var sections: Range<Int> { get }
  var offset: Double { get }
  var length: Double { get }
  var maxOffset: Double { get }
  var snaps: Bool { get }

  /// The item that is at `path`, or that has `path` inside it.
  func item(containing path: ItemPath) -> ItemPath?
  func item(beside path: ItemPath, _ direction: Direction) -> ItemPath?
  func span(ofItemContaining path: ItemPath) -> Span?
  func span(ofSection index: Int) -> Span?
  /// The items that reach past an offset, in order, as far as the first that would rest beyond it.
  func items(from offset: Double) -> [ItemPath]

  /// Visits the items in view, in reading order, until `body` returns false.
  func searchVisibleItems(_ body: (VisibleItem) -> Bool)
  func visibleItem(containing path: ItemPath) -> VisibleItem?
  /// The sticky headers and footers that are away from their own places. They are not among the visible items.
  var stuckItems: [VisibleItem] { get }
  /// How much of one end of the viewport the sticky headers or footers cover when they are stuck over an item.
  func cover(over path: ItemPath, at edge: ListEdge) -> Double

  /// The anchor that keeps an item in place while the viewport's size changes.
  func resizeAnchor(for item: VisibleItem) -> Anchor
}

extension Viewport {
  var snapshot: ListSnapshot { layout.snapshot }
  /// How many items of the list come before its first.
  var firstOrdinal: Int { snapshot.records.summary(before: sections.lowerBound).items }
  var distanceFromEnd: Double { max(0, maxOffset - offset) }
  /// Distances that differ by less than this look the same.
  var halfPixel: Double { 0.5 / layout.metrics.scale }
  var isAtStart: Bool { offset <= halfPixel }
  /// Whether there is both a size and a list to scroll.
  var canScroll: Bool { length > 0 && snapshot.revision != nil }

  func cover(over path: ItemPath) -> Double { cover(over: path, at: .start) }

  func item(containing path: ItemPath) -> ItemPath? { snapshot.hasItem(at: path) ? path : nil }

  func item(beside path: ItemPath, _ direction: Direction) -> ItemPath? {
    snapshot.itemPath(atOrdinal: snapshot.items(before: path) + direction.step)
  }

  // MARK: What shows

  var visibleItems: [VisibleItem] {
    var found: [VisibleItem] = []
    searchVisibleItems { item in
      found.append(item)
      return true
    }
    return found
  }

  func firstVisibleItem(where isWanted: (VisibleItem) -> Bool = { _ in true }) -> VisibleItem? {
    var found: VisibleItem?
    searchVisibleItems { item in
      if isWanted(item) { found = item }
      return found == nil
    }
    return found
  }

  /// The item at `path`, if it is in the first line that shows. A grid that keeps one item of that
  /// line, and not whichever comes first, does not drift as its columns change.
  func itemInFirstLine(at path: ItemPath?) -> VisibleItem? {
    guard let path, let first = firstVisibleItem() else { return nil }
    guard first.path != path else { return first }
    guard let item = visibleItem(containing: path) else { return nil }
    return item.distance <= max(first.distance, cover(over: item.path)) ? item : nil
  }

  /// The first item in view, or where stuck items fill the viewport, the first under those.
  var topItem: VisibleItem? { firstVisibleItem() ?? coveredItems.first }

  /// The items at the start of the viewport, whatever is stuck over them.
  var coveredItems: [VisibleItem] {
    guard length > 0 else { return [] }
    return items(from: offset).compactMap { path in
      span(ofItemContaining: path).map {
        VisibleItem(path: path, distance: $0.start - offset, length: $0.length)
      }
    }
  }

  /// Keeps the first item in place, or else the start if the scroller is there.
  var currentAnchor: Anchor {
    offset > 0 ? topItem?.anchor ?? .offset(offset) : .start
  }

  // MARK: From an anchor to an offset

  /// The offset that satisfies `anchor` as far as the content allows.
  func offset(for anchor: Anchor) -> Double {
    min(max(0, unclampedOffset(for: anchor) ?? offset), maxOffset)
  }

  /// The offset that would satisfy `anchor` if there were no ends. Nil if its item is not there.
  func unclampedOffset(for anchor: Anchor) -> Double? {
    switch anchor {
    case .offset(let offset):
      offset
    case .item(let path, .sectionAligned(let alignment)):
      span(ofSection: path.section).map {
        offset(placing: $0, of: path, at: .sectionAligned(alignment))
      }
    case .item(let path, let position):
      span(ofItemContaining: path).map { offset(placing: $0, of: path, at: position) }
    }
  }

  /// Decides which edge is nearest, so that measuring on the way cannot reverse that. A section whose middle would
  /// take too much measuring to find goes to the top.
  func resolving(_ anchor: Anchor) -> Anchor {
    if let sections = sections(centredBy: anchor), !layout.geometry.isSettled(sections),
      layout.geometry.itemCount(in: sections) > ListGeometry.exactItemLimit
    {
      return anchor.aligned(at: .top)
    }
    guard anchor.alignment == .nearest, canScroll,
      let atStart = unclampedOffset(for: anchor.aligned(at: .top)),
      let atEnd = unclampedOffset(for: anchor.aligned(at: .bottom))
    else { return anchor }
    if atStart <= offset { return anchor.aligned(at: .top) }
    return atEnd >= offset ? anchor : currentAnchor
  }

  func sections(centredBy anchor: Anchor) -> Range<Int>? {
    guard scroller == .list, case .item(let path, .sectionAligned(.center)) = anchor,
      sections.contains(path.section)
    else { return nil }
    let depth = snapshot.records.ref(at: path.section).container.depth
    return layout.geometry.sections(ofDepth: depth, around: path.section)
  }

  /// A section's own footer is part of it, so only those around it can cover it.
  private func footerCover(of path: ItemPath, isSection: Bool) -> Double {
    guard isSection else { return cover(over: path, at: .end) }
    let depth = snapshot.records.ref(at: path.section).container.depth
    let last = layout.geometry.sections(ofDepth: depth, around: path.section).upperBound - 1
    return cover(over: .footer(last), at: .end)
  }

  private func offset(placing span: Span, of path: ItemPath, at position: Anchor.Position) -> Double
  {
    switch position {
    case .start(let distance):
      return span.start - distance
    case .reading(let distance, _) where length > 0 && distance >= length:
      return offset(placing: span, of: path, at: .aligned(.nearest))
    case .reading(let distance, let length):
      let cover = cover(over: path)
      let isOutOfView = span.length < length && distance < cover && distance + span.length <= cover
      return span.start - (isOutOfView ? cover : distance)
    case .end(let distance):
      return span.end + distance - length
    case .scrolledPast(let share):
      return span.start + layout.metrics.rounded(share * span.length)
    case .aligned(let alignment), .sectionAligned(let alignment):
      let atStart = span.start - cover(over: path)
      let atEnd =
        span.end + footerCover(of: path, isSection: position != .aligned(alignment)) - length
      switch alignment {
      case .top: return atStart
      case .bottom: return atEnd
      case .center: return layout.metrics.rounded((span.start + span.end - length) / 2)
      default: return min(atStart, atEnd)
      }
    }
  }
}
