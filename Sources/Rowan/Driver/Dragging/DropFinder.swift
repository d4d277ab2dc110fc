/// Turns a point of a list's content into the place for a row that is being dragged there.
///
/// The answer is one that holding the pointer still would not change again.
@MainActor
struct DropFinder {
  enum Answer: Equatable {
    case place(RowPath)
    case refusal
  }

  let layout: ListLayout
  let viewport: Frame
  /// Where the dragged row shows in the layout.
  let dragged: RowPath
  let accepts: (Int) -> Bool

  func answer(x: Double, y: Double) -> Answer {
    let hit = layout.item(atX: x, y: y)
    guard hit?.row.path != .row(dragged) else { return .place(dragged) }
    let section = hit?.row.path.rowPath?.section ?? nearestSection(x: x, y: y)
    guard let section, accepts(section) else { return .refusal }
    guard let nearest = nearestRow(in: section, x: x, y: y), let path = nearest.row.path.rowPath
    else {
      let isAbove = layout.frame(ofSection: section).map { y < $0.y + $0.height / 2 } ?? true
      return .place(RowPath(section: section, row: isAbove ? 0 : .max))
    }
    guard path != dragged else { return .place(dragged) }
    let rank = path.row - (section == dragged.section && path.row > dragged.row ? 1 : 0)
    return .place(
      RowPath(section: section, row: rank + (isPast(path, nearest.frame, x: x, y: y) ? 1 : 0)))
  }

  /// A section that only holds others, as one that gives a card its margin, has no say.
  private func nearestSection(x: Double, y: Double) -> Int? {
    func remoteness(_ section: Int) -> (Double, Double, Int) {
      let (across, down) = layout.frame(ofSection: section)?.distance(x: x, y: y) ?? (.infinity, 0)
      return (across, down, accepts(section) ? 0 : 1)
    }
    return layout.geometry.sections(alongside: Band(minY: viewport.y, maxY: viewport.maxY.nextUp))
      .filter { accepts($0) || !layout.snapshot.records[$0].rows.isEmpty }
      .min { remoteness($0) < remoteness($1) }
  }

  /// In a carousel, it has no say which rows reach into view, nor, with one line, how tall they are.
  private func nearestRow(in section: Int, x: Double, y: Double) -> PlacedItem? {
    let kind = layout.snapshot.records[section].container.layout
    let line = kind.isCarousel ? layout.frame(ofSection: section) : nil
    func remoteness(_ item: PlacedItem) -> Double {
      let (across, down) = item.frame.distance(x: x, y: y)
      return kind.isOneLine ? across : across + down
    }
    return layout.items(in: line ?? viewport)
      .filter { $0.row.path.section == section && $0.row.path.rowPath != nil }
      .min { remoteness($0) < remoteness($1) }
  }

  /// Whether the dragged row belongs after another. It passes one of its own section at the middle, or
  /// as soon as it would then lie under the pointer.
  private func isPast(_ path: RowPath, _ frame: Frame, x: Double, y: Double) -> Bool {
    let own = layout.frame(of: dragged) ?? frame
    var span = (position: y - frame.y, length: frame.height, own: own.height)
    if runsSideways(path.section, frame: frame, y: y) {
      let position = layout.measurer.metrics.isRightToLeft ? frame.maxX - x : x - frame.x
      span = (position, frame.width, own.width)
    }
    let middle = span.length / 2
    guard path.section == dragged.section else { return span.position > middle }
    guard path.row > dragged.row else {
      return span.position >= max(middle, min(span.own, span.length))
    }
    return span.position >= min(middle, max(0, span.length - span.own))
  }

  private func runsSideways(_ section: Int, frame: Frame, y: Double) -> Bool {
    let kind = layout.snapshot.records[section].container.layout
    guard kind.runsSideways, !kind.isCarousel else { return kind.isOneLine }
    let isNarrow = frame.width * 1.5 < layout.frame(ofSection: section)?.width ?? 0
    return isNarrow && y >= frame.y && y < frame.maxY
  }
}

extension Frame {
  /// How far a point is outside this frame across, and how far down.
  fileprivate func distance(x: Double, y: Double) -> (Double, Double) {
    (max(0, self.x - x, x.nextUp - maxX), max(0, self.y - y, y.nextUp - maxY))
  }
}
