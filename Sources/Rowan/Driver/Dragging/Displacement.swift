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
  /// How many rows move. A node of an outline takes its descendants along, except in a view that drags by itself.
  let count: Int
  private let takesDescendants: Bool

  init(
    of row: RowPath, in rendered: ListSnapshot, sections: SectionRegistry,
    takesDescendants: Bool = true
  ) {
    self.sections = sections
    self.rendered = rendered
    source = row
    let dragged = rendered.records[row.section].rows[row.row]
    id = dragged.id
    model = dragged.model
    count = takesDescendants ? 1 + dragged.descendantCount : 1
    self.takesDescendants = takesDescendants
  }

  var path: RowPath { destination ?? source }
  var move: Changeset.RowMove { Changeset.RowMove(from: source, to: path) }

  var row: RowRef { rendered.records[source.section].rows[source.row] }
  var shown: ListSnapshot {
    destination.map { rendered.moving(source, count: count, to: $0) } ?? rendered
  }

  func target(of section: Int) -> AcceptedDrop? {
    guard rendered.records.indices.contains(section) else { return nil }
    return sections.drop(of: id, model: model, in: rendered.records[section].id)
  }

  /// The rows of a flat section, but for those that move.
  func otherRows(in section: Int) -> RowList {
    var rows = rendered.records[section].rows
    if section == source.section { rows.runs.replace(source.row..<source.row + count, with: []) }
    return rows
  }

  /// Moves to the nearest place at which a drop could put the row. Returns false if that refuses it.
  @discardableResult
  mutating func move(to wanted: RowPath) -> Bool {
    guard let target = target(of: wanted.section) else { return false }
    let place = place(nearestTo: wanted, for: target)
    guard place == source || accepts(place, target) else { return false }
    destination = place == source ? nil : place
    return true
  }

  private func place(nearestTo wanted: RowPath, for target: AcceptedDrop) -> RowPath {
    let rows = otherRows(in: wanted.section)
    if var row = peer(in: rows, from: min(max(0, wanted.row), rows.count), for: target) {
      // An element may yield several rows, and nothing can be dropped between those.
      while row > 0, rows[row - 1].id.key === rows[row].id.key { row -= 1 }
      return RowPath(section: wanted.section, row: row)
    }
    // A nested section splits its parent, and the model has no place in a part that has none of its rows.
    let earlier = parts(from: wanted.section, .backward)
    for part in earlier {
      if let last = lastPeer(in: otherRows(in: part), for: target) {
        return RowPath(section: part, row: last + 1)
      }
    }
    let later = parts(from: wanted.section, .forward)
    for part in later {
      if let first = peer(in: otherRows(in: part), from: 0, for: target) {
        return RowPath(section: part, row: first)
      }
    }
    return (earlier + later).contains(source.section)
      ? source : RowPath(section: earlier.last ?? wanted.section, row: 0)
  }

  /// A flat section, and the other parts of its section on one side.
  private func parts(from start: Int, _ direction: Direction) -> [Int] {
    let (records, own) = (rendered.records, rendered.records.ref(at: start))
    return stride(from: start, to: direction == .forward ? records.count : -1, by: direction.step)
      .prefix {
        records.ref(at: $0).container.depth > own.container.depth
          || records.ref(at: $0).id.name == own.id.name
      }
      .filter { records.ref(at: $0).id.name == own.id.name }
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
    var next = Displacement(
      of: newSource, in: new, sections: sections, takesDescendants: takesDescendants)
    guard let old = destination, let section = map.newSection(of: old.section) else { return next }
    let isPastSource = old.section == source.section && old.row >= source.row
    let follower = RowPath(section: old.section, row: old.row + (isPastSource ? count : 0))
    let row =
      map.stayingPath(of: follower)?.row
      ?? map.rows(from: old.section, to: section).gap(at: follower.row)
    let isPastNewSource = section == newSource.section && row > newSource.row
    next.move(
      to: RowPath(
        section: section, row: isPastNewSource ? max(newSource.row, row - next.count) : row))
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
    for part in parts(from: place.section, .forward) {
      let rows = otherRows(in: part)
      if let row = peer(in: rows, from: part == place.section ? place.row : 0, for: target) {
        return rows[row]
      }
    }
    return nil
  }

  /// The first row from `start` on that a drop could name. Lazy rows all have one type of id.
  private func peer(in rows: RowList, from start: Int, for target: AcceptedDrop) -> Int? {
    var row = start
    while row < rows.count, !isPeer(rows[row], for: target) {
      let spot = rows.runs.locate(row)
      row += spot.run.summary.rows - spot.offset
    }
    return row < rows.count ? row : nil
  }

  private func lastPeer(in rows: RowList, for target: AcceptedDrop) -> Int? {
    var row = rows.count - 1
    while row >= 0, !isPeer(rows[row], for: target) { row -= rows.runs.locate(row).offset + 1 }
    return row >= 0 ? row : nil
  }

  private func isPeer(_ other: RowRef, for target: AcceptedDrop) -> Bool {
    other.id.key != id.key && target.canName(other)
  }
}
