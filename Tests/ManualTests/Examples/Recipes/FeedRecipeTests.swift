import RowanTesting
import Testing

struct Post: Identifiable, Equatable {
  let id: Int
  var text: String
}

struct PagedFeed: Component {
  enum Phase { case idle, loading, failed, finished }

  let fetch: @MainActor (_ offset: Int) async throws -> [Post]

  func render(_ hooks: Hooks) -> some Component {
    let posts = hooks.state(RowArray<Post>())
    let phase = hooks.state(Phase.loading)
    hooks.onNearEnd { if phase.value == .idle { phase.value = .loading } }
    LazyRows(posts.value) { TextLabel($0.text) }
    if phase.value == .loading {
      hooks.task(id: posts.value.count) {
        do {
          let page = try await fetch(posts.value.count)
          posts.value += page
          phase.value = page.isEmpty ? .finished : .idle
        } catch {
          phase.value = .failed
        }
      }
      Spinner()
    } else if phase.value == .failed {
      PushButton("Try again") { phase.value = .loading }
    }
  }
}

struct Chat: Component {
  let history: @MainActor (_ before: Post?) async -> [Post]
  let send: @MainActor (String) -> Post

  func render(_ hooks: Hooks) -> some Component {
    let posts = hooks.state(RowArray<Post>())
    let isLoading = hooks.state(true)
    let draft = hooks.state("")
    hooks.followEnd()
    hooks.alignToBottom()
    hooks.onNearStart { isLoading.value = true }
    if isLoading.value {
      hooks.task(id: posts.value.first?.id) {
        let older = await history(posts.value.first)
        posts.value.insert(contentsOf: older, at: 0)
        isLoading.value = false
      }
      Spinner()
    }
    LazyRows(posts.value) { TextLabel($0.text) }
    ListBar(.bottom) {
      TextInput("Message", text: draft.value) {
        draft.value = $0
      } onSubmit: {
        posts.value.append(send(draft.value))
        draft.value = ""
        hooks.scroller.scrollToEnd()
      }
      .returnKey(.send)
    }
  }
}

struct Search: Component {
  let find: @MainActor (String) async -> [Post]

  func render(_ hooks: Hooks) -> some Component {
    let query = hooks.state("")
    let found = hooks.state([Post]?.none)
    hooks.task(id: query.value) {
      try? await ListClock.sleep(for: .milliseconds(200))
      guard !Task.isCancelled else { return }
      let posts = await find(query.value)
      guard !Task.isCancelled else { return }
      found.value = posts
      hooks.scroller.scrollToStart()
    }
    ListSection("results") {
      LazyRows(found.value ?? []) { TextLabel($0.text) }
      if found.value == [] { TextLabel("Nothing was found.") }
    }
    .header { TextInput("Search", text: query.value) { query.value = $0 } }
    .stickyHeader()
  }
}

@MainActor func posts(_ ids: Range<Int>) -> [Post] { ids.map { Post(id: $0, text: "Post \($0)") } }

@MainActor @Suite struct FeedRecipeTests {
  struct Offline: Error {}

  @Test func aFeedRetriesAPageAndStopsAtItsEnd() async throws {
    var offsets: [Int] = []
    let feed = PagedFeed { offset in
      offsets.append(offset)
      if offsets.count == 2 { throw Offline() }
      return posts(offset..<min(offset + 60, 120))
    }
    let list = TestList(feed)
    try await list.settle()
    try list.scroll(by: 100)
    try await list.settle()
    #expect(offsets == [0, 60])
    try list.press("Try again")
    for _ in 0..<3 {
      try await list.settle()
      try list.scroll(by: 100)
    }
    #expect(offsets == [0, 60, 60, 120])
    #expect(list.snapshot.rowCount == 120 && list.diagnostics == [])
  }

  @Test func aChatKeepsItsPlaceAndFollowsWhatIsSent() async throws {
    let chat = Chat {
      $0 == nil ? posts(100..<200) : posts(0..<100)
    } send: {
      Post(id: 200, text: $0)
    }
    let list = TestList(chat, height: 10)
    try await list.settle()
    #expect(list.visibleRows.first?.texts == ["Post 191"])
    try list.scroll(to: 105, at: .top)
    try await list.settle()
    #expect(list.snapshot.rowCount == 200 && list.visibleRows.first?.texts == ["Post 105"])
    try list.type("Hello", into: "Message")
    try list.submit("Message")
    #expect(list.visibleRows.suffix(2).map(\.texts) == [["Post 199"], ["Hello"]])
  }

  @Test func aSearchAsksOnlyForTheLastQuery() async throws {
    var queries: [String] = []
    let search = Search { query in
      queries.append(query)
      return posts(0..<50).filter { $0.text.hasSuffix(query) }
    }
    let list = TestList(search)
    try list.type("4")
    try list.type("42")
    try await list.settle()
    #expect(queries == ["42"] && list.visibleRows.map(\.texts) == [["Post 42"]])
    try list.type("elm")
    try await list.settle()
    #expect(list.visibleRows.map(\.texts) == [["Nothing was found."]])
  }
}
