import RowanTesting
import Testing

@MainActor @Suite struct SnappingTests {
  func pages(isLazy: Bool = true, layout: SectionLayout = .stack()) -> some Component {
    Inline { hooks in
      hooks.snapToRows()
      ListSection("pages", layout: layout) {
        if isLazy {
          LazyRows(count: 1_000) { TextLabel("page \($0)").rowHeight(.viewport(1)) }
        } else {
          Each(0..<1_000, id: \.self) { TextLabel("page \($0)").rowHeight(.viewport(1)) }
        }
      }
    }
  }

  func shown(_ list: TestList) -> [Int] { list.visibleRows.compactMap { $0.id.value() } }

  @Test(arguments: [false, true]) func aScrollEndsOnTheNearestPage(isLazy: Bool) throws {
    let list = TestList(pages(isLazy: isLazy), width: 30, height: 10)
    for (distance, page) in [
      (4.0, 0), (6, 1), (33, 4), (-4, 4), (-16, 2), (.infinity, 999), (-7, 998),
    ] {
      try list.scroll(by: distance)
      #expect(shown(list) == [page])
    }
    try list.scroll(to: 500, at: .center)
    #expect(shown(list) == [500])
  }

  @Test(arguments: [false, true]) func aPageStaysThePageThroughARotation(isLazy: Bool) throws {
    let list = TestList(pages(isLazy: isLazy), width: 30, height: 10)
    for page in [0, 7, 999] {
      try list.scroll(to: page)
      for (width, height) in [(10.0, 30.0), (30, 0), (31, 7), (30, 10)] {
        try list.resize(width: width, height: height)
        guard height > 0 else { continue }
        #expect(shown(list) == [page])
        #expect(try list.frame(ofRow: page) == list.viewport)
      }
    }
    if !isLazy { #expect(list.layout.height == 10_000) }
  }

  @Test func aCarouselAsTallAsTheViewportIsAPager() throws {
    let list = TestList(
      pages(layout: .carousel(itemWidth: .fill, snaps: true)), width: 30, height: 10)
    try list.scroll(section: "pages", by: 80)
    for (width, height) in [(10.0, 30.0), (30, 10)] {
      try list.resize(width: width, height: height)
      #expect(try list.frame(ofRow: 3) == list.viewport && list.layout.height == height)
    }
  }

  @Test func aWidthThatFollowsFromTheHeightFollowsTheViewport() throws {
    let strip = ListSection("strip", layout: .carousel()) {
      Filler().rowHeight(.viewport(0.5)).rowAspectRatio(2)
    }
    let list = TestList(strip, width: 30, height: 10)
    try list.resize(width: 30, height: 20)
    #expect(list.layout.frame(of: [0, 0]) == Frame(0, 0, 20, 10))
  }

  @Test(arguments: [10, 10.6]) func aStepGoesAtLeastToTheNextPage(height: Double) throws {
    let list = TestList(pages(layout: .stack(spacing: 2)), width: 30, height: height)
    for (distance, page) in [(1.0, 1), (3, 2), (25, 4), (-1, 3), (-100, 0), (-1, 0)] {
      try list.update { list.driver.step(by: distance) }
      #expect(shown(list) == [page])
    }
  }

  @Test func aTallRowCanBeReadAndRowsRestBelowAStickyHeader() throws {
    let screen = Inline { hooks in
      hooks.snapToRows()
      ListSection("all", header: "Title") {
        Each(0..<9, id: \.self) { TextLabel("\($0)").rowHeight($0 == 2 ? 30 : 5) }
      }.stickyHeader()
    }
    let list = TestList(screen, width: 30, height: 10)
    for (distance, offset) in [(4.0, 5.0), (12, 17), (1, 18), (15, 31), (6, 40)] {
      try list.scroll(by: distance)
      #expect(list.viewport.y == offset)
    }
  }

  @Test(arguments: [false, true]) func aHeaderFollowsTheViewport(isLazy: Bool) throws {
    let hero = TextLabel("Hero").rowHeight(.viewport(0.5))
    let screen = Inline { _ in
      if isLazy {
        LazySections([[1]], id: \.self, rows: \.self, rowID: \.self) { _ in
          hero
        } row: { _ in
          TextLabel("a")
        }
      } else {
        ListSection("all") { TextLabel("a") }.header { hero }
      }
    }
    let list = TestList(screen, width: 30, height: 10)
    #expect(list.layout.height == 6)
    try list.resize(width: 30, height: 20)
    #expect(list.layout.height == 11)
    #expect(ListLayout(ListSnapshot(screen), width: 30).height == 2)
  }

  @Test func aViewScrollsFreelyUntilItStops() {
    let presenter = ListPresenter(pages(), measurer: CellMeasurer())
    _ = presenter.synchronize(with: Frame(x: 0, y: 0, width: 30, height: 10))
    presenter.driver.flush()
    #expect(presenter.synchronize(with: Frame(x: 0, y: 6, width: 30, height: 10)) == 6)
    #expect([7, 500, -3].map { presenter.restingOffset(forThrowTo: $0) } == [10, 10, 0])
    presenter.endScrolling()
    #expect(presenter.synchronize(with: Frame(x: 0, y: 6, width: 30, height: 10)) == 10)
  }

  @Test func aSortRestsOnTheRowThatIsAsFarDown() throws {
    func rows(_ ids: [Int]) -> some Component {
      Inline { hooks in
        hooks.snapToRows()
        Each(ids, id: \.self) { TextLabel("a").rowHeight($0 < 20 ? 3 : 4) }
      }
    }
    let list = TestList(rows(Array(0..<40)), height: 12)
    try list.scroll(by: 9)
    try list.setRoot(rows((0..<40).reversed()))
    #expect(list.viewport.y == 3 * 4)
  }

  @Test func aListSnapsUntilTheLastComponentThatAsksHasGone() throws {
    func rows(askers: Int) -> some Component {
      Inline { _ in
        Each(0..<askers, id: \.self) { _ in Inline { $0.snapToRows() } }
        LazyRows(count: 40, rowHeight: 4) { _ in TextLabel("a") }
      }
    }
    let list = TestList(rows(askers: 2))
    for (askers, offset) in [(1, 4.0), (0, 9)] {
      try list.setRoot(rows(askers: askers))
      try list.scroll(by: 5)
      #expect(list.viewport.y == offset)
    }
  }
}
