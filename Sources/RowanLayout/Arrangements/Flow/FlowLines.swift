import RowanStorage

/// The rows of one section of a flow or a grid, broken into lines.
///
/// The lines are always those that breaking every row from ``start`` would give. Lines that are
/// alike form one run, so a grid of unmeasured rows takes no longer to break than one line of it.
struct FlowLines {
  struct Line: RunValue, RopeSummary {
    var rows: Int = 0
    /// The height of the line and the spacing after it.
    var advance: Int = 0

    static var zero: Line { Line() }

    func total(count: Int) -> Line { Line(rows: rows * count, advance: advance * count) }

    mutating func add(_ next: Line) {
      rows += next.rows
      advance += next.advance
    }
  }

  /// The cursor that the rows started from, perhaps beside a nested section.
  let start: FlowCursor
  let lineSpacing: Int
  private(set) var lines: RunList<Line> = RunList()

  /// The first row must fit at `start`.
  ///
  /// - Complexity: O(*r* log *r*) for *r* runs of rows.
  init(_ rows: RowBoxes, from start: FlowCursor, lineSpacing: Int) {
    self.start = start
    self.lineSpacing = lineSpacing
    rowsChanged(in: 0..<rows.count, rows)
  }

  // MARK: Reading

  var lastLineTop: Int { lines.total(before: lines.count - 1).advance }

  func line(of row: Int) -> Int { (lines.count { $0.total.rows > row } ?? lines.count) - 1 }

  /// Visits each row of a line and its place across, and returns the cursor after the last.
  @discardableResult
  func place(line: Int, of rows: RowBoxes, _ body: (Int, Track) -> Void) -> FlowCursor {
    var cursor = cursor(atLine: line)
    let first = lines.total(before: line).rows
    let own = lines[line]
    rows.widths.search(in: first..<first + own.rows) { width, range, _ in
      for row in range { body(row, cursor.take(width.length)) }
      return true
    }
    cursor.lineHeight = own.advance - lineSpacing
    return cursor
  }

  private func cursor(atLine line: Int) -> FlowCursor {
    var cursor = start
    if line > 0 { cursor.startLine() }
    return cursor
  }

  // MARK: Breaking

  /// Breaks lines again from the one before `changed`, until a line starts where one did before.
  mutating func rowsChanged(in changed: Range<Int>, _ rows: RowBoxes) {
    let growth = rows.count - lines.total.rows
    let firstLine = changed.lowerBound == 0 ? 0 : line(of: changed.lowerBound - 1)
    var cursor = cursor(atLine: firstLine)
    var row = lines.total(before: firstLine).rows
    var boxes = RowBoxes.Cursor(rows)
    var oldLines = RunList.Cursor(lines)
    var fresh: [ValueRun<Line>] = []
    var firstKeptLine: Int?
    while row < rows.count, firstKeptLine == nil {
      let (line, repeats) = nextLines(of: &boxes, in: row..<rows.count, cursor: cursor)
      fresh.append(line, count: repeats)
      row += line.rows * repeats
      cursor.startLine()
      if row >= changed.upperBound {
        firstKeptLine = Self.laterLine(startingAt: row - growth, among: &oldLines)
      }
    }
    lines.replaceSubrange(firstLine..<(firstKeptLine ?? lines.count), with: fresh)
  }

  /// The line that `rows` start with, and how many times it comes in a row.
  private func nextLines(
    of boxes: inout RowBoxes.Cursor, in rows: Range<Int>, cursor start: FlowCursor
  ) -> (line: Line, repeats: Int) {
    var cursor = start
    var row = rows.lowerBound
    var run = boxes.advance(to: row)
    let likeRows = row..<run.end
    repeat {
      _ = cursor.take(run.box.width.length)
      cursor.lineHeight = max(cursor.lineHeight, run.box.item.height)
      row += 1
      if row == run.end && row < rows.upperBound { run = boxes.advance(to: row) }
    } while row < rows.upperBound && cursor.fits(run.box.width.length)

    let line = Line(rows: row - rows.lowerBound, advance: cursor.lineHeight + lineSpacing)
    guard start.isLineEmpty else { return (line, 1) }
    // A line is known to be full only if one more such row follows it.
    return (line, max(1, (likeRows.count - 1) / line.rows))
  }

  /// The line that starts with `row`, unless that is the first, which starts from another cursor.
  private static func laterLine(startingAt row: Int, among lines: inout RunList<Line>.Cursor)
    -> Int?
  {
    guard row > 0, let run = lines.advance(until: { $0.total.rows > row }) else { return nil }
    let (passed, rest) = (row - lines.before.total.rows).quotientAndRemainder(
      dividingBy: run.value.rows)
    return rest == 0 ? lines.before.count + passed : nil
  }

  func checkInvariants(_ rows: RowBoxes) throws {
    try lines.checkInvariants()
    try BrokenInvariant.check(lines.total.rows == rows.count, "each row is on one line")
    let fresh = FlowLines(rows, from: start, lineSpacing: lineSpacing).lines
    try BrokenInvariant.check(
      fresh.count == lines.count && fresh.total == lines.total, "the lines are as if broken afresh")
  }
}
