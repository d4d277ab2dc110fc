import RowanStorage

extension ListLayout {
  private typealias Arrival = (position: Int, element: RowBox)

  /// Edits the layout to match the new list. Rows that survive keep their heights, wherever they move.
  mutating func apply(_ change: ListChange) {
    let changeset = change.changeset
    snapshot = change.new
    if changeset.isStructural { rearrange(by: changeset, map: change.paths.map) }
    for section in changeset.sections.updated {
      geometry.updateSection(section.to, to: snapshot.records[section.to].sizing)
    }
    for row in changeset.rows.updated { forgetMeasurement(of: row.to) }
    if change.old.lazyRowCount > 0 { takeSizingOfRowsNoLongerLazy(after: change) }
    geometry.layOut()
    if snapshot.lazyRowCount > 0, geometry.hasCarousels { forgetOutdatedSlides(after: change) }
  }

  /// A lazy row that was never built has not told the layout what size it asks for.
  private mutating func takeSizingOfRowsNoLongerLazy(after change: ListChange) {
    for move in change.changeset.rows.moved where move.from.section != move.to.section {
      guard case .record(let record) = snapshot.records[move.to.section].rows[move.to.row],
        !geometry.hasSizing(record.sizing, row: move.to.row, in: move.to.section)
      else { continue }
      forgetMeasurement(of: move.to)
    }
  }

  /// A carousel is as tall as its tallest known row, and no update names a lazy row that is not
  /// built. When several are built and all of those have changed, so presumably have the others.
  private mutating func forgetOutdatedSlides(after change: ListChange) {
    for (section, updates) in Dictionary(grouping: change.changeset.rows.updated, by: \.to.section)
    where updates.count > 1 && snapshot.records[section].container.isInCarousel {
      let rows = snapshot.records[section].rows
      var builtCount = 0
      rows.forEachLazySlice { slice, _ in builtCount += slice.run.built.count }
      let changedCount = updates.count { rows[$0.to.row].builtRecord != nil }
      if changedCount >= max(2, builtCount) { forgetMeasurementsOfUnbuiltRows(in: section) }
    }
    geometry.layOut()
  }

  func sizing(of path: RowPath) -> ItemSizing {
    snapshot.records[path.section].rows[path.row].sizing
  }

  private mutating func rearrange(by changeset: Changeset, map: PathMap) {
    var arrivals = arrivingRows(changeset.rows)
    var departures: [Int: [Int]] = [:]
    for path in changeset.rows.leaving {
      if let section = map.newSection(of: path.section) {
        departures[section, default: []].append(path.row)
      }
    }

    var sections = changeset.sections.moved.map { ($0.to, geometry.detachedSection($0.from)) }
    for index in changeset.sections.inserted {
      let record = snapshot.records[index]
      var rows = boxes(of: record.rows)
      if let movers = arrivals.removeValue(forKey: index) {
        rows.splice(removing: movers.map(\.position), inserting: movers)
      }
      sections.append((index, geometry.makeSection(record.sizing, rows: rows)))
    }
    geometry.spliceSections(
      removing: map.sections.leaving, inserting: sections.sorted { $0.0 < $1.0 },
      gaps: map.sections.leaving.map(map.sections.gap))

    for section in Set(arrivals.keys).union(departures.keys) {
      geometry.spliceRows(
        in: section, removing: departures[section] ?? [], inserting: arrivals[section] ?? [])
    }
  }

  /// The rows that arrive in each new section, in order.
  private func arrivingRows(_ changes: Changes<RowPath>) -> [Int: [Arrival]] {
    var arrivals: [Int: [Arrival]] = [:]
    for path in changes.inserted {
      arrivals[path.section, default: []].append((path.row, geometry.makeRow(sizing(of: path))))
    }
    for move in changes.moved {
      let item = geometry.row(move.from.row, in: move.from.section)
      arrivals[move.to.section, default: []].append((move.to.row, item))
    }
    return changes.moved.isEmpty
      ? arrivals : arrivals.mapValues { $0.sorted { $0.position < $1.position } }
  }

  private func boxes(of rows: RowList) -> RowBoxes {
    var builder = RowBoxes.Builder()
    let plain = geometry.makeRow(ItemSizing())
    rows.runs.visit { _, run in
      switch run.content {
      case .row(let record):
        builder.append(record.row.options == nil ? plain : geometry.makeRow(record.sizing))
      case .lazy(let slice):
        builder.append(geometry.makeRow(slice.run.sizing), count: slice.count)
      }
      return true
    }
    return builder.rows
  }
}
