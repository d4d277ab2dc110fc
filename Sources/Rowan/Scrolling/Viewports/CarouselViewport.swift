import RowanStorage

/// A carousel's viewport: the room between its insets, which scrolls in the direction of reading.
final class CarouselViewport: Viewport {
  let layout: ListLayout
  private let index: Int
  private let carousel: ListGeometry.Carousel

  /// Nil unless the flat section opens a carousel.
  init?(_ index: Int, in layout: ListLayout) {
    guard let carousel = layout.geometry.carousel(index) else { return nil }
    self.layout = layout
    self.index = index
    self.carousel = carousel
  }

  var scroller: Scroller { .carousel(index) }
  var sections: Range<Int> { carousel.sections }
  var offset: Double { carousel.offset }
  var length: Double { carousel.room }
  var maxOffset: Double { carousel.maxOffset }
  var stuckHeaders: [VisibleItem] { [] }

  func item(containing path: ItemPath) -> ItemPath? { slide(containing: path)?.path }

  func item(beside path: ItemPath, _ direction: Direction) -> ItemPath? {
    guard let slide = slide(containing: path) else { return nil }
    let insidePrevious = slide.start - carousel.spacing - 2 * halfPixel
    var found: ItemPath?
    layout.geometry.searchSlides(
      of: index, from: direction == .forward ? slide.end : insidePrevious
    ) { next in
      found = next.path
      return false
    }
    return found == slide.path ? nil : found
  }

  func span(ofItemContaining path: ItemPath) -> Span? {
    slide(containing: path).map { Span(start: $0.start, length: $0.width) }
  }

  func span(ofSection index: Int) -> Span? { span(ofItemContaining: .header(index)) }

  /// If only spacing shows, the next slide counts as visible.
  func searchVisibleItems(_ body: (VisibleItem) -> Bool) {
    var isFirst = true
    layout.geometry.searchSlides(of: index, from: offset) { slide in
      defer { isFirst = false }
      return (isFirst || slide.start < offset + length) && body(visibleItem(slide))
    }
  }

  func visibleItem(containing path: ItemPath) -> VisibleItem? {
    guard let slide = slide(containing: path), slide.end > offset, slide.start < offset + length
    else { return nil }
    return visibleItem(slide)
  }

  func cover(over path: ItemPath) -> Double { 0 }

  /// Slides grow with the viewport, so a fixed distance would bring a sliver back into view.
  func resizeAnchor(for item: VisibleItem) -> Anchor {
    guard item.distance < 0 else { return item.anchor }
    return .item(item.path, .scrolledPast(share: -item.distance / item.length))
  }

  private func slide(containing path: ItemPath) -> ListGeometry.Slide? {
    layout.geometry.slide(containing: path.address, in: index)
  }

  private func visibleItem(_ slide: ListGeometry.Slide) -> VisibleItem {
    VisibleItem(path: slide.path, distance: slide.start - offset, length: slide.width)
  }

  // MARK: Snapping

  /// How far a throw takes the carousel. One that snaps goes at most its length, and on to a slide.
  func distanceToRest(afterThrowOf distance: Double) -> Double {
    let reach = carousel.snaps ? length : .infinity
    let wanted = offset(for: .offset(offset + (-reach...reach).nearest(to: distance)))
    return (restingPlace(nearestTo: wanted, showing: nil).map(offset(for:)) ?? wanted) - offset
  }

  /// The nearest place to stop at that shows all of `target`. Nil if the carousel does not snap.
  func restingPlace(nearestTo wanted: Double, showing target: ItemPath?) -> Anchor? {
    guard carousel.snaps else { return nil }
    var places: [Anchor] = []
    layout.geometry.searchSlides(of: index, from: wanted) { slide in
      places.append(.item(slide.path, .start(distance: 0)))
      return slide.start < wanted
    }
    places.append(.end)
    if let slide = target.flatMap(slide(containing:)) {
      let showing = min(slide.end - length, slide.start) - ListLayout.epsilon...slide.start
      places.removeAll { !showing.contains(offset(for: $0)) }
      places.append(.item(slide.path, .start(distance: 0)))
    }
    return places.min { abs(offset(for: $0) - wanted) < abs(offset(for: $1) - wanted) }
  }
}

extension ListGeometry.Slide {
  fileprivate var path: ItemPath { ItemPath(address: address) }
}
