import RowanStorage

/// Each item below the last, at the full width.
struct StackArrangement: Arrangement {
  private let content: Track
  private let spacing: Int
  private var isEmpty: Bool = true
  private(set) var height: Int = 0

  init(content: Track, spacing: Int) {
    self.content = content
    self.spacing = spacing
  }

  func startsLine(with item: RowRequest) -> Bool { !isEmpty }

  mutating func beginSection(_ item: RowRequest) -> (track: Track, top: Int) {
    startLine()
    return (content, height)
  }

  mutating func endSection(height: Int) { self.height += height }

  mutating func add(_ rows: RowBoxes, reusing last: (any RowPlaces)?) -> PlacedRows {
    startLine()
    let top = height
    height += rows.items.total.height + spacing * (rows.count - 1)
    return PlacedRows(places: StackedRows(spacing: spacing), top: top)
  }

  private mutating func startLine() {
    if !isEmpty { height += spacing }
    isEmpty = false
  }
}

/// The rows' own sums are their places, so neither an edit nor a new width leaves work here.
private struct StackedRows: RowPlaces {
  let spacing: Int

  func slot(of row: Int, in space: RowSpace) -> RowSlot {
    let items = space.rows.items
    let top = items.total(before: row).height + row * spacing
    return RowSlot(row, items[row], track: space.content, top: top)
  }

  func rows(in window: RowWindow, _ space: RowSpace) -> Range<Int> {
    space.rows.items.range(touching: window.top..<window.bottom) {
      $0.total.height + $0.count * spacing
    }
  }

  func search(
    _ selection: ListGeometry.Selection, in window: RowWindow, _ space: RowSpace,
    _ body: (RowSlot) -> Bool
  ) -> Bool {
    func isWanted(_ total: ItemBox.Total) -> Bool {
      switch selection {
      case .all: true
      case .withHeight: total.height > 0
      case .estimates: !total.settledWidths.contains(space.content.width)
      }
    }
    var goesOn = true
    space.rows.items.search(in: rows(in: window, space), where: isWanted) { item, run, before in
      goesOn = run.allSatisfy { row in
        let top = before.height + item.height * (row - run.lowerBound) + row * spacing
        return body(RowSlot(row, item, track: space.content, top: top))
      }
      return goesOn
    }
    return goesOn
  }

  func gap(after slot: RowSlot, in space: RowSpace) -> RowGap? {
    slot.row + 1 < space.rows.count ? .below(top: slot.bottom) : nil
  }

  func rowsChanged(in changed: Range<Int>, _ rows: RowBoxes) {}
  func checkInvariants(_ rows: RowBoxes) {}

  func settledWidths(of rows: RowBoxes) -> SettledWidths { rows.items.total.settledWidths }
  var movesNeighbours: Bool { false }
}
