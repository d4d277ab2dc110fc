import RowanStorage

/// Measuring the items that come near the viewport.
extension ListLayout {
  /// What looking at an item showed.
  enum Measurement {
    case height(Double)
    /// A header or a footer is this tall for as long as the viewport's height stays.
    case viewportShare(height: Double)
    /// A row of a carousel is this wide at its widest. Its height is measured next.
    case width(Double)
    /// A lazy row turned out to ask for a height or a width, which must be laid out first.
    case sizing(ItemSizing)
    case lines(ListGeometry.ArrangedLines)

    /// The items that measuring `item` has measured.
    func addresses(for item: ListGeometry.Placement) -> [ItemAddress] {
      guard case .lines(let lines) = self else { return [item.address] }
      return lines.measuredRows.map { ItemAddress(section: item.address.section, part: .row($0)) }
    }
  }

  /// Measures an item at its present width. This runs the user's code, and changes nothing.
  func measurement(of item: ListGeometry.Placement, in view: MeasuringWindow) -> Measurement {
    let address = item.address
    let section = snapshot.records[address.section]
    let items = itemMeasurer(near: view.near.maxY.isFinite ? view.near : nil)
    guard case .row(let row) = address.part else {
      guard let heading = section.heading(address.part) else { return .height(0) }
      let record = items.record(of: heading, at: item.path)
      let height = items.height(of: heading, as: record, at: item.path, width: item.frame.width)
      return record.sizing.viewportShare == nil ? .height(height) : .viewportShare(height: height)
    }
    if item.need == .line,
      let lines = arrangeLines(from: row, in: address.section, view: view, by: items)
    {
      return .lines(lines)
    }
    let ref = section.rows[row]
    let record = items.record(of: ref, at: item.path)
    // A row may have been laid out while it was lazy and not built, even if it is not lazy now.
    if ref.isLazy || record.row.options != nil {
      let sizing = ref.sizing(as: record)
      if !geometry.hasSizing(sizing, row: row, in: address.section) { return .sizing(sizing) }
    }
    guard item.need != .width else {
      return .width(items.naturalWidth(of: ref, at: item.path))
    }
    return .height(items.height(of: ref, as: record, at: item.path, width: item.frame.width))
  }

  /// Lay out afterwards.
  mutating func take(_ measurement: Measurement, of item: ListGeometry.Placement) {
    let address = item.address
    switch (measurement, address.part) {
    case (.height(let height), _):
      geometry.setHeight(height, of: address, atWidth: item.frame.width)
    case (.viewportShare(let height), _):
      geometry.setHeight(height, of: address, atWidth: item.frame.width)
      geometry.noteViewportShare(inHeadingOf: address.section)
    case (.lines(let lines), _):
      geometry.take(lines, in: address.section)
    case (.width(let width), .row(let row)):
      geometry.setNaturalWidth(width, ofRow: row, in: address.section)
    case (.sizing(let sizing), .row(let row)):
      geometry.updateRow(row, in: address.section, to: sizing)
    case (.width, _), (.sizing, _): break
    }
  }

  /// Measures until nothing in a band is an estimate, where no scroller need keep its place.
  mutating func measure(_ band: Band, for window: MeasuringWindow) {
    while true {
      let estimates = geometry.estimates(in: band)
      guard !estimates.isEmpty || geometry.removeSeams(in: window) else { return }
      var rearranged: Set<Int> = []
      for item in estimates where !rearranged.contains(item.address.section) {
        let measurement = measurement(of: item, in: window)
        take(measurement, of: item)
        if case .lines = measurement { rearranged.insert(item.address.section) }
      }
      geometry.layOut()
    }
  }

  /// Give the band that is being filled, unless every item is to be measured.
  func itemMeasurer(near: Band? = nil) -> ItemMeasurer {
    ItemMeasurer(
      measurer: measurer, input: snapshot.input, boxes: geometry.boxes, revision: snapshot.revision,
      hiddenRows: snapshot.hasLazyItems ? near.map { HiddenRows(in: self, near: $0) } : nil)
  }

  private func arrangeLines(
    from row: Int, in index: Int, view: MeasuringWindow, by items: ItemMeasurer
  )
    -> ListGeometry.ArrangedLines?
  {
    let section = snapshot.records[index]
    let rows = section.rows
    func path(_ row: Int) -> ItemPath { .row(RowPath(section: index, row: row)) }
    let rowMeasurer = RowMeasurer { row in
      let ref = rows[row]
      return ref.sizing(as: items.record(of: ref, at: path(row)))
    } naturalWidth: { row in
      items.naturalWidth(of: rows[row], at: path(row))
    } height: { row, width in
      let ref = rows[row]
      return items.height(
        of: ref, as: items.record(of: ref, at: path(row)), at: path(row), width: width)
    }

    let lines = geometry.arrangeLines(from: row, in: index, view: view, measurer: rowMeasurer)
    if let fault = lines?.fault {
      let message =
        "In the section \(section.id), \(fault), so that line is laid out as in a stack."
      measurer.log.add(Diagnostic(.badLayout, message))
    }
    return lines
  }

  // MARK: Forgetting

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
    snapshot.records[section].rows.runs.forEachLazySlice { slice, start in
      guard slice.run.rowHeight == nil else { return }
      let sized = geometry.sizedRows(among: start..<start + slice.count, in: section)
      outdated += sized.filter { slice[$0 - start].builtRecord == nil }
    }
    for row in outdated { forgetMeasurement(of: RowPath(section: section, row: row)) }
  }
}
