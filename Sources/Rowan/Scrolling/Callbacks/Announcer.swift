/// Tells components what shows, once nothing is being changed.
@MainActor
final class Announcer {
  typealias Call = @MainActor () -> Void

  /// What the list, or one section, has last been told.
  @MainActor
  private struct Watch {
    var start: EdgeWatch = EdgeWatch(.start)
    var end: EdgeWatch = EdgeWatch(.end)
    var status: ScrollStatus?

    /// Returns whether the status is new.
    mutating func update(_ new: ScrollStatus, isCarousel: Bool = false) -> Bool {
      exchange(&status, with: new)?.isSame(as: new, isCarousel: isCarousel) != true
    }

    mutating func noteUserAction() {
      start.reportsShortening = true
      end.reportsShortening = true
    }

    mutating func resetEdges() {
      start = EdgeWatch(.start)
      end = EdgeWatch(.end)
    }
  }

  /// What has come of an `onNearEnd` that is not async, since the end came near.
  private enum PageRequest {
    case none
    case made
    /// The handler has changed some state, so the next update is its answer.
    case answered
  }

  /// Called whenever other items may have come near.
  var observers: [@MainActor () -> Void] = []

  private let viewports: ViewportLayout
  private let tree: MountedTree
  private let hooks: ScrollHooks
  private let callbacks: CallbackQueue
  private let awaitedPosition: @MainActor () -> Any?
  private var appearances: Appearances
  private var list: Watch = Watch()
  /// Those of the sections in view, by name.
  private var sections: [Key: Watch] = [:]
  private var pageRequest: PageRequest = .none
  private let startLoader: PageLoader
  private let endLoader: PageLoader

  init(
    _ viewports: ViewportLayout, marks: Marks, tree: MountedTree,
    awaitedPosition: @escaping @MainActor () -> Any?
  ) {
    self.viewports = viewports
    self.tree = tree
    self.awaitedPosition = awaitedPosition
    hooks = tree.scrollHooks
    startLoader = PageLoader(scheduler: tree.scheduler)
    endLoader = PageLoader(scheduler: tree.scheduler)
    callbacks = CallbackQueue(latest: tree.latest, chain: tree.chain)
    appearances = Appearances(marks: marks)
  }

  private var snapshot: ListSnapshot { viewports.layout.snapshot }

  private var hasListeners: Bool {
    tree.hasWatchedRows || tree.sections.watchesScrolling || !hooks.nearStart.isEmpty
      || !hooks.nearEnd.isEmpty || !hooks.scrolls.isEmpty
  }

  func announce(didScroll: Bool = false) {
    if !viewports.awaitsReport { for observer in observers { observer() } }
    guard hasListeners, snapshot.revision != nil else { return }
    callbacks.run(didScroll: didScroll) { didScroll in
      switch viewports.visibility {
      case .none: []
      case .hidden: calls(showing: [])
      case .renderer where viewports.awaitsReport: []
      case .renderer(let report):
        calls(for: VisibleRegion(rows: report.rows, in: viewports.layout), didScroll: didScroll)
      case .viewport:
        calls(
          for: VisibleRegion(viewports.list, includesEmptyItems: tree.hasWatchedRows),
          didScroll: didScroll)
      }
    }
  }

  /// Ends every appearance, when the list is released.
  func end() {
    for call in calls(showing: []) { call() }
  }

  // MARK: Updates

  /// Whether a change is the answer to `onNearEnd`. An async handler says so by running. Otherwise the handler has made
  /// the change, or that has come since and adds more rows at the end than show.
  func isPage(_ change: ListChange) -> Bool {
    guard !endLoader.isAnswering else { return true }
    guard pageRequest != .none,
      let last = change.old.dataItems(in: change.old.records.indices, from: .end, limit: 1).first,
      let path = change.paths.newPath(of: last.path)
    else { return false }
    let rowsAfter = change.new.rowCount - change.new.rows(before: path) - 1
    return pageRequest == .answered || rowsAfter > viewports.itemCountInView
  }

  func follow(_ input: UpdateInput) {
    endLoader.noteUpdate()
    if pageRequest == .answered { pageRequest = .made }
    if input.isRefreshing { changeWatches { $0.resetEdges() } }
    if input.tappedItem != nil || input.focusedItem != nil { changeWatches { $0.noteUserAction() } }
  }

