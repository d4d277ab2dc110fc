/// Finds the enabled fields of a snapshot.
@MainActor
struct FieldSearch {
  /// How many lazy items one search builds. It passes over any more.
  static let buildLimit: Int = 1_000

  let snapshot: ListSnapshot
  let log: DiagnosticLog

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
      ?? first(after: nil) { match(in: $0) }
      ?? reportMissing("The list has no field with the id \(id)")
  }

  /// - Complexity: O(*n*) in the rows between the two that are not lazy.
  func field(after current: ListFocus) -> ListFocus? {
    let later = snapshot[current.path]?.elements.drop { $0.id != current.element }.dropFirst()
    if let next = later?.first(where: { $0.takesFocus && $0.style.isEnabled }) {
      return ListFocus(path: current.path, element: next.id)
    }

    return first(after: current.path) { fields(in: $0).first?.field }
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

  private func first(after path: ItemPath?, _ match: (SnapshotRow) -> ListFocus?) -> ListFocus? {
    var items = snapshot.items(after: path)
    var builds = 0
    while let row = items.next() {
      if !row.isBuilt { builds += 1 }
      if !row.isBuilt && builds > Self.buildLimit {
        items.skipLazyItems()
      } else if let found = match(row) {
        return found
      }
    }
    return nil
  }

  private func reportMissing(_ fault: String) -> ListFocus? {
    let advice = " that is enabled, so the focus stays where it was. Move it once there is one."
    log.add(Diagnostic(.missingRow, fault + advice))
    return nil
  }
}
