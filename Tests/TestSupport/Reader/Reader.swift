import RowanTesting

/// Plays someone reading a random feed, and checks what they would see at every step.
///
/// It knows the true frames, and none of Rowan's rules for choosing an anchor. A scroll must land
/// exactly. Through any other change, something at the top of the screen must stay where it was.
@MainActor
package struct Reader {
  /// What is known of the calls for one edge.
  struct EdgeRecord {
    var calls: Int = 0
    /// Whether anything has happened since the last call that could bring the edge near anew.
    var mayCall: Bool = true
    /// Whether content has been loaded there that no call has followed.
    var isOwed: Bool = true
  }

  var random: SeededGenerator
  var feed: Feed = Feed()
  var width: Double = 24
  var screen: TrueScreen
  var start: EdgeRecord = EdgeRecord()
  var end: EdgeRecord = EdgeRecord()
  var lastID: Int = 0
  let log: FeedLog = FeedLog()
  let list: TestList
  private let seed: Int

  package init(seed: Int) {
    self.seed = seed
    random = SeededGenerator(seed: seed)
    feed.isSticky = random.oneIn(2)
    feed.isLazy = random.oneIn(2)
    feed.hasField = random.oneIn(4)
    feed.spinner = random.pick(Feed.Spinner.allCases)
    screen = TrueScreen(feed, width: width, height: 10)
    list = TestList(Filler(), width: width, height: 10, measurer: Words())
  }

  /// Returns how many steps it took.
  package mutating func run(steps: Int) throws -> Int {
    for _ in 0..<3 { feed.days.append(newDay()) }
    screen = TrueScreen(feed, width: width, height: screen.height)
    try list.setRoot(FeedView(feed: feed, log: log))
    var history = ["mount"]
    do {
      try check()
      for _ in 0..<steps {
        history.append("")
        history[history.count - 1] = try act()
        try check()
      }
    } catch {
      throw Fault(description: "reader, seed \(seed): \(error), after \(history.suffix(6))")
    }
    return steps
  }

  static func places(in list: TestList) -> [String: Double] {
    let items = list.layout.items(in: list.viewport)
    return Dictionary(
      uniqueKeysWithValues: items.map {
        ($0.row.elements[0].style.accessibilityLabel ?? "", $0.frame.y - list.viewport.y)
      })
  }

  /// Takes the offset from an item that the list shows. ``check()`` compares all the others.
  mutating func look(at new: TrueScreen) {
    let shown = Self.places(in: list).min { $0.key < $1.key }
    screen = new.scrolled(to: shown.map { (new[$0.key]?.y ?? 0) - $0.value } ?? 0)
  }

  mutating func check() throws {
    let places = Self.places(in: list)
    func sorted(_ places: [String: Double]) -> [String] {
      places.sorted { ($0.value, $0.key) < ($1.value, $1.key) }.map { "\($0.key) at \($0.value)" }
    }
    try require(places == screen.places, "it shows \(sorted(places)), not \(sorted(screen.places))")

    let posts = screen.seen.compactMap { seen in
      Int(seen.item.name).map { (id: $0, share: seen.share) }
    }
    let appeared = Set(posts.filter { $0.share >= FeedView.share(of: $0.id) }.map(\.id))
    try require(log.faults.isEmpty && list.diagnostics.isEmpty, "\(log.faults) \(list.diagnostics)")
    try require(log.appeared == appeared, "\(log.appeared) have appeared, not \(appeared)")
    try require(log.visibleIDs == posts.map(\.id), "onScroll said \(log.visibleIDs)")

    try Self.check(&start, calls: log.startCalls, isAtEdge: screen.offset == 0, "start")
    try Self.check(&end, calls: log.endCalls, isAtEdge: screen.offset == screen.maxOffset, "end")
  }

  private static func check(_ edge: inout EdgeRecord, calls: Int, isAtEdge: Bool, _ name: String)
    throws
  {
    guard calls > edge.calls else {
      return try require(!edge.isOwed || !isAtEdge, "the \(name) shows, and nobody was told")
    }
    try require(edge.mayCall && calls == edge.calls + 1, "the \(name) was announced again")
    edge = EdgeRecord(calls: calls, mayCall: false, isOwed: false)
  }

  mutating func newPosts(_ count: Int) -> [Feed.Post] {
    lastID += count
    return (lastID - count..<lastID).map {
      Feed.Post(id: $0, words: random.pick([1, 3, 8, 14, 60]))
    }
  }

  mutating func newDay() -> Feed.Day {
    let posts = newPosts(4 + random.below(20))
    return Feed.Day(id: posts[0].id, posts: posts, columns: random.pick([1, 1, 3]))
  }
}
