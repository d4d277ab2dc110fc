/// A dragged row: where its gap is, and the row that it would be dropped into instead.
@MainActor
final class RowDrag: DragSubject {
  private(set) var isRefused: Bool = false
  private var targetMark: Mark?
  private let marks: Marks
  private let row: DisplacedRow
  /// Where the driver's snapshot has the row. The gap is ahead of this while an update waits.
  private var path: RowPath

  init(of path: RowPath, in driver: ListDriver) {
    let displacement = Displacement(of: path, in: driver.snapshot, sections: driver.tree.sections)
    row = driver.interaction.displacedRows.add(displacement)
    marks = driver.interaction.marks
    self.path = path
  }

  var item: ItemPath { .row(path) }
  var isMove: Bool {
    !isRefused && target == nil && (displacement.destination != nil || displacement.drop != nil)
  }
  var parent: RowID? { displacement.position?.parent }
  private var displacement: Displacement { row.displacement }

  private(set) var target: ItemPath? {
    get { targetMark?.path }
    set { targetMark = newValue.map { marks.mark($0) } }
  }

  func canGoOn(in snapshot: ListSnapshot) -> Bool {
    guard row.state == .dragged else { return false }
    path = displacement.path
    if target.flatMap({ displacement.target(inside: $0, of: snapshot) }) == nil { target = nil }
    return true
  }

  // MARK: Moving

  func move(to pointer: DragPointer, in driver: ListDriver) {
    let finder = DropFinder(displacement, shownAt: path, pointer: pointer, in: driver.scene)
    let answer = finder.answer
    isRefused = answer == .refusal
    target = if case .inside(let item) = answer { item } else { nil }
    if case .place(let place) = answer { move(to: place, in: driver) }
    guard let indent = indent(in: driver.layout) else { return }
    let levels = pointer.distanceAcross / indent * (driver.layout.metrics.isRightToLeft ? -1 : 1)
    row.displacement.shift = Int((-1_000...1_000).nearest(to: levels).rounded())
  }

  /// Moves the row some levels deeper in an outline, within its gap. Returns false if it cannot go that way.
  @discardableResult
  func shift(by levels: Int) -> Bool {
    guard let shifted = displacement.shifted(by: levels) else { return false }
    row.displacement = shifted
    return true
  }

  /// Nil unless the gap is in an outline that is told of parents.
  private func indent(in layout: ListLayout) -> Double? {
    displacement.target(of: displacement.path.section)?.outline.map { outline in
      (1...SizeCheck.limit).nearest(to: outline.indent ?? 2 * layout.metrics.spacing.width)
    }
  }

  /// In an outline, it lies along the top of the gap, and starts at the depth that the row would have.
  func insertionLine(in layout: ListLayout) -> Frame? {
    guard !isRefused, target == nil, let indent = indent(in: layout),
      let shift = displacement.position?.shift,
      var line = layout.frame(of: path)
    else { return nil }
    let inset = min(
      line.width, Double(displacement.ownDepth + shift) * indent + layout.metrics.rowInsets.leading)
    if !layout.metrics.isRightToLeft { line.x += inset }
    line.width -= inset
    line.height = layout.lineThickness
    return line
  }

  @discardableResult
  func move(to place: RowPath, in driver: ListDriver) -> Bool {
    var moved = displacement
    guard moved.move(to: place) else { return false }
    isRefused = false
    target = nil
    guard moved.path != displacement.path else { return true }
    row.displacement = moved
    driver.updateNow()
    return true
  }

  func move(into item: ItemPath, in driver: ListDriver) -> Bool {
    guard displacement.target(inside: item, of: driver.snapshot) != nil else { return false }
    isRefused = false
    target = item
    return true
  }

  // MARK: Stepping

  func step(isForward: Bool, in driver: ListDriver) {
    let place = target?.isFixed == true ? nil : displacement.nextPlace(isForward: isForward)
    let next = nextStop(isForward: isForward, before: place, in: driver.snapshot)
    if let next {
      isRefused = false
      target = next == item ? nil : next
    } else if let place {
      move(to: place, in: driver)
    }
    driver.scroll(to: target ?? item)
  }

