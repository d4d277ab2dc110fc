import RowanStorage

/// The rows of a carousel, in columns of one row or several.
///
/// A column is as wide as its widest row. Every line is as tall as the tallest row whose height is known, so
/// a scroll that measures a taller one makes the carousel grow, and no scroll makes it shrink.
struct CarouselRows: RowPlaces {
  private struct Column: RunValue, RopeSummary {
    /// The width, and the spacing after it.
    var advance: Int = 0
    /// The greatest height that is known, or less than zero if none is.
    var tallest: Int = -1

    static var zero: Column { Column() }

    func total(count: Int) -> Column {
      count == 0 ? .zero : Column(advance: advance * count, tallest: tallest)
    }

    mutating func add(_ next: Column) {
      advance += next.advance
      tallest = max(tallest, next.tallest)
    }
  }

  let rule: CarouselColumns
  /// Where the first row starts, perhaps after a nested section.
  var start: Int = 0
  private var columns: RunList<Column> = RunList()
  private var rowCount: Int = 0
  /// The height that its lines keep for as long as they show, after an edit at the side. This is its seam.
  private var keptHeight: Int?

  init(_ rows: RowBoxes, rule: CarouselColumns) {
    self.rule = rule
    rowsChanged(in: 0..<rows.count, rows)
  }

  var length: Int { columns.total.advance }

  func height(of rows: RowBoxes) -> Int {
    lineAdvance(of: rows) * min(rule.lines, rows.count) - rule.lineSpacing
  }

  /// The height of a line, and the spacing after it.
  private func lineAdvance(of rows: RowBoxes) -> Int {
    let tallest = keptHeight ?? columns.total.tallest
    return (tallest >= 0 ? tallest : rows.items[0].height) + rule.lineSpacing
  }

  private func rows(inColumns range: Range<Int>) -> Range<Int> {
    min(rowCount, range.lowerBound * rule.lines)..<min(rowCount, range.upperBound * rule.lines)
  }

  private func columns(holding rows: Int) -> Int { (rows + rule.lines - 1) / rule.lines }

  // MARK: Reading

  func slot(of row: Int, in space: RowSpace) -> RowSlot {
    let index = row / rule.lines
    let track = Track(x: columns.total(before: index).advance, width: columns[index].advance)
    return slot(
      of: row, space.rows[row], track, lineAdvance: lineAdvance(of: space.rows), in: space)
  }

  /// `column` counts from the first, and has the spacing after it.
  private func slot(
    of row: Int, _ box: RowBox, _ column: Track, lineAdvance: Int, in space: RowSpace
  ) -> RowSlot {
    let track = Track(x: space.content.x + start + column.x, width: column.width - rule.spacing)
    var slot = RowSlot(row, box.item, track: track, top: row % rule.lines * lineAdvance)
    // An estimate may be taller than any row that is known.
    if !box.item.settledWidths.contains(track.width) {
      slot.height = min(slot.height, lineAdvance - rule.lineSpacing)
    }
    if rule.needsNaturalWidth(box.request) { slot.need = .width }
    return slot
  }

  func rows(in window: RowWindow, _ space: RowSpace) -> Range<Int> {
    rows(inColumns: columns(in: window, space))
  }

  private func columns(in window: RowWindow, _ space: RowSpace) -> Range<Int> {
    let origin = space.content.x + start
    guard window.bottom > 0, window.top <= height(of: space.rows),
      window.across.lowerBound <= origin + length
    else { return 0..<0 }
    return columns.range(touching: window.across) { origin + $0.total.advance }
  }

  func search(
    _ selection: ListGeometry.Selection, in window: RowWindow, _ space: RowSpace,
    _ body: (RowSlot) -> Bool
  ) -> Bool {
    let lineAdvance = lineAdvance(of: space.rows)
    var goesOn = true
    columns.search(in: columns(in: window, space)) { column, run, before in
      goesOn = space.rows.searchRuns(in: rows(inColumns: run)) { box, likeRows in
        likeRows.allSatisfy { row in
          let x = before.advance + column.advance * (row / rule.lines - run.lowerBound)
          let track = Track(x: x, width: column.advance)
          return body(slot(of: row, box, track, lineAdvance: lineAdvance, in: space))
        }
      }
      return goesOn
    }
    return goesOn
  }

