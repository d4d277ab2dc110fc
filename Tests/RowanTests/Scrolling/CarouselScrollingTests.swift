import RowanTesting
import Testing

@MainActor @Suite struct CarouselScrollingTests {
  let scroller = Box<ListScroller?>(nil)

  func home(_ layout: SectionLayout, count: Int = 30) -> some Component {
    Inline { hooks in
      let _ = scroller.value = hooks.scroller
      Each(["a", "b"], id: \.self) { _ in
        ListSection(layout: layout) { LazyRows(0..<count, id: \.self) { TextLabel("slide \($0)") } }
      }
      ListSection("news") { numbered(100..<200) }
    }
  }

  @Test func severalCarouselsTurnAndTheListStays() throws {
    let list = TestList(home(.carousel(itemWidth: .ratio(1), snaps: true)), width: 40, height: 10)
    try list.scroll(by: 50)
    var updates = 0
    list.driver.observeUpdates { _ in updates += 1 }
    try list.update {
      scroller.value?.scroll(section: "a", to: 1)
      scroller.value?.scroll(section: "b", to: 3)
    }
    #expect(try [list.offset(ofSection: "a"), list.offset(ofSection: "b")] == [40, 120])
    #expect(list.viewport.y == 50 && updates == 1 && list.diagnostics.isEmpty)
  }

  @Test func aTurnOutOfViewIsExactOnceItsSlidesAreMeasured() throws {
    let list = TestList(home(.carousel(spacing: 1)), width: 40, height: 10)
    try list.scroll(by: 50)
    try list.update { scroller.value?.scroll(section: "a", to: 20, at: .bottom) }
    try list.scroll(by: -50)
    #expect(try list.frame(ofRow: 20, inSection: "a").maxX == 40)
  }

  @Test func aTurnWaitsForASize() throws {
    let list = TestList(home(.carousel(itemWidth: .ratio(0.5))), width: 0, height: 0)
    try list.update { scroller.value?.scroll(section: "a", to: 5, at: .top) }
    try list.setRoot(home(.carousel(itemWidth: .ratio(0.5)), count: 31))
    try list.resize(width: 40, height: 10)
    #expect(try list.offset(ofSection: "a") == 100)
  }

  @Test func aBoardTurnsToAColumn() throws {
    let list = TestList(
      Inline { hooks in
        let _ = scroller.value = hooks.scroller
        ListSection("board", layout: .carousel(itemWidth: 20)) {
          ListSection("todo") { numbered(0..<3) }
          ListSection("doing") {}
          ListSection("done") {}
        }
      }, width: 20)
    try list.update { scroller.value?.scroll(section: "board", to: "done") }
    #expect(try list.offset(ofSection: "board") == 40)
  }

  @Test func aWrongSectionOrIDRaisesADiagnostic() throws {
    let list = TestList(home(.carousel(itemWidth: 10)))
    try list.update {
      scroller.value?.scroll(section: "news", to: 150)
      scroller.value?.scroll(section: "a", to: 150)
      scroller.value?.scroll(section: "c", to: 1)
    }
    #expect(list.diagnostics.map(\.kind) == [.missingRow, .missingRow, .missingRow])
    #expect(list.diagnostics[0].description.hasPrefix("Section news is in no carousel"))
  }

  @Test func slidesThatAreAddedAfterAWideningMoveNothing() throws {
    let list = TestList(home(.carousel(itemWidth: 10)), width: 40)
    try list.scroll(section: "a", by: .infinity)
    try list.resize(width: 80)
    try list.setRoot(home(.carousel(itemWidth: 10), count: 40))
    #expect(try list.frame(ofRow: 29, inSection: "a").maxX == 80)
  }

  @Test func aSliverStaysASliverThroughResizesAndHiding() throws {
    let list = TestList(home(.carousel(itemWidth: .ratio(1))), width: 40)
    try list.scroll(section: "a", by: 158)
    try list.resize(width: 80)
    #expect(try list.frame(ofRow: 4, inSection: "a").x == 4)
    try list.resize(width: 0, height: 0)
    try list.setRoot(home(.carousel(itemWidth: .ratio(1)), count: 31))
    try list.resize(width: 40, height: 10)
    #expect(try list.offset(ofSection: "a") == 158)
  }

  @Test func aSlideThatIsScrolledToComesWhollyIntoView() throws {
    let list = TestList(
      Inline { _ in
        numbered(0..<9)
        ListSection("offers", layout: .carousel(itemWidth: 20)) {
          LazyRows(100..<150, id: \.self) { tall($0, lines: 5) }
        }
        numbered(9..<30)
      }, height: 10)
    try list.scroll(to: 130)
    #expect(try list.frame(ofRow: 130).maxY == list.viewport.maxY)
  }

  @Test(arguments: [false, true]) func aCarouselForgetsTheHeightsOfOldSlides(wasGrid: Bool) throws {
    func shelf(isOpen: Bool) -> some Component {
      ListSection(0, layout: isOpen && wasGrid ? .grid(columns: 4) : .carousel(itemWidth: 20)) {
        LazyRows(0..<100, id: \.self) { tall($0, lines: isOpen ? 8 : 2) }
      }
    }
    let list = TestList(shelf(isOpen: true))
    for id in [60, 0] { try list.scroll(to: id) }
    try list.setRoot(shelf(isOpen: false))
    #expect(list.layout.height == 2)
  }
}
