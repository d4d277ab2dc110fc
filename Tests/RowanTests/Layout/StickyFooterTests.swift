import RowanTesting
import Testing

@MainActor @Suite struct StickyFooterTests {
  let log = Log()

  var days: some Component {
    ListSection("year", footer: "year") {
      Each(0..<3, id: \.self) { day in
        ListSection(header: "day \(day)", footer: "sum \(day)") {
          Each(day * 10..<day * 10 + 8, id: \.self) { id in
            TextLabel("\(id)").onAppear { log.lines.append("\(id)") }
          }
        }
        .stickyHeader().stickyFooter()
      }
    }
    .stickyFooter()
  }

  /// What a person sees on each line.
  func lines(_ list: TestList) -> [String] {
    let items = list.layout.visibleItems(in: list.viewport)
    return (0..<Int(list.viewport.height)).map { line in
      items.last { $0.frame.contains(x: 0, y: list.viewport.y + Double(line)) }?.row.texts[0] ?? ""
    }
  }

  @Test func aFooterSticksAboveThoseAroundItFromItsSectionsStart() throws {
    let list = TestList(days, height: 6)
    #expect(lines(list) == ["day 0", "0", "1", "2", "sum 0", "year"])
    #expect(
      log.take() == ["0", "1", "2"] && list.stuckItems.map(\.texts) == [["sum 0"], ["year"]])
    try list.scroll(by: 6)
    #expect(lines(list) == ["day 0", "6", "7", "sum 0", "day 1", "year"])
    try list.scroll(by: 1)
    #expect(lines(list) == ["day 0", "7", "sum 0", "day 1", "sum 1", "year"])
    try list.scroll(by: 2)
    #expect(lines(list) == ["sum 0", "day 1", "10", "11", "sum 1", "year"])
    try list.scroll(by: .infinity)
    #expect(lines(list) == ["day 2", "25", "26", "27", "sum 2", "year"])
  }

  @Test(arguments: [ScrollAlignment.bottom, .nearest])
  func aScrollLeavesItsRowAboveTheFooters(alignment: ScrollAlignment) throws {
    let list = TestList(days, height: 6)
    try list.scroll(to: 14, at: alignment)
    #expect(lines(list).suffix(3) == ["14", "sum 1", "year"])
    try list.scroll(toSection: 1, at: .bottom)
    #expect(lines(list).suffix(3) == ["17", "sum 1", "year"])
  }

  @Test func lazySectionsHaveThemToo() throws {
    let sections = LazySections(0..<100_000, id: { $0 }, rows: { _ in 0..<9 }, rowID: \.self) { _ in
    } row: {
      TextLabel("\($0)")
    }
    let list = TestList(sections.footer { TextLabel("sum \($0)") }.stickyFooter(), height: 4)
    try list.scroll(toSection: 70_000)
    #expect(lines(list) == ["0", "1", "2", "sum 70000"])
  }
}
