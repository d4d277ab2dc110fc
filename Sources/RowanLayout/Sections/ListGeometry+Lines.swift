import RowanStorage

/// Arranging the lines of flows, grids and line layouts, in two steps: one that runs the user's code and
/// changes nothing, and one that changes the geometry and runs none.
extension ListGeometry {
  /// Lines that have been arranged, and what that showed about their rows.
  package struct ArrangedLines {
    /// What was wrong with the first bad line of a ``LineLayout``.
    package let fault: String?
    package let measuredRows: [Int]
    /// How much taller the section becomes.
    package let growth: Double

    fileprivate let places: any RowPlaces
    fileprivate let rows: Range<Int>
    fileprivate let boxes: [RowBox]
  }

  /// Arranges the line of a row, and the unarranged ones beyond it that are near. Nil if it has no line.
  package func arrangeLines(
    from row: Int, in index: Int, view: MeasuringWindow, measurer: RowMeasurer
  )
    -> ArrangedLines?
  {
    let section = locate(index)
    guard var places = section.box.places as? any LinePlaces else { return nil }
    let oldHeight = places.height
    let sizer = RowSizer(section.box.rows, measurer: measurer, boxes: boxes)
    let rows = places.arrangeLines(from: row, in: window(onto: section, view), sizer)
    return ArrangedLines(
      fault: sizer.fault, measuredRows: sizer.measured.filter(rows.contains),
      growth: grid.points(places.height - oldHeight), places: places, rows: rows,
      boxes: rows.map(sizer.knownBox))
  }

  /// The section must not have changed since the lines were arranged. Lay out afterwards.
  package mutating func take(_ lines: ArrangedLines, in index: Int) {
    let first = sections[index].rows.requests[0]
    sections.modify(at: index) { section in
      section.rows.replace(lines.rows, with: lines.boxes)
      section.places = lines.places
      section.wasMeasured = true
    }
    if sections[index].rows.requests[0] == first {
      stale.append(index)
    } else {
      markStart(of: index)
    }
  }
}

extension LinePlaces {
  fileprivate var height: Int { lines.total.advance }
}
