/// The flat sections and rows that a component tree describes, at one moment.
///
/// The snapshots of one live list share what has not changed, and the differ skips that.
public struct ListSnapshot {
  var records: Rope<SectionRecord> = Rope()
  /// The misuse that was noticed while rendering, for a snapshot made by ``init(_:)``.
  public private(set) var diagnostics: [Diagnostic] = []

  /// Creates a snapshot of an empty list.
  public init() {}

  init(records: Rope<SectionRecord>) {
    self.records = records
  }

  /// Renders a component once, with its initial state. No effect or task runs.
  ///
  /// - Complexity: O(*n*).
  @MainActor
  public init(_ root: some Component) {
    let tree = MountedTree(AnyComponent(root))
    self = tree.snapshot()
    diagnostics = tree.log.entries
    tree.unmount()
  }

  /// The flat sections, in reading order.
  public var sections: SnapshotCollection<SnapshotSection> {
    SnapshotCollection(records) { SnapshotSection(index: $0, record: $1) }
  }

  /// The number of rows in all sections together.
  public var rowCount: Int { records.summary.rows }

  /// The row at `path`, if there is one.
  ///
  /// - Complexity: O(log *n*).
  public subscript(path: RowPath) -> SnapshotRow? { self[ItemPath.row(path)] }

  /// The row, header or footer at `path`, if there is one.
  ///
  /// - Complexity: O(log *n*).
  public subscript(path: ItemPath) -> SnapshotRow? {
    guard records.indices.contains(path.section) else { return nil }
    let section = records[path.section]
    let record =
      switch path.address.part {
      case .header: section.header
      case .footer: section.footer
      case .row(let row): section.rows.indices.contains(row) ? section.rows[row] : nil
      }
    return record.map { SnapshotRow(record: $0, section: section.id, path: path) }
  }

  /// The path of the first row with this id, which is the one you gave it or a ``RowID``.
  ///
  /// - Complexity: O(*n*).
  public func path(of id: some Hashable) -> RowPath? { paths(of: id, limit: 1).first }

  /// The paths of the rows with this id, which is the one you gave them or a ``RowID``.
  ///
  /// - Complexity: O(*n*).
  public func paths<ID: Hashable>(of id: ID, limit: Int = .max) -> [RowPath] {
    let (whole, keyType) = (id as? RowID, TypedKey<ID>.self)
    var found: [RowPath] = []
    records.visit { section, record in
      record.rows.visit { row, record in
        let key = record.id.key
        let isMatch =
          whole.map { $0 == record.id } ?? (type(of: key) == keyType && key.id(as: ID.self) == id)
        if isMatch { found.append(RowPath(section: section, row: row)) }
        return found.count < limit
      }
      return found.count < limit
    }
    return found
  }

  /// The index of the first flat section with this id, which is the one you gave it or a
  /// ``SectionID``.
  ///
  /// - Complexity: O(*s*) for *s* sections.
  public func index(ofSection id: some Hashable) -> Int? {
    let whole = id as? SectionID
    return records.elements().firstIndex { $0.id == whole || $0.id.value() == id }
  }

  /// How many rows come before `path`.
  func ordinal(of path: RowPath) -> Int { records.summary(before: path.section).rows + path.row }

  /// The path of the row that has `ordinal` rows before it.
  package func path(atOrdinal ordinal: Int) -> RowPath? {
    var found: RowPath?
    records.search(where: { ordinal >= 0 && $0.rows + $1.rows > ordinal }) { section, before, _ in
      found = RowPath(section: section, row: ordinal - before.rows)
      return false
    }
    return found
  }
}

/// The sections of a snapshot, or the rows of a section. Each access costs O(log *n*).
public struct SnapshotCollection<Element>: RandomAccessCollection {
  private let element: (Int) -> Element
  /// The number of elements.
  public let endIndex: Int

  init<Record>(_ rope: Rope<Record>, _ wrap: @escaping (Int, Record) -> Element) {
    endIndex = rope.count
    element = { wrap($0, rope[$0]) }
  }

  /// Zero.
  public var startIndex: Int { 0 }

  /// The element at `position`.
  ///
  /// - Complexity: O(log *n*).
  public subscript(position: Int) -> Element { element(position) }
}
