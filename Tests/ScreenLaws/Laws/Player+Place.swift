import Rowan

/// Laws 7 and 8: what stays in place through one update or resize.
extension Player {
  func checkPlace(isKeptIn after: Look, showing content: Content) {
    guard after != look, !isMeantToMove(to: after, on: content.screen) else { return }
    let screen = content.screen
    if look.isAtStart && !screen.has(.pagingAtStart) && !screen.has(.followingEnd) {
      return check(after.isAtStart, .startIsKept, "\(look) -> \(after)")
    }
    let staying = Set(content.appearances.keys).subtracting(turn.movedNames).subtracting(
      possibleSpinners + droppedNames)
    let rows = look.isCovered ? look.items : look.readable
    guard let first = rows.first(where: { $0.id != nil && staying.contains($0.name) }) else {
      guard !look.readable.contains(where: { after[$0.name] != nil && isKept($0, in: after) })
      else {
        return
      }
      return checkNeighbour(takesOverIn: after, among: staying)
    }
    // The reader's eye may rest on anything before or beside the first row, or on what they are working on.
    let top =
      look.items.prefix { $0 != first }
      + look.items.filter { $0.frame.y <= max(first.frame.y, look.coveredTop) }
    let worked = look.items.filter {
      $0.name == turn.tapped || $0.id != nil && $0.id == look.focusedRow
    }
    let read = (top + worked).filter { !$0.isStuck }
    if after.freeHeight > 0, read.allSatisfy({ $0.frame.y >= after.listFrame.height }) {
      return check(
        read.contains { after[$0.name] != nil }, .readersPlaceIsKept, "\(look) -> \(after)")
    }
    check(
      (top + worked).contains { isKept($0, in: after) }
        || worked.contains { isKeptInView($0, in: after) },
      .readersPlaceIsKept, "\(look) -> \(after)")
    checkScreenIsStill(in: after, showing: content, staying: staying)
  }

  private func isResized(to after: Look, on screen: Screen) -> Bool {
    look.listFrame != after.listFrame
      || screen.has(.largeText) != turn.content.screen.has(.largeText)
  }

  /// Whether the manual has the screen move, or leaves it free to.
  private func isMeantToMove(to after: Look, on screen: Screen) -> Bool {
    let isResized = isResized(to: after, on: screen)
    let followsEnd = screen.has(.followingEnd) && look.isAtEnd && after.isAtEnd
    let followsStart = look.isAtStart && after.isAtStart
    let followsBottom = screen.has(.bottomAlignment) && isResized
    let revealsField =
      look.focusedRow.map {
        look[$0] != nil && (after.field(ofRow: $0, in: app) != nil || after.freeHeight == 0)
      } == true
    let revealsTap =
      turn.tapped != nil && (isResized && look.isAtStart || look.overlays != after.overlays)
    let isSort =
      !recentSteps.isDisjoint(with: ["sort", "undo"])
      && look.items.contains { turn.movedNames.contains($0.name) }
    // Each of a series of resizes returns to the place from before the first.
    let returns =
      isResized
      && resizeOrigin.map { origin in
        origin != look && origin.readable.contains { after[$0.name] != nil }
      } == true
    return followsEnd || followsStart && (screen.has(.followingStart) || screen.has(.refreshing))
      || followsBottom
      || revealsField || revealsTap || isSort || returns
  }

  /// While a drop is being stored, some rows show in another order than the data has.
  private var droppedNames: [String] {
    let stored = turn.content.rows.map(\.post.id).filter(look.rowIDs.contains)
    return zip(look.rowIDs, stored).filter { $0 != $1 }.map { "\($0.0)" }
  }

  /// Where a list loads pages, its outermost row may be a spinner, and so does not count.
  private var possibleSpinners: [String] {
    let (screen, rows) = (content.screen, turn.content.rows)
    let ends = [
      screen.has(.pagingAtStart) ? rows.first : nil, screen.has(.pagingAtEnd) ? rows.last : nil,
    ]
    return ends.compactMap { $0.map { "\($0.post.id)" } }
  }

