import Rowan

extension Player {
  func take(_ step: Step) async {
    recentSteps.insert(step.name)
    if step.isTheUsers { hasLeftStart = true }
    switch step {
    case .frame: await frame()
    case .rest: await rest()
    case .edit(let edit): make(edit)
    case .scroll(let distance): scroll(by: Double(distance))
    case .jump(let isToEnd): moveScreen { $0.scroll(by: isToEnd ? 1e6 : -1e6, step: 1e6) }
    case .flick(let place, let distance):
      guard let point = point(on: place) else { break }
      moveScreen { $0.flick(from: point, by: Double(distance)) }
    case .resize(let width, let height): resize(width: Double(width), height: Double(height))
    case .touchIndex(let y):
      moveScreen { $0.presenter.tap(atX: indexColumn, y: Double(y)) }
    case .loseNetwork:
      for app in apps { app.store.isOffline = content.screen.has(.refreshing) }
    case .refresh:
      for app in apps {
        app.store.isOffline = false
        app.driver.refresh()
      }
    case .tapHeader(let place): tapHeader(place)
    case .tap(let place): tap(place)
    case .pay(let place):
      send("pay", to: place) { $0.send(.press, to: .button, in: $1) }
    case .runAction(let place):
      send("star", to: place) { app, row in
        row.actions.first.map { app.driver.perform($0, in: row) }
      }
    case .followLink(let place):
      send("link", to: place) { app, row in app.send(.link(row.name), to: .label, in: row) }
    case .type(let place): type(in: place)
    case .pressNext: pressNext()
    case .pressBarButton: pressBarButton()
    case .lift(let place): lift(at: point(on: place))
    case .liftSection(let place):
      lift(at: locate(place).flatMap { look["head\(content[$0.address].id)"] }.flatMap(point(on:)))
    case .point(let x, let y): point(atX: Double(x) + 0.5, y: Double(y) + 0.5)
    case .drop: drop()
    case .cancelDrag: drag { $0.presenter.cancelGesture() }
    case .moveDown(let place, let isSection): moveDown(place, isSection: isSection)
    case .show(let place, let alignment, let isAnimated):
      let row = locate(place)
      guard let id = row?.post.id else { break }
      // An app often has the id as an optional.
      let name = id.isMultiple(of: 5) ? row?.post.id as any Hashable : id
      ask(for: Target(id: id, alignment: alignment), isAnimated: isAnimated) {
        $0.scroll(to: name, at: alignment.value, animated: isAnimated)
      }
    case .showSection(let place, let alignment, let isAnimated):
      guard let id = locate(place).map({ content[$0.address].id }) else { break }
      ask(for: Target(id: id, alignment: alignment), isAnimated: isAnimated) {
        $0.scroll(toSection: id, at: alignment.value, animated: isAnimated)
      }
    case .focus(let place): focus(place)
    }
  }

  // MARK: Finding

  func locate(_ place: Place) -> Content.Row? {
    let rows = app.store.rowsInOrder
    let shown = rows.indices.filter { [ids = look.rowIDs] in ids.contains(rows[$0].post.id) }
    let index: Int? =
      switch place {
      case .shown(let number): shown.isEmpty ? nil : shown[number % shown.count]
      case .above(let distance): shown.first.map { max(0, $0 - distance) }
      case .below(let distance): shown.last.map { min(rows.count - 1, $0 + distance) }
      case .row(let number): rows.isEmpty ? nil : (number + rows.count) % rows.count
      }
    return index.map { rows[$0] }
  }

  /// The user acts on what shows, which the data may have lost by now.
  private func shownID(at place: Place) -> Int? {
    guard case .shown(let number) = place, !look.rowIDs.isEmpty else { return nil }
    return look.rowIDs[number % look.rowIDs.count]
  }

  private func point(on place: Place) -> (x: Double, y: Double)? {
    shownID(at: place).flatMap { look[$0] }.flatMap(point(on:))
  }

  private func point(on item: Look.Item) -> (x: Double, y: Double)? {
    let y = look.uncovered(item.visibleFrame, by: look.stuck.filter { $0 != item }).first
    guard let y, app.presenter.pullDistance == 0 else { return nil }
    return (item.visibleFrame.x + 0.25, y + 0.25)
  }

  private var indexColumn: Double {
    let index = app.presenter.fixedItems.first(where: \.isIndex)
    return index.map { $0.frame.x - look.listFrame.x } ?? -10
  }

  // MARK: The app

  private func make(_ edit: Edit) {
    // A row that goes and comes back within one turn may or may not have been removed.
    if edit.name == "undo" || edit.name == "fold" { endTurn() }
    if target.map(isReached) == true { target = nil }
    var new = content
    var moved = Set(new.apply(edit, locating: locate).map { "\($0.id)" })
    moved.formUnion(content.namesOfSwaps(to: new) + turn.content.namesOfSwaps(to: new))
    if case .moveSection(let place, _) = edit,
      let topic = locate(place).map({ content[$0.address] })
    {
      moved.formUnion(topic.otherNames)
    }
    if edit == .undo, let undo {
      (new.topics, moved) = (undo.content.topics, undo.movedNames)
    }
    let rows = Set(new.rows.map(\.post.id))
    hasLostShownChild =
      hasLostShownChild
      || look.items.compactMap(\.id).contains {
        !rows.contains($0) && content.folder(of: $0) != nil
      }
    undo = (content, moved)
    turn.movedNames.formUnion(moved)
    for app in apps { app.store.content = new }
    if let id = target?.id, app.store.rows[id] == nil, content.address(ofTopic: id) == nil {
      target = nil
    }
  }

