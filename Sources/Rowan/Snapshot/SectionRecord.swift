import RowanStorage

/// One flat section, shared by the snapshots that have it. It never changes.
final class SectionRecord: RopeElement {
  struct Summary: RopeSummary {
    var rows: Int = 0
    var lazyRows: Int = 0
    /// Rows, headers and footers.
    var items: Int = 0

    static var zero: Summary { Summary() }

    mutating func add(_ next: Summary) {
      rows += next.rows
      lazyRows += next.lazyRows
      items += next.items
    }
  }

  let id: SectionID
  let container: Container
  let header: RowRecord?
  let footer: RowRecord?
  /// Only the part that opens a section has its background.
  let background: Background?
  let rows: RowList
  let summary: Summary

  init(
    id: SectionID, container: Container, header: RowRecord?, footer: RowRecord?,
    background: Background?, rows: RowList
  ) {
    self.id = id
    self.container = container
    self.header = header
    self.footer = footer
    self.background = background
    self.rows = rows
    let singleRows = rows.runs.count - Int(rows.runs.summary.lazyRuns)
    let items = rows.count + (header == nil ? 0 : 1) + (footer == nil ? 0 : 1)
    summary = Summary(rows: rows.count, lazyRows: rows.count - singleRows, items: items)
  }

  /// Whether this is the part that a section starts with. The others, and the rows outside any
  /// section, are *loose parts*: they exist only while they hold something.
  var opensSection: Bool { !id.isContinuation && container.depth > 0 }

  var sizing: SectionSizing {
    SectionSizing(
      container: container, opensContainer: opensSection, header: header?.sizing,
      footer: footer?.sizing)
  }

  func identified(as identity: SectionID.Part) -> SectionRecord {
    var id = id
    id.identity = identity
    return SectionRecord(
      id: id, container: container, header: header, footer: footer, background: background,
      rows: rows)
  }

  func with(rows: RowList) -> SectionRecord {
    SectionRecord(
      id: id, container: container, header: header, footer: footer, background: background,
      rows: rows)
  }
}
