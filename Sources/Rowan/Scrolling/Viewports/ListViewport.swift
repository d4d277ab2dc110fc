import RowanStorage

/// The list's own viewport, which scrolls up and down.
final class ListViewport: Viewport {
  private typealias Placement = ListGeometry.Placement

  let layout: ListLayout
  let offset: Double
  let length: Double
  let snaps: Bool
  private lazy var stuckPlacements: [Placement] = layout.geometry.stickyItems(in: band)
    .filter { $0.frame != layout.frame(of: $0.path) }
    .sorted { $0.address < $1.address }

  init(layout: ListLayout, offset: Double, length: Double, snaps: Bool = false) {
    self.layout = layout
    self.offset = offset
    self.length = length
    self.snaps = snaps
  }

  var scroller: Scroller { .list }
  var sections: Range<Int> { snapshot.records.indices }
  var maxOffset: Double { max(0, layout.height - length) }
  var band: Band { Band(minY: offset, maxY: offset + length) }

  func span(ofItemContaining path: ItemPath) -> Span? {
    layout.frame(of: path).map { Span(start: $0.y, length: $0.height) }
  }

  func span(ofSection index: Int) -> Span? {
    layout.frame(ofSection: index, includingNested: true).map {
      Span(start: $0.y, length: $0.height)
    }
  }

  func items(from offset: Double) -> [ItemPath] {
    var found: [ItemPath] = []
    layout.geometry.search(.withHeight, in: Band(minY: offset, maxY: .infinity)) { item in
      found.append(item.path)
      return item.frame.y - cover(over: item.path) <= offset
    }
    return found
  }

  func resizeAnchor(for item: VisibleItem) -> Anchor {
    let isPage = snapshot[item.path]?.options?.look.sizing.viewportShare != nil
    return isPage ? item.scalingAnchor : item.anchor
  }

  // MARK: What shows

  func searchVisibleItems(_ body: (VisibleItem) -> Bool) { searchVisibleItems(.withHeight, body) }

  func searchVisibleItems(_ selection: ListGeometry.Selection, _ body: (VisibleItem) -> Bool) {
    let stuck = stuckPlacements
    layout.geometry.search(selection, in: band) { visibleItem($0, under: stuck).map(body) ?? true }
  }

  func visibleItem(containing path: ItemPath) -> VisibleItem? {
    layout.geometry.placement(of: path.address).flatMap { visibleItem($0, under: stuckPlacements) }
  }

  var stuckItems: [VisibleItem] {
    stuckPlacements.map {
      VisibleItem(path: $0.path, distance: $0.frame.y - offset, length: $0.frame.height)
    }
  }

  func cover(over path: ItemPath, at edge: ListEdge) -> Double {
    layout.geometry.cover(by: edge == .start ? .header : .footer, over: path.address)
  }

  private func visibleItem(_ item: Placement, under stuck: [Placement]) -> VisibleItem? {
    guard !item.isOutOfSight else { return nil }
    let frame = item.area.visibleFrame
    var top = offset
    var bottom = band.maxY
    for other in stuck where other.frame.x < frame.maxX && frame.x < other.frame.maxX {
      guard other.address != item.address else { return nil }
      if other.path.isHeader, frame.y < other.frame.maxY { top = max(top, other.frame.maxY) }
      if other.path.isFooter, frame.maxY > other.frame.y { bottom = min(bottom, other.frame.y) }
    }
    let shown = min(frame.maxY, bottom) - max(frame.y, top)
    guard frame.height > 0 ? shown > ListLayout.epsilon : shown == 0 else { return nil }
    let most = min(frame.height, bottom - top)
    let shareAcross = frame.width < item.frame.width ? frame.width / item.frame.width : 1
    return VisibleItem(
      path: item.path, distance: frame.y - offset, length: frame.height,
      share: (most > 0 ? shown / most : 1) * shareAcross)
  }

  // MARK: What is left to measure

  /// Where an anchor is in the content.
  func position(of anchor: Anchor) -> Double {
    anchor == .end ? band.maxY : anchor.path.flatMap(layout.frame(of:))?.y ?? offset
  }

  /// The unmeasured items in an area around the viewport, nearest to the anchor first.
  func estimates(in area: Band, around anchor: Anchor) -> [ListGeometry.Placement] {
    var area = area
    area.minY = layout.geometry.topOfSpareRoom(in: area)
    if let sections = sections(centredBy: resolving(anchor)),
      let span = span(ofSection: sections.lowerBound)
    {
      area.minY = min(area.minY, span.start)
      area.maxY = max(area.maxY, span.end)
    }
    var near = layout.geometry.estimates(in: area)
    // At its estimate, a tall item that is cut off at the top may not reach the viewport at all.
    let anchored = anchor.path.flatMap { layout.geometry.placement(of: $0.address) }
    let others = layout.geometry.stickyItems(in: band) + [anchored].compactMap { $0 }
    for item in others where !item.isSettled {
      if !near.contains(where: { $0.address == item.address }) { near.append(item) }
    }
    return near.count > 1 ? Self.sorted(near, nearestTo: position(of: anchor)) : near
  }

  /// On the main actor, each comparison would check its executor.
  private nonisolated static func sorted(_ items: [Placement], nearestTo y: Double) -> [Placement] {
    items.sorted { abs($0.frame.y - y) < abs($1.frame.y - y) }
  }
}