  /// An app does not ask for what it deletes in the same turn.
  private func ask(for new: Target, isAnimated: Bool, _ request: (ListScroller) -> Void) {
    for app in apps { app.store.scroller.map(request) }
    turn.leavesPlace = true
    (fieldShowed, resizeOrigin) = (nil, nil)
    target = new
    scrollFrames = isAnimated ? 4 : 0
    endTurn()
  }

  private func focus(_ place: Place) {
    guard let (post, address) = locate(place), content.screen.blocks[address.block].has(.fields),
      !post.isPaid
    else { return }
    for app in apps { app.store.focus?.move(to: post.id) }
    moveFocus()
    check(look.focusedRow == post.id, .focusedFieldShows, "the focus is not in \(post.id)")
  }

  // MARK: Moving the screen

  func moveScreen(_ act: (App) -> Void) {
    target = nil
    for app in apps { act(app) }
    lookAgain()
  }

  private func scroll(by distance: Double) {
    // A touch stops an animated scroll.
    moveScreen { $0.presenter.touchDown() }
    let before = look
    moveScreen { $0.scroll(by: distance) }
    checkScroll(from: before, by: distance)
  }

  private func resize(width: Double, height: Double) {
    endTurn()
    if target.map(isReached) == true { target = nil }
    resizeOrigin = resizeOrigin ?? look
    for app in apps { app.resize(width: width, height: height) }
    checkChange(showing: turn.content)
    endTurn()
  }

  // MARK: Events

  private func tap(_ place: Place) {
    guard let point = point(on: place), !app.presenter.hasOpenSwipe else { return }
    send("tap", to: place) { app, _ in app.presenter.tap(atX: point.x, y: point.y) }
  }

  private func tapHeader(_ place: Place) {
    guard let topic = locate(place).map({ content[$0.address].id }),
      let header = look["head\(topic)"], !header.isStuck
    else { return }
    moveScreen { app in app.header(ofTopic: topic).map(app.driver.select) }
    (turn.tapped, fieldShowed) = (header.name, nil)
    undo = nil
  }

  private func send(_ event: String, to place: Place, _ act: (App, SnapshotRow) -> Void) {
    guard let id = shownID(at: place), let block = turn.content.block(ofPost: id),
      event == "tap" || block.has(.actions)
    else { return }
    let isTaken = app.store.rows[id]?.post.isPaid == false
    let count = app.store.calls.count
    target = nil
    for app in apps { app.cell(of: id).map { act(app, $0) } }
    let calls = app.store.calls[count...].filter { !$0.hasPrefix("focus") }
    check(
      calls == (isTaken ? ["\(event) \(id)"] : []), .eventsReachOwnRow,
      "\(event) \(id) called \(calls)")
    if isTaken { (turn.tapped, fieldShowed) = ("\(id)", nil) }
    undo = nil
    // A touch stops an animated scroll, and the list may then snap.
    lookAgain()
  }

  private func pressBarButton() {
    let before = look
    for app in apps {
      app.send(
        .press, to: .button, in: app.presenter.fixedItems.first { $0.row.texts == ["Mute"] }?.row)
    }
    lookAgain()
    check(
      look.items.map(\.frame) == before.items.map(\.frame), .scrollEndsAtItsTarget,
      "\(before) jumped to \(look)")
  }

  private func type(in place: Place) {
    guard let id = shownID(at: place), look.field(ofRow: id, in: app) != nil else { return }
    let text = "t\(drafts.count)"
    for app in apps { app.send(.text(text), to: .textInput, in: app.cell(of: id)) }
    if app.store.rows[id]?.post.isPaid == false { (drafts[id], fieldShowed) = (text, id) }
    look = app.look
    turn.tapped = nil
  }

  private func pressNext() {
    guard let id = look.focusedRow else { return }
    for app in apps { app.send(.submit, to: .textInput, in: app.cell(of: id)) }
    moveFocus()
  }

  private func moveFocus() {
    target = nil
    turn.leavesPlace = true
    turn.revealsFocus = true
    endTurn()
  }
}

extension Step.Alignment {
  fileprivate var value: ScrollAlignment {
    switch self {
    case .top: .top
    case .center: .center
    case .bottom: .bottom
    case .nearest: .nearest
    }
  }
}

extension Step {
  /// Whether it is more than a change of the data or the size, or time that passes.
  var isTheUsers: Bool {
    switch self {
    case .edit, .resize, .frame, .rest: false
    default: true
    }
  }
}
