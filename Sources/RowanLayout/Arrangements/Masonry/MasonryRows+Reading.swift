import RowanStorage

extension MasonryRows: RowPlaces {
  func slot(of row: Int, in space: RowSpace) -> RowSlot {
    var found = RowSlot(row, space.rows.items[row], track: space.content, top: 0)
    let index = chunk(of: row)
    searchChunks(index..<index + 1, in: space) { slot in
      found = slot
      return slot.row < row
    }
    return found
  }

  func settledWidths(of rows: RowBoxes) -> SettledWidths {
    let widths = rows.items.total.settledWidths
    guard widths != .any else { return .any }
    let fitsColumns = widths.contains(columns.width) && !rows.requests.total.hasWidths
    return fitsColumns ? .only(columns.room) : .none
  }

  func rows(in window: RowWindow, _ space: RowSpace) -> Range<Int> {
    var found: Range<Int>?
    searchChunks(chunks(in: window), in: space) { slot in
      if slot.top < window.bottom && slot.bottom >= window.top {
        found = (found?.lowerBound ?? slot.row)..<slot.row + 1
      }
      return true
    }
    return found ?? 0..<0
  }

  func search(
    _ selection: ListGeometry.Selection, in window: RowWindow, _ space: RowSpace,
    _ body: (RowSlot) -> Bool
  ) -> Bool {
    guard selection == .estimates else {
      return searchChunks(chunks(in: window), in: space, body)
    }
    // A row decides the columns of all after it, so none between the first and the last is left out.
    var near = rows(in: window, space)
    guard !near.isEmpty else { return true }
    if near.lowerBound <= SectionWindow.reach(among: near) { near = 0..<near.upperBound }
    let range = chunk(of: near.lowerBound)..<chunk(of: near.upperBound - 1) + 1
    return searchChunks(range, in: space) { !near.contains($0.row) || body($0) }
  }

  func gap(after slot: RowSlot, in space: RowSpace) -> RowGap? {
    let index = chunk(of: slot.row)
    let column = chunks[index].columns[slot.row - firstRow(ofChunk: index)]
    let isLast = end(of: space.rows).top(of: column) <= slot.bottom + columns.lineSpacing
    return isLast ? nil : .below(top: slot.bottom)
  }

  private func chunks(in window: RowWindow) -> Range<Int> {
    guard let reaching = chunks.count(reaching: { $0.count > 0 && $0.total.reach >= window.top })
    else { return 0..<0 }
    let end = chunks.count { $0.total.advance >= window.bottom } ?? chunks.count
    return reaching - 1..<max(reaching - 1, end)
  }

  /// Visits each row of some chunks. Returns false once `body` has.
  @discardableResult
  func searchChunks(_ range: Range<Int>, in space: RowSpace, _ body: (RowSlot) -> Bool) -> Bool {
    var goesOn = true
    chunks.search(in: range) { chunk, run, before in
      goesOn = (0..<run.count).allSatisfy { repeats in
        let first = before.rows + chunk.columns.count * repeats
        return search(
          chunk, from: first, top: before.advance + chunk.advance * repeats, space, body)
      }
      return goesOn
    }
    return goesOn
  }

  private func search(
    _ chunk: MasonryChunk, from first: Int, top origin: Int, _ space: RowSpace,
    _ body: (RowSlot) -> Bool
  ) -> Bool {
    var skyline = chunk.start
    var goesOn = true
    space.rows.items.search(in: first..<first + chunk.columns.count) { item, run, _ in
      goesOn = run.allSatisfy { row in
        let column = chunk.columns[row - first]
        let top = origin + skyline.add(item.height + columns.lineSpacing, to: column)
        return body(
          RowSlot(row, item, track: columns.track(of: column, in: space.content), top: top))
      }
      return goesOn
    }
    return goesOn
  }
}
