import Observation
import Rowan

/// An app's model. It also records what Rowan tells it, and the faults that only the app can see.
@MainActor
final class Store {
  /// What a component observes, so that reading the store to check something renders nothing.
  @Observable
  final class Signal {
    var count: Int = 0
  }

  /// An object in a row's state.
  final class Token {}

  private struct WeakToken {
    weak var token: Token?
  }

  let changes: Signal = Signal()
  /// Changes nothing that shows, but gives the view a batch to be busy with.
  let pulse: Signal = Signal()
  private(set) var version: Int = 0
  private(set) var rowsInOrder: [Content.Row] = []
  private(set) var rows: [Int: Content.Row] = [:]
  var content: Content { didSet { noteChange() } }
  /// The text that each field starts with.
  var savedDrafts: [Int: String] = [:]

  var scroller: ListScroller?
  var focus: FocusMover?
  var calls: [String] = []
  var faults: [Fault] = []
  var appeared: Set<Int> = []
  var reportedIDs: [Int] = []
  var position: ListPosition<Int>?
  /// The revision of each post that a prefetch has fetched.
  var fetched: [Int: Int] = [:]
  var isOffline: Bool = false
  var effectCount: Int = 0

  /// How many rows have been built, and questions put to a source.
  var work: Int = 0
  private var isConnected: Bool = true
  private var tokens: [WeakToken] = []
  private var pages: [WritableKeyPath<Content, Bool>: CheckedContinuation<Void, Never>] = [:]
  private var requests: [CheckedContinuation<Void, Never>] = []

  init(_ content: Content) {
    self.content = content
    noteChange()
  }

  private func noteChange() {
    version += 1
    changes.count += 1
    rowsInOrder = content.rows
    rows = Dictionary(uniqueKeysWithValues: rowsInOrder.map { ($0.post.id, $0) })
    for isLoading in [\Content.isLoadingHistory, \.isLoadingMore]
    where !isConnected || !content[keyPath: isLoading] {
      pages.removeValue(forKey: isLoading)?.resume()
    }
  }

  func check(_ holds: Bool, _ check: Check, _ detail: @autoclosure () -> String) {
    if !holds { faults.append(Fault(check, detail())) }
  }

  func newToken() -> Token {
    let token = Token()
    tokens.append(WeakToken(token: token))
    return token
  }

  var tokenCount: Int { tokens.count { $0.token != nil } }

  // MARK: The network

  var isWaiting: Bool { !requests.isEmpty }

  /// Returns in the next frame.
  func request() async {
    if isConnected { await withCheckedContinuation { requests.append($0) } }
  }

  func askForPage(_ isLoading: WritableKeyPath<Content, Bool>) {
    if !content[keyPath: isLoading] { content[keyPath: isLoading] = true }
  }

  /// Returns once the server has replied.
  func awaitPage(_ isLoading: WritableKeyPath<Content, Bool>) async {
    check(
      pages[isLoading] == nil, .callbacksMatchScreen, "a page was asked for while one was loading")
    guard isConnected, pages[isLoading] == nil else { return }
    askForPage(isLoading)
    await withCheckedContinuation { pages[isLoading] = $0 }
  }

  func disconnect() {
    isConnected = false
    noteChange()
    answerRequests()
  }

  func answerRequests() {
    for request in requests { request.resume() }
    requests = []
  }

  func prefetch(_ indices: Range<Int>, ofTopic id: Int) async {
    let posts = posts(ofTopic: id)
    check(indices.upperBound <= posts.count, .closuresGetPresentData, "a prefetch got \(indices)")
    let wanted = Array(posts[indices.clamped(to: posts.indices)])
    await request()
    for post in wanted where !Task.isCancelled && !isOffline { fetched[post.id] = post.revision }
  }

  func posts(ofTopic id: Int) -> RowArray<Post> {
    content.topic(id)?.posts ?? []
  }

  // MARK: Handlers

  func handle(_ event: String, of post: Post, change: (inout Post) -> Void = { _ in }) {
    calls.append("\(event) \(post.id)")
    let latest = rows[post.id]
    check(
      latest?.post == post && !post.isPaid, .eventsReachLatestHandler, "\(event) reached \(post)")
    if let latest { content.change(post.id, at: latest.address, change) }
  }

  func drop(_ id: Int, inTopic topic: Int, before next: Int?) {
    calls.append("drop \(id) in \(topic) before \(next ?? 0)")
    guard let post = rows[id]?.post, let address = content.address(ofTopic: topic) else { return }
    content.remove { $0.id == id }
    content.insert([post], at: address, before: next)
  }
}

/// A topic's posts as a database has them, which is as they are now.
struct PostSource: RowSource {
  let store: Store
  let topic: Int

  var count: Int { posts.count }
  var version: Int { store.version }
  func id(at index: Int) -> Int { post(at: index).id }
  func index(of id: Int) -> Int? { posts.firstIndex { $0.id == id } }

  func post(at index: Int) -> Post {
    let posts = posts
    store.check(index < posts.count, .closuresGetPresentData, "a source was asked for row \(index)")
    return index < posts.count ? posts[index] : Post(id: 0)
  }

  private var posts: RowArray<Post> {
    store.work += 1
    return store.posts(ofTopic: topic)
  }
}
