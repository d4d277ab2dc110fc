import RowanStorage

/// Taking measurements. Lay out after each change.
extension ListGeometry {
  package mutating func setHeight(_ height: Double, of address: ItemAddress, atWidth width: Double)
  {
    guard sections.indices.contains(address.section), sections[address.section][address.part] != nil
    else { return }
    let height = grid.pixels(covering: height)
    let width = grid.pixels(width)
    change(address.section) { section in
      section.wasMeasured = true
      switch address.part {
      case .header: section.header?.measure(height: height, atWidth: width)
      case .footer: section.footer?.measure(height: height, atWidth: width)
      case .row(let row): section.changeRow(row) { $0.item.measure(height: height, atWidth: width) }
      }
    }
  }

  /// Takes the width of a row's content at its widest.
  package mutating func setNaturalWidth(_ width: Double, ofRow row: Int, in index: Int) {
    let pixels = Int32(grid.pixels(covering: width))
    change(index) { section in
      section.changeRow(row) { $0.request.naturalWidth = .measured(pixels) }
    }
    if row == 0 { markStart(of: index) }
  }

  /// Has a section and its rows placed afresh, with no seams.
  package mutating func forgetPlaces(in index: Int) {
    change(index) { section in
      section.places = nil
      section.seam = nil
    }
  }

  /// A section in which every height is final.
  package struct MeasuredSection {
    fileprivate let box: SectionBox
  }

  /// Measures the height of every item of a stack that has none yet at its present width.
  ///
  /// - Complexity: O(*n*).
  package func measuringSection(_ index: Int, height: (ItemAddress.Part, Double) -> Double)
    -> MeasuredSection
  {
    var section = sections[index]
    let outer = track(of: section)
    func measured(_ item: ItemBox, _ part: ItemAddress.Part, _ track: Track) -> ItemBox {
      guard !item.settledWidths.contains(track.width) else { return item }
      var item = item
      let pixels = grid.pixels(covering: height(part, grid.points(track.width)))
      item.measure(height: pixels, atWidth: track.width)
      return item
    }
    section.header = section.header.map { measured($0, .header, outer) }
    section.footer = section.footer.map { measured($0, .footer, outer) }
    section.wasMeasured = true
    if section.rows.items.total.settledWidths != .any, let places = section.places.take() {
      let rows = section.rows
      let content = outer.inset(by: section.container.layout.insets, grid: grid)
      var builder = RowBoxes.Builder()
      var cursor = RowBoxes.Cursor(rows)
      _ = places.search(.all, in: .everything, RowSpace(rows: rows, content: content)) { slot in
        var box = cursor.advance(to: slot.row).box
        box.item = measured(box.item, .row(slot.row), slot.track)
        builder.append(box)
        return true
      }
      section.rows = builder.rows
    }
    return MeasuredSection(box: section)
  }

  package mutating func take(_ section: MeasuredSection, in index: Int) {
    change(index) { $0 = section.box }
  }

  /// The rows whose heights are measured or fixed.
  package func sizedRows(among rows: Range<Int>, in index: Int) -> [Int] {
    var found: [Int] = []
    sections[index].rows.items.search(in: rows) { item, run, _ in
      if item.settledWidths != .none { found += run }
      return true
    }
    return found
  }

  mutating func change(_ index: Int, _ change: (inout SectionBox) -> Void) {
    sections.modify(at: index, change)
    if stale.last != index { stale.append(index) }
  }
}
