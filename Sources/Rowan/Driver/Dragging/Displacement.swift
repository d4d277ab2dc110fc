import RowanStorage

/// A row of what the model has rendered, and the place where a drag shows it instead.
///
/// A destination is the path that the row then has. It is always a place that accepts the row,
/// and just where the model would put it, given the id that a drop there names.
@MainActor
struct Displacement {
  private let sections: SectionRegistry
  private(set) var rendered: ListSnapshot
  private(set) var source: RowPath
  /// Nil while the row is where it was rendered.
  private(set) var destination: RowPath?
  let id: RowID
  let model: ObjectIdentifier

  init(of row: RowPath, in rendered: ListSnapshot, sections: SectionRegistry) {
    self.sections = sections
    self.rendered = rendered
    source = row
    let dragged = rendered.records[row.section].rows[row.row]
    id = dragged.id
    model = dragged.model
  }

  var path: RowPath { destination ?? source }

  var row: RowRef { rendered.records[source.section].rows[source.row] }
  var shown: ListSnapshot { destination.map { rendered.moving(source, to: $0) } ?? rendered }

  func target(of section: Int) -> AcceptedDrop? {
    guard rendered.records.indices.contains(section) else { return nil }
    return sections.drop(of: id, model: model, in: rendered.records[section].id)
  }

  /// The rows of a flat section, but for the dragged one.
  func otherRows(in section: Int) -> RowList {
    var rows = rendered.records[section].rows
    if section == source.section { rows.remove(at: source.row) }
    return rows
  }

  /// Moves to the nearest place at which a drop could put the row. Returns false if that refuses it.
  @discardableResult
  mutating func move(to wanted: RowPath) -> Bool {
    guard let target = target(of: wanted.section) else { return false }
    let rows = otherRows(in: wanted.section)
    var row = min(max(0, wanted.row), rows.count)
    if let next = peer(in: rows, from: row, for: target) {
      row = next
      // An element may yield several rows, and nothing can be dropped between those.
      while row > 0, rows[row - 1].id.key === rows[next].id.key { row -= 1 }
    } else if let last = lastPeer(in: rows, for: target) {
      row = last + 1
    } else {
      row = wanted.section == source.section ? source.row : 0
    }
    let place = RowPath(section: wanted.section, row: row)
    guard place == source || accepts(place, target) else { return false }
    destination = place == source ? nil : place
    return true
  }

  mutating func goBack() { destination = nil }

  private func accepts(_ place: RowPath, _ target: AcceptedDrop) -> Bool {
    let next = nextRow(after: place, for: target)
    return next?.isInside(row) != true && target.accepts(id, before: next?.id)
  }

  /// This displacement once the model has rendered again. Nil if the row has gone.
  func following(_ change: ListChange) -> Displacement? {
    let (new, map) = (change.new, change.paths.map)
    guard let newSource = map.newPath(of: source) else { return nil }
    var next = Displacement(of: newSource, in: new, sections: sections)
    guard let old = destination, let section = map.newSection(of: old.section) else { return next }
    let isPastSource = old.section == source.section && old.row >= source.row
    let follower = RowPath(section: old.section, row: old.row + (isPastSource ? 1 : 0))
    let row =
      map.stayingPath(of: follower)?.row
      ?? map.rows(from: old.section, to: section).gap(at: follower.row)
    let isPastNewSource = section == newSource.section && row > newSource.row
    next.move(to: RowPath(section: section, row: row - (isPastNewSource ? 1 : 0)))
    return next
  }

  // MARK: Dropping

  /// What to tell the model of a drop here, unless the row is where it began.
  var drop: (handler: DropTarget.Handler<RowID>, next: RowID?)? {
    guard let destination, let target = target(of: destination.section) else { return nil }
    return (target.handler, nextRow(after: destination, for: target)?.id)
  }

  /// A section's rows may go on after one that is nested in it.
  private func nextRow(after place: RowPath, for target: AcceptedDrop) -> RowRef? {
    let own = rendered.records[place.section]
    for index in place.section..<rendered.records.count {
      let part = rendered.records[index]
      let isNested = part.container.depth > own.container.depth
      guard isNested || part.id.name == own.id.name else { break }
      let rows = otherRows(in: index)
      if !isNested,
        let row = peer(in: rows, from: index == place.section ? place.row : 0, for: target)
      {
        return rows[row]
      }
    }
    return nil
  }

  /// The first row from `start` on that a drop could name. Lazy rows all have one type of id.
  private func peer(in rows: RowList, from start: Int, for target: AcceptedDrop) -> Int? {
    var row = start
    while row < rows.count, !isPeer(rows[row], for: target) {
      let spot = rows.locate(row)
      row += spot.run.summary.rows - spot.offset
    }
    return row < rows.count ? row : nil
  }

  private func lastPeer(in rows: RowList, for target: AcceptedDrop) -> Int? {
    var row = rows.count - 1
    while row >= 0, !isPeer(rows[row], for: target) { row -= rows.locate(row).offset + 1 }
    return row >= 0 ? row : nil
  }

  private func isPeer(_ other: RowRef, for target: AcceptedDrop) -> Bool {
    other.id.key != id.key && target.canName(other)
  }
}
