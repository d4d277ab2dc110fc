import RowanDiff
import RowanTesting
import TestSupport

struct Item: Identifiable, Hashable {
  var id: Int
  var value = 0
}

struct Shelf: Identifiable {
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
    let survivors = try oracle.checkForms()
    try oracle.checkShortest(moves: options.detectsMoves)
    let changed = survivors.filter {
      old[$0.from.section].items[$0.from.row] != new[$0.to.section].items[$0.to.row]
    }
    try require(changeset.rows.updated == changed, "the updates are not the changed rows")
    try require(survivors.allSatisfy { changeset.newPath(of: $0.from) == $0.to }, "a path is lost")
  } catch {
    try require(false, "\(error)\nfrom \(ids(old))\nto \(ids(new))\n\(changeset)")
  }
}
