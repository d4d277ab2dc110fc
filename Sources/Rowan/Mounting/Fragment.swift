/// Rows and boundaries on their way into a document.
struct Fragment {
  /// The rows before the first boundary, once there is one.
  private(set) var head: [RowRecord] = []
  private(set) var passages: [Passage] = []
  /// The rows since the last boundary.
  private(set) var tail: [RowRecord] = []
  private(set) var extent: Extent = .zero

  mutating func append(_ row: RowRecord) {
    tail.append(row)
    extent.rows += 1
  }

  mutating func append(_ rows: Rope<RowRecord>, in range: Range<Int>) {
    rows.append(range, to: &tail)
    extent.rows += Int32(range.count)
  }

  /// Makes `rows` the whole of the last passage. A boundary must follow.
  mutating func adopt(_ rows: Rope<RowRecord>) {
    passages[passages.count - 1].rows = rows
    extent.rows += Int32(rows.count)
  }

  mutating func append(_ boundary: Boundary) {
    if passages.isEmpty {
      head = tail
    } else if !tail.isEmpty {
      passages[passages.count - 1].rows = Rope(tail)
    }
    tail = []
    passages.append(Passage(boundary: boundary, rows: Rope()))
    extent.boundaries += 1
  }
}
