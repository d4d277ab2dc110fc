/// Where an ``Arrangement`` put the rows of one flat section. All is in pixels, and heights count
/// from the top of these rows.
///
/// The section owns the rows, and tells their places of every edit. The answers are right once a
/// layout pass has handed the places back to an arrangement.
protocol RowPlaces {
  func slot(of row: Int, in space: RowSpace) -> RowSlot

  /// The rows from the first to the last that overlap or touch `window`.
  func rows(in window: RowWindow, _ space: RowSpace) -> Range<Int>

  /// Visits in order every selected row in `window`, and perhaps a few others. Returns false once
  /// `body` has.
  func search(
    _ selection: ListGeometry.Selection, in window: RowWindow, _ space: RowSpace,
    _ body: (RowSlot) -> Bool
  ) -> Bool

  /// Where the gap between a row and the next begins. Nil if no row lies beyond it.
  func gap(after slot: RowSlot, in space: RowSpace) -> RowGap?

  /// Rows have come or gone in `changed`. Those after it have only shifted.
  mutating func rowsChanged(in changed: Range<Int>, _ rows: RowBoxes)
  mutating func rowChanged(at row: Int, from old: RowBox, _ rows: RowBoxes)

  func checkInvariants(_ rows: RowBoxes) throws

  // MARK: Estimates

  /// The widths of the content at which no row is left to measure, as far as is known.
  func settledWidths(of rows: RowBoxes) -> SettledWidths

  /// Whether a row's size can move the rows beside it. Then a search for estimates is trusted to
  /// know which of those outside the window matter.
  var movesNeighbours: Bool { get }

  // MARK: Seams

  var hasSeams: Bool { get }

  /// These places, with the pinned rows as they were before an edit. Nil if they still are.
  func restoring(_ pins: RowPins, _ rows: RowBoxes) -> Self?

  /// These places without the seams that hold nothing on screen. Nil if there are none such.
  func removingSeams(in window: SectionWindow, _ space: RowSpace) -> Self?
}

extension RowPlaces {
  mutating func rowChanged(at row: Int, from old: RowBox, _ rows: RowBoxes) {
    rowsChanged(in: row..<row + 1, rows)
  }

  func settledWidths(of rows: RowBoxes) -> SettledWidths {
    rows.items.total.settledWidths == .any ? .any : .none
  }

  var movesNeighbours: Bool { true }
  var hasSeams: Bool { false }

  func restoring(_ pins: RowPins, _ rows: RowBoxes) -> Self? { nil }

  func removingSeams(in window: SectionWindow, _ space: RowSpace) -> Self? { nil }
}

/// A flat section's rows, and the room between its insets.
struct RowSpace {
  let rows: RowBoxes
  let content: Track
}

/// A part of a flat section. Only a carousel has rows outside `across`.
struct RowWindow {
  var top: Int
  var bottom: Int
  var across: Range<Int> = -Self.far..<Self.far

  /// Further than any list reaches, and yet safe to add to.
  static let far: Int = .max / 4
  static var everything: RowWindow { RowWindow(top: -far, bottom: far) }
}

/// What must be done next for an item's frame to be final.
package enum MeasuringNeed {
  case nothing, height, width, line
}

/// One row's place, before any carousel's offset.
struct RowSlot {
  let row: Int
  let track: Track
  let top: Int
  var height: Int
  var need: MeasuringNeed = .nothing

  init(_ row: Int, track: Track, top: Int, height: Int) {
    self.row = row
    self.track = track
    self.top = top
    self.height = height
  }

  /// The place of a row at its own height.
  init(_ row: Int, _ item: ItemBox, track: Track, top: Int) {
    self.init(row, track: track, top: top, height: item.height)
    if !item.settledWidths.contains(track.width) { need = .height }
  }

  var bottom: Int { top + height }
}

/// The spacing between two rows, where a separator goes.
enum RowGap {
  case below(top: Int)
  /// Between two items of one line, whose spacing only their layout knows.
  case within(top: Int)
  case beside(height: Int)
}
