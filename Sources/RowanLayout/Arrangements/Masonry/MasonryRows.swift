import RowanStorage

/// The rows of one flat section of a masonry, in chunks.
///
/// Up to the first *seam*, each row is in the column that was shortest. A seam is a chunk that
/// keeps its shape whatever changes above it. It keeps the screen still while the rows
/// above are edited or measured, and bounds the work of a change among estimates. No two rows overlap.
struct MasonryRows {
  /// How many rows past a change are laid again for the sake of an estimate.
  private static let estimateReach: Int = 512

  let columns: MasonryColumns
  /// The skyline that the items before these rows leave.
  private(set) var start: Skyline
  var chunks: RunList<MasonryChunk> = RunList()
  /// The rows whose sizes have changed since the last layout pass.
  private var resized: [Int] = []

  /// - Complexity: O(*n*), but for long runs of like rows, which cost no more than a chunk or two.
  init(_ rows: RowBoxes, on start: Skyline, columns: MasonryColumns) {
    self.columns = columns
    self.start = start
    relay(0..<rows.count, of: rows)
  }

  /// How far below the shortest column of ``start`` the rows count from. Only a seam at the first row makes that any.
  var drop: Int { start.clearance(for: chunks[0].start) }

  /// A multiple of the columns, so that like rows leave the skyline as they found it.
  var chunkSize: Int { (31 / columns.count + 1) * columns.count }

  // MARK: Finding chunks

  func chunk(of row: Int) -> Int { (chunks.count { $0.total.rows > row } ?? chunks.count) - 1 }

  func firstRow(ofChunk index: Int) -> Int { chunks.total(before: index).rows }

  func chunk(at index: Int) -> MasonryChunk? { index < chunks.count ? chunks[index] : nil }

  /// The first chunk that starts at `row` or later, or else the count.
  func firstChunk(from row: Int) -> Int {
    chunks.count { $0.total.rows >= row } ?? chunks.count
  }

  /// The first seam at `row` or later, or else the count of chunks.
  func firstSeam(from row: Int) -> Int {
    let passed = chunks.total(before: firstChunk(from: row)).seams
    return chunks.count { $0.total.seams > passed }.map { $0 - 1 } ?? chunks.count
  }

  /// The chunk that holds the row before `row`, as it was once that was laid.
  func reopened(before row: Int, of rows: RowBoxes) -> (index: Int, chunk: OpenChunk) {
    guard row > 0 else { return (0, OpenChunk(on: start, spacing: columns.lineSpacing)) }
    let index = chunk(of: row - 1)
    let old = chunks[index]
    let first = firstRow(ofChunk: index)
    var open = OpenChunk(on: old.start, spacing: columns.lineSpacing, isSeam: old.isSeam)
    open.add(old.columns.prefix(row - first), of: rows, from: first)
    return (index, open)
  }

  /// The skyline that the rows before `row` leave.
  func skyline(before row: Int, of rows: RowBoxes) -> Skyline {
    let last = reopened(before: row, of: rows)
    return last.chunk.end.lowered(by: chunks.total(before: last.index).advance)
  }

  func end(of rows: RowBoxes) -> Skyline { skyline(before: rows.count, of: rows) }

  /// Whether every row before `end` has its final height.
  func isSettled(before end: Int, _ rows: RowBoxes) -> Bool {
    var isSettled = true
    let isEstimate: (ItemBox.Total) -> Bool = { !$0.settledWidths.contains(columns.width) }
    rows.items.search(in: 0..<end, where: isEstimate) { item, run, _ in
      // A row across all the columns is measured at another width.
      let request = rows.requests.run(at: run.lowerBound)
      isSettled =
        item.settledWidths != .none && request.value.spans(columns: columns.count)
        && request.range.upperBound >= run.upperBound
      return isSettled
    }
    return isSettled
  }

  // MARK: Laying rows

  mutating func rowsChanged(in changed: Range<Int>, _ rows: RowBoxes) { relay(changed, of: rows) }

  /// The work waits for the layout pass, since it may reach to the last row.
  mutating func rowChanged(at row: Int, from old: RowBox, _ rows: RowBoxes) {
    let new = rows[row]
    guard new.item.height != old.item.height || new.request.width != old.request.width else {
      return
    }
    resized.append(row)
  }

  /// Lays again what a new start, and the rows that have been resized, have moved.
  mutating func update(on new: Skyline, _ rows: RowBoxes) {
    if exchange(&start, with: new) != new, !chunks[0].isSeam { resized.append(0) }
    var done = 0
    for row in exchange(&resized, with: []).sorted() where row >= done {
      done = relay(row..<row + 1, of: rows)
    }
  }

  /// Lays the rows again from `changed` as far as the next seam, and returns the row there.
  @discardableResult
  mutating func relay(_ changed: Range<Int>, of rows: RowBoxes) -> Int {
    let growth = rows.count - chunks.total.rows
    var firstKept = firstSeam(from: max(1, changed.upperBound) - growth)
    var end = firstRow(ofChunk: firstKept) + growth
    var (first, open) = reopened(before: changed.lowerBound, of: rows)
    var row = changed.lowerBound
    var boxes = RowBoxes.Cursor(rows)
    var fresh: [ValueRun<MasonryChunk>] = []
    var chunksToCheck = Self.estimateReach / chunkSize + 1
    while row < end {
      if open.count >= chunkSize {
        fresh.append(open.closed(), count: 1)
        open = OpenChunk(on: open.end, spacing: columns.lineSpacing)
      }
      row = fill(&open, from: row, upTo: end, of: &boxes, repeatingInto: &fresh)
      if row > changed.upperBound { chunksToCheck -= 1 }
      if chunksToCheck == 0, row < end {
        chunksToCheck = -1
        guard !isSettled(before: row, rows) else { continue }
        firstKept = firstChunk(from: row - growth)
        end = firstRow(ofChunk: firstKept) + growth
      }
    }
    var next = chunk(at: firstKept)
    fresh.append(open.closed(before: next), count: 1)
    next?.isSeam = true
    if let next { chunks.set(next, at: firstKept) }
    chunks.replaceSubrange(first..<firstKept, with: fresh)
    return end
  }

  /// Fills a chunk, and returns the next row. If the same chunk would follow again and again, it
  /// passes over those too.
  private func fill(
    _ open: inout OpenChunk, from first: Int, upTo end: Int, of rows: inout RowBoxes.Cursor,
    repeatingInto fresh: inout [ValueRun<MasonryChunk>]
  ) -> Int {
    let next = min(end, first + chunkSize - open.count)
    let repeats = max(0, min(end, rows.advance(to: first).end) - next) / chunkSize
    open.add(first..<next, of: &rows)
    guard repeats > 0, next - first == chunkSize, open.end.leveled == open.chunk.start else {
      return next
    }
    fresh.append(open.closed(), count: repeats)
    return next + repeats * chunkSize
  }

  func checkInvariants(_ rows: RowBoxes) throws {
    try chunks.checkInvariants()
    try BrokenInvariant.check(
      chunks.total.rows == rows.count && resized.isEmpty, "each row is in one chunk")
    let seam = firstRow(ofChunk: firstSeam(from: 0))
    let fresh = MasonryRows(rows, on: start, columns: columns)
    try BrokenInvariant.check(
      skyline(before: seam, of: rows) == fresh.skyline(before: seam, of: rows),
      "up to the first seam, the rows are as if laid afresh")
  }
}
