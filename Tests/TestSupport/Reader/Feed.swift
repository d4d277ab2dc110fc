/// The data of a feed, and where each of its items truly is. This shares no code with Rowan.
struct Feed {
  struct Post: Identifiable, Equatable {
    let id: Int
    let words: Int
  }

  struct Day: Identifiable {
    let id: Int
    var posts: [Post]
    var columns: Int
    var isFolded: Bool = false
    /// A nested section above the posts, which makes them a continuation.
    var hasAdvert: Bool = false
  }

  enum Spinner: CaseIterable {
    case plain, withID, inOwnSection
  }

  struct Item {
    enum Kind {
      case post, advert, header, spinner, field
    }

    let name: String
    let kind: Kind
    var day: Day?
    var y: Double = 0
    var height: Double = 0

    var bottom: Double { y + height }
  }

  var days: [Day] = []
  var isSticky: Bool = false
  var isLazy: Bool = false
  var hasField: Bool = false
  var spinner: Spinner = .plain
  var isLoadingHistory: Bool = false
  var isLoadingMore: Bool = false

  /// Every item at its true place, in reading order.
  func items(width: Double) -> [Item] {
    var items: [Item] = []
    func entry(_ item: Item, words: Int) -> PlainLayout.Height {
      items.append(item)
      return { Words.height(words, width: $0) }
    }
    func row(_ name: String, _ kind: Item.Kind, words: Int, day: Day? = nil) -> PlainLayout.Item {
      .row(width: nil, entry(Item(name: name, kind: kind, day: day), words: words))
    }
    var tree: [PlainLayout.Item] = []
    if hasField { tree.append(row("field", .field, words: 0)) }
    if isLoadingHistory { tree.append(row("history", .spinner, words: 1)) }
    for day in days {
      let header = entry(Item(name: "day \(day.id)", kind: .header, day: day), words: 3)
      var members: [PlainLayout.Item] = []
      if !day.isFolded {
        if day.hasAdvert {
          let advert = row("advert \(day.id)", .advert, words: 2, day: day)
          members.append(.section(width: .ratio(1), .init(), header: nil, footer: nil, [advert]))
        }
        members += day.posts.map { row("\($0.id)", .post, words: $0.words, day: day) }
      }
      let style = PlainLayout.Style(day.columns == 1 ? .stack : .columns(day.columns))
      tree.append(.section(width: nil, style, header: header, footer: nil, members))
    }
    if isLoadingMore { tree.append(row("more", .spinner, words: 1)) }
    for (index, frame) in PlainLayout(tree, width: width).frames.enumerated() {
      items[index].y = frame[1]
      items[index].height = frame[3]
    }
    return items
  }
}

/// What a reader sees of a feed at some offset, by arithmetic alone.
struct TrueScreen: CustomStringConvertible {
  let items: [Feed.Item]
  let isSticky: Bool
  let height: Double
  private(set) var offset: Double = 0

  init(_ feed: Feed, width: Double, height: Double) {
    items = feed.items(width: width)
    isSticky = feed.isSticky
    self.height = height
  }

  var maxOffset: Double { max(0, (items.map(\.bottom).max() ?? 0) - height) }

  var description: String { "\(seen.map { "\($0.item.name) at \($0.item.y - offset)" })" }

  subscript(name: String) -> Feed.Item? { items.first { $0.name == name } }

  func scrolled(to wanted: Double) -> TrueScreen {
    var screen = self
    screen.offset = min(max(0, wanted), maxOffset)
    return screen
  }

  /// Where each item that overlaps the viewport is on screen, before any sticking.
  var places: [String: Double] {
    let overlapping = items.filter { $0.y < offset + height && $0.bottom > offset }
    return Dictionary(uniqueKeysWithValues: overlapping.map { ($0.name, $0.y - offset) })
  }

  /// The header that is stuck, at the place where it is drawn.
  var stuckHeader: Feed.Item? {
    guard isSticky, var header = items.last(where: { $0.kind == .header && $0.y < offset }) else {
      return nil
    }
    let end = items.filter { $0.day?.id == header.day?.id }.map(\.bottom).max() ?? 0
    guard end > offset, end > header.bottom else { return nil }
    header.y = min(offset, end - header.height)
    return header
  }

  /// The items that show, and how much of each does, of as much as could.
  var seen: [(item: Feed.Item, share: Double)] {
    let stuck = stuckHeader
    return items.compactMap { item in
      let isUnder = item.y < stuck?.bottom ?? -1
      let top = isUnder ? stuck?.bottom ?? offset : offset
      let shown = min(item.bottom, offset + height) - max(item.y, top)
      guard shown > 0, item.name != stuck?.name else { return nil }
      return (item, shown / min(item.height, offset + height - top))
    }
  }

  /// How much a sticky header covers above an item.
  func cover(over item: Feed.Item) -> Double {
    guard isSticky, item.kind != .header, let day = item.day else { return 0 }
    return self["day \(day.id)"]?.height ?? 0
  }

  /// What the reader's eye may rest on: all from the top of the screen down to the first post that
  /// counts. Each is at the place where it is drawn. A spinner is nothing to read.
  func topItems(where counts: (Feed.Item) -> Bool) -> [Feed.Item] {
    let items = seen.map(\.item).filter { $0.kind != .spinner && counts($0) }
    let firstPost = items.first { $0.kind == .post }
    let bottom = firstPost.map { max($0.y, offset + cover(over: $0)) } ?? .infinity
    return items.filter { $0.y <= bottom } + [stuckHeader].compactMap { $0 }.filter(counts)
  }

  /// Whether an item of an earlier screen is where it was, or as near as the list's ends allow. One
  /// that has shrunk out of view must be back at the top.
  func keeps(_ earlier: Feed.Item, of screen: TrueScreen) -> Bool {
    guard let item = self[earlier.name] else { return false }
    let distance = earlier.y - screen.offset
    let isOutOfView = distance + item.height <= cover(over: item)
    return offset == scrolled(to: item.y - (isOutOfView ? cover(over: item) : distance)).offset
  }
}
