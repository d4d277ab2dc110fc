/// Finds where an arrow key leads from an item, by what lies that way on screen.
@MainActor
struct Neighbours {
  private typealias Candidate = (row: SnapshotRow, frame: Frame)

  /// How many items are looked through for the next slide of a carousel, which may not show.
  private static let carouselReach: Int = 200

  private let path: ItemPath
  private let own: Frame
  private let layout: ListLayout
  private let viewport: Frame
  private let isEligible: (SnapshotRow) -> Bool

  init?(
    of path: ItemPath, in layout: ListLayout, viewport: Frame,
    isEligible: @escaping (SnapshotRow) -> Bool
  ) {
    guard let own = layout.frame(of: path) else { return nil }
    self.path = path
    self.own = own
    self.layout = layout
    self.viewport = viewport
    self.isEligible = isEligible
  }

  // MARK: Up and down

  /// The next item in the same column, or else the nearest across on the next line.
  func vertical(isDown: Bool) -> SnapshotRow? {
    func gap(_ frame: Frame) -> Double { isDown ? frame.y - own.maxY : own.y - frame.maxY }
    func isBefore(_ lhs: Candidate, _ rhs: Candidate) -> Bool {
      (gap(lhs.frame), abs(lhs.frame.x - own.x)) < (gap(rhs.frame), abs(rhs.frame.x - own.x))
    }
    var reach = max(1, viewport.height)
    while true {
      let band = Frame(
        x: 0, y: isDown ? own.maxY : own.y - reach, width: layout.width, height: reach)
      let beyond = candidates(in: band).filter { gap($0.frame) >= 0 }.sorted { isBefore($0, $1) }
      if let nearest = beyond.first(where: { isEligible($0.row) }) {
        let inColumn = beyond.first { $0.frame.overlapsAcross(own) && isEligible($0.row) }
        guard let inColumn else { return nearest.row }
        let skipsLine =
          inColumn.row.path.section != path.section && !inColumn.frame.overlapsDown(nearest.frame)
        return skipsLine ? nearest.row : inColumn.row
      }
      guard isDown ? band.maxY < layout.height : band.y > 0 else { return nil }
      reach *= 2
    }
  }

  // MARK: Left and right

  /// The nearest item that is level with this one, or is in a section that is level with its own.
  func sideways(isRight: Bool) -> SnapshotRow? {
    func gap(from start: Frame, to end: Frame) -> Double {
      isRight ? end.x - start.maxX : start.x - end.maxX
    }
    let ownSection = layout.frame(ofSection: path.section, includingNested: true) ?? own
    func isLevel(_ item: Candidate) -> Bool {
      if item.frame.overlapsDown(own) { return true }
      guard let section = layout.frame(ofSection: item.row.path.section, includingNested: true)
      else { return false }
      return gap(from: ownSection, to: section) >= 0 && section.overlapsDown(ownSection)
    }
    func distance(_ item: Candidate) -> (Double, Double) {
      (gap(from: own, to: item.frame), abs(item.frame.y - own.y))
    }
    return (candidates(in: viewport) + nearbySlides)
      .filter { gap(from: own, to: $0.frame) >= 0 && isLevel($0) }
      .sorted { distance($0) < distance($1) }
      .first { isEligible($0.row) }?.row
  }

  private var nearbySlides: [Candidate] {
    guard layout.offset(ofSection: path.section) != nil else { return [] }
    return [true, false].flatMap { isForward -> [Candidate] in
      layout.snapshot.items(after: path, isForward: isForward).prefix(Self.carouselReach)
        .compactMap { row in layout.frame(of: row.path).map { (row, $0) } }
    }
  }

  private func candidates(in area: Frame) -> [Candidate] {
    layout.items(in: area).filter { $0.frame.height > 0 && $0.row.path != path }
      .map { ($0.row, $0.frame) }
  }
}

extension Frame {
  fileprivate func overlapsDown(_ other: Frame) -> Bool { y < other.maxY && other.y < maxY }
}
