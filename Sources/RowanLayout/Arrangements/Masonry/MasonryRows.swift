import RowanStorage

/// The rows of one flat section of a masonry, in courses.
///
/// Up to the first *seam*, each row is in the column that was shortest. A seam is a course that
/// keeps its shape whatever changes above it. It keeps the screen still while the rows
/// above are edited or measured, and bounds the work of a change among estimates. No two rows overlap.
struct MasonryRows {
  /// The first row on screen when a scroll began, and the skyline that it stood on.
  struct Pin {
    let row: Int
    let skyline: Skyline
  }

  /// How many rows past a change are laid again for the sake of an estimate.
  private static let estimateReach: Int = 512

  let columns: MasonryColumns
  let start: Skyline
  var courses: RunList<Course> = RunList()
  var pin: Pin?
  /// The rows whose sizes have changed since the last layout pass.
  private var resized: [Int] = []

  /// - Complexity: O(*n*), but for long runs of like rows, which cost no more than a course or two.
  init(_ rows: RowBoxes, on start: Skyline, columns: MasonryColumns) {
    self.columns = columns
    self.start = start
    relay(0..<rows.count, of: rows)
  }

  /// A multiple of the columns, so that like rows leave the skyline as they found it.
  var courseSize: Int { (31 / columns.count + 1) * columns.count }

  // MARK: Finding courses

  func course(of row: Int) -> Int { (courses.count { $0.total.rows > row } ?? courses.count) - 1 }

  func firstRow(ofCourse index: Int) -> Int { courses.total(before: index).rows }

  func course(at index: Int) -> Course? { index < courses.count ? courses[index] : nil }

  /// The first course that starts at `row` or later, or else the count.
  private func firstCourse(from row: Int) -> Int {
    courses.count { $0.total.rows >= row } ?? courses.count
  }

  /// The first seam at `row` or later, or else the count of courses.
  func firstSeam(from row: Int) -> Int {
    let passed = courses.total(before: firstCourse(from: row)).seams
    return courses.count { $0.total.seams > passed }.map { $0 - 1 } ?? courses.count
  }

  /// The course that holds the row before `row`, as it was once that was laid.
  func reopened(before row: Int, of rows: RowBoxes) -> (index: Int, course: OpenCourse) {
    guard row > 0 else { return (0, OpenCourse(on: start, spacing: columns.lineSpacing)) }
    let index = course(of: row - 1)
    let old = courses[index]
    let first = firstRow(ofCourse: index)
    var open = OpenCourse(on: old.start, spacing: columns.lineSpacing, isSeam: old.isSeam)
    open.add(old.columns.prefix(row - first), of: rows, from: first)
    return (index, open)
  }

  /// The skyline that the rows before `row` leave.
  func skyline(before row: Int, of rows: RowBoxes) -> Skyline {
    let last = reopened(before: row, of: rows)
    var skyline = last.course.end
    skyline.lower(by: courses.total(before: last.index).advance)
    return skyline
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

  mutating func relayResizedRows(_ rows: RowBoxes) {
    var done = 0
    for row in resized.sorted() where row >= done {
      keepPin(below: row, rows)
      done = relay(row..<row + 1, of: rows)
    }
    resized = []
  }

  /// Lays the rows again from `changed` as far as the next seam, and returns the row there.
  @discardableResult
  mutating func relay(_ changed: Range<Int>, of rows: RowBoxes) -> Int {
    let growth = rows.count - courses.total.rows
    var firstKept = firstSeam(from: max(1, changed.upperBound) - growth)
    var end = firstRow(ofCourse: firstKept) + growth
    var (first, open) = reopened(before: changed.lowerBound, of: rows)
    var row = changed.lowerBound
    var fresh: [ValueRun<Course>] = []
    var coursesToCheck = Self.estimateReach / courseSize + 1
    while row < end {
      if open.count >= courseSize {
        fresh.append(open.closed(), count: 1)
        open = OpenCourse(on: open.end, spacing: columns.lineSpacing)
      }
      row = fill(&open, from: row, upTo: end, of: rows, repeatingInto: &fresh)
      if row > changed.upperBound { coursesToCheck -= 1 }
      if coursesToCheck == 0, row < end {
        coursesToCheck = -1
        guard !isSettled(before: row, rows) else { continue }
        firstKept = firstCourse(from: row - growth)
        end = firstRow(ofCourse: firstKept) + growth
      }
    }
    var next = course(at: firstKept)
    fresh.append(open.closed(before: next), count: 1)
    next?.isSeam = true
    if let next { courses.set(next, at: firstKept) }
    courses.replaceSubrange(first..<firstKept, with: fresh)
    return end
  }

  /// Fills a course, and returns the next row. If the same course would follow again and again, it
  /// passes over those too.
  private func fill(
    _ open: inout OpenCourse, from first: Int, upTo end: Int, of rows: RowBoxes,
    repeatingInto fresh: inout [ValueRun<Course>]
  ) -> Int {
    let next = min(end, first + courseSize - open.count)
    open.add(first..<next, of: rows)
    guard next - first == courseSize, open.end.leveled == open.course.start else { return next }
    let repeats = max(0, min(end, rows.endOfRun(at: first)) - next) / courseSize
    fresh.append(open.closed(), count: repeats)
    return next + repeats * courseSize
  }

  func checkInvariants(_ rows: RowBoxes) throws {
    try courses.checkInvariants()
    try BrokenInvariant.check(
      courses.total.rows == rows.count && resized.isEmpty, "each row is in one course")
    let seam = firstRow(ofCourse: firstSeam(from: 0))
    let fresh = MasonryRows(rows, on: start, columns: columns)
    try BrokenInvariant.check(
      seam > 0 && skyline(before: seam, of: rows) == fresh.skyline(before: seam, of: rows),
      "up to the first seam, the rows are as if laid afresh")
  }
}
