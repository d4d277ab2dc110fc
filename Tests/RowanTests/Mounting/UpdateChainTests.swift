import RowanTesting
import Testing

@MainActor @Suite struct UpdateChainTests {
  @Test func aChainAcrossUpdatesIsStopped() throws {
    let list = TestList(
      Inline { hooks in
        let distance = hooks.state(0.0)
        hooks.onScroll { distance.value = min(140, $0.distanceFromStart) }
        ListSection("posts") { LazyRows(count: 100) { TextLabel("\($0)").rowHeight(44) } }
          .header { TextLabel("Ada").rowHeight(200 - distance.value) }
          .stickyHeader()
      }, height: 300)
    try list.scroll(by: 20)
    #expect(list.viewport.y == 20 && list.diagnostics.isEmpty)
    try list.scroll(by: 100)
    try list.scroll(by: 5)
    #expect(list.diagnostics.map(\.kind) == [.endlessUpdate] && !list.driver.hasChanges)
  }

  @Test func soIsOneOfRowsThatReplaceThemselves() {
    let list = TestList(
      Inline { hooks in
        let id = hooks.state(0)
        TextLabel("row").onAppear { id.value += 1 }.id(id.value)
      })
    #expect(list.diagnostics.map(\.kind) == [.endlessUpdate])
  }

  @Test func changesFromOutsideMayGoOnForEver() {
    let (last, seen) = (Box(0), Box(0))
    let driver = ListDriver(
      Inline { _ in
        TextLabel("\(seen.value)").onAppear { seen.value += 1 }.id(last.value)
      })
    driver.resize(width: 10, height: 2)
    for id in 1...1_100 {
      last.value = id
      driver.flush()
    }
    #expect(seen.value == 1_100 && driver.diagnostics.isEmpty)
  }
}
