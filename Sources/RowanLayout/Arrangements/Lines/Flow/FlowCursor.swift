/// Where on the current line of a flow or a grid the next item would go.
struct FlowCursor: Equatable {
  private let widths: ItemWidths
  private let columns: Int
  /// Unrounded, so that rounding errors do not add up along the line.
  private var x: Double = 0
  private(set) var isLineEmpty: Bool = true
  /// The height of the tallest item on the line so far.
  var lineHeight: Int = 0

  init(widths: ItemWidths, columns: SectionLayout.Columns) {
    self.widths = widths
    self.columns = widths.count(of: columns)
  }

  func fits(_ item: RowRequest) -> Bool {
    isLineEmpty || widths.room > 0 && x + width(of: item) <= widths.room + 0.01
  }

  mutating func startLine() {
    x = 0
    isLineEmpty = true
    lineHeight = 0
  }

  /// Returns the item's place from the leading edge of the content.
  mutating func take(_ item: RowRequest) -> Track {
    let end = x + width(of: item)
    let left = Int(x.rounded())
    let right = Int(end.rounded())
    x = end + widths.spacing
    isLineEmpty = false
    return Track(x: left, width: right - left)
  }

  private func width(of item: RowRequest) -> Double {
    switch item.width {
    case .length(let length): widths.width(of: length)
    case .content: Double(item.naturalWidth.pixels(within: Int(widths.room)))
    case .columns(let span): widths.width(of: .ratio(Double(span) / Double(columns)))
    case nil: widths.width(of: .ratio(1 / Double(columns)))
    }
  }
}
