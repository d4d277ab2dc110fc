import Rowan

/// The laws about where things are on screen, 7 to 9.
extension Player {
  func checkPlace(isKeptIn after: Look, showing content: Content) {
    guard after != look else { return }
    let (old, new) = (turn.content.appearances, content.appearances)
    let change = "\(look) -> \(after)"
    let screen = content.screen
    if look.isAtEnd && after.isAtEnd && screen.has(.followingEnd) { return }
    if look.isAtStart && !screen.has(.pagingAtStart) && !screen.has(.followingEnd) {
      let isForField = after.focusedRow != nil && after.focusedRow == fieldShowed
      let isForBar = look.listFrame != after.listFrame || look.overlays != after.overlays
      let hasReturned = resizeOrigin?.isAtStart == false && recentSteps.contains("resize")
      return check(
        after.isAtStart || isForField || hasReturned
          || isForBar && (turn.tapped != nil || screen.has(.bottomAlignment)), .startIsKept, change)
    }
    if look.isAtStart && after.isAtStart && (screen.has(.followingStart) || screen.has(.refreshing))
    {
      return
    }
    if screen.has(.bottomAlignment) && look.listFrame != after.listFrame { return }

    // Where a list loads pages, its outermost row may be a spinner.
    let ends = [
      screen.has(.pagingAtStart) ? turn.content.rows.first : nil,
      screen.has(.pagingAtEnd) ? turn.content.rows.last : nil,
    ]
    let spinners =
      recentSteps.isDisjoint(with: ["insert", "undo"])
      ? [] : ends.compactMap { $0.map { "\($0.post.id)" } }
    func stays(_ name: String) -> Bool {
      new[name] != nil && !turn.movedNames.contains(name) && !spinners.contains(name)
    }
    // A sort of what shows keeps the offset, and no row.
    if !recentSteps.isDisjoint(with: ["sort", "undo"]),
      look.items.contains(where: { turn.movedNames.contains($0.name) })
    {
      return
    }
    let rows = look.isCovered ? look.items : look.readable
    guard let first = rows.first(where: { $0.id != nil && stays($0.name) }) else {
      return checkNeighbour(takesOverIn: after, where: stays)
    }
    let worked = [turn.tapped, look.focusedRow.map(String.init)]
    let anchors = look.items.filter {
      $0.frame.y <= max(first.frame.y, look.coveredTop) || worked.contains($0.name)
    }
    // A series of resizes may return to where it began, and a focused field may have had to come into view.
    let hasReturned =
      resizeOrigin?.readable.contains { after[$0.name]?.frame.y == $0.frame.y } == true
    let isForField = after.focusedRow != nil && after.focusedRow == fieldShowed
    let isForTap = turn.tapped != nil && look.overlays != after.overlays
    let shift = after.listFrame.y - look.listFrame.y
    check(
      anchors.contains {
        isKept($0, in: after) || worked.contains($0.name) && isKept($0, in: after, shiftedBy: shift)
      }
        || hasReturned && recentSteps.contains("resize") || isForField || isForTap,
      .readersPlaceIsKept, change)

    let isOffScreen = (look.items + after.items).allSatisfy {
      stays($0.name) && old[$0.name] == new[$0.name]
    }
    guard isOffScreen, !isForField, turn.content.screen == screen,
      look.listFrame == after.listFrame,
      !shownBlocks.contains(where: \.shiftsRows)
    else { return }
    // Of a carousel that is cut off at the top, the shorter rows are in its window although they do not show.
    let columnsStay = look.readable.allSatisfy {
      $0.frame.y < 0 || [nil, $0.frame.x].contains(after[$0.name]?.frame.x)
    }
    check(
      columnsStay && look.readable.allSatisfy { isKept($0, in: after) },
      .editOffScreenMovesNothing, change)
  }

