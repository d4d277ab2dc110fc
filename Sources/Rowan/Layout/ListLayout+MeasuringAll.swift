import RowanStorage

extension ListLayout {
  /// Measures every item, so that all frames are those of a list that is laid out from its top.
  ///
  /// - Complexity: O(*n*).
  package mutating func measureAll() {
    let sections = snapshot.records
    geometry.unpin()
    for index in sections.indices { forgetWhatMayHaveChanged(in: sections[index], at: index) }
    geometry.layOut()
    // A stack is the usual section, and its rows are quicker to measure in one pass.
    for index in sections.indices where sections[index].container.layout.isStack {
      measureStack(sections[index], at: index)
    }
    geometry.layOut()
    measure(MeasuringWindow.everything.near, for: .everything)
  }

  private mutating func forgetWhatMayHaveChanged(in section: SectionRecord, at index: Int) {
    if section.rows.hasLazyRuns {
      forgetMeasurementsOfUnbuiltRows(in: index)
      takeWidthsOfFixedRows(in: section, at: index) { Array($0.indices) }
    }
    if (section.header ?? section.footer)?.isLazy == true { forgetMeasurement(of: .header(index)) }
    if section.container.isInFlow { geometry.forgetPlaces(in: index) }
  }

  /// A lazy row with a `rowHeight` is never measured, and so says what width it wants only by being built.
  /// `choose` picks among the indices of each lazy slice. Lay out afterwards.
  mutating func takeWidthsOfFixedRows(
    in section: SectionRecord, at index: Int, choose: (LazySlice<LazyRun>) -> [Int]
  ) {
    guard !section.container.layout.isStack else { return }
    var rows: [Int] = []
    section.rows.runs.forEachLazySlice { slice, start in
      guard slice.run.rowHeight != nil else { return }
      rows += choose(slice).map { start + $0 - slice.indices.lowerBound }
    }
    let items = itemMeasurer()
    for row in rows {
      let ref = section.rows[row]
      let record = items.record(of: ref, at: .row(RowPath(section: index, row: row)))
      geometry.updateRow(row, in: index, to: ref.sizing(as: record))
    }
  }

  private mutating func measureStack(_ section: SectionRecord, at index: Int) {
    let items = itemMeasurer()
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