  private func changeWatches(_ change: (inout Watch) -> Void) {
    change(&list)
    for index in sections.indices { change(&sections.values[index]) }
  }

  // MARK: Calls

  /// A refresh may empty the list while it works, so no edge counts as near during one.
  private func calls(for region: VisibleRegion, didScroll: Bool) -> [Call] {
    let isRefreshing = tree.refresher.isRefreshing
    var calls = appearanceCalls(region)
    if !isRefreshing { calls += edgeCalls(region, didScroll: didScroll) }
    if hooks.scrolls.isEmpty {
      list.status = nil
    } else {
      var status = region.status
      status.awaitedPosition = awaitedPosition()
      calls += hooks.scrolls.calls(status, isNew: list.update(status))
    }
    return calls + sectionCalls(region, didScroll: didScroll, isRefreshing: isRefreshing)
  }

  private func appearanceCalls(_ region: VisibleRegion) -> [Call] {
    guard tree.hasWatchedRows else { return [] }
    var showing: [Appearances.Item] = []
    let fixed = region.snapshot.fixed.map { VisibleItem(path: $0.path, distance: 0, length: 0) }
    for item in fixed + region.otherItems + region.items {
      guard let record = region.snapshot[item.path]?.record,
        let options = record.row.options?.value, options.isWatched,
        item.share + ListLayout.epsilon >= options.appearanceShare
      else { continue }
      showing.append((item.path, record.id, options))
    }
    return calls(showing: showing.sorted { $0.path < $1.path })
  }

  private func calls(showing: [Appearances.Item]) -> [Call] {
    appearances.update(showing) { [latest = tree.latest, snapshot] in
      latest.item(at: $0, in: snapshot)
    }
  }

  private func edgeCalls(_ region: VisibleRegion, didScroll: Bool) -> [Call] {
    guard !hooks.nearStart.isEmpty || !hooks.nearEnd.isEmpty else { return [] }
    let atStart = list.start.update(region, didScroll: didScroll, loader: startLoader)
    let startCalls = atStart.map { hooks.nearStart.calls(startLoader, isNew: $0) } ?? []
    guard let isNew = list.end.update(region, didScroll: didScroll, loader: endLoader) else {
      pageRequest = .none
      return startCalls
    }
    return startCalls + hooks.nearEnd.calls(endLoader, isNew: isNew).map(requestingPage)
  }

  private func requestingPage(with call: @escaping Call) -> Call {
    { [self] in
      let changeCount = tree.scheduler.changeCount
      call()
      guard !endLoader.isRunning else { return }
      let isAnswered = pageRequest == .answered || tree.scheduler.changeCount != changeCount
      pageRequest = isAnswered ? .answered : .made
    }
  }

  private func sectionCalls(_ list: VisibleRegion, didScroll: Bool, isRefreshing: Bool) -> [Call] {
    guard tree.sections.watchesScrolling else { return [] }
    let old = exchange(&sections, with: [:])
    var calls: [Call] = []
    let registry = tree.sections
    for index in list.visibleSections {
      for (name, container) in list.snapshot.sections(around: index) where sections[name] == nil {
        guard let handlers = registry.handlers(of: name), handlers.watchesScrolling else {
          continue
        }
        let region = list.narrowed(toDepth: container.depth, around: index)
        var watch = old[name] ?? Watch()
        if !isRefreshing {
          let loaders = registry.loaders(of: name, scheduler: tree.scheduler)
          if watch.start.update(region, didScroll: didScroll, loader: loaders.start) == true {
            calls.append { registry.handlers(of: name)?.onNearStart?(loaders.start) }
          }
          if watch.end.update(region, didScroll: didScroll, loader: loaders.end) == true {
            calls.append { registry.handlers(of: name)?.onNearEnd?(loaders.end) }
          }
        }
        if handlers.onScroll != nil {
          let status = region.status
          if watch.update(status, isCarousel: container.layout.isCarousel) {
            calls.append { registry.handlers(of: name)?.onScroll?(status) }
          }
        }
        sections[name] = watch
      }
    }
    return calls
  }
}
