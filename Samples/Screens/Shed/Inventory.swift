/// Shelves of tools and boxes. A box holds more of both.
struct Inventory {
  struct Thing: Identifiable, Equatable {
    let id: String
    /// Nil for a tool.
    var contents: [Thing]?
  }

  struct Shelf: Identifiable, Equatable {
    let id: String
    var things: [Thing]
  }

  var shelves: [Shelf] = [
    Shelf(
      id: "Top shelf",
      things: [box("Seed tin", "Beans", "Sweet peas"), tool("Twine"), tool("Labels")]),
    Shelf(
      id: "Bench", things: [tool("Secateurs"), box("Grafting box", "Knife", "Wax"), tool("Saw")]),
    Shelf(id: "Floor", things: [tool("Spade"), tool("Watering can")]),
  ]

  private static func tool(_ name: String) -> Thing { Thing(id: name) }

  private static func box(_ name: String, _ tools: String...) -> Thing {
    Thing(id: name, contents: tools.map(tool))
  }

  @discardableResult
  mutating func remove(_ id: Thing.ID) -> Thing? {
    let thing = shelves.flatMap(\.things).find(id)
    for index in shelves.indices { shelves[index].things.edit { $0.removeAll { $0.id == id } } }
    return thing
  }

  /// Puts a thing beside another, in whatever holds that, or else at the end of a shelf.
  mutating func move(_ id: Thing.ID, to shelf: Shelf.ID, before next: Thing.ID?) {
    guard let index = shelves.firstIndex(where: { $0.id == shelf }), let thing = remove(id) else {
      return
    }
    guard let next, shelves[index].things.find(next) != nil else {
      return shelves[index].things.append(thing)
    }
    shelves[index].things.edit { things in
      if let place = things.firstIndex(where: { $0.id == next }) { things.insert(thing, at: place) }
    }
  }

  mutating func move(_ id: Thing.ID, into box: Thing.ID) {
    guard let thing = remove(id) else { return }
    for index in shelves.indices {
      shelves[index].things.edit { things in
        if let place = things.firstIndex(where: { $0.id == box }) {
          things[place].contents?.append(thing)
        }
      }
    }
  }

  mutating func moveShelf(_ id: Shelf.ID, before next: Shelf.ID?) {
    guard let index = shelves.firstIndex(where: { $0.id == id }) else { return }
    let shelf = shelves.remove(at: index)
    shelves.insert(shelf, at: shelves.firstIndex { $0.id == next } ?? shelves.count)
  }
}

extension [Inventory.Thing] {
  fileprivate func find(_ id: Inventory.Thing.ID) -> Inventory.Thing? {
    lazy.compactMap { $0.id == id ? $0 : $0.contents?.find(id) }.first
  }

  /// Changes the contents of each box, and then this list.
  fileprivate mutating func edit(_ change: (inout Self) -> Void) {
    for index in indices { self[index].contents?.edit(change) }
    change(&self)
  }
}