  private func checkScreenIsStill(in after: Look, showing content: Content, staying: Set<String>) {
    let (old, new) = (turn.content.appearances, content.appearances)
    let isOffScreen = (look.items + after.items).allSatisfy {
      staying.contains($0.name) && old[$0.name] == new[$0.name]
    }
    guard isOffScreen, !arrivesAmongShownItems(in: content), !changesShownLines(in: content),
      turn.content.screen == content.screen,
      look.listFrame == after.listFrame,
      !shownBlocks.contains(where: \.shiftsRows)
    else { return }
    // Of a carousel that is cut off at the top, the shorter rows are in its window although they do not show.
    let columnsStay = look.readable.allSatisfy {
      $0.frame.y < 0 || [nil, $0.frame.x].contains(after[$0.name]?.frame.x)
    }
    check(
      columnsStay && look.readable.allSatisfy { isKept($0, in: after) }, .editOffScreenMovesNothing,
      "\(look) -> \(after)")
  }

  /// Whether a row or a section has come just before one that showed, and after another. It then belongs on screen.
  private func arrivesAmongShownItems(in new: Content) -> Bool {
    let orders = [turn.content, new].map { content in
      content.addresses.map { content[$0] }.flatMap {
        ["head\($0.id)"] + $0.posts.map { "\($0.id)" }
      }
    }
    let old = Set(orders[0]).subtracting(turn.movedNames)
    let rest = orders[1].drop { look[$0] == nil }
    return zip(rest, rest.dropFirst()).contains { !old.contains($0) && look[$1] != nil }
  }

  /// A line that shows is on screen as a whole, and the last line of a section takes the rows that are appended.
  private func changesShownLines(in new: Content) -> Bool {
    let old = turn.content
    return old.addresses.contains { address in
      guard [.justified, .mosaic].contains(old.screen.blocks[address.block].layout) else {
        return false
      }
      let spans = [old[address], new.topic(old[address].id)].map { topic in
        let ids = topic?.posts.map(\.id) ?? []
        let shown = ids.drop { look[$0] == nil }.reversed().drop { look[$0] == nil }
        return Array(shown) + (shown.first == ids.last ? [-1] : [])
      }
      return !spans[0].isEmpty && spans[0] != spans[1]
    }
  }

  /// Whether an item is as high in the viewport as it was, or as nearly so as the ends of the list allow.
  private func isKept(_ item: Look.Item, in after: Look, shiftedBy shift: Double = 0) -> Bool {
    guard let new = after[item.name]?.frame ?? item.id.flatMap(app.frame(ofRow:)) else {
      return item.id.map(isInChangedSource) ?? false
    }
    let moved = new.y - item.frame.y + shift
    // No point of a row that is cut off at the top is the one that the reader is at, once its size has changed.
    let hasNewHeight = new.height != item.frame.height && item.frame.y < look.coveredTop
    let hasSnapped =
      content.screen.has(.snapping)
      && (isResized(to: after, on: rendered.screen) || scrollFrames > 0)
      && look.items.contains { after[$0.name] != nil }
    return moved == 0 || hasNewHeight || hasSnapped || (moved > 0 ? after.isAtEnd : after.isAtStart)
  }

  /// A source that has changed again since the last update cannot be asked where a row is.
  private func isInChangedSource(_ id: Int) -> Bool {
    rendered != content && content.block(ofPost: id)?.form == .source
  }

  /// The same in the whole view. An item that a bar or an overlay would cover there must come into view.
  private func isKeptInView(_ item: Look.Item, in after: Look) -> Bool {
    let shift = after.listFrame.y - look.listFrame.y
    var frame = item.frame
    frame.y -= shift
    let wouldBeCovered = after.uncovered(
      frame, by: after.overlays + after.items.filter { $0.isSticky && $0.name != item.name }
    ).isEmpty
    return isKept(item, in: after, shiftedBy: shift)
      || wouldBeCovered && (after[item.name] != nil || after.freeHeight == 0)
  }

