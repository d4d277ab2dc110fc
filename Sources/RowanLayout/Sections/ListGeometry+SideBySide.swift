import RowanStorage

/// What must be measured above the screen, where sections lie side by side.
extension ListGeometry {
  /// How many items off screen are measured to line up sections that lie side by side, or to centre one.
  package static let exactItemLimit: Int = 2_000

  /// The estimates in a band, and those above it that decide how the sections there line up.
  ///
  /// One anchor can keep only one of several columns still, so the others must be exact already.
  package func estimates(in band: Band) -> [Placement] {
    var above = band
    above.maxY = band.minY
    above.minY = topOfSectionsSideBySide(at: band.minY) ?? band.minY
    var hasEstimates = false
    if above.minY < above.maxY {
      search(.estimates, in: above) { _ in
        hasEstimates = true
        return false
      }
    }
    var all = band
    if hasEstimates && hasFewItems(in: above) { all.minY = above.minY }
    return placements(.estimates, in: all)
  }

  /// The top of the block that crosses a line, if several of its sections share that line. For a masonry of sections,
  /// it is that of the masonry.
  private func topOfSectionsSideBySide(at y: Double) -> Double? {
    var origins: Set<Int> = []
    var top: Int?
    searchSections(in: Band(minY: y, maxY: y.nextUp), with: .isInFlow) { section in
      guard section.box.summary.traits.contains(.isAmongMasonrySections) else {
        if !section.box.rows.isEmpty, !origins.insert(section.origin).inserted {
          top = section.origin
        }
        return top == nil
      }
      let outermost = locate(
        opening(ofDepth: section.box.container.flowDepth ?? 0, around: section.index))
      if !outermost.box.container.layout.isMasonry {
        top = section.origin
      } else if itemCount(in: outermost.index..<section.index) <= Self.exactItemLimit {
        top = outermost.origin
      }
      return false
    }
    return top.map(grid.points)
  }

  private func hasFewItems(in band: Band) -> Bool {
    var count = 0
    searchSections(in: band, with: .hasItems) { section in
      guard section.clip.shows(section.track, beyondBy: band.sidewaysShare) else { return true }
      let window = window(onto: section, band)
      count += 1 + (section.box.places?.rows(in: window, section.space).count ?? 0)
      return count <= Self.exactItemLimit
    }
    return count <= Self.exactItemLimit
  }

  package func itemCount(in range: Range<Int>) -> Int {
    sections.summary(before: range.upperBound).items
      - sections.summary(before: range.lowerBound).items
  }

  /// Whether every height in some flat sections is known to be final.
  package func isSettled(_ range: Range<Int>) -> Bool {
    let first = sections.firstIndex(from: range.lowerBound) {
      !$0.settledWidths.contains(pixelWidth)
    }
    return first.map { $0 >= range.upperBound } ?? true
  }
}
