import RowanStorage

/// A few dozen consecutive rows of a masonry, and the column of each.
///
/// A row's place is found by stacking the course's rows on its ``start``. Nothing here depends on
/// where the course lies, so like courses form one run, and those below an edit need not be touched
/// to be moved.
struct Course: RunValue {
  struct Total: RopeSummary {
    var rows: Int = 0
    var advance: Int = 0
    /// The lowest bottom edge of any row.
    var reach: Int = .min / 2
    var seams: Int = 0

    static var zero: Total { Total() }

    mutating func add(_ next: Total) {
      rows += next.rows
      if next.rows > 0 { reach = max(reach, advance + next.reach) }
      advance += next.advance
      seams += next.seams
    }
  }

  /// Its shortest column is at zero.
  let start: Skyline
  /// Whether the course need not start where the one before it ends.
  var isSeam: Bool = false
  fileprivate(set) var columns: [Skyline.Column] = []
  fileprivate var reach: Int = 0
  /// How far below this one the next course lies.
  fileprivate(set) var advance: Int = 0

  func total(count: Int) -> Total {
    guard count > 0 else { return .zero }
    return Total(
      rows: columns.count * count, advance: advance * count, reach: advance * (count - 1) + reach,
      seams: isSeam ? count : 0)
  }
}

/// A course that is being laid.
struct OpenCourse {
  private let spacing: Int
  private(set) var course: Course
  private(set) var end: Skyline

  init(on skyline: Skyline, spacing: Int, isSeam: Bool = false) {
    self.spacing = spacing
    end = skyline.leveled
    course = Course(start: end, isSeam: isSeam)
  }

  var count: Int { course.columns.count }

  /// Returns the row's top.
  @discardableResult
  mutating func add(height: Int, to column: Skyline.Column) -> Int {
    let top = end.add(height + spacing, to: column)
    course.columns.append(column)
    course.reach = max(course.reach, top + height)
    return top
  }

  /// Adds rows whose columns are already chosen.
  mutating func add(_ columns: some Collection<Skyline.Column>, of rows: RowBoxes, from first: Int)
  {
    var columns = columns[...]
    rows.items.search(in: first..<first + columns.count) { item, run, _ in
      for _ in run { add(height: item.height, to: columns.removeFirst()) }
      return true
    }
  }

  /// Adds rows, each to the column that is then shortest.
  mutating func add(_ range: Range<Int>, of rows: RowBoxes) {
    rows.searchRuns(in: range) { box, run in
      for _ in run { add(height: box.item.height, to: end.column(for: box.request)) }
      return true
    }
  }

  /// The course, with `next` as close below it as no overlap allows. Nil is one that fits exactly.
  func closed(before next: Course? = nil) -> Course {
    var closed = course
    closed.advance = next.map { end.clearance(for: $0.start) } ?? end.least
    return closed
  }
}
