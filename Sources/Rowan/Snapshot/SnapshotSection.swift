/// One flat section of a snapshot.
public struct SnapshotSection {
  let index: Int
  let record: SectionRecord

  /// The section's identity.
  public var id: SectionID { record.id }
  /// How many sections this one is in, itself included. Zero for rows outside any section.
  public var depth: Int { record.container.depth }
  /// The header, on the first flat part of a section that has one.
  public var header: SnapshotRow? { record.header.map { item($0, .header(index)) } }
  /// The footer, on the last flat part of a section that has one.
  public var footer: SnapshotRow? { record.footer.map { item($0, .footer(index)) } }

  /// The rows.
  public var rows: SnapshotCollection<SnapshotRow> {
    SnapshotCollection(record.rows) { item($1, .row(RowPath(section: index, row: $0))) }
  }

  private func item(_ row: RowRecord, _ path: ItemPath) -> SnapshotRow {
    SnapshotRow(record: row, section: id, path: path)
  }
}

/// One row, header or footer of a snapshot.
///
/// A renderer may keep it, and pass it to the driver with an event after later updates.
public struct SnapshotRow {
  let record: RowRecord
  /// The identity of its section.
  public let section: SectionID
  /// Its position in the snapshot that it came from.
  public let path: ItemPath

  /// The row's identity.
  public var id: RowID { record.id }
  /// Whether the row has an `onSelect` handler.
  public var isSelectable: Bool { record.row.look.isSelectable }
  /// The row's named actions.
  public var actions: [RowAction] { record.row.look.actions }

  /// The type of the native element that fills the row. Nil for rows of built-in elements.
  public var cellKind: ObjectIdentifier? { record.row.cellKind }

  /// The row's elements, expanded, in the order in which they are drawn.
  ///
  /// - Complexity: O(*n*) for *n* elements.
  @MainActor public var elements: [ResolvedElement] {
    RowExpansion(record.row).leaves.map(\.element)
  }

  /// The text of each label, button and text input.
  ///
  /// - Complexity: O(*n*) for *n* elements.
  @MainActor public var texts: [String] {
    elements.filter { [.label, .button, .textInput].contains($0.kind) }.map(\.values.text)
  }
}
