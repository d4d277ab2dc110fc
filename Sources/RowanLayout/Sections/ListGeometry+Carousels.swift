import RowanStorage

/// What the carousels around something do to it: how far they shift it, and where they let it show.
struct CarouselClip {
  var shift: Int = 0
  /// Nil outside any carousel.
  var window: Track?

  /// Whether any of an unshifted track shows, or comes within a share of the window's width of that.
  func shows(_ track: Track, beyondBy share: Double = 0) -> Bool {
    guard let window, share.isFinite else { return true }
    let margin = window.share(share)
    return window.width > 0 && track.x - shift < window.end + margin
      && track.end - shift > window.x - margin
  }
}

/// The flat sections of a carousel that lie wholly to one side of a stretch of it, apart from its first and last.
struct SlidesAside {
  var before: Range<Int> = 0..<0
  var after: Range<Int> = 0..<0

  func contains(_ sections: Range<Int>) -> Bool {
    sections.clamped(to: before) == sections || sections.clamped(to: after) == sections
  }
}

/// A carousel is known by the flat section that opens it. Distances along one are in points, from
/// where its first item starts, in the direction of reading.
extension ListGeometry {
  package struct Carousel {
    package let sections: Range<Int>
    package let offset: Double
    package let maxOffset: Double
    /// The width between its insets.
    package let room: Double
    package let spacing: Double
    package let snaps: Bool
  }

  /// One of a carousel's own items: a row, or a nested section, which goes by its header's address.
  package struct Slide {
    package let address: ItemAddress
    package let start: Double
    package let width: Double

    package var end: Double { start + width }
  }

  package var hasCarousels: Bool { sections.summary.traits.contains(.isInCarousel) }

  package func carousel(_ index: Int) -> Carousel? {
    guard sections.indices.contains(index) else { return nil }
    let box = sections[index]
    guard box.opensContainer, let options = box.container.layout.carousel else { return nil }
    let content = track(of: box).inset(by: box.container.layout.insets, grid: grid)
    return Carousel(
      sections: index..<end(ofDepth: box.container.depth, around: index),
      offset: grid.points(box.offset), maxOffset: grid.points(box.overflow),
      room: grid.points(content.width), spacing: box.container.layout.spacing, snaps: options.snaps)
  }

  /// This needs no laying out.
  package mutating func setOffset(_ offset: Double, ofCarousel index: Int) {
    let box = sections[index]
    let pixels = grid.pixels(offset.clamped(to: 0...grid.points(box.overflow)))
    if pixels != box.offset { sections.modify(at: index) { $0.offset = pixels } }
  }

  // MARK: Finding carousels

  /// All but those of lazy sections that have never been near, and so are at their starts.
  ///
  /// - Complexity: O(*s*) for the *s* sections in those carousels.
  package var knownCarousels: [Int] {
    sections.separateIndices(with: .isInCarousel).filter { carousel($0) != nil }
  }

  /// The carousels that a flat section is or is in, innermost first.
  package func carousels(around index: Int) -> [Int] {
    guard sections.indices.contains(index), sections[index].container.isInCarousel else {
      return []
    }
    return sections[index].container.lineage.filter { $0.layout.carousel != nil }
      .map { opening(ofDepth: $0.depth, around: index) }
  }

  package func carousels(in band: Band) -> Set<Int> {
    var found: Set<Int> = []
    searchSections(in: band, with: .isInCarousel) { section in
      found.formUnion(carousels(around: section.index))
      return true
    }
    return found
  }

  /// The clip of a flat section, and that of its rows.
  func clips(of index: Int, in container: Container) -> (CarouselClip, CarouselClip) {
    var outer = CarouselClip()
    var inner = CarouselClip()
    for level in container.lineage.reversed() {
      outer = inner
      guard level.layout.carousel != nil else { continue }
      let box = sections[opening(ofDepth: level.depth, around: index)]
      let window = track(of: box).shifted(by: -outer.shift)
      inner = CarouselClip(
        shift: outer.shift + box.offset, window: outer.window.map(window.clipped) ?? window)
    }
    return (outer, inner)
  }

