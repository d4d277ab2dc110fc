/// A stored position of any type of id, while the list waits to get back to it.
struct Restoration {
  struct Match {
    var path: RowPath
    /// If it is not, the list goes there for now, and still waits for that section.
    let isInItsSection: Bool
  }

  let position: Any
  let offset: Double
  /// The row in the section that it was in, or else wherever it has moved to.
  private(set) var match: Match?
  private let query: RowQuery
  private let section: String
  private let occurrence: Int

  init(_ position: ListPosition<some Hashable>) {
    self.position = position
    offset = position.offset
    query = RowQuery(position.id)
    section = position.section
    occurrence = position.occurrence
  }

  /// - Complexity: O(*n*).
  mutating func search(in snapshot: ListSnapshot) {
    var found: Match?
    snapshot.records.visit { index, record in
      let limit = occurrence < .max ? occurrence + 1 : .max
      guard let row = record.rows.rows(matching: query, limit: limit).last else { return true }
      let isInItsSection = record.id.name.description == section
      if found == nil || isInItsSection {
        found = Match(path: RowPath(section: index, row: row), isInItsSection: isInItsSection)
      }
      return !isInItsSection
    }
    match = found
  }

  /// - Complexity: That of the change, unless a row with the id comes or goes. Then O(*n*).
  mutating func follow(_ change: ListChange) {
    guard change.changeset.isStructural else { return }
    guard !hasArrived(in: change) else { return search(in: change.new) }
    guard let old = match?.path else { return }
    guard let new = change.paths.newPath(of: old) else { return search(in: change.new) }
    match?.path = new
  }

  private func hasArrived(in change: ListChange) -> Bool {
    let rows = change.changeset.rows
    let records = change.new.records
    return (rows.inserted + rows.moved.map(\.to)).contains {
      query.finds(records[$0.section].rows[$0.row].id)
    }
      || change.changeset.sections.inserted.contains {
        !records[$0].rows.rows(matching: query, limit: 1).isEmpty
      }
  }
}
