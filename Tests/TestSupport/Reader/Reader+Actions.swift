import RowanTesting

extension Reader {
  /// Does something, and sets the screen that must result. Returns what it was.
  mutating func act() throws -> String {
    switch random.below(22) {
    case 0...2: try scroll(by: Double(random.below(61) - 30))
    case 3: try scroll(by: (screen.height - 1) * random.pick([-1, 1]))
    case 4: try jump()
    case 5, 6: try resize()
    case 7, 8: try toggleSpinner()
    case 9, 10: try load(atStart: random.oneIn(2))
    case 11: try insertPost()
    case 12, 13: try foldOrAdvertise()
    case 14 where random.oneIn(2): try reverse()
    case 15, 16: try movePost()
    case 17: try moveDayOffScreen()
    case 18, 19: try deletePosts()
    case 20: try rewritePost()
    default: try restoreElsewhere()
    }
  }

  // MARK: Moving

  private mutating func moved(to new: TrueScreen) {
    screen = new
    start.mayCall = true
    end.mayCall = true
  }

  private mutating func scroll(by distance: Double) throws -> String {
    try list.scroll(by: distance)
    moved(to: screen.scrolled(to: screen.offset + distance))
    return "scroll by \(distance)"
  }

  private mutating func jump() throws -> String {
    let item = random.pick([screen.items[0], random.pick(screen.items), screen.items.reversed()[0]])
    if let id = Int(item.name) {
      try list.scroll(to: id, at: .top)
      moved(to: screen.scrolled(to: item.y - screen.cover(over: item)))
    } else if item.kind == .header {
      try list.scroll(toSection: item.name)
      moved(to: screen.scrolled(to: item.y))
    } else {
      return try scroll(by: item.y > screen.offset ? .infinity : -.infinity)
    }
    return "jump to \(item.name)"
  }

  /// Makes a few resizes. The same item must stay in place through them all.
  private mutating func resize() throws -> String {
    // Only a scroll ends a series, so this one must not count as part of the last.
    _ = try scroll(by: 1)
    try check()
    let old = screen
    var steady = old.topItems { _ in true } + old.seen.prefix(1).map(\.item)
    var sizes: [String] = []
    for _ in 0...random.below(3) {
      width = random.pick([12, 24, 36])
      let height = Double(8 + random.below(6))
      if random.oneIn(3) { try list.resize(width: 0, height: 0) }
      try list.resize(width: width, height: height)
      sizes.append("\(width) by \(height)")
      look(at: TrueScreen(feed, width: width, height: height))
      steady.removeAll { !screen.keeps($0, of: old) }
      try require(
        old.offset == 0 ? screen.offset == 0 : !steady.isEmpty,
        "\(sizes) turned \(old) into \(screen)")
      moved(to: screen)
      try check()
    }
    return "resize to \(sizes)"
  }

  private mutating func restoreElsewhere() throws -> String {
    guard let position = log.position else { return "nothing to restore" }
    let otherLog = FeedLog()
    var unloaded = feed
    unloaded.days = []
    let other = TestList(
      FeedView(feed: unloaded, log: otherLog, restoring: position), width: width,
      height: screen.height, measurer: Words())
    try other.setRoot(FeedView(feed: feed, log: otherLog, restoring: position))
    let places = Self.places(in: other)
    try require(places == screen.places, "the restored list shows \(places), not \(screen.places)")
    return "restore in another list"
  }

  // MARK: Changing the feed

  /// Shows the feed as it is now. `moved` names the items that the edit has sent elsewhere.
  private mutating func show(moved: Set<String> = []) throws {
    let old = screen
    try list.setRoot(FeedView(feed: feed, log: log))
    look(at: TrueScreen(feed, width: width, height: old.height))

    let new = screen
    func stays(_ item: Feed.Item) -> Bool { new[item.name] != nil && !moved.contains(item.name) }
    let steady = old.topItems(where: stays)
    if steady.contains(where: { new.keeps($0, of: old) }) { return }
    let wasReading = old.seen.contains { $0.item.kind != .spinner && stays($0.item) }
    try require(!wasReading, "nothing at the top has stayed from \(old) to \(new)")

    // All that showed has gone. What was next to it must show, or else the offset must have stayed.
    let first = old.items.firstIndex { $0.name == old.seen[0].item.name } ?? 0
    let sides = [old.items[first...].first { stays($0) }, old.items[..<first].last { stays($0) }]
    let showsSide = sides.contains { $0.flatMap { new.places[$0.name] } != nil }
    try require(showsSide || !moved.isEmpty, "\(new) has nothing that was beside \(old)")
  }

  /// Shows an edit that may have brought an edge near, or changed what is there.
  private mutating func showAnywhere(moved: Set<String> = []) throws {
    start.isOwed = start.calls == 0
    end.isOwed = end.calls == 0
    try show(moved: moved)
    self.moved(to: screen)
  }

  /// A post of an open day. Half of them are on screen.
  private mutating func pickPost() -> (day: Int, index: Int)? {
    let shown = screen.seen.map(\.item).filter { $0.kind == .post }
    let posts = shown.isEmpty || random.oneIn(2) ? screen.items.filter { $0.kind == .post } : shown
    guard let post = posts.randomElement(using: &random),
      let day = feed.days.firstIndex(where: { $0.id == post.day?.id })
    else { return nil }
    return feed.days[day].posts.firstIndex { "\($0.id)" == post.name }.map { (day, $0) }
  }

