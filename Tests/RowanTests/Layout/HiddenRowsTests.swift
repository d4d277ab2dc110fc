import RowanTesting
import Testing

@MainActor @Suite struct HiddenRowsTests {
  enum Cause: CaseIterable { case allRows, eachRow, content }

  @Test(
    arguments: Cause.allCases,
    [SectionLayout.stack(), .grid(columns: 3), .flow(), .masonry(columns: 2)])
  func oneScreenBuildsABoundedNumberOfRows(cause: Cause, layout: SectionLayout) {
    var built: Set<Int> = []
    var measurer = CellMeasurer()
    measurer.metrics.minimumRowHeight = 0
    let rows = LazyRows(count: 200_000, rowHeight: cause == .allRows ? 0 : nil) { index in
      let _ = built.insert(index)
      if cause == .eachRow { TextLabel("row").rowHeight(0) } else { Row {} }
    }
    let list = TestList(ListSection(layout: layout) { rows }, measurer: measurer)
    #expect(built.count < 2_000 && list.diagnostics.map(\.kind) == [.badSize])
  }

  @Test func aFewMayHaveNoHeight() {
    let list = TestList(LazyRows(count: 100) { TextLabel("\($0)").rowHeight($0 == 99 ? 1 : 0) })
    #expect(list.contentHeight == 1 && list.diagnostics.isEmpty)
  }

  @Test(arguments: [Double.nan, -1, .infinity]) func aBadHeightIsNoHeight(height: Double) throws {
    let list = TestList(
      Inline { _ in
        TextLabel("a\nb").rowHeight(height)
        TextLabel("a\nb").rowHeight(.viewport(height))
        LazyRows(count: 1, rowHeight: height) { _ in TextLabel("a\nb") }
      })
    try list.update { list.driver.setHeight(height, of: .row([0, 0])) }
    #expect(list.contentHeight == 6 && Set(list.diagnostics.map(\.kind)) == [.badSize])
  }
}
