import RowanStorage

/// How lines are arranged around the reader, so that none moves once it has shown.
///
/// At and below the reader, a line takes the rows that it wants, and those after it give way. Above the
/// reader or the pinned rows, it must end where the next starts, and is cut if it would not. A cut line is arranged
/// again once nothing after it is pinned.
extension LinePlaces {
  var hasSeams: Bool { lines.total.has(.cut) }

  func removingSeams(in window: SectionWindow, _ space: RowSpace) -> Self? {
    let belowReader = lines.count { $0.total.advance >= window.readerTop } ?? lines.count
    let afterPins = window.pinnedRows.map { indexOfLine(holding: $0.upperBound - 1) + 1 }
    let first = max(afterPins ?? 0, window.showsTop ? 0 : belowReader)
    guard firstLine(in: first..<lines.count, where: { $0.has(.cut) }) != nil else { return nil }
    var changed = self
    changed.outdateLines(in: first..<lines.count) { $0.has(.cut) }
    return changed
  }

  /// Arranges the line of `row`, and the unarranged ones beyond it that are near. Returns their rows.
  mutating func arrangeLines(from row: Int, in view: SectionWindow, _ sizer: RowSizer) -> Range<Int>
  {
    let line = line(holding: row)
    let reach = SectionWindow.reach(among: rows(in: view.near))
    let isAboveReader = line.top < view.readerTop && line.bottom - lineSpacing <= view.readerTop
    guard isAboveReader, !view.showsTop else {
      let start = knownStart(for: line, within: reach) ?? line.firstRow
      return arrangeDownwards(
        from: start, past: row, by: view.near.bottom - line.top,
        breakingAt: view.pinnedRows.map(lineStarts(among:)) ?? [], sizer)
    }
    return arrangeUpwards(from: line, by: line.bottom - view.near.top, reach: reach, sizer)
  }

  private mutating func arrangeDownwards(
    from start: Int, past row: Int, by distance: Int, breakingAt limits: [Int], _ sizer: RowSizer
  ) -> Range<Int> {
    var distance = distance
    var next = start
    repeat {
      let line = arrangeLine(at: next, endingBy: limits.first { $0 > next } ?? sizer.count, sizer)
      put(line, at: next, sizer)
      next += line.rows
      if next > row { distance -= line.advance }
    } while next <= row || distance > 0 && isUnarranged(next)
    return start..<next
  }

  private mutating func arrangeUpwards(
    from lowest: LocatedLine<Content>, by distance: Int, reach: Int, _ sizer: RowSizer
  ) -> Range<Int> {
    var distance = distance
    var arranged = lowest.rows
    var old = lowest
    while true {
      let later = firstLine(in: old.index + 1..<lines.count, where: \.hasKnownStarts)
      let limit = lines.total(before: later ?? lines.count).rows
      let start =
        knownStart(for: old, within: reach)
        ?? bestStart(for: old, endingAt: limit, within: reach, sizer)
      var next = start
      while next < old.rows.upperBound {
        let line = arrangeLine(at: next, endingBy: limit, sizer)
        put(line, at: next, sizer)
        next += line.rows
        distance -= line.advance
      }
      arranged = start..<max(next, arranged.upperBound)
      guard distance > 0, isUnarranged(start - 1) else { return arranged }
      old = line(holding: start - 1)
    }
  }

  private func arrangeLine(at start: Int, endingBy limit: Int, _ sizer: RowSizer) -> Line<Content> {
    let whole = arrangeLine(from: start..<sizer.count, sizer)
    guard start + whole.rows > limit else { return whole }
    var cut = arrangeLine(from: start..<limit, sizer)
    cut.state = .cut
    return cut
  }

  // MARK: Choosing where to start

  private func lineStarts(among rows: Range<Int>) -> [Int] {
    (indexOfLine(holding: rows.lowerBound)...indexOfLine(holding: rows.upperBound - 1))
      .map(line(at:)).filter { $0.line.state != .estimated }.map(\.firstRow)
  }

  /// The row at or shortly before a line where a line is known to start.
  private func knownStart(for line: LocatedLine<Content>, within reach: Int) -> Int? {
    guard line.line.state == .estimated, !hasRegularLines else { return line.firstRow }
    let highest = indexOfLine(holding: max(0, line.firstRow - reach))
    var start: Int? = highest == 0 ? 0 : nil
    lines.search(in: max(0, highest - 1)..<line.index, where: \.hasKnownStarts) {
      own, run, before in
      start = before.rows + own.rows * run.count
      return true
    }
    return start
  }

  /// The start of the fullest line that ends at `limit`, or else of the fullest that can be cut there.
  private func bestStart(
    for line: LocatedLine<Content>, endingAt limit: Int, within reach: Int, _ sizer: RowSizer
  ) -> Int {
    func end(ofLineAt start: Int) -> Int {
      start + arrangeLine(from: start..<sizer.count, sizer).rows
    }
    guard line.rows.upperBound == limit, end(ofLineAt: line.firstRow) != limit else {
      return line.firstRow
    }
    var whole: Int?
    var cut = limit - 1
    for start in (line.firstRow - reach..<limit).reversed() {
      let end = end(ofLineAt: start)
      guard end >= limit else { break }
      if end == limit { whole = start } else { cut = start }
    }
    return whole ?? cut
  }

  // MARK: Replacing lines

  /// Puts a line in place of those that had its rows.
  mutating func put(_ new: Line<Content>, at start: Int, _ sizer: RowSizer) {
    let end = start + new.rows
    let first = line(holding: start)
    let last = first.rows.contains(end - 1) ? first : line(holding: end - 1)
    var runs: [ValueRun<Line<Content>>] = []
    if first.firstRow < start {
      runs.append(remainder(first.firstRow..<start, of: first.line, sizer), count: 1)
    }
    runs.append(new, count: 1)
    if end < last.rows.upperBound {
      runs.append(remainder(end..<last.rows.upperBound, of: last.line, sizer), count: 1)
    }
    lines.replaceSubrange(first.index..<last.index + 1, with: runs)
  }

  private func isUnarranged(_ row: Int) -> Bool {
    (0..<lines.total.rows).contains(row) && !lines[indexOfLine(holding: row)].state.isArranged
  }

  private func firstLine(in range: Range<Int>, where isWanted: (LineTotal) -> Bool) -> Int? {
    var found: Int?
    lines.search(in: range, where: isWanted) { _, run, _ in
      found = run.lowerBound
      return false
    }
    return found
  }
}
