import RowanStorage

/// The frames of single items and sections.
extension ListGeometry {
  /// A frame, and how much of it the carousels around it show.
  package struct Area {
    package var frame: Frame
    package var visibleFrame: Frame
    /// Whether a carousel hides all of it.
    package let isOutOfSight: Bool
  }

  /// An item, its area, and whether its size is final.
  package struct Placement {
    package let address: ItemAddress
    package var area: Area
    package let need: MeasuringNeed

    package var frame: Frame { area.frame }
    package var isOutOfSight: Bool { area.isOutOfSight }
    package var isSettled: Bool { need == .nothing }
  }

  /// A section at its place in the list.
  struct Located {
    let index: Int
    let box: SectionBox
    /// The top of its block.
    let origin: Int
    let track: Track
    let content: Track
    /// That of the section itself, and that of its rows. They differ in a carousel.
    let clip: CarouselClip
    let rowClip: CarouselClip

    var space: RowSpace { RowSpace(rows: box.rows, content: content) }
  }

  /// - Complexity: O(log *n*), plus the rows that share its line or its chunk.
  package func placement(of address: ItemAddress) -> Placement? {
    guard sections.indices.contains(address.section) else { return nil }
    let section = locate(address.section)
    guard case .row(let row) = address.part else { return placement(of: address.part, in: section) }
    guard (0..<section.box.rows.count).contains(row), let places = section.box.places else {
      return nil
    }
    return placement(of: places.slot(of: row, in: section.space), in: section)
  }

  /// The area of a flat section, or of the whole section that it is a part of.
  ///
  /// - Complexity: O(log *n*).
  package func area(ofSection index: Int, withNested: Bool) -> Area? {
    guard sections.indices.contains(index) else { return nil }
    let section = locate(index)
    let own = section.origin + section.box.top..<section.origin + section.box.bottom
    let span = withNested && section.box.container.depth > 0 ? span(of: section) : own
    return area(section.track, y: span.lowerBound, height: span.count, in: section.clip)
  }

  /// From the top to the bottom of the whole section that a flat one is a part of.
  func span(of section: Located) -> Range<Int> {
    let depth = section.box.container.depth
    let members = sections(ofDepth: depth, around: section.index)
    let first = members.lowerBound == section.index ? section : locate(members.lowerBound)
    let last = members.upperBound == section.index + 1 ? section : locate(members.upperBound - 1)
    return first.origin + first.box.top..<last.origin
      + last.box.closings[last.box.container.depth - depth]
  }

  /// The flat sections that make up the container at `depth` that `member` is in.
  package func sections(ofDepth depth: Int, around member: Int) -> Range<Int> {
    opening(ofDepth: depth, around: member)..<end(ofDepth: depth, around: member)
  }

  /// The section that opens the container at `depth` that `member` is in.
  func opening(ofDepth depth: Int, around member: Int) -> Int {
    sections.lastIndex(before: member + 1) { $0.leastKeptDepth < depth } ?? 0
  }

  /// The index after the last section of that container.
  func end(ofDepth depth: Int, around member: Int) -> Int {
    sections.firstIndex(from: member + 1) { $0.leastKeptDepth < depth } ?? sections.count
  }

  // MARK: From pixels to frames

  func locate(_ index: Int) -> Located {
    locate(index, sections[index], origin: spaceAbove + sections.summary(before: index).advance)
  }

  func locate(_ index: Int, _ box: SectionBox, origin: Int) -> Located {
    let track = track(of: box)
    let clips =
      box.container.isInCarousel
      ? clips(of: index, in: box.container) : (CarouselClip(), CarouselClip())
    return Located(
      index: index, box: box, origin: origin, track: track,
      content: track.inset(by: box.container.layout.insets, grid: grid), clip: clips.0,
      rowClip: clips.1)
  }

  func track(of box: SectionBox) -> Track {
    func outer(_ container: Container) -> Track {
      container.parent.map { outer($0).inset(by: $0.layout.insets, grid: grid) }
        ?? Track(x: 0, width: pixelWidth)
    }
    return box.track ?? outer(box.container)
  }

  /// The place of a header or a footer.
  func placement(of part: ItemAddress.Part, in section: Located) -> Placement? {
    guard let item = section.box[part] else { return nil }
    let y = section.origin + (part == .header ? section.box.top : section.box.bottom - item.height)
    return Placement(
      address: ItemAddress(section: section.index, part: part),
      area: area(section.track, y: y, height: item.height, in: section.clip),
      need: item.settledWidths.contains(section.track.width) ? .nothing : .height)
  }

  func placement(of slot: RowSlot, in section: Located) -> Placement {
    let y = section.origin + section.box.rowsTop + slot.top
    return Placement(
      address: ItemAddress(section: section.index, part: .row(slot.row)),
      area: area(slot.track, y: y, height: slot.height, in: section.rowClip), need: slot.need)
  }

  func area(_ track: Track, y: Int, height: Int, in clip: CarouselClip) -> Area {
    let shifted = track.shifted(by: -clip.shift)
    let whole = frame(shifted, y: y, height: height)
    guard let window = clip.window else {
      return Area(frame: whole, visibleFrame: whole, isOutOfSight: false)
    }
    return Area(
      frame: whole, visibleFrame: frame(shifted.clipped(to: window), y: y, height: height),
      isOutOfSight: !clip.shows(track))
  }

  private func frame(_ track: Track, y: Int, height: Int) -> Frame {
    Frame(
      x: grid.points(isRightToLeft ? pixelWidth - track.end : track.x),
      y: grid.points(y), width: grid.points(track.width), height: grid.points(height))
  }
}
