/// What an update does to the reader's place.
extension ScrollController {
  /// The scrolls that an update makes, for the renderer.
  struct Outcome {
    /// For a renderer that does not use Rowan's frames.
    var target: ScrollTarget?
    /// Whether a component has had a scroller go somewhere at once, which is not to be animated.
    var hasJumped: Bool = false
    var keptItem: KeptItem?
  }

  /// Brings the layout and the scrollers to a new snapshot.
  func apply(_ input: UpdateInput) -> Outcome {
    var outcome = Outcome()
    layingOut {
      let change = input.change
      let hiddenField = hiddenPartOfField(inItemAt: input.focusedItem)
      var worked = WorkedItems(input, in: list)
      let tappedShows = worked.tapped.map { !isCovered($0.path) } ?? false
      let oldFrame = screen.listFrame
      if input.changesScreen { makeRoom(forFixedRowsOf: change.new) }
      worked.moveViewport(down: screen.listFrame.y - oldFrame.y)
      let before =
        screen.listFrame.height > oldFrame.height ? listPastItsEnd : viewports.listAsLastSeen
      let wasNearEnd = viewports[.list].scroll == nil && !input.isPage && isNearFollowedEnd(before)

      restoration?.follow(change)
      takeLayout(of: change)
      keepPlaces(from: before, through: input, worked: worked)
      outcome.keptItem = input.shownRows.flatMap {
        keptItem(in: OrdinalViewport($0, in: before.layout), through: input)
      }
      if screen.listFrame.width != oldFrame.width { returnToPlaces() }

      let requests = input.requests
      outcome.hasJumped = turnCarousels(for: input)
      let focusAnchor = input.focusTarget.map { Anchor.item($0, .aligned(.nearest)) }
      let requested = requests.scroll.flatMap { anchor(for: $0.destination) }
      if let anchor = requested ?? focusAnchor {
        let isAnimated = requested != nil && requests.scroll?.isAnimated == true
        scroll(to: anchor, isAnimated: isAnimated && input.hasAnimatingView, &outcome)
      } else if let moved = input.movedItem {
        bringIntoView(moved)
      } else if requests.startsAtEnd || (wasNearEnd && hasEndMoved(from: before, by: change)) {
        go(.list, to: .end)
        outcome.target = ScrollTarget(.end, in: change.new)
        keepFieldInView(hiddenBy: hiddenField)
      } else if let covered = coveredItem(tappedShows ? worked.tapped : nil, by: input) {
        bringIntoView(covered)
      } else if viewports[.list].scroll == nil {
        keepFieldInView(hiddenBy: hiddenField)
      }
      if !change.changeset.isEmpty || requests.scroll != nil {
        let restored = restore()
        outcome.target = restored ?? outcome.target
        if restored != nil { outcome.hasJumped = true }
      }
      viewports.settle()
    }
    return outcome
  }

  /// When a bar goes, the end of the old list may hold the reader back from their place, which the new list has room for.
  private var listPastItsEnd: ListViewport {
    let list = viewports.listAsLastSeen
    guard let saved = viewports[.list].saved?.anchor, saved.path != nil,
      let wanted = list.unclampedOffset(for: saved), wanted > list.offset
    else { return list }
    return ListViewport(layout: list.layout, offset: wanted, length: list.length)
  }

  private func takeLayout(of change: ListChange) {
    viewports.apply(change)
    takeWidthOfScreen()
    fitToViewport()
    if exchange(&viewports.snapsToRows, with: hooks.snapsToRows) != hooks.snapsToRows {
      viewports.setNeedsSnapping(.list)
    }
  }

  /// The tapped item, if it has stayed where it was, and a bar or an overlay now hides it.
  private func coveredItem(_ tapped: VisibleItem?, by input: UpdateInput) -> ItemPath? {
    let change = input.change
    guard input.changesScreen, let tapped, change.paths.isUnmoved(tapped.path),
      let path = change.paths.newPath(of: tapped.path), let frame = layout.frame(of: path)
    else { return nil }
    let hasStayed =
      list.isAtStart
      ? !change.changeset.isStructural
      : abs(frame.y - list.offset - tapped.distance) <= list.halfPixel
    return hasStayed && isCovered(path) ? path : nil
  }

  private func isCovered(_ path: ItemPath) -> Bool {
    scene.item(at: path).map {
      scene.hiddenPart(of: $0.frame, in: path).vertical >= $0.frame.height
    } ?? false
  }

  private func scroll(to anchor: Anchor, isAnimated: Bool, _ outcome: inout Outcome) {
    restoration = nil
    viewports[.list].isHeld = false
    guard !(isAnimated && list.canScroll) else { return animateRevealing(anchor) }
    let offset = viewports.offset
    viewports[.list].scroll = nil
    jump(to: anchor)
    outcome.target = ScrollTarget(anchor, in: layout.snapshot)
    if viewports.offset != offset { outcome.hasJumped = true }
  }

  // MARK: Keeping the reader's place

  private func keepPlaces(
    from before: ListViewport, through input: UpdateInput, worked: WorkedItems
  ) {
    let change = input.change
    // A scroll that came before the first list is for that list.
    guard change.old.revision != nil else {
      return reveal(viewports[.list].saved?.anchor ?? .start)
    }
    guard !change.changeset.isEmpty || input.changesScreen && !worked.isEmpty else {
      return viewports.keepInPlace(.list)
    }
    keepPlace(from: before, in: .list, worked: worked, input)
    for old in editedCarousels(of: before.layout, by: change) {
      let scroller = change.paths.newSection(of: old.sections.lowerBound).map(Scroller.carousel)
      keepPlace(from: old, in: scroller, worked: WorkedItems(input, in: old), input)
    }
  }

