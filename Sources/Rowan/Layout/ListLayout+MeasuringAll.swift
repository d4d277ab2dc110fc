import RowanStorage

extension ListLayout {
  /// Measures every item, so that all frames are those of a list that is laid out from its top.
  ///
  /// - Complexity: O(*n*).
  package mutating func measureAll() {
    let sections = snapshot.records
    for index in sections.indices { forgetWhatMayHaveChanged(in: sections[index], at: index) }
    geometry.layOut()
    // A row's width decides those of the items beside it, in other flat sections too.
    for index in sections.indices where sections[index].container.isInFlow {
      measureWidths(of: sections[index], at: index)
    }
    for index in sections.indices { measureHeights(of: sections[index], at: index) }
    geometry.layOut()
  }

  private mutating func forgetWhatMayHaveChanged(in section: SectionRecord, at index: Int) {
    if section.rows.hasLazyRuns { forgetMeasurementsOfUnbuiltRows(in: index) }
    if (section.header ?? section.footer)?.isLazy == true { forgetMeasurement(of: .header(index)) }
    guard section.container.isInFlow else { return }
    geometry.forgetPlaces(in: index)
    section.rows.forEachLazySlice { slice, start in
      for offset in 0..<slice.count {
        let path = ItemPath.row(RowPath(section: index, row: start + offset))
        let sizing = slice[offset].sizing(as: itemMeasurer().record(of: slice[offset], at: path))
        guard !geometry.hasSizing(sizing, row: start + offset, in: index) else { continue }
        geometry.updateRow(start + offset, in: index, to: sizing)
      }
    }
  }

  private mutating func measureWidths(of section: SectionRecord, at index: Int) {
    let rows = geometry.rowsNeedingNaturalWidth(in: index)
    guard !rows.isEmpty else { return }
    geometry.forgetPlaces(in: index)
    for row in rows {
      let width = itemMeasurer().naturalWidth(
        of: section.rows[row], at: .row(RowPath(section: index, row: row)))
      geometry.setNaturalWidth(width, ofRow: row, in: index)
    }
    geometry.layOut()
  }

  private mutating func measureHeights(of section: SectionRecord, at index: Int) {
    let items = itemMeasurer()
    if section.container.layout.hasOwnLines,
      let lines = arrangeLines(from: 0, in: index, view: .everything, by: items)
    {
      geometry.take(lines, in: index)
    }
    let headings = [snapshot[.header(index)], snapshot[.footer(index)]]
    if headings.contains(where: { $0?.record.sizing.viewportShare != nil }) {
      geometry.noteViewportShare(inHeadingOf: index)
    }
    var fixedRows: [(row: Int, sizing: ItemSizing)] = []
    var rows = RowList.Cursor(section.rows)

    let measured = geometry.measuringSection(index) { part, width in
      let path = ItemPath(address: ItemAddress(section: index, part: part))
      guard case .row(let row) = part else {
        guard let heading = section.heading(part) else { return 0 }
        return items.height(
          of: heading, as: items.record(of: heading, at: path), at: path, width: width)
      }
      let ref = rows.row(at: row)
      let record = items.record(of: ref, at: path)
      if ref.isLazy, record.row.options != nil { fixedRows.append((row, ref.sizing(as: record))) }
      return items.height(of: ref, as: record, at: path, width: width)
    }
    geometry.take(measured, in: index)
    for (row, sizing) in fixedRows where items.boxes.fixedHeight(for: sizing) != nil {
      geometry.updateRow(row, in: index, to: sizing)
    }
  }
}
