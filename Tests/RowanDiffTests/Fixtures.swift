import RowanDiff
import RowanTesting
import TestSupport

struct Item: Identifiable, Hashable {
  var id: Int
  var value = 0
}

struct Shelf: Identifiable, Equatable {
  var id: Int
  var items: [Item]
  var title = ""

  init(_ id: Int, _ ids: [Int]) {
    self.id = id
    items = ids.map { Item(id: $0) }
  }
}

/// Every list of up to `length` elements drawn from `0..<ids`.
func allLists(ids: Int, upTo length: Int) -> [[Int]] {
  guard length > 0 else { return [[]] }
  return [[]]
    + allLists(ids: ids, upTo: length - 1).flatMap { tail in (0..<ids).map { [$0] + tail } }
}

/// Diffs two sectioned lists and checks the result in every way that the oracle knows.
func checkDiff(_ old: [Shelf], _ new: [Shelf], options: DiffOptions = DiffOptions()) throws {
  func ids(_ shelves: [Shelf]) -> [StrictListView<Int>.Section] {
    shelves.map { .init(id: $0.id, rows: $0.items.map(\.id)) }
  }
  let changeset = Changeset(from: old, to: new, rows: \.items, options: options)
  do {
    let oracle = DiffOracle(changeset, from: ids(old), to: ids(new))
    try oracle.checkFormsAndUpdates { from, to in
      old[from.section].items[from.row] != new[to.section].items[to.row]
    }
    try oracle.checkShortest(moves: options.detectsMoves)
  } catch {
    try require(false, "\(error)\nfrom \(ids(old))\nto \(ids(new))\n\(changeset)")
  }
}
