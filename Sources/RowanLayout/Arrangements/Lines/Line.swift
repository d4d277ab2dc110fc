import RowanStorage

/// How far a line can be trusted.
enum LineState {
  /// Both where it starts and what it holds are guesses.
  case estimated
  /// It starts at the right row, and must be arranged again.
  case outdated
  /// It holds what its layout gives a line that starts there.
  case whole
  /// It ends early, so that the next could stay as it was. This is a *seam*.
  case cut

  var isArranged: Bool { self == .whole || self == .cut }
}

/// Consecutive rows that lie side by side. Lines that are alike form one run.
struct Line<Content: Equatable>: RunValue {
  var rows: Int
  /// The height of the line and the spacing after it.
  var advance: Int
  var state: LineState
  /// What its layout needs to place the rows.
  var content: Content

  func total(count: Int) -> LineTotal {
    LineTotal(rows: rows * count, advance: advance * count, state: count > 0 ? state : nil)
  }
}

/// The sums of some lines, and which states occur among them.
struct LineTotal: RopeSummary {
  private(set) var rows: Int
  private(set) var advance: Int
  /// A bit for each state.
  private var states: UInt8

  static var zero: LineTotal { LineTotal(rows: 0, advance: 0, state: nil) }

  fileprivate init(rows: Int, advance: Int, state: LineState?) {
    self.rows = rows
    self.advance = advance
    states = state.map(Self.bit) ?? 0
  }

  private static func bit(for state: LineState) -> UInt8 {
    switch state {
    case .estimated: 1
    case .outdated: 2
    case .whole: 4
    case .cut: 8
    }
  }

  func has(_ state: LineState) -> Bool { states & Self.bit(for: state) != 0 }

  var hasArrangedLines: Bool { has(.whole) || has(.cut) }
  var hasUnarrangedLines: Bool { has(.estimated) || has(.outdated) }
  var hasKnownStarts: Bool { hasArrangedLines || has(.outdated) }

  mutating func add(_ next: LineTotal) {
    rows += next.rows
    advance += next.advance
    states |= next.states
  }
}

/// A line, and its place among the others.
struct LocatedLine<Content: Equatable> {
  let line: Line<Content>
  let index: Int
  let firstRow: Int
  let top: Int

  var rows: Range<Int> { firstRow..<firstRow + line.rows }
  /// Where the next line starts.
  var bottom: Int { top + line.advance }
}
