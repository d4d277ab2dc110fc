/// Who says what shows.
enum Visibility {
  /// What a renderer said shows, of the snapshot with this number.
  struct Report {
    let rows: [RowPath]
    let revision: Int
    let showsLastRow: Bool
  }

  /// The list has never had a size, and no renderer has reported rows.
  case none
  case viewport
  /// The list has had a viewport of this height, and now has none.
  case hidden(lastHeight: Double)
  /// A renderer that does not use Rowan's frames.
  case renderer(Report)
}

extension ViewportLayout {
  /// Whether a renderer has yet to say what shows since the last update.
  var awaitsReport: Bool {
    guard case .renderer(let report) = visibility else { return false }
    return report.revision != layout.snapshot.revision?.number
  }

  /// Whether a renderer that reports these ascending rows has scrolled since its last report.
  func hasScrolled(toShow rows: [RowPath]) -> Bool {
    guard case .renderer(let last) = visibility, !awaitsReport else { return false }
    return last.rows.first != rows.first
  }

  /// Records what shows in a renderer that does not use Rowan's frames.
  func takeReport(of rows: [RowPath], revision: Int) {
    let snapshot = layout.snapshot
    let showsLastRow = rows.last.map { snapshot.rows(before: .row($0)) == snapshot.rowCount - 1 }
    visibility = .renderer(
      .init(rows: rows, revision: revision, showsLastRow: showsLastRow ?? true))
    let ranges = Dictionary(grouping: rows, by: \.section).map { section, paths in
      (section: section, rows: paths[0].row..<paths[paths.count - 1].row + 1)
    }
    let region = NearRows.Region(rows: ranges, sections: ranges.map(\.section))
    if height == 0 { bringNear(region, keeping: region) }
  }

  /// The list, or while that is hidden, as it was.
  var listAsLastSeen: ListViewport {
    guard case .hidden(let height) = visibility else { return list }
    let unscrolled = ListViewport(layout: layout, offset: offset, length: height)
    let saved = self[.list].saved.map { unscrolled.offset(for: $0.anchor) }
    return ListViewport(layout: layout, offset: saved ?? offset, length: height)
  }

  var itemCountInView: Int {
    guard case .renderer(let report) = visibility else { return listAsLastSeen.visibleItems.count }
    return report.rows.count
  }

  /// The fixed rows, and the items that are within a share of a screen of what shows.
  func items(within share: Double) -> [SnapshotRow] {
    let snapshot = layout.snapshot
    switch visibility {
    case .none, .hidden:
      return []
    case .renderer(let report):
      return snapshot.fixedRows + report.rows.compactMap { snapshot[$0] }
    case .viewport:
      let wide = list.band.widened(by: share)
      let ends =
        layout.geometry.placements(in: wide).filter { $0.path.rowPath == nil }
        + layout.geometry.stickyItems(in: list.band)
      let rows = layout.geometry.rowRanges(in: wide).flatMap { section, rows in
        rows.map { ItemPath.row(RowPath(section: section, row: $0)) }
      }
      return snapshot.fixedRows + (ends.map(\.path) + rows).compactMap { snapshot[$0] }
    }
  }

}
