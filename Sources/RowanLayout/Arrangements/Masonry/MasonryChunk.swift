import RowanStorage

/// A few dozen consecutive rows of a masonry, and the column of each.
///
/// A row's place is found by stacking the chunk's rows on its ``start``. Nothing here depends on
/// where the chunk lies, so like chunks form one run, and those below an edit need not be touched
/// to be moved.
struct MasonryChunk: RunValue {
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
  /// Whether the chunk need not start where the one before it ends.
  var isSeam: Bool = false
  fileprivate(set) var columns: [Skyline.Column] = []
  fileprivate var reach: Int = 0
  /// How far below this one the next chunk lies.
  fileprivate(set) var advance: Int = 0

  func total(count: Int) -> Total {
    guard count > 0 else { return .zero }
    return Total(
      rows: columns.count * count, advance: advance * count, reach: advance * (count - 1) + reach,
      seams: isSeam ? count : 0)
  }
}

/// A chunk that is being laid.
struct OpenChunk {
  private let spacing: Int
  private(set) var chunk: MasonryChunk
  private(set) var end: Skyline

  init(on skyline: Skyline, spacing: Int, isSeam: Bool = false) {
    self.spacing = spacing
    end = skyline.leveled
    chunk = MasonryChunk(start: end, isSeam: isSeam)
  }

  var count: Int { chunk.columns.count }

  /// Returns the row's top.
  @discardableResult
  mutating func add(height: Int, to column: Skyline.Column) -> Int {
    let top = end.add(height + spacing, to: column)
    chunk.columns.append(column)
    chunk.reach = max(chunk.reach, top + height)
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
  mutating func add(_ range: Range<Int>, of rows: inout RowBoxes.Cursor) {
    chunk.columns.reserveCapacity(count + range.count)
    var row = range.lowerBound
    while row < range.upperBound {
      let run = rows.requests.advance(to: row)
      let spans = run.value.spans(columns: end.count)
      for like in row..<min(run.end, range.upperBound) {
        add(height: rows.items.advance(to: like).value.height, to: spans ? .all : end.shortest)
      }
      row = run.end
    }
  }

  /// The chunk, with `next` as close below it as no overlap allows. Nil is one that fits exactly.
  func closed(before next: MasonryChunk? = nil) -> MasonryChunk {
    var closed = chunk
    closed.advance = next.map { end.clearance(for: $0.start) } ?? end.least
    return closed
  }
}