  /// The anchor for a view that places its own rows. Nil if it is to keep its offset.
  private func keptItem(in old: OrdinalViewport, through input: UpdateInput) -> KeptItem? {
    guard !input.change.changeset.isEmpty, !staysAtStart(old, input) else { return nil }
    let new = OrdinalViewport(layout: layout, offset: old.offset, length: old.length)
    let anchor = AnchorChoice(from: old, to: new, input: input, watchedEdges: watchedEdges(of: old))
      .anchor(preferring: nil, worked: WorkedItems(input, in: old))
    return anchor.path.map { KeptItem(old: old.item(placedAs: anchor), new: $0) }
  }

  /// A scroller at its very start stays there, unless what is inserted there is history.
  private func staysAtStart(_ viewport: some Viewport, _ input: UpdateInput) -> Bool {
    guard viewport.isAtStart else { return false }
    if hooks.followsStart || input.isRefreshing { return true }
    let snapshot = viewport.snapshot
    let firstRow = snapshot.path(
      atOrdinal: snapshot.records.summary(before: viewport.sections.lowerBound).rows)
    if firstRow.flatMap({ snapshot[$0] })?.options?.isScrollAnchor == true { return false }
    let loadsHistory =
      watchedEdges(of: viewport).contains(.start)
      || viewport.scroller == .list && hooks.endFollowing != nil
    return !loadsHistory
      || snapshot.dataItems(in: viewport.sections, from: .start, limit: 1).isEmpty
  }

  /// The edges at which the app may load more. The handlers of the list and of the sections there count.
  private func watchedEdges(of viewport: some Viewport) -> [ListEdge] {
    func handlers(around section: Int?) -> [SectionHandlers] {
      guard sections.watchesScrolling, let section else { return [] }
      return viewport.snapshot.sections(around: section).compactMap {
        sections.handlers(of: $0.name)
      }
    }
    let watchesStart =
      !hooks.nearStart.isEmpty
      || handlers(around: viewport.sections.first).contains { $0.onNearStart != nil }
    let watchesEnd =
      !hooks.nearEnd.isEmpty
      || handlers(around: viewport.sections.last).contains { $0.onNearEnd != nil }
    return (watchesStart ? [.start] : []) + (watchesEnd ? [.end] : [])
  }

  /// - Complexity: O(log *n*) for each flat section that the change edits.
  private func editedCarousels(of old: ListLayout, by change: ListChange) -> [CarouselViewport] {
    guard old.geometry.hasCarousels else { return [] }
    let (sections, rows) = (change.changeset.sections, change.changeset.rows)
    let oldSections =
      sections.leaving + sections.updated.map(\.from)
      + (rows.deleted + (rows.moved + rows.updated).map(\.from)).map(\.section)
    let newSections = sections.arriving + (rows.inserted + rows.moved.map(\.to)).map(\.section)
    let gaining = Set(newSections).flatMap { layout.carousels(around: $0) }
    let indices =
      Set(oldSections).flatMap { old.carousels(around: $0) }
      + gaining.compactMap(change.paths.reversed.newSection(of:))
    return Set(indices).compactMap { CarouselViewport($0, in: old) }
  }

  /// `scroller` is nil for a carousel that has gone.
  private func keepPlace(
    from old: some Viewport, in scroller: Scroller?, worked: WorkedItems, _ input: UpdateInput
  ) {
    let saved = viewports.states[old.scroller, in: old.snapshot].saved.take()
    guard let new = scroller.flatMap(viewports.viewport(of:)) else { return }
    let followed = saved?.anchor.mappingPath(input.change.paths.newPath(of:))

    let anchor: Anchor
    if let followed, !new.canScroll, saved?.kind == .destination || old.length == 0 {
      anchor = followed
    } else if staysAtStart(old, input) {
      anchor = .start
    } else if old.scroller == .list && old.length == 0 {
      anchor = .offset(old.offset)
    } else {
      let watched = watchedEdges(of: old)
      anchor = AnchorChoice(from: old, to: new, input: input, watchedEdges: watched)
        .anchor(preferring: saved?.anchor.path, worked: worked)
    }

    // Settling drops a resize's anchor if the update has left it behind. It cannot without a size.
    let kept = new.canScroll || followed?.path == anchor.path ? followed : anchor
    if let saved, let kept {
      viewports[new.scroller].saved = SavedAnchor(anchor: kept, kind: saved.kind)
    }
    viewports.apply(anchor, to: new.scroller)
    if anchor.path == nil, anchor != .start { viewports.setNeedsSnapping(new.scroller) }
  }

  // MARK: Following the end

  private func isNearFollowedEnd(_ viewport: ListViewport) -> Bool {
    guard let following = hooks.endFollowing else { return false }
    // An empty list is at its end, but the reader has not gone there.
    let data = viewport.snapshot.dataItems(in: viewport.sections, from: .end, limit: 1)
    guard following.startsAtEnd || !data.isEmpty else { return false }
    switch viewports.visibility {
    case .none: return viewports[.list].saved?.anchor == .end
    case .renderer(let report): return report.showsLastRow
    case .viewport, .hidden:
      return viewport.distanceFromEnd <= following.tolerance + viewport.halfPixel
    }
  }

  /// A reader who is a little short of the end is moved only by growth below, and not by history.
  private func hasEndMoved(from before: ListViewport, by change: ListChange) -> Bool {
    guard !change.changeset.isEmpty else { return false }
    guard before.length > 0, before.distanceFromEnd > before.halfPixel else { return true }
    viewports.measure()
    return list.canScroll && list.distanceFromEnd > before.distanceFromEnd + before.halfPixel
  }

}