  // MARK: Finding slides

  /// Those that the outermost carousel around a flat section hides.
  func slidesAside(around index: Int, beyondBy share: Double) -> SlidesAside {
    guard share.isFinite, let carousel = carousels(around: index).last else { return SlidesAside() }
    let box = sections[carousel]
    let shown = track(of: box).shifted(by: box.offset)
    return slidesAside(
      of: shown.x - shown.share(share)..<shown.end + shown.share(share), in: carousel)
  }

  /// The carousel's own rows lie between the nested sections that come before and after them.
  ///
  /// - Complexity: O(log² *n*).
  private func slidesAside(of stretch: Range<Int>, in carousel: Int) -> SlidesAside {
    let depth = sections[carousel].container.depth
    let inner = (carousel..<end(ofDepth: depth, around: carousel)).dropFirst().dropLast()
    func slide(at index: Int, orElse neighbour: Int) -> Track? {
      [index, neighbour].first { sections[$0].container.depth > depth }
        .map { track(of: sections[opening(ofDepth: depth + 1, around: $0)]) }
    }
    let first = inner.partitionPoint {
      slide(at: $0, orElse: $0 + 1)?.end ?? .max <= stretch.lowerBound
    }
    let end = inner.partitionPoint { slide(at: $0, orElse: $0 - 1)?.x ?? .min < stretch.upperBound }
    return SlidesAside(before: inner.lowerBound..<first, after: end..<inner.upperBound)
  }

  /// The slide of a carousel that an item is or is in. Nil if it is not among the carousel's items.
  package func slide(containing address: ItemAddress, in carousel: Int) -> Slide? {
    guard carousels(around: address.section).contains(carousel) else { return nil }
    let opener = locate(carousel)
    let depth = opener.box.container.depth
    guard sections[address.section].container.depth == depth else {
      let nested = opening(ofDepth: depth + 1, around: address.section)
      return slide(ItemAddress(section: nested, part: .header), track(of: sections[nested]), opener)
    }
    let section = locate(address.section)
    guard case .row(let row) = address.part, (0..<section.box.rows.count).contains(row),
      let slot = section.box.places?.slot(of: row, in: section.space)
    else { return nil }
    return slide(address, slot.track, opener)
  }

  /// Visits in order the slides that end after `start`, until `body` returns false.
  ///
  /// - Complexity: O(log² *n*), plus the slides visited.
  package func searchSlides(of carousel: Int, from start: Double, _ body: (Slide) -> Bool) {
    let opener = locate(carousel)
    let depth = opener.box.container.depth
    var window = RowWindow.everything
    window.across = opener.content.x + grid.pixels(start)..<RowWindow.far
    func offer(_ index: Int, _ part: ItemAddress.Part, _ track: Track) -> Bool {
      track.end <= window.across.lowerBound
        || body(slide(ItemAddress(section: index, part: part), track, opener))
    }
    let members = carousel..<end(ofDepth: depth, around: carousel)
    let aside = slidesAside(of: window.across, in: carousel)
    func isWanted(_ before: SectionBox.Summary, _ own: SectionBox.Summary) -> Bool {
      own.leastKeptDepth <= depth && !aside.contains(before.count..<before.count + own.count)
    }
    sections.search(in: members, where: isWanted) { index, _, box in
      guard box.container.depth == depth else { return offer(index, .header, track(of: box)) }
      let space = RowSpace(rows: box.rows, content: opener.content)
      return box.places?.search(.all, in: window, space) { offer(index, .row($0.row), $0.track) }
        ?? true
    }
  }

  private func slide(_ address: ItemAddress, _ track: Track, _ opener: Located) -> Slide {
    Slide(
      address: address, start: grid.points(track.x - opener.content.x),
      width: grid.points(track.width))
  }
}
