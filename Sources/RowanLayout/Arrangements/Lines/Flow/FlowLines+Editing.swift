import RowanStorage

/// Breaking lines by what the rows' boxes say, without asking any row.
///
/// Like lines are broken once, so a grid of unmeasured rows takes no longer than one line of it.
extension FlowLines {
  /// Breaks lines again from the one before `changed`, until a line starts where one did before.
  mutating func rowsChanged(in changed: Range<Int>, _ rows: RowBoxes) {
    noteWidths(in: rows)
    let growth = rows.count - lines.total.rows
    let firstLine = changed.lowerBound == 0 ? 0 : indexOfLine(holding: changed.lowerBound - 1)
    var row = lines.total(before: firstLine).rows
    var boxes = RowBoxes.Cursor(rows)
    var oldLines = RunList.Cursor(lines)
    var fresh: [ValueRun<Line<Content>>] = []
    var firstKeptLine: Int?
    while row < rows.count, firstKeptLine == nil {
      let (line, repeats) = nextLines(of: &boxes, in: row..<rows.count)
      fresh.append(line, count: repeats)
      row += line.rows * repeats
      if row >= changed.upperBound {
        firstKeptLine = Self.laterLine(startingAt: row - growth, among: &oldLines)
      }
    }
    lines.replaceSubrange(firstLine..<(firstKeptLine ?? lines.count), with: fresh)
  }

  mutating func rowChanged(at row: Int, from old: RowBox, _ rows: RowBoxes) {
    noteWidths(in: rows)
    let request = rows.requests[row]
    if request != old.request, hasKnownWidth(request) {
      return rowsChanged(in: row..<row + 1, rows)
    }
    let place = line(holding: row)
    var line = place.line
    line.advance = height(ofLine: place.rows, rows) + lineSpacing
    lines.set(line, at: place.index)
    guard request != old.request else { return }
    // The line before ended because this row did not fit.
    let first = indexOfLine(holding: max(0, row - 1))
    outdateLines(in: first..<place.index + 1, where: \.hasArrangedLines)
  }

  private mutating func noteWidths(in rows: RowBoxes) {
    let requests = rows.requests.total
    guard !expectsWidths, requests.hasWidths, requests.hasLazyRows else { return }
    expectsWidths = true
    outdateLines(in: lines.indices, as: .estimated, where: \.hasArrangedLines)
  }

  private func hasKnownWidth(_ row: RowRequest) -> Bool {
    row.isLazy ? !expectsWidths : row.width != .content || row.naturalWidth.isMeasured
  }

  /// The line that `rows` start with, and how many times it comes in a row.
  private func nextLines(of boxes: inout RowBoxes.Cursor, in rows: Range<Int>)
    -> (line: Line<Content>, repeats: Int)
  {
    var cursor = cursor(forLineAt: rows.lowerBound)
    let startsEmpty = cursor.isLineEmpty
    var row = rows.lowerBound
    var run = boxes.advance(to: row)
    var isKnown = hasKnownWidth(run.box.request)
    let likeRows = row..<run.end
    repeat {
      _ = cursor.take(run.box.request)
      cursor.lineHeight = max(cursor.lineHeight, run.box.item.height)
      row += 1
      if row == run.end && row < rows.upperBound {
        run = boxes.advance(to: row)
        isKnown = isKnown && hasKnownWidth(run.box.request)
      }
    } while row < rows.upperBound && cursor.fits(run.box.request)

    let count = row - rows.lowerBound
    let line = makeLine(of: count, height: cursor.lineHeight, state: isKnown ? .whole : .estimated)
    // A line is known to be full only if one more such row follows it.
    return (line, startsEmpty ? max(1, (likeRows.count - 1) / count) : 1)
  }

  /// The line that starts with `row`, unless that is the first, which starts from another cursor.
  private static func laterLine(
    startingAt row: Int, among lines: inout RunList<Line<Content>>.Cursor
  ) -> Int? {
    guard row > 0, let run = lines.advance(until: { $0.total.rows > row }) else { return nil }
    let (passed, rest) = (row - lines.before.total.rows).quotientAndRemainder(
      dividingBy: run.value.rows)
    return rest == 0 ? lines.before.count + passed : nil
  }
}
