import Rowan

/// The laws about what the screen holds: 2 to 4, 6, 10 and 11.
extension Player {
  func checkScreen(_ look: Look) {
    checkRows(in: look)
    let titles = app.driver.snapshot.indexTitles
    check(
      titles == content.indexTitles, .indexIsTheModels,
      "it has \(titles), not \(content.indexTitles)")
    for app in apps {
      for (path, cell) in app.view.cells {
        let row = app.driver.snapshot[path]
        check(
          cell.row.id == row?.id && cell.texts.first == row?.texts.first, .rowsAreTheModels,
          "the cell \(cell.texts) is at \(row?.texts ?? [])")
      }
    }
    guard app.view.ownLayout == nil else { return }
    checkOverlapsAndHoles(in: look)
    checkHeights()
  }

  private func checkRows(in look: Look) {
    for item in look.items {
      guard let id = item.id else { continue }
      let row = app.store.rows[id]
      check(item.texts.first == row?.post.text, .rowsAreTheModels, "\(id) shows \(item.texts)")
      guard let row, content.screen.blocks[row.address.block].has(.fields) else { continue }
      check(
        item.texts.last == drafts[id] ?? "", .textStaysInItsField,
        "\(id) shows \(item.texts.last ?? "")")
      drafts[id] = item.texts.last
    }
    // A row that is being dragged, or whose drop is being stored, is not yet where the model has it.
    guard app.driver.drag == nil, recentSteps.isDisjoint(with: ["drop", "moveDown"]) else { return }
    let shown = look.items.compactMap(\.id)
    check(
      shown == content.rows.map(\.post.id).filter(shown.contains), .rowsAreTheModels,
      "the order is \(look)")
  }

  private func checkOverlapsAndHoles(in look: Look) {
    let frames = look.items.filter { !$0.isStuck }.map(\.visibleFrame)
    for (index, frame) in frames.enumerated() {
      let isInside = frame.x >= 0 && frame.maxX <= look.listFrame.width
      check(
        isInside && !frames[..<index].contains(where: frame.overlaps), .nothingOverlaps,
        "\(frame) in \(look)")
    }
    // A carousel keeps the height of its tallest row, a section its minimum, and a stuck item its own place.
    let layout = app.driver.layout
    let reserved =
      app.carousels.compactMap { layout.frame(ofSection: $0, includingNested: true) }
      + layout.items(in: app.driver.viewport).map(\.frame) + sectionsAtTheirMinHeight
    let used = reserved.map { $0.relative(to: app.driver.viewport) }
    let top =
      look.isAtStart && content.screen.has(.bottomAlignment) ? used.map(\.y).min() ?? .infinity : 0
    let bottom = min(look.listFrame.height, layout.height - app.driver.viewport.y)
    for y in stride(from: top, to: bottom, by: 1)
    where !used.contains(where: { $0.y <= y && y < $0.maxY }) {
      return check(false, .thereIsNoHole, "nothing is at \(y) in \(look)")
    }
  }

  private var sectionsAtTheirMinHeight: [Frame] {
    guard content.screen.blocks.contains(where: { $0.has(.minHeight) }) else { return [] }
    let heights = [30, (look.listFrame.height / 2).rounded()]
    return app.driver.snapshot.sections.indices.compactMap {
      app.driver.layout.frame(ofSection: $0, includingNested: true)
    }
    .filter { heights.contains($0.height) }
  }

  private func checkHeights() {
    let presenter = app.presenter
    let measurer = content.screen.measurer
    for item in presenter.layout.visibleItems(in: presenter.viewport)
    where item.visibleFrame.overlaps(presenter.viewport) {
      let block = item.row.postID.flatMap(content.block(ofPost:))
      guard block?.sizesRowsItself != true else { continue }
      let height =
        item.row.elements.isEmpty
        ? 0 : RowLayout(item.row, width: item.frame.width, measurer: measurer).height
      check(
        item.frame.height == height, height == 0 ? .emptyItemsTakeNoRoom : .rowsFitTheirContent,
        "\(item.row.texts) is \(item.frame.height) high, not \(height)")
    }
  }

  /// The rows on screen that lack their data or their picture.
  var unloadedRows: [Int] {
    look.rowIDs.filter { id in
      guard !app.store.isOffline, let (post, address) = app.store.rows[id],
        let row = app.cell(of: id)
      else {
        return false
      }
      let lacksData =
        content.screen.blocks[address.block].prefetches && app.store.fetched[id] != post.revision
      return lacksData
        || row.elements.contains { $0.kind == .picture && app.pictures?.image(for: $0) != "\(id)" }
    }
  }

  func checkLoading() {
    let store = app.store
    check(unloadedRows.isEmpty, .shownRowsAreLoaded, "\(unloadedRows) have not loaded")
    check(
      store.appeared == Set(look.rowIDs), .callbacksMatchScreen,
      "\(store.appeared.sorted()) have appeared in \(look)")
    check(
      look.listFrame.height == 0 || store.reportedIDs == look.rowIDs, .callbacksMatchScreen,
      "onScroll said \(store.reportedIDs) of \(look)")
  }

  func compareWithTwin() {
    guard let twin, twin.isLate || !hasLostShownChild else { return }
    let law: Check = twin.isLate ? .timingDoesNotMatter : .formDoesNotMatter
    check(twin.look == look, law, "\(look) is not \(twin.look)")
    check(
      twin.store.calls == app.store.calls, law,
      "\(app.store.calls.suffix(3)) is not \(twin.store.calls.suffix(3))")
    check(twin.store.content == content, law, "the data differ")
    // Only a source does not promise the fewest edits.
    guard law == .formDoesNotMatter, !content.screen.blocks.contains(where: { $0.form == .source })
    else { return }
    check(
      twin.ownView?.lastEdits == app.ownView?.lastEdits, law,
      "\([app, twin].compactMap(\.ownView?.lastEdits)) differ")
  }
}

extension Block {
  fileprivate var sizesRowsItself: Bool {
    has(.fixedHeight) || has(.pages) || [.justified, .mosaic].contains(layout)
  }
  fileprivate var prefetches: Bool {
    has(.prefetching) && [.array, .rowArray, .source, .lazySections].contains(form)
  }
}
