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
    records.runs.forEachLazySlice { slice, _ in
      for run in [slice.run.headers, slice.run.footers] { run?.built.values.forEach(body) }
    }
  }

  /// How many of the rows are lazy.
  package var lazyRowCount: Int { records.summary.lazyRows }
  /// Whether any row, header or footer is.
  var hasLazyItems: Bool { lazyRowCount > 0 || records.hasLazyRuns }
}
