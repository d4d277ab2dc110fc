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
    query = RowQuery(IDQuery(position.id))
    section = position.section
    occurrence = position.occurrence
  }

  /// - Complexity: O(*n*).
  mutating func search(in snapshot: ListSnapshot) {
    let paths = snapshot.paths(matching: query, perSection: min(occurrence, .max - 1) + 1)
    let own = paths.first { snapshot.records.ref(at: $0.section).id.name.description == section }
    let path = paths.last { $0.section == (own ?? paths[0]).section }
    match = path.map { Match(path: $0, isInItsSection: own != nil) }
  }

  /// - Complexity: That of the change, unless a row with the id comes or goes, or a source changes. Then
  ///   that of a search.
  mutating func follow(_ change: ListChange) {
    guard change.changeset.isStructural else { return }
    guard change.changeset.isShortest, !hasArrived(in: change) else {
      return search(in: change.new)
    }
    guard let old = match?.path else { return }
    guard let new = change.paths.newPath(of: old) else { return search(in: change.new) }
    match?.path = new
  }

  private func hasArrived(in change: ListChange) -> Bool {
    let rows = change.changeset.rows
    let records = change.new.records
    let sections = SectionReader(records)
    // Only a search can tell which rows a source has.
    return (rows.inserted + rows.moved.map(\.to)).contains {
      sections.rows(in: $0.section)[$0.row].knownID.map(query.finds) ?? true
    }
      || change.changeset.sections.inserted.contains {
        !records.ref(at: $0).rows(matching: query, limit: 1).isEmpty
      }
  }
}
