import Observation
import RowanTesting
import Testing

@MainActor @Suite struct AwaitedPageTests {
  @MainActor @Observable final class Store {
    var ids = Array(0..<3)
    var pages: [Int]
    var isLoading = false
    @ObservationIgnored var calls: [String] = []

    init(pages: [Int]) { self.pages = pages }

    func load() async {
      calls.append("start")
      isLoading = true
      defer { isLoading = false }
      guard (try? await ListClock.sleep(for: .seconds(1))) != nil else {
        return calls.append("cancelled")
      }
      if !pages.isEmpty { ids += ids.count..<ids.count + pages.removeFirst() }
    }
  }

  enum Form: CaseIterable { case hook, section }

  struct Feed: Component {
    let store: Store
    var form = Form.hook
    var followsEnd = false

    func render(_ hooks: Hooks) -> some Component {
      if followsEnd { hooks.followEnd() }
      if form == .hook { hooks.onNearEnd { await store.load() } }
      // Each load has placeholders with ids of their own.
      let placeholders =
        store.isLoading ? [-2 * store.calls.count, -2 * store.calls.count - 1] : []
      let section = ListSection("feed") {
        LazyRows(store.ids + placeholders, id: \.self) { TextLabel("\($0)") }
      }
      form == .section ? section.onNearEnd { await store.load() } : section
    }
  }

  @Test(arguments: Form.allCases) func itIsNotCalledAgainWhileItRuns(form: Form) async throws {
    let store = Store(pages: [50])
    let list = TestList(Feed(store: store, form: form), height: 10)
    try await list.runTasks()
    try list.update { store.ids += 3..<40 }
    for distance in [Double.infinity, -.infinity, .infinity] { try list.scroll(by: distance) }
    try await list.runTasks()
    #expect(store.calls == ["start"])
  }

  @Test(arguments: Form.allCases) func itGoesOnUntilTheScreenIsFullOrAPageIsEmpty(form: Form)
    async throws
  {
    for (pages, count) in [([2, 2, 50, 50], 3), ([2, 0, 50], 2)] {
      let store = Store(pages: pages)
      try await TestList(Feed(store: store, form: form), height: 10).settle()
      #expect(store.calls.count == count)
    }
  }

  @Test(arguments: Form.allCases) func itIsCancelledWhenItsOwnerGoes(form: Form) async throws {
    let store = Store(pages: [50])
    let list = TestList(Feed(store: store, form: form))
    try await list.runTasks()
    try list.setRoot(TextLabel("gone"))
    try await list.settle()
    try await list.wait { store.calls.count == 2 }
    #expect(store.calls == ["start", "cancelled"])
  }

  @Test func aPageOfOneRowIsNotFollowedButAMessageIs() async throws {
    let store = Store(pages: [1])
    store.ids = Array(0..<30)
    let list = TestList(Feed(store: store, followsEnd: true), height: 10)
    try await list.settle()
    #expect(list.viewport.y == 20 && store.ids.count == 31)
    try list.scroll(by: .infinity)
    try await list.settle()
    try list.update { store.ids.append(31) }
    #expect(list.viewport.y == 22)
  }
}