  private mutating func movePost() throws -> String {
    guard let from = pickPost(), feed.days[from.day].posts.count > 4 else {
      return try scroll(by: 3)
    }
    let post = feed.days[from.day].posts.remove(at: from.index)
    let day = random.pick(feed.days.indices.filter { !feed.days[$0].isFolded })
    let index = random.below(feed.days[day].posts.count + 1)
    // When two neighbours change places, either may be said to have moved.
    let isSwap = day == from.day && abs(index - from.index) == 1
    let other = isSwap ? [feed.days[day].posts[min(index, from.index)]] : []
    feed.days[day].posts.insert(post, at: index)
    guard screen.offset > 0, screen.seen.count > 3 else { return try sort("move post \(post.id)") }
    try showAnywhere(moved: Set(([post] + other).map { "\($0.id)" }))
    return "move post \(post.id) to \(index) of day \(feed.days[day].id)"
  }

  /// However many rows pass the screen, it must not change.
  private mutating func moveDayOffScreen() throws -> String {
    let shown = Set(screen.places.keys.compactMap { screen[$0]?.day?.id })
    guard let index = feed.days.indices.filter({ !shown.contains(feed.days[$0].id) }).first,
      screen.seen.count > 1, screen.seen.allSatisfy({ $0.item.day != nil })
    else { return try scroll(by: -3) }
    let day = feed.days.remove(at: index)
    feed.days.insert(day, at: index == 0 ? feed.days.count : 0)
    try showAnywhere()
    return "move day \(day.id) to the other end"
  }

  private mutating func deletePosts() throws -> String {
    guard let (day, index) = pickPost() else { return try scroll(by: 7) }
    let posts = feed.days[day].posts
    let count = min(random.pick([1, 1, 12]), posts.count - index, posts.count - 4)
    feed.days[day].posts.removeSubrange(index..<index + count)
    try showAnywhere()
    return "delete \(count) posts from \(posts[index].id)"
  }

  private mutating func rewritePost() throws -> String {
    guard let (day, index) = pickPost() else { return try scroll(by: -7) }
    let id = feed.days[day].posts[index].id
    feed.days[day].posts[index] = Feed.Post(id: id, words: random.pick([1, 8, 60]))
    try showAnywhere()
    return "rewrite post \(id)"
  }

  private mutating func toggleSpinner() throws -> String {
    if random.oneIn(2) { feed.isLoadingHistory.toggle() } else { feed.isLoadingMore.toggle() }
    try show()
    return "spinners \(feed.isLoadingHistory) and \(feed.isLoadingMore)"
  }

  private mutating func load(atStart: Bool) throws -> String {
    guard screen.items.count < 160 else { return try scroll(by: 5) }
    let index = atStart ? 0 : feed.days.count - 1
    if random.oneIn(2) || feed.days[index].isFolded || feed.days[index].hasAdvert {
      feed.days.insert(newDay(), at: atStart ? 0 : feed.days.count)
    } else {
      let posts = newPosts(1 + random.below(12))
      feed.days[index].posts.insert(
        contentsOf: posts, at: atStart ? 0 : feed.days[index].posts.count)
    }
    if atStart { start.mayCall = true } else { end.mayCall = true }
    if atStart { start.isOwed = true } else { end.isOwed = true }
    if random.oneIn(2) { (feed.isLoadingHistory, feed.isLoadingMore) = (false, false) }
    try show()
    return "load at the \(atStart ? "start" : "end")"
  }

  /// The post is not among the two at either end of its day, so it is news at no edge.
  private mutating func insertPost() throws -> String {
    let index = random.below(feed.days.count)
    guard !feed.days[index].isFolded else { return try scroll(by: -5) }
    let position = 2 + random.below(feed.days[index].posts.count - 3)
    feed.days[index].posts.insert(contentsOf: newPosts(1), at: position)
    try show()
    return "insert a post at \(position) of day \(feed.days[index].id)"
  }

  private mutating func foldOrAdvertise() throws -> String {
    let inView = screen.seen.compactMap { $0.item.day?.id }
    let id = random.pick(inView + feed.days.map(\.id))
    guard let index = feed.days.firstIndex(where: { $0.id == id }) else { return "" }
    let isFold = random.oneIn(2) || feed.days[index].isFolded
    if isFold { feed.days[index].isFolded.toggle() } else { feed.days[index].hasAdvert.toggle() }
    try show()
    moved(to: screen)
    return "\(isFold ? "fold or unfold" : "toggle the advert of") day \(id)"
  }

  private mutating func reverse() throws -> String {
    feed.days.reverse()
    for index in feed.days.indices { feed.days[index].posts.reverse() }
    return try sort("reverse")
  }

  /// Shows an order in which the reader could not say what has moved. The view must follow nothing
  /// away: it keeps its offset, or else something that showed keeps its place.
  private mutating func sort(_ name: String) throws -> String {
    // What was loaded at an edge is no longer there, so only a first call is still owed.
    start.isOwed = start.calls == 0
    end.isOwed = end.calls == 0
    let (old, offset) = (screen, list.viewport.y)
    try list.setRoot(FeedView(feed: feed, log: log))
    look(at: TrueScreen(feed, width: width, height: old.height))
    let keepsOffset = list.viewport.y == min(offset, max(0, list.layout.height - old.height))
    let keepsItem = old.seen.contains { screen.keeps($0.item, of: old) }
    try require(keepsOffset || keepsItem, "\(name) turned \(old) into \(screen)")
    moved(to: screen)
    return name
  }
}
