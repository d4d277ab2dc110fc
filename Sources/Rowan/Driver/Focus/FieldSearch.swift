/// Finds the enabled fields of a snapshot. Reading order is that of the top bars, the list, the overlays and
/// the bottom bars.
@MainActor
struct FieldSearch {
  /// How many lazy items one search builds. It passes over any more.
  static let buildLimit: Int = 1_000

  let snapshot: ListSnapshot
  let log: DiagnosticLog

  func row(_ search: RowSearch) -> SnapshotRow? {
    search.fixedRow(in: snapshot)
      ?? search.find(in: snapshot, log: log, to: .move).flatMap { snapshot[$0] }
  }

  /// The field of a row that has an id, or with nil its first. None raises a diagnostic.
  ///
  /// One element may make several rows with its id, and the field may be in a later one.
  func field(withID id: IDQuery?, in row: SnapshotRow) -> ListFocus? {
    for candidate in sequence(first: row, next: { nextRow(withIDOf: $0) }) {
      if let found = fields(in: candidate).first(where: { id?.finds($0.id) != false }) {
        return found.field
      }
    }
    return reportMissing("Row \(row.id) has no field" + (id.map { " with the id \($0)" } ?? ""))
  }

  /// The first field with an id, looking in the fixed rows before the list. None raises a diagnostic.
  ///
  /// - Complexity: O(*n*) in the rows that are not lazy.
  func field(withID id: IDQuery) -> ListFocus? {
    func match(in row: SnapshotRow) -> ListFocus? {
      fields(in: row).first { id.finds($0.id) }?.field
    }
    return snapshot.fixedRows.lazy.compactMap { match(in: $0) }.first
      ?? firstInList(from: 0) { match(in: $0) }
      ?? reportMissing("The list has no field with the id \(id)")
  }

  /// - Complexity: O(*n*) in the rows between the two that are not lazy.
  func field(after current: ListFocus) -> ListFocus? {
    let later = snapshot[current.path]?.elements.drop { $0.id != current.element }.dropFirst()
    if let next = later?.first(where: { $0.takesFocus && $0.style.isEnabled }) {
      return ListFocus(path: current.path, element: next.id)
    }

    func first(in rows: some Sequence<SnapshotRow>) -> ListFocus? {
      rows.lazy.compactMap { fields(in: $0).first?.field }.first
    }
    let (before, after) = snapshot.fixedRowsAroundList
    if let index = after.firstIndex(where: { $0.path == current.path }) {
      return first(in: after[(index + 1)...])
    }
    let start = current.path.isFixed ? 0 : snapshot.items(before: current.path) + 1
    return first(in: before.drop { $0.path != current.path }.dropFirst())
      ?? firstInList(from: start) { first(in: [$0]) } ?? first(in: after)
  }

  private func nextRow(withIDOf row: SnapshotRow) -> SnapshotRow? {
    guard let path = row.path.rowPath else { return nil }
    let next = snapshot[RowPath(section: path.section, row: path.row + 1)]
    return next?.id.key == row.id.key ? next : nil
  }

  private func fields(in row: SnapshotRow) -> [(field: ListFocus, id: Key?)] {
    row.record.expansion(input: row.input).leaves
      .filter { $0.element.takesFocus && $0.element.style.isEnabled }
      .map { (ListFocus(path: row.path, element: $0.element.id), $0.fieldID) }
  }

  private func firstInList(from start: Int, _ match: (SnapshotRow) -> ListFocus?) -> ListFocus? {
    var ordinal = start
    var builds = 0
    while let path = snapshot.itemPath(atOrdinal: ordinal), let row = snapshot[path] {
      if !row.isBuilt { builds += 1 }
      guard row.isBuilt || builds <= Self.buildLimit else {
        ordinal = endOfLazyItems(around: path)
        continue
      }
      if let found = match(row) { return found }
      ordinal += 1
    }
    return nil
  }

  /// The number of items up to the end of the `LazySections` or the `LazyRows` that an item is in.
  private func endOfLazyItems(around path: ItemPath) -> Int {
    let sections = snapshot.records.locate(path.section)
    guard sections.run.slice == nil, let row = path.rowPath?.row else {
      let end = path.section - sections.offset + sections.run.summary.sections
      return snapshot.records.summary(before: end).items
    }
    let rows = snapshot.records[path.section].rows.locate(row)
    return snapshot.items(before: path) - rows.offset + rows.run.summary.rows
  }

  private func reportMissing(_ fault: String) -> ListFocus? {
    let advice = " that is enabled, so the focus stays where it was. Move it once there is one."
    log.add(Diagnostic(.missingRow, fault + advice))
    return nil
  }
}
