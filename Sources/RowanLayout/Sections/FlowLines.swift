/// The pen of a flow or a grid: where on the current line the next item would go.
struct FlowCursor: Equatable {
  let layout: SectionLayout
  let content: Track
  private let scale: Double
  private let spacing: Double
  /// Unrounded, so that rounding errors do not add up along the line.
  private var x: Double = 0
  private(set) var isLineEmpty: Bool = true
  /// The height of the tallest item on the line so far.
  var lineHeight: Int = 0

  init(_ layout: SectionLayout, content: Track, grid: PixelGrid) {
    self.layout = layout
    self.content = content
    scale = grid.scale
    spacing = Double(grid.pixels(layout.spacing))
  }

  func fits(_ length: Length?) -> Bool {
    isLineEmpty
      || layout.kind != .stack && x + width(of: length) <= Double(content.width) + 0.01
        && content.width > 0
  }

  mutating func startLine() { (x, isLineEmpty, lineHeight) = (0, true, 0) }

  mutating func take(_ length: Length?) -> Track {
    let end = x + width(of: length)
    let (left, right) = (Int(x.rounded()), Int(end.rounded()))
    (x, isLineEmpty) = (end + spacing, false)
    return Track(x: content.x + left, width: right - left)
  }

  private func width(of length: Length?) -> Double {
    let room = Double(content.width)
    guard layout.kind != .stack else { return room }
    let length = length ?? .ratio(1 / columns)
    let width = length.isRatio ? length.value * (room + spacing) - spacing : length.value * scale
    return width.clamped(to: 0...room)
  }

  private var columns: Double {
    switch layout.kind {
    case .stack, .flow: 1
    case .grid(let columns): Double(columns)
    case .adaptiveGrid(let minimum):
      max(1, ((Double(content.width) + spacing) / (minimum * scale + spacing)).rounded(.down))
    }
  }
}

/// The rows of one section of a flow or a grid, broken into lines.
struct FlowLines {
  struct Line: RopeElement, RopeSummary {
    var rows: Int = 0
    /// The height of the line and the spacing after it.
    var advance: Int = 0

    static var zero: Line { Line() }
    var summary: Line { self }

    mutating func add(_ next: Line) {
      rows += next.rows
      advance += next.advance
    }
  }

  /// The cursor that the rows started from. While it is the same, so are the lines.
  let start: FlowCursor
  private var cursor: FlowCursor
  private let lineSpacing: Int
  private(set) var tracks: [Track] = []
  private(set) var lines: Rope<Line>

  /// The first row must fit at `start`.
  ///
  /// - Complexity: O(*n*).
  init(_ rows: Rope<ItemBox>, from start: FlowCursor, lineSpacing: Int) {
    self.start = start
    self.lineSpacing = lineSpacing
    cursor = start
    var finished: [Line] = []
    var count = 0
    for row in rows.elements() {
      if !cursor.fits(row.width) {
        finished.append(Line(rows: count, advance: cursor.lineHeight + lineSpacing))
        cursor.startLine()
        count = 0
      }
      tracks.append(cursor.take(row.width))
      cursor.lineHeight = max(cursor.lineHeight, row.height)
      count += 1
    }
    lines = Rope(finished + [Line(rows: count, advance: cursor.lineHeight + lineSpacing)])
  }

  /// The cursor after the last row.
  var end: FlowCursor {
    var end = cursor
    end.lineHeight = lines[lines.count - 1].advance - lineSpacing
    return end
  }

  var lastLineTop: Int { lines.summary(before: lines.count - 1).advance }

  /// The line that holds `row`, and the sum of the lines before it.
  func line(of row: Int) -> (index: Int, before: Line) {
    var found = (index: 0, before: Line.zero)
    lines.search(where: { $0.rows + $1.rows > row }) { index, before, _ in
      found = (index, before)
      return false
    }
    return found
  }

  /// - Complexity: O(log *n*) plus the rows of that line.
  mutating func heightChanged(ofRow row: Int, in rows: Rope<ItemBox>) {
    let (index, before) = line(of: row)
    let members = rows.elements(in: before.rows..<before.rows + lines[index].rows)
    let height = members.reduce(index == 0 ? start.lineHeight : 0) { max($0, $1.height) }
    let advance = height + lineSpacing
    lines.modify(at: index) { $0.advance = advance }
  }
}
