import RowanStorage

extension ListLayout {
  /// What looking at an item showed.
  enum Measurement {
    case height(Double)
    /// A row of a carousel is this wide at its widest. Its height is measured next.
    case width(Double)
    /// A lazy row turned out to ask for a height or a width, which must be laid out first.
    case sizing(ItemSizing)
  }

  /// Measures an item at its present width. This runs the user's code, and changes nothing.
  func measurement(of item: ListGeometry.Placement) -> Measurement {
    let address = item.address
    let section = snapshot.records[address.section]
    var record = section.heading(address.part)?.record
    if case .row(let row) = address.part {
      let ref = section.rows[row]
      record = ref.record
      // A row may have been laid out while it was lazy and not built, even if it is not lazy now.
      let wasKnown = record?.row.options == nil && !ref.isLazy
      if !wasKnown, let sizing = record?.sizing,
        !geometry.hasSizing(sizing, row: row, in: address.section)
      {
        return .sizing(sizing)
      }
    }
    guard let record else { return .height(0) }
    if item.path.rowPath == nil, let height = record.sizing.height {
      return .height(height.snapped(toScale: geometry.scale))
    }
    if item.needsWidth {
      return .width(record.reading { measurer.naturalWidth(of: $0, id: record.id) })
    }
    let input = snapshot.input.isEmpty ? [:] : snapshot.input[item.path] ?? [:]
    return .height(record.height(input: input, width: item.frame.width, measurer: measurer))
  }

  /// Lay out afterwards.
  mutating func take(_ measurement: Measurement, of item: ListGeometry.Placement) {
    let address = item.address
    switch (measurement, address.part) {
    case (.height(let height), _):
      geometry.setHeight(height, of: address, atWidth: item.frame.width)
    case (.width(let width), .row(let row)):
      geometry.setOwnWidth(width, ofRow: row, in: address.section)
    case (.sizing(let sizing), .row(let row)):
      geometry.updateRow(row, in: address.section, to: sizing)
    case (.width, _), (.sizing, _): break
    }
  }

  /// Makes a row's size an estimate again, unless it is fixed. Lay out afterwards.
  mutating func forgetMeasurement(of path: RowPath) {
    geometry.updateRow(path.row, in: path.section, to: sizing(of: path))
  }

  /// The same for any item. A header and its footer go together.
  mutating func forgetMeasurement(of path: ItemPath) {
    if let row = path.rowPath { return forgetMeasurement(of: row) }
    geometry.updateSection(path.section, to: snapshot.records[path.section].sizing)
  }

  /// A lazy row may change while it is not built, and no update says so. Lay out afterwards.
  ///
  /// - Complexity: O(log *n*) for each row that has been measured.
  mutating func forgetMeasurementsOfUnbuiltRows(in section: Int) {
    var outdated: [Int] = []
    snapshot.records[section].rows.forEachLazySlice { slice, start in
      guard slice.run.rowHeight == nil else { return }
      let sized = geometry.sizedRows(among: start..<start + slice.count, in: section)
      outdated += sized.filter { slice[$0 - start].builtRecord == nil }
    }
    for row in outdated { forgetMeasurement(of: RowPath(section: section, row: row)) }
  }

  package mutating func measureAll() {
    let sections = snapshot.records
    for index in sections.indices {
      let section = sections[index]
      if section.rows.hasLazyRuns { forgetMeasurementsOfUnbuiltRows(in: index) }
      if (section.header ?? section.footer)?.isLazy == true {
        forgetMeasurement(of: .header(index))
      }
      // In a flow, a lazy row's own width decides the widths of others.
      guard section.container.isInFlow else { continue }
      section.rows.forEachLazySlice { slice, start in
        for offset in 0..<slice.count {
          var sizing = slice[offset].record.sizing
          sizing.height = slice.run.rowHeight ?? sizing.height
          guard !geometry.hasSizing(sizing, row: start + offset, in: index) else { continue }
          geometry.updateRow(start + offset, in: index, to: sizing)
        }
      }
    }
    geometry.layOut()
    for index in sections.indices {
      let section = sections[index]
      if section.container.layout.measuresWidths { measureWidths(of: section, at: index) }
      measureAll(of: section, at: index)
    }
    geometry.layOut()
  }

  private mutating func measureWidths(of section: SectionRecord, at index: Int) {
    for row in section.rows.indices {
      let item = geometry.placement(of: ItemAddress(section: index, part: .row(row)))
      if let item, item.needsWidth { take(measurement(of: item), of: item) }
    }
  }

  private mutating func measureAll(of section: SectionRecord, at index: Int) {
    let measurer = measurer
    let input = snapshot.input
    var fixedRows: [(row: Int, sizing: ItemSizing)] = []
    let scale = geometry.scale
    geometry.measureSection(index) { part, width in
      var record = section.heading(part)?.record
      if let height = record?.sizing.height { return height.snapped(toScale: scale) }
      if case .row(let row) = part {
        record = section.rows[row].record
        if let sizing = record?.sizing, sizing.height != nil { fixedRows.append((row, sizing)) }
      }
      let path = ItemPath(address: ItemAddress(section: index, part: part))
      let own = input.isEmpty ? [:] : input[path] ?? [:]
      return record?.height(input: own, width: width, measurer: measurer) ?? 0
    }
    for (row, sizing) in fixedRows { geometry.updateRow(row, in: index, to: sizing) }
  }
}

extension RowRecord {
  @MainActor
  fileprivate func height(input: RowInput, width: Double, measurer: CheckedMeasurer) -> Double {
    reading { measurer.height(of: $0, input: input, id: id, width: width) }
  }
}

extension Double {
  /// A lazy header's fixed height goes to the layout as a measurement, which that would round up.
  fileprivate func snapped(toScale scale: Double) -> Double { (self * scale).rounded() / scale }
}
