import RowanDiff

/// Edits a random sectioned list again and again, and has the oracle check each changeset.
///
/// Some lists have distinct ids and others repeat a few, so every route of the differ is taken. The rows are
/// in row arrays, whose changeset must be that of plain arrays.
package struct RandomEdits {
  private struct Item: Identifiable, Equatable {
    let id: Int
    var value: Int = 0
  }

  private struct Shelf: Identifiable, Equatable {
    let id: Int
    var items: RowArray<Item>
  }

  private let seed: Int
  /// About how many rows the list keeps.
  private let size: Int
  private let idCount: Int
  private var random: SeededGenerator
  private var shelves: [Shelf] = []

  package init(seed: Int, size: Int) {
    self.seed = seed
    self.size = size
    random = SeededGenerator(seed: seed)
    idCount = random.pick([3, size, .max, .max])
    let shelfCount = random.pick([1, 1, 3, 8])
    for _ in 0..<shelfCount { addShelf(rows: size / shelfCount) }
  }

  /// Returns how many edits it made.
  package mutating func run(rounds: Int) throws -> Int {
    var total = 0
    for round in 0..<rounds {
      let old = shelves
      let count = 1 + random.below(random.pick([3, size / 10 + 1, size, 2 * size]))
      for _ in 0..<count { edit() }
      total += count
      do {
        try check(from: old, options: random.oneIn(8) ? .withoutMoves : DiffOptions())
      } catch {
        throw Fault(description: "edits, seed \(seed), round \(round): \(error)")
      }
    }
    return total
  }

  private func check(from old: [Shelf], options: DiffOptions) throws {
    func ids(_ shelves: [Shelf]) -> [DiffOracle<Int>.Section] {
      shelves.map { .init(id: $0.id, rows: $0.items.map(\.id)) }
    }
    let changeset = Changeset(from: old, to: shelves, rows: \.items, options: options)
    let ofArrays = Changeset(
      from: old, to: shelves, rows: { Array($0.items) }, isSectionUnchanged: { _, _ in true },
      options: options)
    try require(changeset == ofArrays, "arrays give another changeset")
    let oracle = DiffOracle(changeset, from: ids(old), to: ids(shelves))
    try oracle.checkFormsAndUpdates { from, to in
      old[from.section].items[from.row] != shelves[to.section].items[to.row]
    }
    try oracle.checkShortest(moves: options.detectsMoves)
  }

  // MARK: Edits

  private mutating func edit() {
    guard !shelves.isEmpty else { return addShelf(rows: 1) }
    let shelf = random.below(shelves.count)
    guard !random.oneIn(4 * size) else { return editShelf(at: shelf) }
    guard !shelves[shelf].items.isEmpty else { return insert(newItem(), into: shelf) }
    let row = random.below(shelves[shelf].items.count)
    switch random.below(5) {
    case 0: shelves[shelf].items[row].value += 1
    case 1: insert(shelves[shelf].items.remove(at: row), into: shelf)
    case 2: insert(shelves[shelf].items.remove(at: row), into: random.below(shelves.count))
    default:
      let rowCount = shelves.reduce(0) { $0 + $1.items.count }
      if random.below(2 * size) < rowCount {
        shelves[shelf].items.remove(at: row)
      } else {
        insert(newItem(), into: shelf)
      }
    }
  }

  private mutating func editShelf(at index: Int) {
    switch random.below(3) {
    case 0:
      let shelf = shelves.remove(at: index)
      shelves.insert(shelf, at: random.below(shelves.count + 1))
    case 1: shelves.remove(at: index)
    default: addShelf(rows: random.below(4))
    }
  }

  private mutating func insert(_ item: Item, into shelf: Int) {
    shelves[shelf].items.insert(item, at: random.below(shelves[shelf].items.count + 1))
  }

  private mutating func addShelf(rows: Int) {
    let items = RowArray((0..<rows).map { _ in newItem() }, chunkSize: random.pick([4, 32]))
    let shelf = Shelf(id: random.below(idCount), items: items)
    shelves.insert(shelf, at: random.below(shelves.count + 1))
  }

  private mutating func newItem() -> Item { Item(id: random.below(idCount)) }
}
