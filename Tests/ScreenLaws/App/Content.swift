import Rowan

struct Post: Identifiable, Equatable {
  let id: Int
  var lines: Int
  /// Counts the changes, so that a handler can tell whether it is of the latest render.
  var revision: Int = 0
  var isPaid: Bool = false
  var isFolded: Bool = false

  init(id: Int) {
    self.id = id
    lines = id.isMultiple(of: 37) ? 20 : [1, 2, 1, 1, 3, 1, 5][id % 7]
  }

  /// In an outline, such a post has those after it as its children.
  var isFolder: Bool { id.isMultiple(of: 6) }
  var text: String { "\(id):\(revision % 10)" + String(repeating: "\n.", count: lines - 1) }
}

/// The data of one section. Its id is negative, and so is never that of a post.
struct Topic: Identifiable, Equatable {
  let id: Int
  var posts: RowArray<Post>
  let letter: String

  /// The names of its items that are not posts.
  var otherNames: [String] { ["head\(id)", "advert\(id)", "foot\(id)"] }
}

/// All that an app shows.
struct Content: Equatable {
  /// The position of a section, by its block.
  struct Address: Equatable {
    let block: Int
    let topic: Int
  }

  typealias Row = (post: Post, address: Address)

  var screen: Screen
  var topics: [RowArray<Topic>] = []
  /// Index titles that the sections' own data does not give.
  var nicknames: [Int: String] = [:]
  var isLoadingHistory: Bool = false
  var isLoadingMore: Bool = false
  var lastID: Int = 0

  init(_ screen: Screen) {
    self.screen = screen
    for block in screen.blocks {
      let counts = (0..<block.sections).map { block.rows * [4, 4, 1, 4, 0, 2][$0 % 6] / 4 }
      topics.append(RowArray(counts.map { newTopic(rows: $0) }))
    }
  }

  mutating func newPosts(_ count: Int) -> [Post] {
    lastID += count
    return (0..<count).map { Post(id: lastID - count + $0 + 1) }
  }

  mutating func newTopic(rows: Int) -> Topic {
    let posts = RowArray(newPosts(rows))
    lastID += 1
    return Topic(id: -lastID, posts: posts, letter: ["A", "B", "C", "D"][lastID / 20 % 4])
  }

  subscript(address: Address) -> Topic {
    get { topics[address.block][address.topic] }
    set { topics[address.block][address.topic] = newValue }
  }

  var addresses: [Address] {
    topics.indices.flatMap { block in topics[block].indices.map { Address(block: block, topic: $0) }
    }
  }

  func topic(_ id: Int) -> Topic? { topics.lazy.compactMap { $0.first { $0.id == id } }.first }

  func address(ofTopic id: Int) -> Address? { addresses.first { self[$0].id == id } }

  /// The posts of a topic that have rows, which those in a folded folder do not.
  func rows(of topic: Topic, inBlock block: Int) -> [Post] {
    guard screen.blocks[block].form == .outline else { return Array(topic.posts) }
    return Branch.all(in: topic).flatMap {
      [$0.post] + ($0.post.isFolded ? [] : $0.children.map(\.post))
    }
  }

  /// Every row in reading order, with its section.
  var rows: [Row] {
    addresses.flatMap { address in
      rows(of: self[address], inBlock: address.block).map { ($0, address) }
    }
  }

  func indexTitle(of topic: Topic) -> String { nicknames[topic.id] ?? topic.letter }

  var indexTitles: [String] {
    let letters = addresses.filter { screen.blocks[$0.block].has(.index) }.map {
      indexTitle(of: self[$0])
    }
    return letters.indices.filter { !letters[..<$0].contains(letters[$0]) }.map { letters[$0] }
  }

  mutating func change(_ id: Int, at address: Address, _ change: (inout Post) -> Void) {
    guard let index = self[address].posts.firstIndex(where: { $0.id == id }) else { return }
    change(&self[address].posts[index])
    self[address].posts[index].revision += 1
  }

  mutating func insert(_ posts: [Post], at address: Address, before next: Int?) {
    let index = self[address].posts.firstIndex { $0.id == next } ?? self[address].posts.count
    self[address].posts.insert(contentsOf: posts, at: index)
  }

  mutating func remove(where isRemoved: (Post) -> Bool) {
    for address in addresses where self[address].posts.contains(where: isRemoved) {
      self[address].posts.removeAll(where: isRemoved)
    }
  }

  mutating func moveTopic(_ id: Int, before next: Int?) {
    guard let from = address(ofTopic: id) else { return }
    let topic = topics[from.block].remove(at: from.topic)
    let index = topics[from.block].firstIndex { $0.id == next } ?? topics[from.block].count
    topics[from.block].insert(topic, at: index)
  }
}

/// A node of an outline.
struct Branch: Identifiable, Equatable {
  let post: Post
  var children: [Branch] = []

  var id: Int { post.id }

  static func all(in topic: Topic) -> [Branch] {
    var branches: [Branch] = []
    for post in topic.posts {
      if !post.isFolder, branches.last?.post.isFolder == true {
        branches[branches.count - 1].children.append(Branch(post: post))
      } else {
        branches.append(Branch(post: post))
      }
    }
    return branches
  }
}

extension Content {
  func block(ofPost id: Int) -> Block? {
    addresses.first { self[$0].posts.contains { $0.id == id } }.map { screen.blocks[$0.block] }
  }

  private var branches: [Branch] {
    addresses.filter { screen.blocks[$0.block].form == .outline }.flatMap {
      Branch.all(in: self[$0])
    }
  }

  func folder(of id: Int) -> Int? { branches.first { $0.children.contains { $0.id == id } }?.id }
  func children(of id: Int) -> [Int] { branches.first { $0.id == id }?.children.map(\.id) ?? [] }

  /// When two neighbours change places, nobody could say which has moved.
  func namesOfSwaps(to new: Content) -> [String] {
    func swapped(_ old: [Int], _ new: [Int]) -> [Int] {
      let survivors = Set(old).intersection(new)
      let changed = zip(old.filter(survivors.contains), new.filter(survivors.contains)).filter {
        $0 != $1
      }
      return changed.count == 2 ? changed.map(\.0) : []
    }
    let topics = swapped(addresses.map { self[$0].id }, new.addresses.map { new[$0].id })
      .compactMap { address(ofTopic: $0).map { self[$0] } }
    let posts =
      swapped(rows.map(\.post.id), new.rows.map(\.post.id)) + topics.flatMap { $0.posts.map(\.id) }
    return posts.map(String.init) + topics.flatMap(\.otherNames)
  }

  /// For the name of each item, all that decides its size.
  var appearances: [String: String] {
    var names = Dictionary(uniqueKeysWithValues: rows.map { ("\($0.post.id)", "\($0.post.lines)") })
    for address in addresses {
      for name in self[address].otherNames { names[name] = self[address].letter }
    }
    for name in ["title", "margin"] + topics.indices.map({ "group\($0)" }) { names[name] = "" }
    names["history"] = isLoadingHistory ? "" : nil
    names["more"] = isLoadingMore ? "" : nil
    return names
  }
}
