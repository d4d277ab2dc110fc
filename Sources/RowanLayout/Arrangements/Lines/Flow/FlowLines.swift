import RowanStorage

/// The lines of one flat section of a flow or a grid.
///
/// This is the fast path among line layouts. It keeps no frames, since the rows' boxes give them, and a line
/// whose rows' widths are all known is whole without being near the viewport.
struct FlowLines: LinePlaces {
  struct Content: Equatable {}

  /// The cursor that the rows started from, perhaps beside a nested section.
  let start: FlowCursor
  let lineSpacing: Int
  private let hasEqualHeights: Bool
  var lines: RunList<Line<Content>> = RunList()
  /// Whether a lazy row is expected to ask for a width. None is, until some row has.
  var expectsWidths: Bool = false

  /// The first row must fit at `start`.
  ///
  /// - Complexity: O(*r* log *r*) for *r* runs of rows.
  init(_ rows: RowBoxes, from start: FlowCursor, lineSpacing: Int, hasEqualHeights: Bool) {
    self.start = start
    self.lineSpacing = lineSpacing
    self.hasEqualHeights = hasEqualHeights
    rowsChanged(in: 0..<rows.count, rows)
  }

  // MARK: Reading

  func cursor(forLineAt row: Int) -> FlowCursor {
    var cursor = start
    if row > 0 { cursor.startLine() }
    return cursor
  }

  func cursor(after line: LocatedLine<Content>, of rows: RowBoxes) -> FlowCursor {
    var cursor = cursor(forLineAt: line.firstRow)
    rows.requests.search(in: line.rows) { request, run, _ in
      for _ in run { _ = cursor.take(request) }
      return true
    }
    cursor.lineHeight = line.line.advance - lineSpacing
    return cursor
  }

  func searchSlots(of line: LocatedLine<Content>, in space: RowSpace, _ body: (RowSlot) -> Bool)
    -> Bool
  {
    var cursor = cursor(forLineAt: line.firstRow)
    return space.rows.searchRuns(in: line.rows) { box, run in
      run.allSatisfy { row in
        let track = cursor.take(box.request).shifted(by: space.content.x)
        var slot = RowSlot(row, box.item, track: track, top: line.top)
        if hasEqualHeights { slot.height = line.line.advance - lineSpacing }
        return body(slot)
      }
    }
  }

  func gap(after slot: RowSlot, in space: RowSpace) -> RowGap? { gap(belowLineOf: slot) }

  func settledWidths(of rows: RowBoxes) -> SettledWidths {
    rows.items.total.settledWidths == .any && !lines.total.hasUnarrangedLines ? .any : .none
  }

  // MARK: Arranging

  var hasRegularLines: Bool { false }

  func arrangeLine(from rows: Range<Int>, _ sizer: RowSizer) -> Line<Content> {
    var cursor = cursor(forLineAt: rows.lowerBound)
    var count = 0
    for row in rows {
      let request = sizer.request(of: row)
      guard count == 0 || cursor.fits(request) else { break }
      let height = sizer.height(of: row, atWidth: cursor.take(request).width)
      cursor.lineHeight = max(cursor.lineHeight, height)
      count += 1
    }
    return makeLine(of: count, height: cursor.lineHeight, state: .whole)
  }

  func remainder(_ rows: Range<Int>, of line: Line<Content>, _ sizer: RowSizer) -> Line<Content> {
    makeLine(of: rows.count, height: height(ofLine: rows, sizer.rows), state: .estimated)
  }

  func height(ofLine range: Range<Int>, _ rows: RowBoxes) -> Int {
    var height = cursor(forLineAt: range.lowerBound).lineHeight
    rows.items.search(in: range) { item, _, _ in
      height = max(height, item.height)
      return true
    }
    return height
  }

  func makeLine(of rows: Int, height: Int, state: LineState) -> Line<Content> {
    Line(rows: rows, advance: height + lineSpacing, state: state, content: Content())
  }

  func checkInvariants(_ rows: RowBoxes) throws {
    try checkLines(rows)
    guard !lines.total.hasUnarrangedLines, !lines.total.has(.cut) else { return }
    let fresh = FlowLines(rows, from: start, lineSpacing: lineSpacing, hasEqualHeights: false).lines
    try BrokenInvariant.check(
      fresh.count == lines.count && fresh.total.advance == lines.total.advance,
      "whole lines are as if broken afresh")
  }
}
