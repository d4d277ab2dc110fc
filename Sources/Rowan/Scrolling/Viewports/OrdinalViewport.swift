/// What shows in a view that places its own rows, as a table does.
package struct ShownRows {
  let rows: ClosedRange<RowPath>
  let isAtStart: Bool

  /// Nil if there are no rows.
  package init?(_ rows: [RowPath], isAtStart: Bool) {
    guard let first = rows.min(), let last = rows.max() else { return nil }
    self.rows = first...last
    self.isAtStart = isAtStart
  }
}

/// The item that keeps the reader's place in such a view.
package struct KeptItem {
  /// The item of the old list whose place on screen it takes. Nil if it goes to the top.
  package let old: ItemPath?
  package let new: ItemPath
}

/// The viewport of such a view. Rowan knows none of its frames, so every item is ``unit`` long.
final class OrdinalViewport: Viewport {
  /// Half of it is more than a pixel, so a viewport can start inside its first item.
  private static let unit: Double = 4

  let layout: ListLayout
  let offset: Double
  let length: Double

  init(layout: ListLayout, offset: Double, length: Double) {
    self.layout = layout
    self.offset = offset
    self.length = length
  }

  convenience init(_ shown: ShownRows, in layout: ListLayout) {
    let first = Double(layout.snapshot.items(before: .row(shown.rows.lowerBound)))
    let last = Double(layout.snapshot.items(before: .row(shown.rows.upperBound)))
    let offset = shown.isAtStart ? 0 : (first + 0.5) * Self.unit
    self.init(layout: layout, offset: offset, length: (last + 1) * Self.unit - offset)
  }

  var scroller: Scroller { .list }
  var sections: Range<Int> { snapshot.records.indices }
  var maxOffset: Double { max(0, Double(snapshot.itemCount) * Self.unit - length) }
  var snaps: Bool { false }
  var stuckItems: [VisibleItem] { [] }

  /// The item that now lies where an anchor wants its own. Nil for one that is aligned.
  func item(placedAs anchor: Anchor) -> ItemPath? {
    switch anchor {
    case .item(_, .start(let distance)), .item(_, .reading(let distance, _)):
      item(at: offset + distance)
    case .item(_, .end(let distance)): item(at: offset + length - distance - Self.unit)
    default: nil
    }
  }

  private func item(at position: Double) -> ItemPath? {
    snapshot.itemPath(atOrdinal: Int(position / Self.unit))
  }

  func span(ofItemContaining path: ItemPath) -> Span? {
    item(containing: path).map {
      Span(start: Double(snapshot.items(before: $0)) * Self.unit, length: Self.unit)
    }
  }

  func visibleItem(containing path: ItemPath) -> VisibleItem? {
    guard !path.isFixed, let span = span(ofItemContaining: path), span.end > offset,
      span.start < offset + length
    else { return nil }
    return VisibleItem(path: path, distance: span.start - offset, length: span.length)
  }

  func searchVisibleItems(_ body: (VisibleItem) -> Bool) {
    _ = stride(from: offset, to: offset + length, by: Self.unit).lazy
      .compactMap { self.item(at: $0).flatMap(self.visibleItem(containing:)) }.allSatisfy(body)
  }

  func items(from offset: Double) -> [ItemPath] { item(at: offset).map { [$0] } ?? [] }
  func span(ofSection index: Int) -> Span? { nil }
  func cover(over path: ItemPath, at edge: ListEdge) -> Double { 0 }
  func resizeAnchor(for item: VisibleItem) -> Anchor { item.anchor }
}
