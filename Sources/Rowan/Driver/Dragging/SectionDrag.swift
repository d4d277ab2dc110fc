/// A dragged section, and the sibling whose place it would take. Sections go by their first flat parts.
///
/// A section may be many screens tall, so no gap opens for it.
@MainActor
final class SectionDrag: DragSubject {
  private let registry: SectionRegistry
  private let marks: Marks
  private let mark: Mark
  /// Where the section was when its mark last had a path.
  private var section: Int
  private var destinationMark: Mark?

  /// Nil unless the section may be reordered.
  init?(of section: Int, in snapshot: ListSnapshot, registry: SectionRegistry, marks: Marks) {
    self.registry = registry
    self.marks = marks
    self.section = section
    mark = marks.mark(.header(section))
    guard reordering(of: section, in: snapshot) != nil else { return nil }
  }

  var item: ItemPath { .header(section) }
  var isMove: Bool { destination != section }

  /// The section goes before this one if that is earlier, and after it if it is later.
  private var destination: Int {
    get { destinationMark?.path?.section ?? section }
    set { destinationMark = marks.mark(.header(newValue)) }
  }

  func canGoOn(in snapshot: ListSnapshot) -> Bool {
    guard let path = mark.path, snapshot[path]?.isEnabled == true,
      reordering(of: path.section, in: snapshot) != nil
    else { return false }
    section = path.section
    if !isSibling(destination, in: snapshot) { destinationMark = nil }
    return true
  }

  // MARK: Siblings

  private func reordering(of index: Int, in snapshot: ListSnapshot) -> SectionReordering? {
    let record = snapshot.records[index]
    guard record.opensSection, let key = record.id.name.id.own,
      let reordering = registry.handlers(of: record.id.name)?.reordering, reordering.hasID(key)
    else { return nil }
    return reordering
  }

  private func isSibling(_ index: Int, in snapshot: ListSnapshot) -> Bool {
    let own = snapshot.records.ref(at: section).id.name.id
    let other = snapshot.records.ref(at: index).id.name.id
    return other.parent == own.parent && other.own?.model == own.own?.model
      && reordering(of: index, in: snapshot) != nil
  }

  /// The sibling that a flat section is part of, or is nested in.
  private func sibling(around index: Int, in layout: ListLayout) -> Range<Int>? {
    let records = layout.snapshot.records
    let depth = records.ref(at: section).container.depth
    guard records.indices.contains(index), records.ref(at: index).container.depth >= depth else {
      return nil
    }
    let parts = layout.geometry.sections(ofDepth: depth, around: index)
    return isSibling(parts.lowerBound, in: layout.snapshot) ? parts : nil
  }

  /// Passes over whatever lies between two siblings, such as a divider.
  private func neighbour(of index: Int, isForward: Bool, in layout: ListLayout) -> Int? {
    guard var passed = sibling(around: index, in: layout) else { return nil }
    let records = layout.snapshot.records
    let depth = records.ref(at: section).container.depth
    let parent = layout.geometry.sections(ofDepth: depth - 1, around: section)
    while true {
      let next = isForward ? passed.upperBound : passed.lowerBound - 1
      guard parent.contains(next) else { return nil }
      if let found = sibling(around: next, in: layout) { return found.lowerBound }
      // The sections of one `LazySections` are all siblings, or none is.
      let place = records.runs.locate(next)
      let start = next - place.offset
      passed = start..<start + place.run.summary.sections
    }
  }

  private func runsSideways(in layout: ListLayout) -> Bool {
    layout.snapshot.records.ref(at: section).container.parent?.layout.runsSideways == true
  }

  // MARK: Moving

  func move(to pointer: DragPointer, in driver: ListDriver) {
    let (layout, viewport) = (driver.layout, driver.viewport)
    let (x, y) = (pointer.x, pointer.contentY(in: driver.scene))
    let inView = layout.geometry.sections(alongside: Band(minY: viewport.y, maxY: viewport.maxY))
    let nearest = inView.compactMap { sibling(around: $0, in: layout)?.lowerBound }
      .compactMap { index in
        layout.frame(ofSection: index, includingNested: true).map { (index: index, frame: $0) }
      }
      .min { $0.frame.distance(x: x, y: y) < $1.frame.distance(x: x, y: y) }
    guard let (index, frame) = nearest else { return }

    let isAfter =
      runsSideways(in: layout)
      ? (x > frame.x + frame.width / 2) != layout.metrics.isRightToLeft
      : y > frame.y + frame.height / 2
    let isPassed = index == section || isAfter == (index > section)
    destination = isPassed ? index : neighbour(of: index, isForward: isAfter, in: layout) ?? index
  }

  func move(toPlaceOf index: Int, in driver: ListDriver) -> Bool {
    guard sibling(around: index, in: driver.layout)?.lowerBound == index else { return false }
    destination = index
    return true
  }

  func canStep(isForward: Bool, in layout: ListLayout) -> Bool {
    neighbour(of: destination, isForward: isForward, in: layout) != nil
  }

  func step(isForward: Bool, in driver: ListDriver) {
    destination = neighbour(of: destination, isForward: isForward, in: driver.layout) ?? destination
    driver.scroll(toSection: destination, at: destination > section ? .bottom : .top)
  }

  /// It lies just inside the section whose place is taken.
  func insertionLine(in layout: ListLayout) -> Frame? {
    guard destination != section,
      var line = layout.frame(ofSection: destination, includingNested: true)
    else { return nil }
    let thickness = layout.lineThickness
    if runsSideways(in: layout) {
      let isRight = (destination > section) != layout.metrics.isRightToLeft
      if isRight { line.x = line.maxX - thickness }
      line.width = thickness
    } else {
      if destination > section { line.y = line.maxY - thickness }
      line.height = thickness
    }
    return line
  }

  // MARK: Ending

  func drop(in driver: ListDriver) {
    let (latest, snapshot) = (driver.tree.latest, driver.snapshot)
    let change = latest.change(since: snapshot)
    func key(of index: Int) -> Key? {
      if let change, change.paths.newSection(of: index) == nil { return nil }
      return snapshot.records.ref(at: index).id.name.id.own
    }
    guard destination != section, let own = key(of: section),
      latest.item(at: item, in: snapshot)?.isEnabled == true
    else { return }
    let later = sequence(first: destination) { [self] in
      neighbour(of: $0, isForward: true, in: driver.layout)
    }
    let next = later.dropFirst(destination < section ? 0 : 1).lazy.compactMap { key(of: $0) }.first
    { $0 != own }
    reordering(of: section, in: snapshot)?.handler(own, next)
  }

  func cancel() {}
}
