import RowanTesting
import Testing

@MainActor @Suite struct SectionHeightTests {
  func rows(_ ids: Range<Int>) -> some Component {
    LazyRows(ids, id: \.self) { TextLabel("\($0)") }
  }

  func thread(above: Int, nested: Int, layout: SectionLayout = .stack()) -> some Component {
    Each([0], id: \.self) { _ in
      ListSection("above") { rows(-above..<0) }
      ListSection("thread", footer: "end", layout: layout) {
        TextLabel("post").scrollAnchor(true).id("post")
        Each(0..<3, id: \.self) { part in
          ListSection { rows(100 * part..<100 * part + (part == 0 ? nested : 1)) }
        }
      }.minHeight(.viewport(1))
      TextLabel("after").id("after")
    }
  }

  @Test func aShortSectionKeepsItsPlaceAsRowsArriveAbove() throws {
    let list = TestList(thread(above: 0, nested: 1), height: 10)
    try list.setRoot(thread(above: 30, nested: 1))
    #expect(try list.frame(ofRow: "post").y == list.viewport.y)
  }

  @Test(arguments: [SectionLayout.stack(), .grid(columns: 1), .masonry(columns: 1)])
  func itMakesUpWhatItsNestedSectionsLack(layout: SectionLayout) throws {
    let list = TestList(thread(above: 2, nested: 0, layout: layout), height: 10)
    for (nested, height) in [(0, 10), (3, 10), (9, 10), (9, 20), (1, 20), (1, 4)] {
      try list.setRoot(thread(above: 2, nested: nested, layout: layout))
      try list.resize(width: 80, height: Double(height))
      #expect(try list.frame(ofRow: "after").y == Double(2 + max(height, nested + 4)))
    }
  }

  func profile(tab: Int = 0) -> some Component {
    ListSection("profile") {
      ListSection(tab, header: "Today") { rows(100 * tab..<100 * tab + 50) }.stickyHeader()
    }.header { TextLabel("a\nb\nc\ntabs") }.stickyHeader(collapsingTo: 1)
  }

  @Test func aCollapsingHeaderSlidesUntilItsBottomIsLeft() throws {
    let list = TestList(profile(), height: 10)
    var tops: [[Double]] = []
    for _ in 0..<6 {
      tops.append(
        list.layout.visibleItems(in: list.viewport).filter(\.isSticky).map {
          $0.frame.y - list.viewport.y
        }.sorted())
      try list.scroll(by: 1)
    }
    #expect(tops == [[0, 4], [-1, 3], [-2, 2], [-3, 1], [-3, 1], [-3, 1]])
    try list.scroll(to: 20, at: .top)
    #expect(try list.frame(ofRow: 20).y - list.viewport.y == 2)
  }

  @Test func aHeaderStaysCollapsedWhenAllItsRowsAreReplaced() throws {
    let list = TestList(profile(), height: 10)
    try list.scroll(by: 30)
    try list.setRoot(profile(tab: 1))
    #expect(list.viewport.y == 3)
  }
}
