import RowanTesting
import TestSupport
import Testing

@MainActor @Suite struct PrefetchTests {
  final class Loader {
    var asked: [Range<Int>] = []
    var cancelled: [Range<Int>] = []
  }

  let loader = Loader()

  func rows(_ ids: Range<Int>) -> some Component {
    LazyRows(ids, id: \.self) { TextLabel("\($0)") }.onPrefetch { [loader] indices in
      loader.asked.append(indices)
      if (try? await ListClock.sleep(for: .seconds(1))) == nil { loader.cancelled.append(indices) }
    }
  }

  @Test(arguments: [
    SectionLayout.stack(), .grid(columns: 3), .masonry(columns: 2), .carousel(itemWidth: 10),
  ])
  func eachIndexIsAskedForOnceAndBeforeItShows(layout: SectionLayout) async throws {
    let list = TestList(ListSection(0, layout: layout) { rows(0..<10_000) }, height: 8)
    for _ in 0..<30 {
      try await list.runTasks()
      if layout == .carousel(itemWidth: 10) {
        try list.scroll(section: 0, by: 50)
      } else {
        try list.scroll(by: 5)
      }
      let last = try #require(list.visibleRows.last?.path.rowPath?.row)
      #expect(loader.asked.contains { $0.contains(last) })
    }
    let all = Array(loader.asked.joined())
    #expect(all == Array(0..<all.count) && loader.asked.count < 20)
  }

  @Test func itRunsBackwardsWithTheReaderAndIsCancelledFarAway() async throws {
    let list = TestList(rows(0..<10_000), height: 8)
    try await list.runTasks()
    try list.scroll(to: 5_000, at: .top)
    try await list.runTasks()
    #expect(loader.cancelled == [loader.asked[0]] && loader.asked[1].contains(5_020))
    try list.scroll(by: -1)
    try await list.runTasks()
    #expect(loader.asked.count == 3 && loader.asked[2].upperBound == loader.asked[1].lowerBound)
    #expect(loader.asked[2].contains(4_980))
    try list.setRoot(TextLabel("gone"))
    try await list.runTasks()
    #expect(Set(loader.cancelled) == Set(loader.asked))
  }

  @Test func aRequestGoesOnThroughEditsThatShiftItsRows() async throws {
    let list = TestList(rows(0..<1_000), height: 8)
    try list.scroll(to: 500)
    for start in 0...5 {
      try list.setRoot(rows(-start..<1_000))
      try await list.runTasks()
    }
    #expect(loader.asked.count == 1 && loader.cancelled.isEmpty)
  }

  let store = Shelves(Array(0..<100))
  let loaded = Box(Set<Int>())

  /// Each load takes a second, and is of the rows as they were when it began.
  func catalogue(onLoad: @escaping () -> Void = {}) -> TestList {
    TestList(
      Inline { hooks in
        hooks.onRefresh { loaded.value = [] }
        LazyRows(source: Shelves.Source(store: store, shelf: 0)) { index in
          TextLabel(loaded.value.contains(store.rows[0][index]) ? "loaded" : "waiting")
        }
        .onPrefetch { indices in
          let ids = Array(store.rows[0][indices])
          loader.asked.append(indices)
          try? await ListClock.sleep(for: .seconds(1))
          loaded.value.formUnion(ids)
          onLoad()
        }
      }, height: 8)
  }

  @Test(arguments: [false, true]) func itIsMadeAgainForANewVersion(hasFinished: Bool) async throws {
    let list = catalogue()
    if hasFinished { try await list.settle() } else { try await list.runTasks() }
    try list.update { store.rows = store.rows }
    try await list.settle()
    #expect(loader.asked.count == 2 && loader.asked[0] == loader.asked[1])
  }

  @Test func aVersionThatItMakesItselfAsksForNothing() async throws {
    try await catalogue { store.rows = store.rows }.settle(timeout: .seconds(1))
    #expect(loader.asked.count == 1)
  }

  @Test func itIsMadeAgainAfterARefresh() async throws {
    let list = catalogue()
    try await list.settle()
    try await list.refresh()
    try await list.settle()
    #expect(Set(list.visibleRows.flatMap(\.texts)) == ["loaded"])
  }

  @Test func itIsNeverGivenAnIndexThatHasGone() async throws {
    let list = catalogue()
    store.rows = [[7]]
    await Task.yield()
    try await list.settle()
    #expect(loader.asked == [0..<1])
  }

  @Test func eachLazySectionPrefetchesItsOwnRows() async throws {
    var asked: [Int: Range<Int>] = [:]
    let sections = LazySections(0..<1_000, id: { $0 }, rows: { _ in 0..<6 }, rowID: \.self) { _ in
    } row: {
      TextLabel("\($0)")
    }
    let list = TestList(sections.onPrefetch { asked[$0] = $1 }, height: 8)
    try await list.runTasks()
    #expect(asked == [0: 0..<6, 1: 0..<6])
  }
}
