/// Who says what shows.
enum VisibilitySource {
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

/// Telling components what shows.
extension ScrollController {
  /// Records what shows in a renderer that does not use Rowan's frames.
  func setVisibleRows(_ paths: [RowPath]) {
    let snapshot = layout.snapshot
    // Before the first update, the snapshot is empty, and both its edges would seem near.
    guard let revision = snapshot.revision?.number, !isLayingOut else { return }
    let rows = Set(paths).filter { snapshot.hasItem(at: .row($0)) }.sorted()
    var didScroll = false
    if case .renderer(let last) = visibility, last.revision == revision {
      didScroll = last.rows.first != rows.first
    }
    let showsLastRow = rows.last.map { snapshot.rows(before: .row($0)) == snapshot.rowCount - 1 }
    visibility = .renderer(
      .init(rows: rows, revision: revision, showsLastRow: showsLastRow ?? true))
    if didScroll {
      restoration = nil
      chain.noteCause()
    }

    let ranges = Dictionary(grouping: rows, by: \.section).map { section, paths in
      (section: section, rows: paths[0].row..<paths[paths.count - 1].row + 1)
    }
    let region = NearRows.Region(rows: ranges, sections: ranges.map(\.section))
    if viewports.height == 0 { layingOut { viewports.bringNear(region, keeping: region) } }
    announce(didScroll: didScroll)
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

  func announce(didScroll: Bool = false) {
    if !awaitsReport { for observer in observers { observer() } }
    guard announcer.hasListeners, layout.snapshot.revision != nil else { return }
    callbacks.run(didScroll: didScroll) { didScroll in
      var region: VisibleRegion
      switch visibility {
      case .none: return []
      case .hidden: return announcer.callsForNothingShowing(in: layout.snapshot)
      case .renderer where awaitsReport: return []
      case .renderer(let report): region = VisibleRegion(rows: report.rows, in: layout)
      case .viewport: region = VisibleRegion(list, includesEmptyItems: announcer.watchesItems)
      }
      region.awaitedPosition = restoration?.position
      return announcer.calls(
        for: region, didScroll: didScroll, isRefreshing: activity().isRefreshing)
    }
  }

  /// Ends every appearance, when the list is released.
  func end() {
    for call in announcer.callsForNothingShowing(in: layout.snapshot) { call() }
  }

  /// Whether the renderer has yet to say what shows since the last update.
  private var awaitsReport: Bool {
    guard case .renderer(let report) = visibility else { return false }
    return report.revision != layout.snapshot.revision?.number
  }
}
