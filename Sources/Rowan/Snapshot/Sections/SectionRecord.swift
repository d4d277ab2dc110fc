/// One flat section, shared by the snapshots that have it. It never changes.
final class SectionRecord {
  let id: SectionID
  let container: Container
  let header: RowRef?
  let footer: RowRef?
  /// Only the part that opens a section has its background.
  let background: Background?
  let rows: RowList
  let summary: SectionRun.Summary

  init(
    id: SectionID, container: Container, header: RowRef?, footer: RowRef?,
    background: Background?, rows: RowList
  ) {
    self.id = id
    self.container = container
    self.header = header
    self.footer = footer
    self.background = background
    self.rows = rows
    let singleRows = rows.runs.count - rows.runs.summary.lazyRuns
    let items = rows.count + (header == nil ? 0 : 1) + (footer == nil ? 0 : 1)
    summary = SectionRun.Summary(
      sections: 1, rows: rows.count, lazyRows: rows.count - singleRows, items: items)
  }

  /// Whether this is the part that a section starts with. The others, and the rows outside any
  /// section, are *loose parts*: they exist only while they hold something.
  var opensSection: Bool { !id.isContinuation && container.depth > 0 }

  /// A lazy header counts as sizing itself, so that laying it out never builds it. So does one whose
  /// height follows the viewport's, which is then measured again.
  var sizing: SectionSizing {
    func sizing(_ item: RowRef) -> ItemSizing {
      item.isLazy || item.sizing.viewportShare != nil ? ItemSizing() : item.sizing
    }
    return SectionSizing(
      container: container, opensContainer: opensSection, header: header.map(sizing),
      footer: footer.map(sizing))
  }

  /// Nil for a row.
  func heading(_ part: ItemAddress.Part) -> RowRef? {
    switch part {
    case .header: header
    case .footer: footer
    case .row: nil
    }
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
