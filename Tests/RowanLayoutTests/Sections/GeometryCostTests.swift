import Testing

@testable import RowanLayout
@testable import RowanStorage

/// A copy of a geometry shares all that an edit does not touch, so what is unshared is the work done.
@Suite struct GeometryCostTests {
  let root = Container(.stack(), in: nil)

  func geometry(_ sections: [(container: Container, rows: Int)]) -> ListGeometry {
    var geometry = ListGeometry(width: 80, scale: 1, estimatedHeight: 1, isRightToLeft: false)
    let arriving = sections.enumerated().map { index, section in
      var rows = RowBoxes.Builder()
      rows.append(geometry.makeRow(ItemSizing()), count: section.rows)
      let sizing = SectionSizing(
        container: section.container, opensContainer: true, header: nil, footer: nil)
      return geometry.makeSection(sizing, rows: rows.rows, at: index)
    }
    geometry.spliceSections(removing: [], inserting: arriving, gaps: [])
    geometry.layOut()
    return geometry
  }

  @Test func aHeightInAGridOfSectionsLaysOutOneLine() {
    let grid = Container(.grid(columns: 4), in: root)
    let card = Container(.stack(), in: grid)
    let old = geometry([(grid, 0)] + Array(repeating: (card, 1), count: 2_000))
    var new = old
    new.setHeight(5, of: ItemAddress(section: 1_001, part: .row(0)), atWidth: 20)
    new.layOut()
    var unshared = 0
    old.sections.entries.walk(from: 0, alongside: new.sections.entries, from: 0, limit: 2_001) {
      _, _, _ in
      unshared += 1
      return true
    }
    #expect(new.height == old.height + 4 && unshared <= 16)
  }

  @Test func aGridOfLikeRowsIsAFewRunsOfLines() throws {
    var grid = geometry([(Container(.grid(columns: 3), in: root), 9_000_000)])
    grid.setHeight(4, of: ItemAddress(section: 0, part: .row(10)), atWidth: 26)
    grid.spliceRows(in: 0, removing: [], inserting: [Arrival(grid.makeRow(ItemSizing()), at: 0)])
    grid.layOut()
    try grid.checkInvariants(rowCounts: [9_000_001])
    var runs = 0
    (grid.sections[0].places as? FlowLines)?.lines.search(in: 0..<3_000_001) { _, _, _ in
      runs += 1
      return true
    }
    #expect(grid.height == 3_000_004 && runs == 4)
  }

  @Test func queriesPassOverWhatHasNoHeight() {
    let section = Container(.stack(), in: root)
    var list = geometry(Array(repeating: (section, 0), count: 1_000) + [(section, 300)])
    for row in 0..<299 {
      list.setHeight(0, of: ItemAddress(section: 1_000, part: .row(row)), atWidth: 80)
    }
    list.layOut()
    let band = Band(minY: 0, maxY: 10)
    var visited = 0
    list.searchSections(in: band, where: { $0.traits.contains(.hasItems) }) { _ in
      visited += 1
      return true
    }
    #expect(visited == 1 && list.placements(in: band).count == 300)
    #expect(list.placements(.withHeight, in: band).map(\.address.part) == [.row(299)])
    #expect(list.placements(.estimates, in: band).map(\.address.part) == [.row(299)])
  }

  @Test(arguments: [SectionLayout.grid(columns: 3), .masonry(columns: 3)])
  func aPageLeavesTheEarlierPlacesShared(layout: SectionLayout) throws {
    var old = geometry([(Container(layout, in: root), 30_000)])
    let measured = old.measuringSection(0) { part, _ in
      if case .row(let row) = part { Double(1 + row * row % 11) } else { 0 }
    }
    old.take(measured, in: 0)
    old.layOut()
    var new = old
    new.spliceRows(
      in: 0, removing: [],
      inserting: (30_000..<30_100).map { Arrival(old.makeRow(ItemSizing()), at: $0) })
    new.layOut()
    try new.checkInvariants(rowCounts: [30_100])
    let places = [old, new].map { $0.sections[0].places }
    let unshared =
      (places as? [FlowLines]).map { unsharedRuns($0[0].lines, $0[1].lines) }
      ?? (places as? [MasonryRows]).map { unsharedRuns($0[0].chunks, $0[1].chunks) }
    #expect(try #require(unshared) <= 130)
  }

  func unsharedRuns<Value>(_ old: RunList<Value>, _ new: RunList<Value>) -> Int {
    var unshared = 0
    old.runs.walk(from: 0, alongside: new.runs, from: 0, limit: old.runs.count) { _, _, _ in
      unshared += 1
      return true
    }
    return unshared
  }
}