  /// Whether an item is as high on screen as it was, or as nearly so as the ends of the list allow.
  private func isKept(_ item: Look.Item, in after: Look, shiftedBy shift: Double = 0) -> Bool {
    guard let new = after[item.name]?.frame ?? item.id.flatMap(app.frame(ofRow:)) else {
      return false
    }
    let moved = new.y - item.frame.y + shift
    // No point of a row that is cut off at the top is the one that the reader is at, once its size has changed.
    let isResized =
      new.height != item.frame.height
      && (item.frame.y < look.coveredTop || item.id != nil && item.id == look.focusedRow)
    let isUncovered = after.coveredTop > look.coveredTop && new.y == after.coveredTop
    let hasSnapped =
      content.screen.has(.snapping) && after.listFrame != look.listFrame
      && look.items.contains { after[$0.name] != nil }
    return moved == 0 || isResized || isUncovered || hasSnapped
      || (moved > 0 ? after.isAtEnd : after.isAtStart)
  }

  private func checkNeighbour(takesOverIn after: Look, where stays: (String) -> Bool) {
    let rows = turn.content.rows.map(\.post.id)
    guard let first = look.rowIDs.first.flatMap(rows.firstIndex), turn.movedNames.isEmpty else {
      return
    }
    if let folder = turn.content.folder(of: rows[first]), stays("\(folder)"),
      app.store.rows[folder]?.post.isFolded == true
    {
      return check(after[folder] != nil, .foldedNodeShows, "\(folder) in \(look) -> \(after)")
    }
    let next = rows[first...].first { stays("\($0)") }
    let previous = rows[..<first].last { stays("\($0)") }
    let names = [next, previous].compactMap { $0.map(String.init) } + look.items.map(\.name)
    let hasNewRows = after.items.contains { turn.content.appearances[$0.name] == nil }
    check(
      next == nil && after.isAtEnd || look.isAtStart && after.isAtStart
        || after.rowIDs.isEmpty && !after.items.isEmpty || hasNewRows
        || names.contains { after[$0] != nil }, .neighbourTakesOver,
      "\(look) -> \(after)")
  }

  func checkWork(showsIn after: Look) {
    if let item = turn.tapped.flatMap({ look[$0] }), content.appearances[item.name] != nil,
      item.id != nil || after[item.name] != nil || turn.content.screen == content.screen,
      !turn.movedNames.contains(item.name), !turn.leavesPlace, !look.isAtStart,
      !(look.isAtEnd && content.screen.has(.followingEnd))
    {
      let shift = after.listFrame.y - look.listFrame.y
      // A bar or an overlay that would cover it moves it just clear.
      let isCovered = after.uncovered(
        item.frame.relative(to: Frame(x: 0, y: shift, width: 0, height: 0)),
        by: after.overlays + after.stuck
      ).isEmpty
      check(
        isCovered && (after[item.name] != nil || after.freeHeight == 0)
          || isKept(item, in: after, shiftedBy: shift), .tappedRowStays,
        "\(item.name) in \(look) -> \(after)")
    }
    guard let id = after.focusedRow, after.freeHeight > 0 else { return fieldShowed = nil }
    let wasWorking =
      look.focusedRow == id && !turn.leavesPlace && turn.tapped == nil && fieldShowed == id
    let shows = after.field(ofRow: id, in: app) != nil
    check(
      shows || !(turn.revealsFocus || wasWorking), .focusedFieldShows,
      "\(id) in \(look) -> \(after)")
    fieldShowed = shows && (turn.revealsFocus || fieldShowed == id) ? id : nil
  }

  func checkCarousels(_ topics: [Int], stayPutIn new: Content) {
    for id in topics where turn.content.topic(id) == new.topic(id) {
      guard let block = new.address(ofTopic: id)?.block,
        [turn.content, new].allSatisfy({ $0.screen.blocks[block].isCarousel })
      else { continue }
      let offset = app.driver.snapshot.index(ofSection: id).flatMap(
        app.driver.layout.offset(ofSection:))
      check(offset ?? 0 == 0, .carouselsStayPut, "\(id) has turned by itself")
    }
  }

  func checkChildren(ofRowAt gap: ItemPath?) {
    guard let folder = gap.flatMap({ app.driver.snapshot[$0]?.postID }) else { return }
    let ids = app.rowNames.joined().compactMap { Int($0) }
    let children = ids.filter(content.children(of: folder).contains)
    check(
      ids.drop { $0 != folder }.dropFirst().starts(with: children), .childrenGoWithTheirNode,
      "\(folder) in \(look)")
  }

