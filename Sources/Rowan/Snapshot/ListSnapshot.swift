import RowanStorage

/// The flat sections and rows that a component tree describes, at one moment.
///
/// ```swift
/// let old = ListSnapshot(ChoreList(initial: chores))
/// let new = ListSnapshot(ChoreList(initial: [chores[1]]))
/// let changeset = Changeset(from: old, to: new)
/// ```
///
/// A snapshot is a value: one that you hold shows the same whatever the list does next. The
/// snapshots of one live list share what has not changed, and the differ skips that.
///
/// The one exception is a lazy row that was not built while the snapshot was the latest. Reading
/// it runs its closure then, with the row's initial state.
public struct ListSnapshot {
  var records: SectionList = SectionList()
  /// In reading order.
  var fixed: [FixedRow] = []
  /// Ascending.
  var index: [IndexEntry] = []
  /// Nil for the empty snapshot that a list starts from.
  var revision: Revision?
  /// What controls show that the records do not say.
  var input: [ItemPath: RowInput] = [:]
  /// The row that the user is dragging, which shows here and not where it was rendered.
  var draggedRow: RowPath?
  /// The misuse that was noticed while rendering, for a snapshot made by ``init(_:)``.
  public internal(set) var diagnostics: [Diagnostic] = []

  /// Creates a snapshot of an empty list.
  public init() {}

  /// The flat sections, in reading order.
  public var sections: SnapshotCollection<SnapshotSection> {
    SnapshotCollection(count: records.count) { section($0) }
  }

  /// The number of rows in all sections together.
  public var rowCount: Int { records.summary.rows }

  /// The row at `path`, if there is one.
  ///
  /// - Complexity: O(log *n*).
  public subscript(path: RowPath) -> SnapshotRow? {
    path.section < 0 ? nil : self[ItemPath.row(path)]
  }

  /// The row, header or footer at `path`, if there is one.
  ///
  /// - Complexity: O(log *n*).
  public subscript(path: ItemPath) -> SnapshotRow? {
    guard records.indices.contains(path.section) else {
      return fixed.first { $0.path == path }.map(row)
    }
    return section(path.section).item(path.address.part)
  }

  func hasItem(at path: ItemPath) -> Bool {
    guard records.indices.contains(path.section) else { return false }
    let section = records.ref(at: path.section)
    guard let row = path.rowPath?.row else {
      return (path.isHeader ? section.header : section.footer) != nil
    }
    return (0..<section.rowCount).contains(row)
  }

  private func section(_ index: Int) -> SnapshotSection {
    SnapshotSection(index: index, source: records.ref(at: index), revision: revision, input: input)
  }

  /// The path of the first row with this id, which is the one you gave it or a ``RowID``.
  ///
  /// - Complexity: O(*n*).
  public func path(of id: some Hashable) -> RowPath? { paths(of: id, limit: 1).first }

  /// The paths of the rows with this id, which is the one you gave them or a ``RowID``.
  ///
  /// - Complexity: O(*n*).
  package func paths<ID: Hashable>(of id: ID, limit: Int = .max) -> [RowPath] {
    paths(matching: RowQuery(id), limit: limit)
  }

  func paths(matching query: RowQuery, limit: Int) -> [RowPath] {
    var found: [RowPath] = []
    records.search(for: query) { index, section in
      guard found.count < limit else { return false }
      let rows = section.rows(matching: query, limit: limit - found.count)
      found += rows.map { RowPath(section: index, row: $0) }
      return true
    }
    return found
  }

  /// The index of the first flat section with this id, which is the one you gave it or a
  /// ``SectionID``.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  public func index(ofSection id: some Hashable) -> Int? {
    indices(ofSections: id, limit: 1).first
  }

  /// The same for all such sections.
  package func indices(ofSections id: some Hashable, limit: Int = .max) -> [Int] {
    let id = IDQuery(id)
    let whole = id.value(as: SectionID.self)
    var found: [Int] = []
    records.search(forSection: id) { index, section in
      if section.id == whole || id.finds(section.id.name.id.own) { found.append(index) }
      return found.count < limit
    }
    return found
  }

  /// The section that a flat section is part of and those around it, innermost first.
  func sections(around index: Int) -> [(name: Key, container: Container)] {
    let record = records[index]
    let names = sequence(first: record.id.name, next: \.id.parent)
    return zip(names, sequence(first: record.container, next: \.parent)).map { ($0, $1) }
  }

  /// Visits the headers, the footers, the fixed rows and the rows that are built.
  func forEachBuiltRecord(_ body: (RowRecord) -> Void) {
    for row in fixed { body(row.record) }
    records.forEachBuiltRecord { _, section in
      if case .record(let header) = section.header { body(header) }
      section.rows.visitBuiltRows { _, record in
        body(record)
        return true
      }
      if case .record(let footer) = section.footer { body(footer) }
    }
    records.forEachLazySlice { slice, _ in
      for run in [slice.run.headers, slice.run.footers] { run?.built.values.forEach(body) }
    }
  }

  /// How many of the rows are lazy.
  package var lazyRowCount: Int { records.summary.lazyRows }
  /// Whether any row, header or footer is.
  var hasLazyItems: Bool { lazyRowCount > 0 || records.hasLazyRuns }
}