  /// With several lines, the gaps are those within a column.
  func gap(after slot: RowSlot, in space: RowSpace) -> RowGap? {
    guard slot.row + 1 < rowCount else { return nil }
    guard rule.lines > 1 else { return .beside(height: height(of: space.rows)) }
    guard !(slot.row + 1).isMultiple(of: rule.lines) else { return nil }
    return .below(top: slot.top + lineAdvance(of: space.rows) - rule.lineSpacing)
  }

  func settledWidths(of rows: RowBoxes) -> SettledWidths {
    let hasKnownWidths = rule.usualWidth != nil && !rows.requests.total.hasWidths
    return hasKnownWidths && rows.items.total.settledWidths == .any ? .any : .none
  }

  // MARK: Changing

  mutating func rowsChanged(in changed: Range<Int>, _ rows: RowBoxes) {
    let growth = rows.count - rowCount
    rowCount = rows.count
    let first = changed.lowerBound / rule.lines
    let end = columns(holding: growth.isMultiple(of: rule.lines) ? changed.upperBound : rowCount)
    let keptCount = columns(holding: rowCount) - end
    var fresh: [ValueRun<Column>] = []
    var boxes = RowBoxes.Cursor(rows)
    var index = first
    while index < end {
      let likeColumns = max(
        1, min(end, boxes.advance(to: index * rule.lines).end / rule.lines) - index)
      fresh.append(makeColumn(at: index, &boxes), count: likeColumns)
      index += likeColumns
    }
    columns.replaceSubrange(first..<columns.count - keptCount, with: fresh)
  }

  private func makeColumn(at index: Int, _ boxes: inout RowBoxes.Cursor) -> Column {
    let members = rows(inColumns: index..<index + 1)
    var width = 0
    var row = members.lowerBound
    while row < members.upperBound {
      let run = boxes.requests.advance(to: row)
      width = max(width, rule.width(of: run.value))
      row = run.end
    }
    var column = Column(advance: width + rule.spacing)
    for row in members {
      let item = boxes.items.advance(to: row).value
      if item.settledWidths.contains(width) { column.tallest = max(column.tallest, item.height) }
    }
    return column
  }

  // MARK: Keeping the height

  var hasSeams: Bool { keptHeight != nil }

  /// A change to the rows that show counts only if one of them was the tallest.
  func restoring(_ pins: RowPins, _ rows: RowBoxes) -> CarouselRows? {
    guard keptHeight == nil, let old = pins.oldPlaces as? CarouselRows, old.rule == rule else {
      return nil
    }
    let height = old.lineAdvance(of: pins.oldBoxes) - rule.lineSpacing
    guard
      pins.areUnchanged(in: rows)
        || pins.oldRows.allSatisfy({ pins.oldBoxes.items[$0].height < height })
    else { return nil }
    var kept = self
    kept.keptHeight = height
    return kept.lineAdvance(of: rows) == lineAdvance(of: rows) ? nil : kept
  }

  /// It still grows for a row that comes into view.
  func removingSeams(in window: SectionWindow, _ space: RowSpace) -> CarouselRows? {
    guard var height = keptHeight else { return nil }
    // A column that ends where the screen starts is not on it.
    var screen = window.screen
    screen.across = screen.across.dropFirst()
    columns.search(in: columns(in: screen, space)) { column, _, _ in
      height = max(height, column.tallest)
      return true
    }
    var changed = self
    changed.keptHeight = window.pinnedRows == nil ? nil : height
    return changed.keptHeight == keptHeight ? nil : changed
  }

  func checkInvariants(_ rows: RowBoxes) throws {
    try columns.checkInvariants()
    let fresh = CarouselRows(rows, rule: rule).columns
    try BrokenInvariant.check(
      columns.count == fresh.count && columns.total == fresh.total, "each row has its column")
  }
}
