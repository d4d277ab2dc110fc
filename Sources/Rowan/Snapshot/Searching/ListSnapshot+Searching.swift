/// Every search for an id comes to ``paths(matching:inSection:perSection:limit:)`` or ``sections(matching:)``.
extension ListSnapshot {
  /// The path of the first row with this id, which is the one you gave it or a ``RowID``.
  ///
  /// - Complexity: O(*n*).
  public func path(of id: some Hashable) -> RowPath? { paths(of: id, limit: 1).first }

  /// The same for all such rows. It looks among the lazy rows that are not built only if asked.
  package func paths(
    of id: some Hashable, amongUnbuilt: Bool = true, perSection: Int = .max, limit: Int = .max
  ) -> [RowPath] {
    let query = RowQuery(IDQuery(id), reach: amongUnbuilt ? .allRows : .builtRows)
    return paths(matching: query, perSection: perSection, limit: limit)
  }

  /// The index of the first flat section with this id, which is the one you gave it or a
  /// ``SectionID``.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  public func index(ofSection id: some Hashable) -> Int? { indices(ofSections: id).first }

  /// The same for all such sections.
  package func indices(ofSections id: some Hashable) -> [Int] {
    let query = IDQuery(id)
    let part = query.value(as: SectionID.self)
    return sections(matching: query).filter { part == nil || records.ref(at: $0).id == part }
  }

  /// The rows of the bars and the overlays that have this id.
  package func fixedRows(withID id: some Hashable) -> [SnapshotRow] {
    fixedRows(matching: RowQuery(IDQuery(id)))
  }

  func fixedRows(matching query: RowQuery) -> [SnapshotRow] {
    fixedRows.filter { query.finds($0.id) }
  }

  /// The first rows of each flat section that a query finds. `scope` names a section that they must be within.
  func paths(
    matching query: RowQuery, inSection scope: IDQuery? = nil, perSection: Int, limit: Int = .max
  ) -> [RowPath] {
    var found: [RowPath] = []
    records.visit(choosing: query.sections(in:)) { index, section in
      guard found.count < limit else { return false }
      guard scope?.includes(section.id) != false else { return true }
      let rows = section.rows(matching: query, limit: min(perSection, limit - found.count))
      found += rows.map { RowPath(section: index, row: $0) }
      return true
    }
    return found
  }

  /// Every flat part of the sections with an id.
  func sections(matching id: IDQuery) -> [Int] {
    let keys = id.value(as: SectionID.self)?.name.id.own.map { [$0] } ?? id.keys
    var found: [Int] = []
    records.visit { run in
      keys.flatMap { run.data.indices(of: $0.value, limit: .max) }
    } _: { index, section in
      if id.finds(section: section.id.name) { found.append(index) }
      return true
    }
    return found
  }
}