  /// Moves the gap, stops at no row on the way, and makes no update.
  func stepGap(isForward: Bool) {
    var moved = displacement
    guard let place = moved.nextPlace(isForward: isForward), moved.move(to: place) else { return }
    row.displacement = moved
  }

  /// The next item to stop over, in the list or beyond its ends. Nil if the gap's next place comes first.
  private func nextStop(isForward: Bool, before place: RowPath?, in snapshot: ListSnapshot)
    -> ItemPath?
  {
    guard target?.isFixed == true else {
      let start = snapshot.items(before: target ?? item)
      return nextTarget(from: start, isForward: isForward, before: place, in: snapshot)
        ?? (place == nil ? nextFixedTarget(isForward: isForward, in: snapshot) : nil)
    }
    let next = nextFixedTarget(isForward: isForward, in: snapshot)
    guard next == item else { return next }
    let end = isForward ? -1 : snapshot.itemCount
    return nextTarget(from: end, isForward: isForward, before: nil, in: snapshot) ?? item
  }

  /// The nearest item from an ordinal which would take the row in, or else the row itself if that comes first.
  private func nextTarget(
    from start: Int, isForward: Bool, before place: RowPath?, in snapshot: ListSnapshot
  ) -> ItemPath? {
    for distance in 1...Displacement.stepReach {
      guard let next = snapshot.itemPath(atOrdinal: start + (isForward ? distance : -distance))
      else { return nil }
      let isTowardsRow = isForward ? next <= item : next >= item
      if let place, !isTowardsRow, !isPassed(next, onTheWayTo: place) { return nil }
      if next == item || displacement.target(inside: next, of: snapshot) != nil { return next }
    }
    return nil
  }

  /// The same among the rows of the bars and the overlays, which lie beyond the ends of the list.
  private func nextFixedTarget(isForward: Bool, in snapshot: ListSnapshot) -> ItemPath? {
    let stops = snapshot.inReadingOrder([snapshot[item]].compactMap { $0 }).map(\.path)
      .filter { $0 == item || displacement.target(inside: $0, of: snapshot) != nil }
    let current = target.flatMap { $0.isFixed ? $0 : nil } ?? item
    return (isForward ? stops : stops.reversed()).drop { $0 != current }.dropFirst().first
  }

  private func isPassed(_ other: ItemPath, onTheWayTo place: RowPath) -> Bool {
    if place < path { return other >= .row(place) }
    return place.section == path.section
      ? other < .row(RowPath(section: place.section, row: place.row + displacement.count))
      : other < .row(place)
  }

  // MARK: Ending

  func drop(in driver: ListDriver) {
    guard !isRefused else { return cancel() }
    guard let target else { return driver.interaction.displacedRows.drop(row) }
    cancel()
    let (latest, shown) = (driver.tree.latest, driver.snapshot)
    guard latest.item(at: item, in: shown)?.isReorderable == true,
      let folder = latest.item(at: target, in: shown)
    else { return }
    displacement.target(of: folder)?.drop(displacement.id)
  }

  func cancel() { row.state = .ended }
}

extension Displacement {
  /// What an item of the list as it is shown would do with the row, if it would take that in.
  func target(inside path: ItemPath, of shown: ListSnapshot) -> RowDropTarget? {
    guard let item = shown[path], let target = target(of: item) else { return nil }
    let isInsideRow = path.rowPath.map { shown.records[$0.section].rows[$0.row].isInside(row) }
    return isInsideRow == true ? nil : target
  }

  fileprivate func target(of item: SnapshotRow) -> RowDropTarget? {
    guard let targets = item.record.row.options?.value.dropTargets, !targets.isEmpty,
      item.isEnabled, item.id.key != id.key
    else { return nil }
    return targets.first { $0.model == model && $0.accepts(id) }
  }
}
