/// Turns the pointer into the place for a row that is being dragged there.
///
/// The answer is one that holding the pointer still would not change again.
@MainActor
struct DropFinder {
  enum Answer: Equatable {
    case place(RowPath)
    /// Into a row that has an `onDropInto`.
    case inside(ItemPath)
    case refusal
  }

  /// Where a section takes drops too, the share of a row at each end that means beside it, and not inside it.
  private static let edgeShare: Double = 0.25

  private let displacement: Displacement
  /// Where the dragged row shows in the layout.
  private let dragged: RowPath
  private let layout: ListLayout
  private let viewport: Frame
  /// The pointer, in the content.
  private let x: Double
  private let y: Double
  /// A fixed row or a sticky item that is under the pointer.
  private let cover: ItemPath?

  init(
    _ displacement: Displacement, shownAt path: RowPath, pointer: DragPointer, in scene: ListScene
  ) {
    self.displacement = displacement
    dragged = path
    layout = scene.layout
    viewport = scene.viewport
    x = pointer.x
    y = pointer.contentY(in: scene)
    let fixed = scene.fixedItem(atX: pointer.x, y: pointer.y) {
      displacement.target(inside: $0.path, of: scene.layout.snapshot) != nil
    }
    cover = (fixed ?? scene.stickyItem(atX: pointer.x, y: pointer.y))?.row.path
  }

  var answer: Answer {
    if let cover, takesIn(cover) { return .inside(cover) }
    let hit = layout.item(atX: x, y: y)
    guard hit?.row.path.rowPath.map(isDragged) != true else { return .place(dragged) }
    if cover == nil, let hit, takesIn(hit.row.path) { return answer(over: hit) }

    let section = hit?.row.path.rowPath?.section ?? nearestSection
    guard let section, accepts(section) else { return .refusal }
    let isReflowing = layout.snapshot.records[section].container.layout.reflows
    // A place that the section refuses leaves the gap where it is, if that is in the section.
    let found = isReflowing ? placeOfNearestGap(in: section) : accepted(placeInLine(in: section))
    return (found ?? (section == dragged.section ? dragged : nil)).map(Answer.place) ?? .refusal
  }

  private func isDragged(_ row: RowPath) -> Bool {
    row.section == dragged.section && (0..<displacement.count).contains(row.row - dragged.row)
  }

  private func accepts(_ section: Int) -> Bool { displacement.target(of: section) != nil }

  private func takesIn(_ item: ItemPath) -> Bool {
    displacement.target(inside: item, of: layout.snapshot) != nil
  }

  private func accepted(_ wanted: RowPath) -> RowPath? {
    var trial = displacement
    return trial.move(to: wanted) ? trial.path : nil
  }

  /// The place before a row, or after it, counting the rows without the dragged one.
  private func place(beside row: RowPath, isAfter: Bool, draggedAt own: RowPath) -> RowPath {
    let isPast = row.section == own.section && row.row > own.row
    let rank = isPast ? max(own.row, row.row - displacement.count) : row.row
    return RowPath(section: row.section, row: rank + (isAfter ? 1 : 0))
  }

  // MARK: Over a row that takes others in

  private func answer(over item: PlacedItem) -> Answer {
    guard let path = item.row.path.rowPath else { return .inside(item.row.path) }
    let span = span(along: item.frame, in: path.section)
    let share = span.position / span.length
    guard share < Self.edgeShare || share > 1 - Self.edgeShare,
      let place = accepted(place(beside: path, isAfter: share > 0.5, draggedAt: dragged))
    else { return .inside(item.row.path) }
    return .place(place)
  }

  // MARK: Finding the section and the row

  /// Skips sections that have no rows and accept no drops.
  private var nearestSection: Int? {
    func remoteness(_ section: Int) -> (Double, Double, Int) {
      let (across, down) = layout.frame(ofSection: section)?.distance(x: x, y: y) ?? (.infinity, 0)
      return (across, down, accepts(section) ? 0 : 1)
    }
    return layout.geometry.sections(alongside: Band(minY: viewport.y, maxY: viewport.maxY.nextUp))
      .filter { accepts($0) || !layout.snapshot.records[$0].rows.isEmpty }
      .min { remoteness($0) < remoteness($1) }
  }

