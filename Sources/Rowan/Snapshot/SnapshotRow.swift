/// One row, header or footer of a snapshot, or a row of a bar or an overlay.
///
/// A renderer may keep it, and pass it to the driver with an event after later updates. Reading
/// anything but its id, its section and its path builds a lazy row.
public struct SnapshotRow {
  /// A lazy row that was built is held as its record, which does not keep the whole collection.
  private let source: RowRef
  let imposedHeight: Double?
  let input: RowInput
  let revision: ListSnapshot.Revision?
  /// The identity of its section.
  public let section: SectionID
  /// Its position in the snapshot that it came from.
  public let path: ItemPath

  init(
    _ row: RowRef, input: RowInput, revision: ListSnapshot.Revision?, section: SectionID,
    path: ItemPath
  ) {
    source = row.builtRecord.map { .record($0) } ?? row
    imposedHeight = row.imposedHeight
    self.input = input
    self.revision = revision
    self.section = section
    self.path = path
  }

  /// This row, with the look and the handlers that it has in a later snapshot.
  func rendered(as later: SnapshotRow) -> SnapshotRow {
    SnapshotRow(later.source, input: input, revision: revision, section: section, path: path)
  }

  /// This builds a lazy row.
  var record: RowRecord { source.record(at: path, in: revision) }
  var builtRecord: RowRecord? { source.builtRecord }
  var isFromCollection: Bool { path.rowPath != nil && builtRecord?.isFromCollection != false }
  /// Nil for a lazy row that is not built.
  var options: RowOptions? { builtRecord?.row.options?.value }
  package var isBuilt: Bool { builtRecord != nil }

  /// The row's identity.
  public var id: RowID {
    path.isHeading
      ? RowID(heading: path.isHeader ? .header : .footer, of: section.name) : source.id
  }
  /// The same, unless the row is one of a ``RowSource`` and is not built.
  package var knownID: RowID? {
    source.isFromSource && source.builtRecord == nil ? nil : source.knownID
  }
  /// False for a row that is `disabled` as a whole, which takes no event.
  package var isEnabled: Bool { record.row.isEnabled }

  /// Whether the row has an `onSelect` handler, and is not disabled.
  public var isSelectable: Bool { record.row.look.isSelectable && isEnabled }
  /// Whether the app shows the row as selected.
  public var isSelected: Bool { record.row.look.isSelected }
  /// Whether the user may drag the row.
  package var isReorderable: Bool {
    path.rowPath != nil && record.row.look.isReorderable && isEnabled
  }
  /// The mark at the row's trailing edge, which is also the last of its elements.
  public var accessory: RowAccessory? { record.row.look.accessory }
  /// How the row comes and goes. This builds no lazy row, and is the default for one that is not built.
  public var transition: RowTransition { options?.transition ?? .fade }
  /// The row's named actions. A disabled row has none.
  public var actions: [RowAction] { isEnabled ? record.row.look.actions : [] }

  package var swipeActions: [RowAction] { actions.filter(\.isInSwipe) }

  /// The type of the native element that fills the row. Nil for rows of built-in elements.
  package var cellKind: ObjectIdentifier? { record.row.cellKind }

  /// The row's elements, expanded, in the order in which they are drawn.
  ///
  /// - Complexity: O(*n*) for *n* elements.
  @MainActor public var elements: [ResolvedElement] {
    record.expansion(input: input).leaves.map(\.element)
  }

  /// Whether a view that shows `other` can be left as it is.
  package func isSameRender(as other: SnapshotRow) -> Bool {
    builtRecord === other.builtRecord && input == other.input
  }

  /// Stands in for drawing the row, after which a model that its elements read is observed.
  @MainActor package func noteShown() { record.noteShown() }

  /// The text of each label, button and field, and of each native element that has any.
  ///
  /// This is the one way to read a secure field.
  ///
  /// - Complexity: O(*n*) for *n* elements.
  @MainActor public var texts: [String] {
    elements.filter {
      [.label, .button, .textInput, .textArea].contains($0.kind)
        || $0.kind == .native && !$0.values.text.isEmpty
    }.map(\.values.text)
  }
}
