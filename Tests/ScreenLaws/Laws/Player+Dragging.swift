import Rowan

extension Player {
  func lift(at point: (x: Double, y: Double)?) {
    guard let point, turn.content == content else { return }
    drag { $0.presenter.begin(.lift, atX: point.x, y: point.y) }
  }

  func drag(_ act: (App) -> Void) {
    endTurn()
    twin?.keepBusy()
    moveScreen(act)
    turn.leavesPlace = true
    (undo, fieldShowed) = (nil, nil)
    endTurn()
  }

  func point(atX x: Double, y: Double) {
    drag { $0.presenter.move(toX: x, y: y) }
    let gap = app.driver.drag?.item
    checkChildren(ofRowAt: gap)
    drag { $0.presenter.move(toX: x, y: y) }
    check(
      app.driver.drag?.item == gap, .gapRestsWithThePointer,
      "it went on from \(gap?.description ?? "") in \(look)")
  }

  func drop() {
    endTurn()
    guard let dragged = app.driver.drag else { return }
    let id = dragged.isRefused ? nil : app.driver.snapshot[dragged.item]?.postID
    let (shown, wasShown) = (app.rowNames, id.flatMap { look[$0] } != nil)
    let children = id.map(content.children(of:)) ?? []
    drag { $0.presenter.endGesture() }
    guard let id else { return }
    // This app moves a node without its children, and may put it into a folded one.
    let names = Set(shown.joined()).intersection(app.rowNames.joined()).subtracting(
      children.map(String.init) + [""])
    let orders = [shown, app.rowNames].map {
      $0.map { $0.filter(names.contains) }.filter { !$0.isEmpty }
    }
    check(orders[0] == orders[1], .dropLandsInItsGap, "\(shown) became \(app.rowNames)")
    check(
      !wasShown || look[id] != nil || app.store.rows[id] == nil, .movedItemShows,
      "row \(id) was dropped out of \(look)")
  }

  func moveDown(_ place: Place, isSection: Bool) {
    endTurn()
    guard let (post, address) = locate(place), app.driver.drag == nil else { return }
    let topic = content[address].id
    let count = app.store.calls.count
    func cell(in app: App) -> SnapshotRow? {
      isSection ? app.header(ofTopic: topic) : app.cell(of: post.id)
    }
    // A late view may still have the cell of an item that has left the screen.
    guard cell(in: app) != nil else { return }
    drag { app in
      guard let row = cell(in: app),
        let action = app.driver.accessibility(of: row).actions.first(where: {
          $0.title == "Move down"
        })
      else { return }
      app.driver.perform(action, in: row)
    }
    let name = isSection ? "head\(topic)" : "\(post.id)"
    check(
      app.store.calls.count == count || look[name] != nil || content.appearances[name] == nil,
      .movedItemShows,
      "\(name) was moved out of \(look)")
  }
}
