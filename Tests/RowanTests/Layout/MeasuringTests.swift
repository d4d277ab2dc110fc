import RowanTesting
import Testing

@MainActor @Suite struct MeasuringTests {
  @Test(arguments: [false, true]) func aHeaderOrFooterThatHoldsNothingTakesNoRoom(isShown: Bool) {
    let list = TestList(
      ListSection("chat") { numbered(0..<100) }
        .header { if isShown { TextLabel("Pinned") } }
        .footer { if isShown { TextLabel("Expired") } }.stickyFooter())
    let heights = [ItemPath.header(0), .footer(0)].map { list.layout.frame(of: $0)?.height ?? 0 }
    #expect(heights == (isShown ? [1, 1] : [0, 0]))
  }

  @Test(arguments: [false, true]) func aTallSectionIsCentredExactly(isAnimated: Bool) throws {
    let list = TestList(
      Inline { hooks in
        ListBar(.top) {
          PushButton("Go") {
            hooks.scroller.scroll(toSection: 9, at: .center, animated: isAnimated)
          }
        }
        Each(0..<30, id: \.self) { chapter in
          ListSection(header: "Chapter") {
            LazyRows(count: 40) {
              TextLabel(String(repeating: "word ", count: (chapter + $0 * 13) % 30 + 1))
            }
          }
        }
      }, width: 40)
    try list.press("Go")
    try list.advance(by: 2)
    list.measureAll()
    let top = try #require(list.layout.frame(of: .header(9))).y
    let middle = try (top + list.frame(ofRow: 39, inSection: 9).maxY) / 2
    #expect(abs(list.viewport.y + list.viewport.height / 2 - middle) <= 1)
  }

  @Test(arguments: [SectionLayout.carousel(itemWidth: 40), .masonry(columns: 2)])
  func onlyTheCardsNearTheScreenAreBuilt(layout: SectionLayout) {
    let counts = [150, 1_500].map { count in
      let log = Log()
      _ = TestList(
        ListSection("days", layout: layout) {
          LazySections(
            (0..<count).map { [3 * $0, 3 * $0 + 1, 3 * $0 + 2] }, id: \.[0], rows: \.self,
            rowID: \.self
          ) { _ in
            TextLabel("Day")
          } row: { id in
            let _ = log.lines.append("\(id)")
            TextLabel(id % 3 == 0 ? "at noon" : "with\na long\nnote")
          }
        })
      return log.lines.count
    }
    #expect(counts[0] == counts[1] && (1..<100).contains(counts[0]))
  }

  @Test func aCarouselIsAsTallAsASlideWhoseRowsCameMeasured() throws {
    func board(_ name: String) -> some Component {
      ListSection(layout: .carousel(itemWidth: 20)) {
        ListSection(name) { numbered(0..<9) }
        TextLabel("Beside it")
      }
    }
    let list = TestList(board("old"))
    #expect(try list.setRoot(board("new")).rows.moved.count == 9 && list.layout.height == 9)
  }

  @Test func aCarouselIsAsTallAsASlideThatHasOnlyInsets() {
    let list = TestList(
      ListSection(layout: .carousel(itemWidth: 20)) {
        ListSection(layout: .stack(insets: 2)) {}
        TextLabel("Beside it")
      })
    #expect(list.layout.height == 4)
  }

  @Test func lazyRowsOfOneHeightHaveTheirWidthsInEveryLayoutOfThem() throws {
    let chips = ListSection(0, layout: .flow()) {
      LazyRows(count: 3, rowHeight: 1) { Filler().rowWidth(.ratio(Double($0 + 4) / 40)) }
    }
    func widths(in layout: ListLayout) -> [Double?] {
      (0..<3).map { layout.frame(of: [0, $0])?.width }
    }
    #expect(widths(in: ListLayout(ListSnapshot(chips), width: 40)) == [4, 5, 6])

    let list = TestList(chips, width: 40)
    list.driver.setMeasurer(CellMeasurer())
    #expect(widths(in: list.layout) == [4, 5, 6])
  }
}
