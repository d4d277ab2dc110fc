import RowanStorage

/// Items side by side on one line, which may be far wider than the section.
struct CarouselArrangement: Arrangement {
  private let content: Track
  private let widths: SlideWidths
  /// Where the next item would start, from the leading edge of the content.
  private var x: Int = 0
  private(set) var height: Int = 0

  init(_ layout: SectionLayout, itemWidth: Length?, content: Track, grid: PixelGrid) {
    self.content = content
    widths = SlideWidths(all: ItemWidths(layout, content: content, grid: grid), usual: itemWidth)
  }

  var overflow: Int { max(0, x - widths.spacing - content.width) }

  func startsLine(with width: Length?) -> Bool { false }

  mutating func beginSection(width: Length?) -> (track: Track, top: Int) {
    let track = Track(x: content.x + x, width: widths.width(of: width ?? widths.usual ?? .fill))
    x += track.width + widths.spacing
    return (track, 0)
  }

  mutating func endSection(height: Int) { self.height = max(self.height, height) }

  mutating func add(_ rows: RowBoxes, reusing last: (any RowPlaces)?) -> PlacedRows {
    let known = (last as? CarouselRows).flatMap { $0.widths == widths ? $0 : nil }
    var places = known ?? CarouselRows(rows, widths: widths)
    places.start = x
    x += places.length
    height = max(height, places.height(of: rows))
    return PlacedRows(places: places, top: 0)
  }
}

/// The widths of a carousel's items. None is narrower than a pixel, so a window holds only so many.
private struct SlideWidths: Equatable {
  let all: ItemWidths
  /// Nil if rows size themselves.
  let usual: Length?

  var spacing: Int { Int(all.spacing) }

  func width(of length: Length) -> Int { max(1, Int(all.width(of: length).rounded())) }

  func width(of row: RowWidth) -> (pixels: Int, isKnown: Bool) {
    if let length = row.length ?? usual { return (width(of: length), true) }
    let room = Int(all.room)
    return (max(1, min(row.own.pixels ?? room / 4, room)), row.own.isMeasured)
  }
}

/// The rows of a carousel, with a slide for each.
///
/// They are as tall as the tallest whose height is known. That would grow as scrolling measures
/// more, so a scroll sets a limit, and a taller row that it comes to is cut to that. Only a row
/// that changes outside a scroll raises the limit.
private struct CarouselRows: RowPlaces {
  private struct Slide: RunValue, RopeSummary {
    /// The width, and the spacing after it.
    var advance: Int = 0
    /// The greatest height that is known, or less than zero if none is.
    var tallest: Int = -1

    static var zero: Slide { Slide() }

    func total(count: Int) -> Slide {
      count == 0 ? .zero : Slide(advance: advance * count, tallest: tallest)
    }

    mutating func add(_ next: Slide) {
      advance += next.advance
      tallest = max(tallest, next.tallest)
    }
  }

  let widths: SlideWidths
  /// Where the first row starts, perhaps after a nested section.
  var start: Int = 0
  private var slides: RunList<Slide> = RunList()
  private var heightLimit: Int = .max
  private var isFrozen: Bool = false

  init(_ rows: RowBoxes, widths: SlideWidths) {
    self.widths = widths
    rowsChanged(in: 0..<rows.count, rows)
  }

  var length: Int { slides.total.advance }

  func height(of rows: RowBoxes) -> Int {
    let tallest = slides.total.tallest
    return min(heightLimit, tallest >= 0 ? tallest : rows.items[0].height)
  }

  // MARK: Reading

  func slot(of row: Int, in space: RowSpace) -> RowSlot {
    let x = slides.total(before: row).advance
    return slot(of: row, space.rows[row], x: x, limit: height(of: space.rows), in: space)
  }

  private func slot(of row: Int, _ box: RowBox, x: Int, limit: Int, in space: RowSpace) -> RowSlot {
    let width = widths.width(of: box.width)
    let track = Track(x: space.content.x + start + x, width: width.pixels)
    var slot = RowSlot(row, box.item, track: track, top: 0)
    slot.height = min(slot.height, limit)
    if !width.isKnown { slot.need = .width }
    return slot
  }

  func rows(in window: RowWindow, _ space: RowSpace) -> Range<Int> {
    let origin = space.content.x + start
    guard window.bottom > 0, window.top <= height(of: space.rows),
      window.across.lowerBound <= origin + length
    else { return 0..<0 }
    return slides.range(touching: window.across) { origin + $0.total.advance }
  }

  func search(
    _ selection: ListGeometry.Selection, in window: RowWindow, _ space: RowSpace,
    _ body: (RowSlot) -> Bool
  ) -> Bool {
    let range = rows(in: window, space)
    let limit = height(of: space.rows)
    var x = slides.total(before: range.lowerBound).advance
    return space.rows.searchRuns(in: range) { box, run in
      run.allSatisfy { row in
        let slot = slot(of: row, box, x: x, limit: limit, in: space)
        x += slot.track.width + widths.spacing
        return body(slot)
      }
    }
  }

  func gap(after slot: RowSlot, in space: RowSpace) -> RowGap? {
    slot.row + 1 < space.rows.count ? .beside(height: height(of: space.rows)) : nil
  }

  // MARK: Changing

  mutating func rowsChanged(in changed: Range<Int>, _ rows: RowBoxes) {
    var fresh: [ValueRun<Slide>] = []
    rows.searchRuns(in: changed) { box, run in
      let width = widths.width(of: box.width)
      var slide = Slide(advance: width.pixels + widths.spacing)
      if box.item.settledWidths.contains(width.pixels) { slide.tallest = box.item.height }
      if !isFrozen { heightLimit = max(heightLimit, slide.tallest) }
      fresh.append(slide, count: run.count)
      return true
    }
    let growth = rows.count - slides.count
    slides.replaceSubrange(changed.lowerBound..<changed.upperBound - growth, with: fresh)
  }

  /// A row that is measured again, as a lazy one is when it returns, may not have changed.
  mutating func rowChanged(at row: Int, from old: RowBox, _ rows: RowBoxes) {
    let limit = heightLimit
    rowsChanged(in: row..<row + 1, rows)
    if rows[row].item.height == old.item.height { heightLimit = limit }
  }

  func settledWidths(of rows: RowBoxes) -> SettledWidths {
    widths.usual != nil && rows.items.total.settledWidths == .any ? .any : .none
  }

  var traits: SectionBox.Traits { .needsFreezing }

  mutating func freeze(_ screen: RowWindow, _ space: RowSpace) {
    guard slides.total.tallest >= 0 else { return }
    heightLimit = height(of: space.rows)
    isFrozen = true
  }

  mutating func unfreeze() { isFrozen = false }

  func checkInvariants(_ rows: RowBoxes) throws {
    try slides.checkInvariants()
    let fresh = CarouselRows(rows, widths: widths).slides
    try BrokenInvariant.check(
      slides.count == rows.count && slides.total == fresh.total, "each row has its slide")
  }
}