  func checkScroll(from before: Look, by distance: Double) {
    guard !content.screen.has(.snapping), app.driver.drag == nil else { return }
    let moves = Set(
      before.readable.compactMap { item in
        look[item.name].flatMap {
          $0.isStuck ? nil : [$0.frame.x - item.frame.x, item.frame.y - $0.frame.y]
        }
      })
    let isStopped = distance < 0 ? look.isAtStart : look.isAtEnd
    check(
      moves.count <= 1 && moves.allSatisfy { $0[0] == 0 && ($0[1] == distance || isStopped) },
      .scrollMovesByItsDistance, "\(distance) turned \(before) into \(look)")
  }

  /// Once a scroll has arrived, a page that it causes may move its target.
  func noteArrival() {
    if !app.presenter.isAnimating, target.map(isReached) == true { target = nil }
  }

  func checkTarget() {
    guard let target = target.take(), app.driver.drag == nil else { return }
    check(
      isReached(target), .scrollEndsAtItsTarget,
      "\(target.id) is not at the \(target.alignment) of \(look)")
  }

  func isReached(_ target: Target) -> Bool {
    let (driver, look) = (app.driver, app.look)
    let section = target.id < 0 ? driver.snapshot.index(ofSection: target.id) : nil
    let found = section.flatMap { driver.layout.frame(ofSection: $0, includingNested: true) }
    guard let frame = found?.relative(to: driver.viewport) ?? look[target.id]?.frame else {
      return look.freeHeight <= 0
    }
    let (height, covers) = (look.listFrame.height, look.items.filter(\.isSticky).map(\.frame))
    // Only the items that are stuck at an edge may lie between it and the target.
    let tops = [0] + covers.map(\.maxY)
    let bottoms = [height] + covers.map(\.y)
    let shows = frame.y < height && frame.maxY >= 0
    if content.screen.has(.snapping) { return shows }
    switch target.alignment {
    case .top:
      return tops.contains(frame.y)
        || shows && (look.isAtEnd && frame.y > 0 || look.isAtStart && frame.y <= tops.max() ?? 0)
    case .bottom:
      return bottoms.contains(frame.maxY)
        || shows
          && (look.isAtStart && frame.maxY < height
            || look.isAtEnd && frame.maxY >= bottoms.min() ?? 0)
    case .center:
      let offset = frame.y + frame.maxY - height
      return abs(offset) <= 1 || frame.height > height && tops.contains(frame.y)
        || (offset > 0 ? look.isAtEnd : look.isAtStart)
    case .nearest:
      return frame.y >= 0 && frame.maxY <= height || tops.contains(frame.y)
        || bottoms.contains(frame.maxY)
    }
  }
}

extension Block {
  /// Whether a row that comes or goes must shift some rows against those beside them.
  fileprivate var shiftsRows: Bool {
    [.grid, .flow, .tallCarousel].contains(layout) || [.inGrid, .inCarousel].contains(nesting)
  }
}

extension Look {
  /// How far down a sticky header at the top reaches.
  var coveredTop: Double {
    items.filter { $0.isSticky && $0.name.hasPrefix("head") && $0.frame.y <= 0 }.map(\.frame.maxY)
      .max() ?? 0
  }
  var overlays: [Item] { fixedItems.filter { $0.name == "overlay" } }
  var freeHeight: Int { uncovered(viewport, by: stuck + overlays).count }

  /// Nil unless a row has a field that shows, with nothing over it.
  @MainActor
  func field(ofRow id: Int, in app: App) -> Frame? {
    let presenter = app.presenter
    guard let item = self[id],
      let row = presenter.items(in: presenter.viewport).first(where: { $0.row.postID == id }),
      var frame = presenter.elements(of: row).first(where: { $0.element.kind == .textInput })?.frame
    else { return nil }
    frame.x += item.frame.x
    frame.y = min(frame.y, item.frame.height - 1) + item.frame.y
    frame.height = 1
    return uncovered(frame.intersection(item.visibleFrame), by: stuck + overlays).isEmpty
      ? nil : frame
  }
}
