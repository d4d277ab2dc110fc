import RowanStorage

/// The lines of one flat section of a ``LineLayout``, each with its rows' frames.
///
/// A line that has not been near the viewport is estimated to look like the first.
struct CustomLines: LinePlaces {
  typealias Content = [ItemFrame]

  let rule: LineRule
  var lines: RunList<Line<Content>> = RunList()

  init(_ rows: RowBoxes, rule: LineRule) {
    self.rule = rule
    rowsChanged(in: 0..<rows.count, rows)
  }

  var lineSpacing: Int { rule.lineSpacing }

  // MARK: Reading

  func searchSlots(of line: LocatedLine<Content>, in space: RowSpace, _ body: (RowSlot) -> Bool)
    -> Bool
  {
    zip(line.rows, line.line.content).allSatisfy { row, frame in
      let track = frame.track.shifted(by: space.content.x)
      return body(
        RowSlot(row, track: track, top: line.top + frame.top, height: frame.bottom - frame.top))
    }
  }

  func gap(after slot: RowSlot, in space: RowSpace) -> RowGap? {
    let line = line(holding: slot.row)
    let own = line.line.content[slot.row - line.firstRow]
    let hasItemBelow = line.line.content.contains {
      $0.top >= own.bottom && $0.track.clipped(to: own.track).width > 0
    }
    return hasItemBelow ? .within(top: slot.bottom) : gap(belowLineOf: slot)
  }

  func settledWidths(of rows: RowBoxes) -> SettledWidths {
    lines.total.hasUnarrangedLines ? .none : .any
  }

  // MARK: Arranging

  var hasRegularLines: Bool { rule.itemsPerLine != nil }

  func arrangeLine(from rows: Range<Int>, _ sizer: RowSizer) -> Line<Content> {
    makeLine(rule.frames(from: rows, sizer), state: .whole)
  }

  func remainder(_ rows: Range<Int>, of line: Line<Content>, _ sizer: RowSizer) -> Line<Content> {
    estimate(line.content.prefix(rows.count))
  }

  private func makeLine(_ frames: Content, state: LineState) -> Line<Content> {
    // With no height, any number of lines would be near.
    let height = max(1, frames.lazy.map(\.bottom).max() ?? 0)
    return Line(rows: frames.count, advance: height + lineSpacing, state: state, content: frames)
  }

  private func estimate(_ frames: Content.SubSequence) -> Line<Content> {
    makeLine(Array(frames), state: .estimated)
  }

  // MARK: Editing

  /// The other lines keep their starts, unless those follow from their indices.
  mutating func rowsChanged(in changed: Range<Int>, _ rows: RowBoxes) {
    let growth = rows.count - lines.total.rows
    let first = changed.lowerBound == 0 ? 0 : indexOfLine(holding: changed.lowerBound - 1)
    let isShifted = rule.itemsPerLine.map { !growth.isMultiple(of: $0) } ?? false
    let firstKept = isShifted ? nil : lines.count { $0.total.rows >= changed.upperBound - growth }
    let replaced = first..<(firstKept ?? lines.count)
    let count = lines.total(before: replaced.upperBound).rows - lines.total(before: first).rows
    lines.replaceSubrange(replaced, with: estimates(for: count + growth, among: rows))
    outdateWholeLines()
  }

  mutating func rowChanged(at row: Int, from old: RowBox, _ rows: RowBoxes) {
    let index = indexOfLine(holding: row)
    outdateLines(in: index..<index + 1, where: \.hasArrangedLines)
    outdateWholeLines()
  }

  /// The last line is left free to take more rows.
  func restoring(_ pins: RowPins, _ rows: RowBoxes) -> CustomLines? {
    guard !hasRegularLines, pins.areUnchanged(in: rows), let old = pins.oldPlaces as? CustomLines,
      old.rule == rule
    else {
      return nil
    }
    let shown =
      old.indexOfLine(
        holding: pins.oldRows.lowerBound)...old.indexOfLine(holding: pins.oldRows.upperBound - 1)
    var restored: CustomLines?
    for place in shown.filter({ $0 + 1 < old.lines.count }).map(old.line(at:))
    where place.rows.upperBound <= pins.oldRows.upperBound {
      let start = place.firstRow + pins.rows.lowerBound - pins.oldRows.lowerBound
      let now = line(holding: start)
      guard
        now.firstRow != start || now.line.content != place.line.content
          || !now.line.state.isArranged
      else { continue }
      var places = restored ?? self
      places.put(makeLine(place.line.content, state: .cut), at: start, RowSizer(estimating: rows))
      restored = places
    }
    return restored
  }

  /// A whole line may have read any later row, its own index, and how many rows remain.
  private mutating func outdateWholeLines() { outdateLines(in: lines.indices) { $0.has(.whole) } }

  private func estimates(for count: Int, among rows: RowBoxes) -> [ValueRun<Line<Content>>] {
    let frames = rule.frames(from: 0..<rows.count, RowSizer(estimating: rows))
    let (repeats, rest) = count.quotientAndRemainder(dividingBy: frames.count)
    var runs: [ValueRun<Line<Content>>] = []
    runs.append(estimate(frames[...]), count: repeats)
    runs.append(estimate(frames.prefix(rest)), count: min(rest, 1))
    return runs
  }

  func checkInvariants(_ rows: RowBoxes) throws { try checkLines(rows) }
}
