import Rowan

extension Content {
  /// Returns the rows that the edit has sent elsewhere. An edit that has no row to work on does nothing.
  mutating func apply(_ edit: Edit, locating locate: (Place) -> Row?)
    -> [Post]
  {
    switch edit {
    case .insert(let count, let place):
      guard let address = locate(place)?.address ?? addresses.first else { break }
      insert(newPosts(count), at: address, before: locate(place)?.post.id)
    case .append(let count, let place):
      if let address = locate(place)?.address { insert(newPosts(count), at: address, before: nil) }
    case .delete(let count, let place):
      let first = locate(place)?.post.id
      let ids = Set(rows.map(\.post.id).drop { $0 != first }.prefix(count))
      remove { ids.contains($0.id) }
    case .rewrite(let place):
      guard let (post, address) = locate(place) else { break }
      change(post.id, at: address) { $0.lines = $0.lines % 4 + 1 }
    case .fold(let place):
      guard let (post, address) = locate(place) else { break }
      let folder = self[address].posts.reversed().drop { $0.id != post.id }.first(where: \.isFolder)
      if let folder { change(folder.id, at: address) { $0.isFolded.toggle() } }
    case .foldAll:
      for (post, address) in rows where post.isFolder {
        change(post.id, at: address) { $0.isFolded = true }
      }
    case .move(let place, let other):
      guard let (post, from) = locate(place), let (next, to) = locate(other),
        from.block == to.block, post != next
      else { break }
      remove { $0.id == post.id }
      insert([post], at: to, before: next.id)
      return [post]
    case .sort(let place, let seed):
      guard let address = locate(place)?.address else { break }
      var random = RandomSource(seed: UInt64(seed))
      let posts = self[address].posts
      self[address].posts = RowArray(seed == 0 ? posts.reversed() : posts.shuffled(using: &random))
      return Array(posts)
    case .addSection(let count, let place):
      let address = locate(place)?.address ?? Address(block: 0, topic: 0)
      let topic = newTopic(rows: count)
      topics[address.block].insert(topic, at: address.topic)
    case .deleteSection(let place):
      if let address = locate(place)?.address { topics[address.block].remove(at: address.topic) }
    case .moveSection(let place, let other):
      guard let topic = locate(place).map({ self[$0.address] }) else { break }
      moveTopic(topic.id, before: locate(other).map { self[$0.address].id })
      return Array(topic.posts)
    case .renameSection(let place):
      if let address = locate(place)?.address { nicknames[self[address].id] = "\(lastID % 10)" }
    case .search(let number):
      remove { !$0.id.isMultiple(of: number) }
      for block in topics.indices { topics[block].removeAll(where: \.posts.isEmpty) }
    case .reload:
      for address in addresses {
        for index in self[address].posts.indices { self[address].posts[index].revision += 1 }
      }
    case .reply:
      addPages()
    case .setLayout(let layout, let place):
      screen.blocks[locate(place)?.address.block ?? 0].layout = layout
    case .toggle(let trait, let place):
      screen.blocks[locate(place)?.address.block ?? 0].traits.toggle(trait)
    case .togglePart(let part):
      screen.parts.toggle(part)
    case .undo:
      break
    }
    return []
  }

  private mutating func addPages() {
    if isLoadingHistory, let first = addresses.first {
      insert(newPosts(9), at: first, before: self[first].posts.first?.id)
    }
    if isLoadingMore, let last = addresses.last { insert(newPosts(9), at: last, before: nil) }
    isLoadingHistory = false
    isLoadingMore = false
  }
}

extension Array where Element: Equatable {
  fileprivate mutating func toggle(_ element: Element) {
    self = contains(element) ? filter { $0 != element } : self + [element]
  }
}
