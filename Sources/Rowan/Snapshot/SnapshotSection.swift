/// One flat section of a snapshot.
public struct SnapshotSection {
  let index: Int
  let source: SectionRef
  let revision: ListSnapshot.Revision?
  let input: [ItemPath: RowInput]

  /// The section's identity.
  public var id: SectionID { source.id }
  /// How many sections this one is in, itself included. Zero for rows outside any section.
  public var depth: Int { source.container.depth }
  /// The header, on the first flat part of a section that has one.
  public var header: SnapshotRow? { item(.header) }
  /// The footer, on the last flat part of a section that has one.
  public var footer: SnapshotRow? { item(.footer) }

  /// The rows.
  public var rows: SnapshotCollection<SnapshotRow> {
    SnapshotCollection(count: source.rowCount) { item(source.record.rows[$0], at: .row($0)) }
  }

  /// False for a section of a `LazySections` that nothing has needed lately.
  package var isBuilt: Bool { source.builtRecord != nil }

  /// The positions of the rows that are built, which are all but some lazy ones.
  package var builtRows: [Int] {
    var rows: [Int] = []
    source.builtRecord?.rows.visitBuiltRows { row, _ in
      rows.append(row)
      return true
    }
    return rows
  }

  package func hasRow(withID id: some Hashable) -> Bool {
    !source.rows(matching: RowQuery(IDQuery(id)), limit: 1).isEmpty
  }

  func item(_ part: ItemAddress.Part) -> SnapshotRow? {
    switch part {
    case .header: source.header.map { item($0, at: part) }
    case .footer: source.footer.map { item($0, at: part) }
    case .row(let row):
      (0..<source.rowCount).contains(row) ? item(source.record.rows[row], at: part) : nil
    }
  }

  private func item(_ row: RowRef, at part: ItemAddress.Part) -> SnapshotRow {
    let path = ItemPath(address: ItemAddress(section: index, part: part))
    let own = input.isEmpty ? [:] : input[path] ?? [:]
    return SnapshotRow(row, input: own, revision: revision, section: id, path: path)
  }
}
