import RowanTesting
import Testing

@MainActor @Suite struct SectionCallbackTests {
  let log = Log()
  let ids = Box(100..<120)

  /// Four slides show, between thirty rows above and thirty below.
  func shop(layout: SectionLayout = .carousel(itemWidth: 10)) -> TestList {
    TestList(
      Inline { _ in
        numbered(0..<30)
        ListSection("offers", footer: "Terms", layout: layout) { numbered(ids.value) }
          .onNearStart { log.lines.append("start") }
          .onNearEnd { log.lines.append("end") }
        numbered(30..<60)
      }, width: 40, height: 6)
  }

  @Test func aCarouselHearsOfItsOwnEdgesWhileItShows() throws {
    let list = shop()
    #expect(log.take().isEmpty)
    try list.scroll(toSection: "offers")
    #expect(log.take() == ["start"])
    try list.scroll(section: "offers", by: 110)
    #expect(log.take().isEmpty)
    try list.scroll(section: "offers", by: 10)
    try list.scroll(section: "offers", by: 40)
    #expect(log.take() == ["end"])
    try list.update { ids.value = 100..<122 }
    #expect(log.take() == ["end"] && list.shown[0] == 116)
    try list.update { ids.value = 100..<150 }
    #expect(log.take().isEmpty && list.shown[0] == 116)
  }

  @Test func soDoesASectionThatScrollsWithTheList() throws {
    let list = shop(layout: .stack())
    try list.scroll(to: 100, at: .top)
    #expect(log.take() == ["start"])
    try list.scroll(to: 110, at: .top)
    #expect(log.take() == ["end"])
  }

  @Test func anEmptyCarouselAsksForItsFirstPage() throws {
    ids.value = 0..<0
    let list = TestList(
      Inline { _ in
        ListSection("offers", layout: .carousel(itemWidth: 10)) { numbered(ids.value) }
          .onNearEnd { ids.value = 0..<ids.value.count + 3 }
      }, width: 40)
    #expect(list.snapshot.rowCount == 9 && list.shown == [0, 1, 2, 3])
  }

  @Test(arguments: [false, true]) func historyArrivesBesideACarouselsSpinner(isInCollection: Bool)
    throws
  {
    let list = TestList(
      Inline { _ in
        ListSection("photos", layout: .carousel(itemWidth: 10)) {
          if !isInCollection { PushButton("Earlier") {} }
          numbered((isInCollection ? [-1] : []) + ids.value)
        }.onNearStart { log.lines.append("start") }
      }, width: 40)
    try list.update { ids.value = 80..<120 }
    #expect(list.shown == [99, 100, 101, 102] && log.lines == ["start"])
  }

  @Test func onScrollSpeaksOfTheCarouselAlone() throws {
    let list = TestList(
      Inline { _ in
        numbered(0..<2)
        ListSection("offers", layout: .carousel(itemWidth: 20)) { numbered(100..<110) }.onScroll {
          log.lines.append(
            "\($0.distanceFromStart) \($0.distanceFromEnd) \($0.visibleIDs(Int.self))")
        }
        numbered(2..<60)
      }, width: 40, height: 6)
    try list.scroll(by: 1)
    try list.scroll(section: "offers", by: 30)
    #expect(log.lines == ["0.0 160.0 [100, 101]", "30.0 130.0 [101, 102, 103]"])
  }

  @Test(arguments: [false, true]) func headersAndFootersAppear(isSticky: Bool) throws {
    func watched(_ name: String) -> Row {
      TextLabel(name).onAppear { log.lines.append("+\(name)") }
        .onDisappear { log.lines.append("-\(name)") }
    }
    let list = TestList(
      Inline { _ in
        ListSection("a") { numbered(0..<20) }.header { watched("head") }.footer { watched("foot") }
          .stickyHeader(isSticky)
        numbered(20..<60)
      }, height: 6)
    #expect(log.take() == ["+head"])
    try list.scroll(by: 18)
    #expect(log.take() == (isSticky ? ["+foot"] : ["-head", "+foot"]))
    try list.scroll(by: 18)
    #expect(log.take() == (isSticky ? ["-head", "-foot"] : ["-foot"]))

    try list.resize(width: 0, height: 0)
    list.driver.setVisibleRows([[0, 3]])
    list.driver.setVisibleRows([[0, 19], [1, 0]])
    #expect(log.take() == ["+head", "+foot"])
  }
}
