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
  /// How many levels deeper than its own the user would have it in an outline.
  var shift: Int = 0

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
    return sections.drop(of: id, model: model, in: rendered.records[section])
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
    guard place == source || position(at: place, for: target) != nil else { return false }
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

  mutating func goBack() {
    destination = nil
    shift = 0
  }

  /// This displacement once the model has rendered again. Nil if the row has gone.
  func following(_ change: ListChange) -> Displacement? {
    let (new, map) = (change.new, change.paths.map)
    guard let newSource = map.newPath(of: source) else { return nil }
    var next = Displacement(
      of: newSource, in: new, sections: sections, takesDescendants: takesDescendants)
    next.shift = shift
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

  /// A place as the model knows it.
  struct Position {
    let parent: RowID?
    let next: RowID?
    /// How many levels deeper than its own the row would be.
    let shift: Int
  }

  /// The position that a drop now would name.
  var position: Position? { target(of: path.section).flatMap { position(at: path, for: $0) } }

  /// What to tell the model of a drop here, unless the row is where it began.
  var drop: (handler: DropTarget.Handler<RowID>, position: Position)? {
    guard destination != nil || shift != 0, let target = target(of: path.section), let position,
      destination != nil || position.shift != 0
    else { return nil }
    return (target.handler, position)
  }

  /// Of the positions at a place that would be accepted, the one that is nearest to the wanted depth.
  private func position(at place: RowPath, for target: AcceptedDrop) -> Position? {
    let next = nextRow(after: place, for: target)
    guard next?.isInside(row) != true else { return nil }
    let positions =
      target.outline == nil
      ? [Position(parent: nil, next: next?.id, shift: 0)]
      : levels(at: place, before: next, for: target)
    return positions.sorted { abs($0.shift - shift) < abs($1.shift - shift) }.first {
      place == source && $0.shift == 0 || target.accepts(id, in: $0.parent, before: $0.next)
    }
  }

  /// A gap in an outline reaches from the level of the node after it, down to the children of the one before.
  private func levels(at place: RowPath, before next: RowRef?, for target: AcceptedDrop)
    -> [Position]
  {
    let before = place.row > 0 ? otherRows(in: place.section)[place.row - 1] : nil
    let previous = before.flatMap { target.canName($0) ? $0 : nil }
    let shallowest = Int(next?.outlinePlace?.depth ?? 0)
    let deepest = previous?.outlinePlace.map { Int($0.depth) + ($0.isExpanded ? 1 : 0) } ?? 0
    return stride(from: shallowest, through: deepest, by: 1).compactMap { depth in
      let parent = previous?.ancestor(atDepth: depth - 1)
      guard parent?.id != id, parent?.isInside(row) != true else { return nil }
      return Position(
        parent: parent?.id, next: depth == shallowest ? next?.id : nil, shift: depth - ownDepth)
    }
  }

  var ownDepth: Int { Int(row.outlinePlace?.depth ?? 0) }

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
