import Rowan

/// The combinations of edits that are documented, or reported, to crash a UIKit list view.
struct BatchRules {
  private let sections: Changes<Int>
  private let rows: Changes<RowPath>
  private let before: [Int]
  private let after: [Int]

  init(_ batch: Changeset, before: [Int], after: [Int]) {
    (sections, rows) = (batch.sections, batch.rows)
    self.before = before
    self.after = after
  }

  func check() throws(ListTestError) {
    try checkPlaces(sections, "Section", old: before.indices.contains, new: after.indices.contains)
    try checkPlaces(rows, "Row", old: { has(before, $0) }, new: { has(after, $0) })
    try checkReloadsTravelAlone()
    try checkRowsAgainstSections()
  }

  private func has(_ counts: [Int], _ path: RowPath) -> Bool {
    counts.indices.contains(path.section) && path.row >= 0 && path.row < counts[path.section]
  }

  private func checkPlaces<Position>(
    _ edits: Changes<Position>, _ noun: String, old: (Position) -> Bool, new: (Position) -> Bool
  ) throws(ListTestError) {
    let sources = [
      ("deleted", edits.deleted), ("moved", edits.moved.map(\.from)),
      ("reloaded", edits.updated.map(\.from)),
    ]
    let targets = [("inserted", edits.inserted), ("moved to", edits.moved.map(\.to))]
    try checkClaims(sources, noun, "before", exists: old)
    try checkClaims(targets, noun, "after", exists: new)
  }

  private func checkClaims<Position: Hashable>(
    _ claims: [(String, [Position])], _ noun: String, _ time: String, exists: (Position) -> Bool
  ) throws(ListTestError) {
    var claimed: [Position: String] = [:]
    for (verb, positions) in claims {
      for position in positions {
        guard exists(position) else {
          throw ListTestError("\(noun) \(position) is \(verb), but is not there \(time) the batch.")
        }
        if let earlier = claimed.updateValue(verb, forKey: position) {
          throw ListTestError("\(noun) \(position) is both \(earlier) and \(verb).")
        }
      }
    }
  }

  private func checkReloadsTravelAlone() throws(ListTestError) {
    let hasReloads = !sections.updated.isEmpty || !rows.updated.isEmpty
    if hasReloads && (sections.isStructural || rows.isStructural) {
      throw ListTestError("A reload shares its batch with a delete, an insert or a move.")
    }
  }

  private func checkRowsAgainstSections() throws(ListTestError) {
    let (deleted, inserted) = (Set(sections.deleted), Set(sections.inserted))
    let (movedFrom, movedTo) = (Set(sections.moved.map(\.from)), Set(sections.moved.map(\.to)))
    let (sources, targets) = (rows.moved.map(\.from), rows.moved.map(\.to))
    try forbid(sources, in: deleted, "moves out of a deleted section")
    try forbid(targets, in: inserted, "moves into an inserted section")
    try forbid(rows.deleted, in: deleted, "is deleted from a deleted section")
    try forbid(rows.inserted, in: inserted, "is inserted into an inserted section")
    try forbid(rows.deleted + sources, in: movedFrom, "leaves a section that moves")
    try forbid(rows.inserted + targets, in: movedTo, "arrives in a section that moves")
  }

  private func forbid(_ paths: [RowPath], in sections: Set<Int>, _ fault: String)
    throws(ListTestError)
  {
    if let path = paths.first(where: { sections.contains($0.section) }) {
      throw ListTestError("Row \(path) \(fault).")
    }
  }
}
