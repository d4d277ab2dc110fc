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
  var snaps: Bool { carousel.snaps }
  var stuckItems: [VisibleItem] { [] }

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

  func items(from offset: Double) -> [ItemPath] {
    var found: [ItemPath] = []
    layout.geometry.searchSlides(of: index, from: offset) { slide in
      found.append(slide.path)
      return slide.start <= offset
    }
    return found
  }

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

  func cover(over path: ItemPath, at edge: ListEdge) -> Double { 0 }

  func resizeAnchor(for item: VisibleItem) -> Anchor { item.scalingAnchor }

  private func slide(containing path: ItemPath) -> ListGeometry.Slide? {
    layout.geometry.slide(containing: path.address, in: index)
  }

  private func visibleItem(_ slide: ListGeometry.Slide) -> VisibleItem {
    VisibleItem(path: slide.path, distance: slide.start - offset, length: slide.width)
  }
}

extension ListGeometry.Slide {
  fileprivate var path: ItemPath { ItemPath(address: address) }
}
