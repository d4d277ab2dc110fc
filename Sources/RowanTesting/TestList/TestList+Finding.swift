import Rowan

/// A look-up goes through the lazy rows that are not built only if no other row will do.
extension TestList {
  /// How many lazy rows a search for a control builds before it gives up.
  static let searchLimit: Int = 1_000

  /// The rows with this id, or the item at an `ItemPath`.
  func matchingRows(_ id: some Hashable, in sections: [SnapshotSection]) -> [SnapshotRow] {
    if let path = id as? ItemPath { return [snapshot[path]].compactMap { $0 } }
    let names = Set(sections.map(\.id))
    func rows(at paths: [RowPath]) -> [SnapshotRow] {
      paths.compactMap { snapshot[$0] }.filter { names.contains($0.section) }
    }
    let built = rows(at: snapshot.paths(of: id, amongUnbuilt: false))
    return built.isEmpty ? rows(at: snapshot.paths(of: id, perSection: 1)) : built
  }

  /// The rows with this id: one or more, all in one section, bar or overlay.
  func rows(_ id: some Hashable, inSection section: (any Hashable)?) throws -> [SnapshotRow] {
    let sections = try sections(withID: section)
    var found = matchingRows(id, in: sections)
    if found.isEmpty, section == nil { found = snapshot.fixedRows(withID: id) }
    guard let first = found.first else { throw missingRow(id, in: sections) }
    guard section != nil || found.allSatisfy({ $0.section == first.section }) else {
      throw ListTestError(
        "Several sections have a row \(id). Give inSection, one of \(found.map(\.section)).")
    }
    return found
  }

  func enabledRows(_ id: some Hashable, inSection section: (any Hashable)?) throws -> [SnapshotRow]
  {
    let enabled = try rows(id, inSection: section).filter(\.isEnabled)
    guard !enabled.isEmpty else { throw ListTestError("Row \(id) is disabled.") }
    return enabled
  }

  private func missingRow(_ id: some Hashable, in sections: [SnapshotSection]) -> ListTestError {
    let rows = sections.filter(\.isBuilt).flatMap(\.builtItems).filter { $0.path.rowPath != nil }
    let twin =
      rows.contains { $0.id.description == "\(id)" } ? " of type \(Swift.type(of: id))" : ""
    let lines = rows.lazy.map { "\($0.name): \($0.line)" }
    let total = sections.reduce(0) { $0 + $1.rows.count }
    return ListTestError(
      "There is no row with the id \(id)\(twin). The rows are:\n\(excerpt(lines, of: total))")
  }

  /// The first lazy rows that are not built.
  func unbuiltRows(in sections: [SnapshotSection]) -> [SnapshotRow] {
    var found: [SnapshotRow] = []
    for row in sections.lazy.flatMap(\.rows) where !row.isBuilt {
      guard found.count < Self.searchLimit else { break }
      found.append(row)
    }
    return found
  }

  /// The first flat part of the one section with this id.
  func index(ofSection id: some Hashable) throws -> Int {
    if let path = id as? ItemPath, snapshot.sections.indices.contains(path.section) {
      return path.section
    }
    let found = try sections(withID: id).map(\.id).filter { !$0.isContinuation }
    guard found.count == 1, let index = snapshot.index(ofSection: found[0]) else {
      throw ListTestError(
        "Several sections have the id \(id). Give the SectionID of one of \(found).")
    }
    return index
  }

  func carousel(_ id: some Hashable) throws -> (index: Int, offset: Double) {
    let index = try index(ofSection: id)
    guard let offset = layout.offset(ofSection: index) else {
      throw ListTestError("Section \(id) is in no carousel. Give it a .carousel layout.")
    }
    return (index, offset)
  }

  /// The flat sections with this id, or the one that an `ItemPath` is in.
  func matchingSections(_ id: some Hashable) -> [SnapshotSection] {
    let sections = snapshot.sections
    guard let path = id as? ItemPath else {
      return snapshot.indices(ofSections: id).map { sections[$0] }
    }
    return sections.indices.contains(path.section) ? [sections[path.section]] : []
  }

  /// The flat sections with this id, or all of them.
  func sections(withID id: (any Hashable)?) throws -> [SnapshotSection] {
    guard let id else { return Array(snapshot.sections) }
    let found = matchingSections(id)
    guard found.isEmpty else { return found }
    let names = snapshot.sections.map(\.id.description)
    throw ListTestError("There is no section \(id). The sections are:\n\(excerpt(names))")
  }
}

extension SnapshotSection {
  package var items: [SnapshotRow] { items(rows: Array(rows.indices)) }

  var builtItems: [SnapshotRow] { items(rows: builtRows) }

  private func items(rows positions: [Int]) -> [SnapshotRow] {
    let rows = rows
    return [header].compactMap { $0 } + positions.map { rows[$0] } + [footer].compactMap { $0 }
  }
}
