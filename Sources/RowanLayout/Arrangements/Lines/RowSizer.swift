/// The ways to ask a section's rows about themselves. Each runs the user's code, and speaks in points.
package struct RowMeasurer {
  let sizing: (_ row: Int) -> ItemSizing
  let naturalWidth: (_ row: Int) -> Double
  let height: (_ row: Int, _ width: Double) -> Double

  package init(
    sizing: @escaping (Int) -> ItemSizing, naturalWidth: @escaping (Int) -> Double,
    height: @escaping (Int, Double) -> Double
  ) {
    self.sizing = sizing
    self.naturalWidth = naturalWidth
    self.height = height
  }
}

/// The sizes of a section's rows while its lines are arranged, in pixels.
///
/// It measures only what the rows' boxes do not know, and keeps that apart from the geometry, which must
/// not be written while the user's code runs.
final class RowSizer {
  let rows: RowBoxes
  /// What was wrong with the first bad line of a ``LineLayout``.
  var fault: String?
  /// The rows that the measurer has measured.
  private(set) var measured: [Int] = []

  /// Nil where estimates will do.
  private let source: (measurer: RowMeasurer, boxes: BoxFactory)?
  private var learned: [Int: RowBox] = [:]

  init(estimating rows: RowBoxes) {
    self.rows = rows
    source = nil
  }

  init(_ rows: RowBoxes, measurer: RowMeasurer, boxes: BoxFactory) {
    self.rows = rows
    source = (measurer, boxes)
  }

  var count: Int { rows.count }

  /// What is known of a row without asking it.
  func knownBox(of row: Int) -> RowBox { learned[row] ?? rows[row] }

  /// The same, once a lazy row has said what it asks for.
  func box(of row: Int) -> RowBox {
    if let box = learned[row] { return box }
    var box = rows[row]
    guard let (measurer, boxes) = source else { return box }
    if box.request.isLazy {
      let sizing = measurer.sizing(row)
      if !boxes.isMade(box, for: sizing) { box = boxes.makeRow(sizing, replacing: box) }
    }
    learned[row] = box
    return box
  }

  /// What a row asks for, with the width of its content if it asks for that.
  func request(of row: Int) -> RowRequest {
    let request = box(of: row).request
    return request.width == .content ? measuredRequest(of: row) : request
  }

  /// What a row asks for, with the width of its content.
  func measuredRequest(of row: Int) -> RowRequest {
    var box = box(of: row)
    guard let (measurer, boxes) = source, !box.request.naturalWidth.isMeasured else {
      return box.request
    }
    let pixels = boxes.grid.pixels(covering: measurer.naturalWidth(row))
    box.request.naturalWidth = .measured(Int32(pixels))
    learn(box, of: row)
    return box.request
  }

  func height(of row: Int, atWidth width: Int) -> Int {
    var box = box(of: row)
    guard let (measurer, boxes) = source, !box.item.settledWidths.contains(width) else {
      return box.item.height
    }
    let height = measurer.height(row, boxes.grid.points(width))
    box.item.measure(height: boxes.grid.pixels(covering: height), atWidth: width)
    learn(box, of: row)
    return box.item.height
  }

  private func learn(_ box: RowBox, of row: Int) {
    learned[row] = box
    measured.append(row)
  }
}
