/// One rendered row, header or footer, shared by the snapshots that have it.
final class RowRecord: RopeElement {
  let id: RowID
  /// A render that changes only handlers replaces this in place, so that events reach the latest
  /// handlers at no cost to the snapshot.
  var row: Row

  init(id: RowID, row: Row) {
    self.id = id
    self.row = row
  }

  var summary: NoSummary { NoSummary() }
  var sizing: ItemSizing { row.options?.value.look.sizing ?? ItemSizing() }

  @MainActor
  static func isUnchanged(_ old: RowRecord?, _ new: RowRecord?) -> Bool {
    guard old !== new else { return true }
    guard let old, let new else { return false }
    return old.row.looksLike(new.row)
  }

  /// This record with the handlers of `new` if that looks the same, and else a new record.
  @MainActor
  func updated(to new: Row) -> RowRecord {
    guard row.looksLike(new) else { return RowRecord(id: id, row: new) }
    row = new
    return self
  }
}

/// A section as the component tree has it, and its place among the sections around it.
final class SectionScope {
  let name: TypedKey<SectionName>
  let container: Container
  let parent: SectionScope?

  init(name: TypedKey<SectionName>, layout: SectionLayout, in parent: SectionScope?) {
    self.name = name
    self.parent = parent
    container = Container(layout, in: parent?.container)
  }
}

/// One flat section.
final class SectionRecord: RopeElement {
  struct Summary: RopeSummary {
    var rows: Int = 0

    static var zero: Summary { Summary() }
    mutating func add(_ next: Summary) { rows += next.rows }
  }

  let id: SectionID
  let container: Container
  let header: RowRecord?
  let footer: RowRecord?
  let rows: Rope<RowRecord>
  let summary: Summary

  init(
    id: SectionID, container: Container, header: RowRecord?, footer: RowRecord?,
    rows: Rope<RowRecord>
  ) {
    self.id = id
    self.container = container
    self.header = header
    self.footer = footer
    self.rows = rows
    summary = Summary(rows: rows.count)
  }

  var outline: SectionOutline {
    SectionOutline(
      container: container, opensContainer: !id.isContinuation && container.depth > 0,
      header: header?.sizing, footer: footer?.sizing)
  }
}
