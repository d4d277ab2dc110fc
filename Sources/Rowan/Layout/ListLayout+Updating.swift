extension ListLayout {
  private typealias Arrival = (position: Int, element: ItemBox)

  /// Edits the layout to match `new`. Rows that survive keep their heights, wherever they move.
  mutating func apply(_ changeset: Changeset, reaching new: ListSnapshot) {
    snapshot = new
    if changeset.isStructural { rearrange(by: changeset) }
    for section in changeset.sections.updated {
      geometry.updateSection(section.to, to: new.records[section.to].outline)
    }
    for row in changeset.rows.updated {
      geometry.updateRow(row.to.row, in: row.to.section, to: sizing(of: row.to))
    }
    geometry.layOut()
  }

  private func sizing(of path: RowPath) -> ItemSizing {
    snapshot.records[path.section].rows[path.row].sizing
  }

  private mutating func rearrange(by changeset: Changeset) {
    let map = PathMap(changeset)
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
      var rows = record.items(in: geometry)
      for (row, item) in arrivals.removeValue(forKey: index) ?? [] { rows[row] = item }
      sections.append((index, geometry.makeSection(record.outline, rows: rows)))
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
      arrivals[path.section, default: []].append((path.row, geometry.makeItem(sizing(of: path))))
    }
    for move in changes.moved {
      let item = geometry.item(row: move.from.row, in: move.from.section)
      arrivals[move.to.section, default: []].append((move.to.row, item))
    }
    return changes.moved.isEmpty
      ? arrivals : arrivals.mapValues { $0.sorted { $0.position < $1.position } }
  }

  // MARK: Measuring

  /// Measures an item, and returns how much taller it became. Lay out afterwards.
  @discardableResult
  mutating func measure(_ placement: ListGeometry.Placement) -> Double {
    guard let row = snapshot[ItemPath(address: placement.address)] else { return 0 }
    let height = measurer.height(of: row.record, width: placement.frame.width)
    geometry.setHeight(height, of: placement.address, atWidth: placement.frame.width)
    return height - placement.frame.height
  }

  package mutating func measureAll() {
    let measurer = measurer
    snapshot.records.visit { index, section in
      let rows = section.rows.elements()
      geometry.measureSection(index) { part, width in
        let record =
          switch part {
          case .header: section.header
          case .footer: section.footer
          case .row(let row): rows[row]
          }
        return record.map { measurer.height(of: $0, width: width) } ?? 0
      }
      return true
    }
    geometry.layOut()
  }
}

extension SectionRecord {
  fileprivate func items(in geometry: ListGeometry) -> [ItemBox] {
    let plain = geometry.makeItem(ItemSizing())
    return rows.elements().map { $0.row.options == nil ? plain : geometry.makeItem($0.sizing) }
  }
}
