import RowanDiff
import RowanTesting

package struct Fault: Error, CustomStringConvertible {
  package let description: String

  package init(description: String) {
    self.description = description
  }
}

package func require(_ condition: Bool, _ message: @autoclosure () -> String) throws {
  if !condition { throw Fault(description: message()) }
}

/// The length of a longest common subsequence, by the textbook table.
package func tableLCS<ID: Equatable>(_ old: [ID], _ new: [ID]) -> Int {
  var row = [Int](repeating: 0, count: new.count + 1)
  for id in old {
    var diagonal = 0
    for column in new.indices {
      let above = row[column + 1]
      row[column + 1] = id == new[column] ? diagonal + 1 : max(above, row[column])
      diagonal = above
    }
  }
  return row[new.count]
}

/// Checks a changeset against its two lists, without the differ's help.
package struct DiffOracle<ID: Hashable> {
  package typealias Section = StrictListView<ID>.Section

  private let old: [Section]
  private let new: [Section]
  private let changeset: Changeset
  private let counts: RowCounts

  package init(_ changeset: Changeset, from old: [Section], to new: [Section]) {
    self.changeset = changeset
    self.old = old
    self.new = new
    counts = RowCounts(old: old.map(\.rows.count), new: new.map(\.rows.count))
  }

  /// Replays all three forms, and returns the old and new path of each surviving row.
  @discardableResult
  package func checkForms() throws -> [Changes<RowPath>.Pair] {
    let survivors = try checkStaged()
    var view = StrictListView(old)
    let single = try changeset.singleBatch(rowCounts: counts)
    try view.apply(single.changes, after: data(after: single))
    try require(view.sections == new, "the single batch ends elsewhere")
    try require(try replaySteps() == survivors, "the steps keep other rows than the batches")
    return survivors
  }

  /// Does that, and checks that the updates are just the surviving rows that have changed.
  package func checkFormsAndUpdates(isChanged: (RowPath, RowPath) -> Bool) throws {
    let survivors = try checkForms()
    let changed = survivors.filter { isChanged($0.from, $0.to) }
    try require(changeset.rows.updated == changed, "the updates are not the changed rows")
    // Following one path costs as much as all the edits.
    let followed = stride(from: 0, to: survivors.count, by: survivors.count / 16 + 1)
    for pair in followed.map({ survivors[$0] }) {
      try require(changeset.newPath(of: pair.from) == pair.to, "the path \(pair.from) is lost")
    }
  }

  package func checkShortest(moves: Bool = true) throws {
    let edits = changeset.sections
    let stayingOld = old.indices.filter { !edits.leaving.contains($0) }
    let stayingNew = new.indices.filter { !edits.arriving.contains($0) }
    try require(stayingOld.count == tableLCS(old.map(\.id), new.map(\.id)), "extra section edits")
    let leaving = changeset.rows.leaving
    var matched = changeset.rows.moved.count
    for (from, to) in Array(zip(stayingOld, stayingNew)) + edits.moved.map({ ($0.from, $0.to) }) {
      let staying = old[from].rows.count - leaving.count { $0.section == from }
      try require(staying == tableLCS(old[from].rows, new[to].rows), "extra row edits in \(from)")
      matched += staying
    }
    guard moves else {
      return try require(edits.moved.isEmpty && changeset.rows.moved.isEmpty, "moves are on")
    }
    let sections = stayingOld.count + edits.moved.count
    try require(sections == common(old.map(\.id), new.map(\.id)), "a section move is missed")
    try require(matched == common(old.flatMap(\.rows), new.flatMap(\.rows)), "a move is missed")
  }

  private func common(_ old: [ID], _ new: [ID]) -> Int {
    let available = Dictionary(grouping: old) { $0 }
    return Dictionary(grouping: new) { $0 }.reduce(0) {
      $0 + min($1.value.count, available[$1.key]?.count ?? 0)
    }
  }

  private func data(after batch: Batch) -> [Section] {
    StrictListView.sections(after: batch, old: old, new: new)
  }

  private func checkStaged() throws -> [Changes<RowPath>.Pair] {
    var view = StrictListView(old)
    let origins = view.cells.enumerated().flatMap { section, cells in
      cells.indices.map { RowPath(section: section, row: $0) }
    }
    let batches = try changeset.stagedBatches(rowCounts: counts)
    try require(batches.count <= allowedBatches(), "\(batches.count) batches are too many")
    for batch in batches { try view.apply(batch.changes, after: data(after: batch)) }
    try require(view.sections == new, "the staged batches end elsewhere")
    // A fresh view numbers its cells from one, in reading order.
    let survivors = pairs(view.cells.map { $0.map { $0 <= origins.count ? origins[$0 - 1] : nil } })
    try require(Set(survivors).isSuperset(of: changeset.rows.moved), "a moved row lost its cell")
    return survivors
  }

  private func allowedBatches() -> Int {
    guard changeset.isStructural else { return 0 }
    let (sections, rows) = (changeset.sections, changeset.rows)
    let whole = Changeset(
      sections: Changes(
        deleted: sections.deleted, inserted: sections.inserted, moved: sections.moved),
      rows: Changes(deleted: rows.deleted, inserted: rows.inserted, moved: rows.moved))
    var view = StrictListView(old)
    return (try? view.apply(whole, after: new)) == nil ? 3 : 1
  }

  private func replaySteps() throws -> [Changes<RowPath>.Pair] {
    typealias Cell = (id: ID, origin: RowPath?)
    var list: [(id: ID, rows: [Cell])] = old.enumerated().map { index, section in
      (section.id, section.rows.enumerated().map { ($1, RowPath(section: index, row: $0)) })
    }
    for step in try changeset.steps(rowCounts: counts) {
      if let edit = step.section {
        func inserted(_ source: Section) -> (id: ID, rows: [Cell]) {
          (source.id, source.rows[..<step.insertedRowCount].map { Cell($0, nil) })
        }
        let section = edit.from.map { list.remove(at: $0) } ?? inserted(new[edit.source!])
        if let to = edit.to { list.insert(section, at: to) }
      } else if let edit = step.row {
        let cell =
          edit.from.map { list[$0.section].rows.remove(at: $0.row) }
          ?? (new[edit.source!.section].rows[edit.source!.row], nil)
        if let to = edit.to { list[to.section].rows.insert(cell, at: to.row) }
      }
    }
    let result = list.map { Section(id: $0.id, rows: $0.rows.map(\.id)) }
    try require(result == new, "the steps end elsewhere")
    return pairs(list.map { $0.rows.map(\.origin) })
  }

  private func pairs(_ origins: [[RowPath?]]) -> [Changes<RowPath>.Pair] {
    origins.enumerated().flatMap { section, rows in
      rows.enumerated().compactMap { row, origin in
        origin.map { .init(from: $0, to: RowPath(section: section, row: row)) }
      }
    }
  }
}
