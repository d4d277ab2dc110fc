/// Works out what components must be told about what shows. It calls none of their handlers itself.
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

  /// What has come of `onNearEnd` since the end came near.
  private enum PageRequest {
    case none
    case made
    /// The handler has changed some state, so the next update is its answer.
    case answered
  }

  private let tree: MountedTree
  private let requests: ScrollRequests
  private var appearances: Appearances
  private var list: Watch = Watch()
  /// Those of the sections in view, by name.
  private var sections: [Key: Watch] = [:]
  private var pageRequest: PageRequest = .none

  init(tree: MountedTree, requests: ScrollRequests, marks: Marks) {
    appearances = Appearances(marks: marks)
    self.tree = tree
    self.requests = requests
  }

  var watchesItems: Bool { tree.hasWatchedRows }

  var hasListeners: Bool {
    watchesItems || tree.sections.watchesScrolling || !requests.nearStart.isEmpty
      || !requests.nearEnd.isEmpty || !requests.scrolls.isEmpty
  }

  /// The edges at which the app may load more. The handlers of the list and of the sections there count.
  func watchedEdges(of viewport: some Viewport) -> [ListEdge] {
    func handlers(around section: Int?) -> [SectionHandlers] {
      guard tree.sections.watchesScrolling, let section else { return [] }
      return viewport.snapshot.sections(around: section).compactMap {
        tree.sections.handlers(of: $0.name)
      }
    }
    let watchesStart =
      !requests.nearStart.isEmpty
      || handlers(around: viewport.sections.first).contains { $0.onNearStart != nil }
    let watchesEnd =
      !requests.nearEnd.isEmpty
      || handlers(around: viewport.sections.last).contains { $0.onNearEnd != nil }
    return (watchesStart ? [.start] : []) + (watchesEnd ? [.end] : [])
  }

  /// Whether a change is the answer to `onNearEnd`: its handler made it, or it has come since and
  /// adds more rows at the end than show.
  func isPage(_ change: ListChange, inView: @autoclosure () -> Int) -> Bool {
    guard pageRequest != .none,
      let last = change.old.dataItems(in: change.old.records.indices, from: .end, limit: 1).first,
      let path = change.paths.newPath(of: last.path)
    else { return false }
    let rowsAfter = change.new.rowCount - change.new.rows(before: path) - 1
    return pageRequest == .answered || rowsAfter > inView()
  }

  func follow(_ input: UpdateInput) {
    if pageRequest == .answered { pageRequest = .made }
    if input.isRefreshing { changeWatches { $0.resetEdges() } }
    if input.tappedItem != nil || input.focusedItem != nil { changeWatches { $0.noteUserAction() } }
  }

  private func changeWatches(_ change: (inout Watch) -> Void) {
    change(&list)
    for index in sections.indices { change(&sections.values[index]) }
  }

  // MARK: Calls

  /// The calls for a list that is hidden or has gone.
  func callsForNothingShowing(in snapshot: ListSnapshot) -> [Call] {
    calls(showing: [], in: snapshot)
  }

  /// A refresh may empty the list while it works, so no edge counts as near during one.
  func calls(for region: VisibleRegion, didScroll: Bool, isRefreshing: Bool) -> [Call] {
    var calls = appearanceCalls(region)
    if !isRefreshing { calls += edgeCalls(region, didScroll: didScroll) }
    if requests.scrolls.isEmpty {
      list.status = nil
    } else {
      let status = region.status
      calls += requests.scrolls.calls(status, isNew: list.update(status))
    }
    return calls + sectionCalls(region, didScroll: didScroll, isRefreshing: isRefreshing)
  }

  private func appearanceCalls(_ region: VisibleRegion) -> [Call] {
    guard watchesItems else { return [] }
    var showing: [(path: ItemPath, options: RowOptions)] = []
    let fixed = region.snapshot.fixed.map { VisibleItem(path: $0.path, distance: 0, length: 0) }
    for item in fixed + region.otherItems + region.items {
      guard let options = region.snapshot[item.path]?.record.row.options?.value, options.isWatched,
        item.share + ListLayout.epsilon >= options.appearanceShare
      else { continue }
      showing.append((item.path, options))
    }
    return calls(showing: showing.sorted { $0.path < $1.path }, in: region.snapshot)
  }

  private func calls(showing: [(path: ItemPath, options: RowOptions)], in snapshot: ListSnapshot)
    -> [Call]
  {
    appearances.update(showing) { [latest = tree.latest] in latest.item(at: $0, in: snapshot) }
  }

  private func edgeCalls(_ region: VisibleRegion, didScroll: Bool) -> [Call] {
    guard !requests.nearStart.isEmpty || !requests.nearEnd.isEmpty else { return [] }
    let atStart = list.start.update(region, didScroll: didScroll)
    let startCalls = atStart.map { requests.nearStart.calls((), isNew: $0) } ?? []
    guard let isNew = list.end.update(region, didScroll: didScroll) else {
      pageRequest = .none
      return startCalls
    }
    return startCalls + requests.nearEnd.calls((), isNew: isNew).map(requestingPage)
  }

  private func requestingPage(with call: @escaping Call) -> Call {
    { [self] in
      let changeCount = tree.scheduler.changeCount
      call()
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
          if watch.start.update(region, didScroll: didScroll) == true {
            calls.append { registry.handlers(of: name)?.onNearStart?() }
          }
          if watch.end.update(region, didScroll: didScroll) == true {
            calls.append { registry.handlers(of: name)?.onNearEnd?() }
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