  private func checkNeighbour(
    takesOverIn after: Look, among staying: Set<String>
  ) {
    let rows = turn.content.rows.map(\.post.id)
    guard let first = look.rowIDs.first.flatMap(rows.firstIndex), turn.movedNames.isEmpty else {
      return
    }
    if let folder = turn.content.folder(of: rows[first]),
      app.store.rows[folder]?.post.isFolded == true
    {
      return check(after[folder] != nil, .foldedNodeShows, "\(folder) in \(look) -> \(after)")
    }
    let neighbours = [
      rows[first...].first { staying.contains("\($0)") },
      rows[..<first].last { staying.contains("\($0)") },
    ]
    // A neighbour in a carousel may be off to the side, and a header or a new row may lie between the two.
    let isLevel = (neighbours + possibleSpinners.map(Int.init)).contains {
      guard let id = $0 else { return false }
      guard let frame = after[id]?.frame ?? app.frame(ofRow: id) else {
        return isInChangedSource(id)
      }
      return frame.y < after.listFrame.height && frame.maxY > 0
    }
    let old = turn.content.appearances
    let showsOthers = after.items.contains {
      $0.id == nil || old[$0.name] == nil || look[$0.name] != nil
    }
    check(
      isLevel || showsOthers || neighbours[0] == nil && (after.isAtEnd || neighbours[1] == nil),
      .neighbourTakesOver,
      "\(look) -> \(after)")
  }

  func checkWork(showsIn after: Look) {
    if let item = turn.tapped.flatMap({ look[$0] }), mustStay(item) {
      check(isKeptInView(item, in: after), .tappedRowStays, "\(item.name) in \(look) -> \(after)")
    }
    guard let id = after.focusedRow, after.freeHeight > 0 else { return fieldShowed = nil }
    let mustShow = turn.revealsFocus || fieldShowed == id && !turn.leavesPlace && !isScrollUnderWay
    let shows = after.field(ofRow: id, in: app) != nil
    check(shows || !mustShow, .focusedFieldShows, "\(id) in \(look) -> \(after)")
    fieldShowed = shows && mustShow ? id : nil
  }

  /// A header gives way to history, and to an edit that takes headers away.
  private func mustStay(_ tapped: Look.Item) -> Bool {
    let screen = content.screen
    let givesWay =
      possibleSpinners.contains(tapped.name)
      || tapped.id == nil
        && (screen.has(.pagingAtStart) || screen.blocks != turn.content.screen.blocks)
    return content.appearances[tapped.name] != nil && !turn.movedNames.contains(tapped.name)
      && !givesWay && !tapped.isStuck
      && !turn.leavesPlace && !look.isAtStart && !(look.isAtEnd && screen.has(.followingEnd))
  }

  func checkCarousels(_ topics: [Int], stayPutIn new: Content) {
    // The one that has the focused field turns to keep that in view.
    let focused = look.focusedRow.flatMap { app.store.rows[$0] }.map { content[$0.address].id }
    for id in topics where turn.content.topic(id) == new.topic(id) && id != focused {
      guard let block = new.address(ofTopic: id)?.block,
        [turn.content, new].allSatisfy({ $0.screen.blocks[block].isCarousel })
      else { continue }
      let offset = app.driver.snapshot.index(ofSection: id).flatMap(
        app.driver.layout.offset(ofSection:))
      check(offset ?? 0 == 0, .carouselsStayPut, "\(id) has turned by itself")
    }
  }
}

extension Block {
  /// Whether a row that comes or goes must shift some rows against those beside them, or take from the spare room below.
  fileprivate var shiftsRows: Bool {
    [.grid, .flow, .tallCarousel].contains(layout) || [.inGrid, .inCarousel].contains(nesting)
      || has(.minHeight)
  }
}

extension Look {
  /// How far down a sticky header at the top reaches.
  var coveredTop: Double {
    items.filter { $0.isSticky && $0.name.hasPrefix("head") && $0.frame.y <= 0 }.map(\.frame.maxY)
      .max() ?? 0
  }
  var overlays: [Item] { fixedItems.filter { $0.name == "overlay" } }
  var freeHeight: Int { uncovered(viewport, by: items.filter(\.isSticky) + overlays).count }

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
