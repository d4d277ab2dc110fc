import RowanStorage

extension ListLayout {
  /// Edits the layout to match the new list. Rows that survive keep their heights, wherever they move.
  mutating func apply(_ change: ListChange) {
    let changeset = change.changeset
    if !changeset.isEmpty {
      geometry.followPins { change.stayingPath(of: ItemPath(address: $0))?.address }
    }
    snapshot = change.new
    if changeset.isStructural { rearrange(by: changeset, map: change.paths.map) }
    updateSections(at: changeset.sections.updated.lazy.map(\.to).contiguousRanges())
    for row in changeset.rows.updated { forgetMeasurement(of: row.to) }
    if change.old.lazyRowCount > 0 { takeSizingOfRowsNoLongerLazy(after: change) }
    geometry.layOut()
    if snapshot.lazyRowCount > 0, geometry.hasCarousels { forgetOutdatedSlides(after: change) }
  }

  /// The layout that moving some rows would give, with all on a screen measured.
  func moving(_ row: RowPath, count: Int, to place: RowPath, showing screen: Band) -> ListLayout {
    let pairs = (0..<count).map {
      Changes.Pair(
        from: RowPath(section: row.section, row: row.row + $0),
        to: RowPath(section: place.section, row: place.row + $0))
    }
    let move = Changeset(rows: Changes(moved: pairs))
    var moved = self
    moved.apply(
      ListChange(from: snapshot, to: snapshot.moving(row, count: count, to: place), by: move))
    moved.measure(screen, for: MeasuringWindow(screen: screen, readerTop: screen.minY))
    return moved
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
      rows.runs.forEachLazySlice { slice, _ in builtCount += slice.run.built.count }
      let changedCount = updates.count { rows[$0.to.row].builtRecord != nil }
      if changedCount >= max(2, builtCount) { forgetMeasurementsOfUnbuiltRows(in: section) }
    }
    geometry.layOut()
  }

  func sizing(of path: RowPath) -> ItemSizing {
    snapshot.records[path.section].rows[path.row].sizing
  }

  private mutating func updateSections(at ranges: [Range<Int>]) {
    let (singles, lazy) = snapshot.records.divide(ranges)
    for index in singles { geometry.updateSection(index, to: snapshot.records[index].sizing) }
    for part in lazy { geometry.updateSections(in: part.positions, to: part.run.sizing) }
  }

  // MARK: Rearranging

  private mutating func rearrange(by changeset: Changeset, map: PathMap) {
    var arrivals = arrivingRows(changeset.rows)
    let departures = map.departingRows
    if changeset.sections.isStructural {
      let moved = changeset.sections.moved.map { geometry.section($0.from, movedTo: $0.to) }
      geometry.spliceSections(
        removing: map.sections.leaving, inserting: moved + newSections(changeset.sections.inserted),
        gaps: map.sections.leaving.contiguousRanges().map { map.sections.gap(at: $0.lowerBound) })
    }
    for section in Set(arrivals.keys).union(departures.keys) {
      let arriving = arrivals.removeValue(forKey: section) ?? []
      // A new section has its rows already, and those that move there bring their sizes.
      let isNew = changeset.sections.inserted.containsSorted(section)
      geometry.spliceRows(
        in: section, removing: isNew ? arriving.flatMap(\.positions) : departures[section] ?? [],
        inserting: arriving)
    }
  }

  private func newSections(_ positions: [Int]) -> [ListGeometry.DetachedSections] {
    let (singles, lazy) = snapshot.records.divide(positions.contiguousRanges())
    let sections = singles.map { index in
      let record = snapshot.records[index]
      return geometry.makeSection(record.sizing, rows: boxes(of: record.rows), at: index)
    }
    return sections
      + lazy.flatMap { part in
        let sizing = ItemSizing(ofLazyRowsWithHeight: part.run.style.rowHeight)
        return geometry.makeSections(
          part.run.sizing, row: geometry.makeRow(sizing), at: part.positions,
          rowCounts: part.run.rowCounts(in: part.indices))
      }
  }

  /// The rows that arrive in each new section, in order.
  private func arrivingRows(_ changes: Changes<RowPath>) -> [Int: [Arrival<RowBox>]] {
    var arrivals: [Int: [Arrival<RowBox>]] = [:]
    changes.inserted.forEachSection { section, paths in
      arrivals[section] = newRows(
        at: paths.lazy.map { $0.row }.contiguousRanges(), of: snapshot.records[section].rows)
    }
    for (section, moved) in geometry.movedRows(changes.moved) {
      arrivals[section] =
        arrivals[section].map { ($0 + moved).sorted { $0.position < $1.position } } ?? moved
    }
    return arrivals
  }

  /// Lazy rows that arrive together are one arrival. Each asks for its own size when it is measured.
  private func newRows(at ranges: [Range<Int>], of rows: RowList) -> [Arrival<RowBox>] {
    var arrivals: [Arrival<RowBox>] = []
    for var range in ranges {
      while !range.isEmpty {
        let spot = rows.runs.locate(range.lowerBound)
        let count = min(range.count, spot.run.summary.rows - spot.offset)
        let sizing =
          count == 1 ? spot.run[spot.offset].sizing : spot.run.slice?.run.sizing ?? ItemSizing()
        arrivals.append(Arrival(geometry.makeRow(sizing), at: range.lowerBound, count: count))
        range.removeFirst(count)
      }
    }
    return arrivals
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

// These visit every row of a sort. On the main actor, each call of a closure would check its executor.

extension PathMap {
  /// The rows that leave each section that survives, by its new index.
  fileprivate var departingRows: [Int: [Int]] {
    var departures: [Int: [Int]] = [:]
    leavingRows.forEachSection { old, paths in
      if let section = newSection(of: old) { departures[section] = paths.map { $0.row } }
    }
    return departures
  }
}

extension ListGeometry {
  /// Like rows that arrive next to one another are one arrival, so a sort of rows that are not measured makes few.
  fileprivate func movedRows(_ moves: [Changes<RowPath>.Pair]) -> [Int: [Arrival<RowBox>]] {
    var arrivals: [Int: [Arrival<RowBox>]] = [:]
    var rest = moves[...]
    while let first = rest.first {
      let together = rest.prefix {
        $0.from.section == first.from.section && $0.to.section == first.to.section
      }
      let boxes = RowBoxes.Reader(rows(in: first.from.section), reads: together.count)
      var own: [Arrival<RowBox>] = []
      for move in together {
        let box = boxes[move.from.row]
        if let last = own.last, last.position + last.count == move.to.row, last.value == box {
          own[own.count - 1] = Arrival(box, at: last.position, count: last.count + 1)
        } else {
          own.append(Arrival(box, at: move.to.row, count: 1))
        }
      }
      arrivals[first.to.section, default: []] += own
      rest.removeFirst(together.count)
    }
    return arrivals
  }
}

extension [RowPath] {
  /// Visits these ascending paths a section at a time.
  fileprivate func forEachSection(_ body: (Int, ArraySlice<RowPath>) -> Void) {
    var rest = self[...]
    while let section = rest.first?.section {
      let end = rest.partitionPoint { $0.section == section }
      body(section, rest[..<end])
      rest = rest[end...]
    }
  }
}