  /// A carousel's rows count even if they are above or below the viewport. In one line, only the distance across counts.
  private func nearestRow(in section: Int, of layout: ListLayout) -> (path: RowPath, frame: Frame)?
  {
    let kind = layout.snapshot.records[section].container.layout
    let line = kind.isCarousel ? layout.frame(ofSection: section) : nil
    func remoteness(_ frame: Frame) -> Double {
      let (across, down) = frame.distance(x: x, y: y)
      return kind.isOneLine ? across : across + down
    }
    return layout.items(in: line ?? viewport)
      .compactMap { item in item.row.path.rowPath.map { (path: $0, frame: item.frame) } }
      .filter { $0.path.section == section }
      .min { remoteness($0.frame) < remoteness($1.frame) }
  }

  /// The place in a section that shows none of its rows.
  private func nearerEnd(of section: Int) -> RowPath {
    let isAbove = layout.frame(ofSection: section).map { y < $0.y + $0.height / 2 } ?? true
    return RowPath(section: section, row: isAbove ? 0 : .max)
  }

  // MARK: In one line of rows

  private func placeInLine(in section: Int) -> RowPath {
    guard let nearest = nearestRow(in: section, of: layout) else { return nearerEnd(of: section) }
    guard !isDragged(nearest.path) else { return dragged }
    return place(beside: nearest.path, isAfter: isPast(nearest), draggedAt: dragged)
  }

  /// Whether the dragged row belongs after another. It passes one of its own section at the middle, or
  /// as soon as it would then lie under the pointer.
  private func isPast(_ row: (path: RowPath, frame: Frame)) -> Bool {
    let (position, length) = span(along: row.frame, in: row.path.section)
    let own = span(along: layout.frame(of: dragged) ?? row.frame, in: row.path.section).length
    guard row.path.section == dragged.section else { return position > length / 2 }
    guard row.path.row > dragged.row else { return position >= max(length / 2, min(own, length)) }
    return position >= min(length / 2, max(0, length - own))
  }

  /// How far the pointer is into a frame, in the direction in which a section's rows follow one another.
  private func span(along frame: Frame, in section: Int) -> (position: Double, length: Double) {
    guard layout.snapshot.records[section].container.layout.runsSideways else {
      return (y - frame.y, frame.height)
    }
    return (layout.metrics.isRightToLeft ? frame.maxX - x : x - frame.x, frame.width)
  }

  // MARK: Where rows reflow

  /// Here a move can put any row under the pointer. So each move is tried out first, and is made only if it brings
  /// the gap nearer to the pointer. That cannot hold both ways, so the gap never goes to and fro.
  private func placeOfNearestGap(in section: Int) -> RowPath? {
    var best = Trial(place: dragged, layout: layout)
    var distance = section == dragged.section ? self.distance(to: best) : .infinity
    var tried: Set<RowPath> = [dragged]
    while distance > 0 {
      let places = candidates(in: section, after: best).filter { tried.insert($0).inserted }
      let trials = places.map { trial(of: $0) }
      guard let next = trials.min(by: { self.distance(to: $0) < self.distance(to: $1) }),
        self.distance(to: next) < distance
      else { break }
      best = next
      distance = self.distance(to: next)
    }
    return best.place.section == section ? best.place : nil
  }

  private struct Trial {
    let place: RowPath
    let layout: ListLayout
  }

  private func candidates(in section: Int, after trial: Trial) -> [RowPath] {
    guard let nearest = nearestRow(in: section, of: trial.layout)?.path else {
      return [accepted(nearerEnd(of: section))].compactMap { $0 }
    }
    return [false, true].compactMap {
      accepted(place(beside: nearest, isAfter: $0, draggedAt: trial.place))
    }
  }

  private func trial(of place: RowPath) -> Trial {
    let screen = Band(minY: viewport.y, maxY: viewport.maxY)
    return Trial(
      place: place,
      layout: layout.moving(dragged, count: displacement.count, to: place, showing: screen))
  }

  private func distance(to trial: Trial) -> Double {
    guard let (across, down) = trial.layout.frame(of: trial.place)?.distance(x: x, y: y) else {
      return .infinity
    }
    return across * across + down * down
  }
}

extension Frame {
  /// How far a point is outside this frame across, and how far down.
  func distance(x: Double, y: Double) -> (Double, Double) {
    (max(0, self.x - x, x.nextUp - maxX), max(0, self.y - y, y.nextUp - maxY))
  }
}
