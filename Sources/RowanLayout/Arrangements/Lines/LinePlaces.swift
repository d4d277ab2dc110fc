import RowanStorage

/// The places of rows that are broken into lines: those of a flow, a grid or a ``LineLayout``.
///
/// Every row is on exactly one line, and each line starts where the one before it ends. A line is arranged
/// only near the viewport, unless its layout knows it without asking a row. If all the lines above one are
/// whole, it is where laying out the entire section would put it.
protocol LinePlaces: RowPlaces {
  associatedtype Content: Equatable

  var lines: RunList<Line<Content>> { get set }
  var lineSpacing: Int { get }

  /// Whether even an estimated line starts at the right row.
  var hasRegularLines: Bool { get }

  /// The whole line that starts with the first of `rows`, and takes none but those.
  func arrangeLine(from rows: Range<Int>, _ sizer: RowSizer) -> Line<Content>

  /// An estimated line of the `rows` that another line has left over.
  func remainder(_ rows: Range<Int>, of line: Line<Content>, _ sizer: RowSizer) -> Line<Content>

  /// Visits the rows of a line. Returns false once `body` has.
  func searchSlots(of line: LocatedLine<Content>, in space: RowSpace, _ body: (RowSlot) -> Bool)
    -> Bool
}

// MARK: Finding lines

extension LinePlaces {
  func line(at index: Int) -> LocatedLine<Content> {
    let before = lines.total(before: index)
    return LocatedLine(line: lines[index], index: index, firstRow: before.rows, top: before.advance)
  }

  func indexOfLine(holding row: Int) -> Int {
    (lines.count { $0.total.rows > row } ?? lines.count) - 1
  }

  func line(holding row: Int) -> LocatedLine<Content> { line(at: indexOfLine(holding: row)) }

  func lines(in window: RowWindow) -> Range<Int> {
    lines.range(touching: window.top..<window.bottom) { $0.total.advance }
  }

  /// Has the wanted lines in `range` arranged again.
  mutating func outdateLines(
    in range: Range<Int>, as state: LineState = .outdated, where isWanted: (LineTotal) -> Bool
  ) {
    let old = lines
    old.search(in: range, where: isWanted) { line, run, _ in
      var line = line
      line.state = state
      lines.replaceSubrange(run, with: [ValueRun(line, count: run.count)])
      return true
    }
  }
}

// MARK: Reading

extension LinePlaces {
  func slot(of row: Int, in space: RowSpace) -> RowSlot {
    let line = line(holding: row)
    var found = RowSlot(row, space.rows.items[row], track: space.content, top: line.top)
    _ = searchSlots(of: line, in: space) { slot in
      found = slot
      return slot.row < row
    }
    if !line.line.state.isArranged { found.need = .line }
    return found
  }

  func rows(in window: RowWindow, _ space: RowSpace) -> Range<Int> { rows(in: window) }

  func rows(in window: RowWindow) -> Range<Int> {
    let range = lines(in: window)
    return lines.total(before: range.lowerBound).rows..<lines.total(before: range.upperBound).rows
  }

  func search(
    _ selection: ListGeometry.Selection, in window: RowWindow, _ space: RowSpace,
    _ body: (RowSlot) -> Bool
  ) -> Bool {
    var goesOn = true
    // Lines of no height are all at one place, so there may be any number of them in the window.
    func isWanted(_ total: LineTotal) -> Bool { total.advance > 0 || selection != .withHeight }
    lines.search(in: lines(in: window), where: isWanted) { own, run, before in
      goesOn = (0..<run.count).allSatisfy { repeats in
        let line = LocatedLine(
          line: own, index: run.lowerBound + repeats, firstRow: before.rows + own.rows * repeats,
          top: before.advance + own.advance * repeats)
        return search(selection, on: line, space, body)
      }
      return goesOn
    }
    return goesOn
  }

  private func search(
    _ selection: ListGeometry.Selection, on line: LocatedLine<Content>, _ space: RowSpace,
    _ body: (RowSlot) -> Bool
  ) -> Bool {
    guard !line.line.state.isArranged else { return searchSlots(of: line, in: space, body) }
    var goesOn = true
    _ = searchSlots(of: line, in: space) { slot in
      var slot = slot
      slot.need = .line
      goesOn = body(slot)
      // A line is arranged as one, so its first row stands for it.
      return goesOn && selection != .estimates
    }
    return goesOn
  }

  /// The gap below a row's line, unless that is the last.
  func gap(belowLineOf slot: RowSlot) -> RowGap? {
    let line = line(holding: slot.row)
    return line.index + 1 < lines.count ? .below(top: line.bottom - lineSpacing) : nil
  }

  func checkLines(_ rows: RowBoxes) throws {
    try lines.checkInvariants()
    try BrokenInvariant.check(lines.total.rows == rows.count, "each row is on one line")
  }
}
