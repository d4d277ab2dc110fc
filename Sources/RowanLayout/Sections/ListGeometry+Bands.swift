import RowanStorage

/// A stretch of a list from top to bottom, such as the viewport shows.
package struct Band {
  package var minY: Double
  package var maxY: Double
  /// How far it reaches past each side of a carousel, as a share of that carousel's width.
  var sidewaysShare: Double = 0

  package init(minY: Double, maxY: Double) {
    self.minY = minY
    self.maxY = maxY
  }

  /// This band with a share of what it shows added on every side, in carousels too.
  package func widened(by share: Double) -> Band {
    let margin = (maxY - minY) * share
    var band = Band(minY: minY - margin, maxY: maxY + margin)
    band.sidewaysShare = share
    return band
  }
}

/// The queries for all that lies in a band.
extension ListGeometry {
  /// Which items a query is for. Of a carousel's rows, only those that it shows are in a band.
  package enum Selection {
    /// An item of no height overlaps a band if it lies within it.
    case all
    case withHeight
    case estimates
  }

  /// - Complexity: O(log *n*) plus the answer.
  package func placements(_ selection: Selection = .all, in band: Band) -> [Placement] {
    var found: [Placement] = []
    search(selection, in: band) { placement in
      found.append(placement)
      return true
    }
    return found
  }

  /// Visits the items that overlap `band`, in reading order, until `body` returns false.
  package func search(_ selection: Selection, in band: Band, _ body: (Placement) -> Bool) {
    search(selection, in: band, with: [], body)
  }

  func search(
    _ selection: Selection, in band: Band, with trait: SectionBox.Traits,
    _ body: (Placement) -> Bool
  ) {
    func offer(_ placement: Placement?) -> Bool {
      guard let placement, isSelected(placement, by: selection, in: band) else { return true }
      return body(placement)
    }
    searchSections(
      in: band, where: { $0.traits.contains(trait) && mayHoldSelected($0, by: selection) }
    ) { section in
      guard section.clip.shows(section.track, beyondBy: band.sidewaysShare) else { return true }
      guard offer(placement(of: .header, in: section)) else { return false }
      if let places = section.box.places {
        // A row that is estimated to end above the band may reach into it, if its line does.
        let takesAll = selection == .estimates && places.movesNeighbours
        let goesOn = places.search(selection, in: window(onto: section, band), section.space) {
          guard takesAll else { return offer(placement(of: $0, in: section)) }
          return $0.need == .nothing || body(placement(of: $0, in: section))
        }
        guard goesOn else { return false }
      }
      return offer(placement(of: .footer, in: section))
    }
  }

  /// The rows of each section from the first to the last that overlap or touch `band`.
  ///
  /// - Complexity: O(log *n*) for each section.
  package func rowRanges(in band: Band) -> [(section: Int, rows: Range<Int>)] {
    var found: [(section: Int, rows: Range<Int>)] = []
    searchSections(in: band, with: .hasRows) { section in
      guard section.clip.shows(section.track, beyondBy: band.sidewaysShare),
        let rows = section.box.places?.rows(in: window(onto: section, band), section.space)
      else { return true }
      if !rows.isEmpty { found.append((section.index, rows)) }
      return true
    }
    return found
  }

  /// The flat sections in a band, empty ones too, and those above it that share a line with them.
  package func sections(alongside band: Band) -> [Int] {
    var band = band
    searchSections(in: band, with: .isInFlow) { first in
      band.minY = min(band.minY, grid.points(first.origin))
      return false
    }
    return sections(in: band)
  }

  /// The flat sections in a band, empty ones too.
  package func sections(in band: Band) -> [Int] {
    var found: [Int] = []
    searchSections(in: band, with: []) { section in
      if section.clip.shows(section.track) { found.append(section.index) }
      return true
    }
    return found
  }

  /// The flat sections that have an item, and are in a band or near it sideways.
  package func sectionsWithItems(in band: Band) -> [Int] {
    var found: [Int] = []
    searchSections(in: band, with: .hasItems) { section in
      if section.clip.shows(section.track, beyondBy: band.sidewaysShare) {
        found.append(section.index)
      }
      return true
    }
    return found
  }

  /// The part of a section's rows that a band covers.
  func window(onto section: Located, _ band: Band) -> RowWindow {
    let origin = section.origin + section.box.rowsTop
    let top = grid.firstPixel(from: band.minY) - origin
    var window = RowWindow(top: top, bottom: max(top, grid.firstPixel(from: band.maxY) - origin))
    let shown = section.track.shifted(by: section.rowClip.shift - section.clip.shift)
    let margin = shown.share(band.sidewaysShare)
    window.across = shown.x - margin..<shown.end + margin
    return window
  }

  func searchSections(in band: Band, with trait: SectionBox.Traits, _ body: (Located) -> Bool) {
    searchSections(in: band, where: { $0.traits.contains(trait) }, body)
  }

  func searchSections(
    in band: Band, where isWanted: (SectionBox.Summary) -> Bool, _ body: (Located) -> Bool
  ) {
    let top = spaceAbove
    var aside = SlidesAside()
    func isCandidate(_ before: SectionBox.Summary, _ own: SectionBox.Summary) -> Bool {
      grid.points(top + before.advance + own.top) < band.maxY
        && grid.points(top + before.advance + own.bottom) >= band.minY && isWanted(own)
        && !aside.contains(before.count..<before.count + own.count)
    }
    guard isCandidate(.zero, sections.summary) else { return }
    sections.search(where: isCandidate) { index, before, box in
      if box.container.parent?.isInCarousel == true, index >= aside.after.upperBound {
        aside = slidesAside(around: index, beyondBy: band.sidewaysShare)
      }
      return body(locate(index, box, origin: top + before.advance))
    }
  }

  /// How far up the items lie that decide the spare room in a band. They are within a minimum height of a section's end.
  package func topOfSpareRoom(in band: Band) -> Double {
    var top = band.minY
    searchSections(in: band, with: .hasMinHeight) { section in
      for container in section.box.container.lineage {
        guard let least = container.layout.minHeight,
          let frame = area(
            ofSection: opening(ofDepth: container.depth, around: section.index), withNested: true)?
            .frame
        else { continue }
        top = min(
          top, max(frame.y, frame.maxY - grid.points(of: least, in: boxes.viewportHeight ?? 0)))
      }
      return true
    }
    return top
  }

  // MARK: Selecting

  private func mayHoldSelected(_ sections: SectionBox.Summary, by selection: Selection) -> Bool {
    switch selection {
    case .all: sections.traits.contains(.hasItems)
    case .withHeight: sections.top < sections.bottom
    case .estimates: !sections.settledWidths.contains(pixelWidth)
    }
  }

  private func isSelected(_ item: Placement, by selection: Selection, in band: Band) -> Bool {
    let bottom = grid.points(grid.pixels(item.frame.maxY))
    guard item.frame.y < band.maxY, bottom > band.minY || item.frame.y >= band.minY else {
      return false
    }
    switch selection {
    case .all: return !item.isOutOfSight
    case .withHeight: return item.frame.height > 0 && !item.isOutOfSight
    case .estimates: return !item.isSettled
    }
  }
}
