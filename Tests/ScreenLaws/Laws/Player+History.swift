import Rowan

/// The laws that compare an app with a fresh one, 4 and 12.
extension Player {
  func compareWithFreshApp(after steps: [Step]) async {
    await take(.cancelDrag)
    for app in apps { app.store.focus?.clear() }
    turn.leavesPlace = true
    await rest()
    recentSteps = Set(steps.map(\.name) + content.screen.blocks.flatMap(\.features))
    let fresh = await freshApp()
    check(
      fresh.rowNames == app.rowNames || fresh.store.content != content, .historyDoesNotMatter,
      "the rows differ")
    await checkPosition(in: fresh)
    await compareFrames(with: fresh)
    await compareWork(with: fresh)
    await checkFreeing()
    fresh.end()
    collectFaults()
  }

  /// With nothing above the screen, there is no past that could show. Only where later rows shape the earlier ones
  /// does law 7 keep those as they were.
  func compareStartWithFreshApp() async {
    let looksAhead = content.screen.blocks.contains {
      $0.isCarousel || $0.nesting == .inCarousel || [.justified, .mosaic].contains($0.layout)
    }
    guard !hasLeftStart, !looksAhead, app.view.ownLayout == nil else { return }
    let fresh = await freshApp()
    check(
      fresh.look == look || fresh.store.content != content || !fresh.look.isAtStart,
      .historyDoesNotMatter, "\(look) is not the fresh \(fresh.look)")
    fresh.end()
  }

  private func freshApp() async -> App {
    let store = Store(content)
    store.savedDrafts = drafts
    let fresh = App(store)
    fresh.resize(width: app.view.area.width, height: app.view.area.height)
    await fresh.rest()
    return fresh
  }

  private func checkPosition(in fresh: App) async {
    guard let position = app.store.position, let item = look[position.id],
      !content.screen.has(.snapping)
    else { return }
    fresh.store.scroller?.restore(position)
    await fresh.rest()
    let restored = fresh.look
    // In a line that is broken elsewhere, the row may have another height.
    let isThere = restored[item.name].map {
      $0.frame.y == item.frame.y || $0.frame.height != item.frame.height
    }
    check(
      isThere == true || restored.isAtStart || restored.isAtEnd, .positionIsRestored,
      "\(look) came back as \(restored)")
  }

  private func compareFrames(with fresh: App) async {
    for app in [app, fresh] {
      app.store.content.isLoadingHistory = app.store.content.screen.has(.pagingAtStart)
      app.store.content.isLoadingMore = app.store.content.screen.has(.pagingAtEnd)
      app.showChanges()
    }
    var looks: [[Look]] = []
    for app in [app, fresh] {
      _ = await app.readFromTop()
      looks.append(await app.readFromTop())
    }
    for (old, new) in zip(looks[0], looks[1]) where old != new {
      return check(false, .historyDoesNotMatter, "\(old) is not the fresh \(new)")
    }
  }

  /// The two may have kept a few rows more or fewer.
  private func compareWork(with fresh: App) async {
    let work = [app, fresh].map { app in
      app.store.work = 0
      _ = app.store.content.apply(.reload) { _ in nil }
      app.showChanges()
      return app.store.work
    }
    check(
      work[0] <= 2 * work[1], .workDoesNotGrow,
      "an update takes \(work[0]) calls, and \(work[1]) in a fresh list")
  }

  private func checkFreeing() async {
    app.store.content.remove { _ in true }
    await app.rest()
    let store = app.store
    check(
      store.effectCount == 0 && store.appeared.isEmpty, .removedRowsAreFreed,
      "\(store.effectCount) effects still run")
    check(store.tokenCount == 0, .removedRowsAreFreed, "\(store.tokenCount) states are still held")
  }
}

extension App {
  /// The rows of each section that has any. This builds none of them.
  var rowNames: [[String]] {
    driver.snapshot.sections.map { $0.rows.map { $0.postID.map(String.init) ?? "" } }.filter {
      !$0.isEmpty
    }
  }

  fileprivate func rest() async {
    for _ in 0..<200 {
      showChanges()
      advance()
      place()
      store.answerRequests()
      await Self.runTasks()
      showChanges()
      if !store.isWaiting && !presenter.isAnimating { return }
    }
  }

  /// The first few screens. A carousel has its full height only once it has been read to its end.
  fileprivate func readFromTop() async -> [Look] {
    store.scroller?.scrollToStart()
    await rest()
    return (0..<4).map { _ in
      for carousel in carousels { readCarousel(carousel) }
      place()
      defer { scroll(by: presenter.viewport.height) }
      return look
    }
  }

  private func readCarousel(_ section: Int) {
    driver.scroll(section: section, by: -.infinity)
    var offset: Double?
    while offset != driver.layout.offset(ofSection: section) {
      offset = driver.layout.offset(ofSection: section)
      driver.scroll(section: section, by: 200)
    }
    driver.scroll(section: section, by: -.infinity)
  }
}
