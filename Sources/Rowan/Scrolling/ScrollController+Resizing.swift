/// What a change of size does to the reader's place.
extension ScrollController {
  func resize(to size: Dimensions) {
    let hiddenField = hiddenPartOfField(inItemAt: activity.anchoredItem)
    layOutScreen(layout.snapshot, size: size)
    keepingPlace(inCarousels: screen.listFrame.width != layout.width) { takeSizeOfScreen() }
    keepFieldInView(hiddenBy: hiddenField)
    restoreIfPossible()
  }

  /// Gives the bars of a new list their room, before the list itself changes.
  ///
  /// If the index changes the list's width, that moves the carousels too, and so is part of the update. That must
  /// call ``takeWidthOfScreen()`` and ``returnToPlaces()``.
  func makeRoom(forFixedRowsOf snapshot: ListSnapshot) {
    let old = screen.listFrame
    layOutScreen(snapshot, size: screen.size)
    guard screen.listFrame != old else { return }
    // This is an update, and so neither joins a series of resizes nor starts one.
    let kind = list.canScroll ? .latest : viewports[.list].saved?.kind ?? .latest
    viewports[.list].saved?.kind = kind
    defer { viewports[.list].saved?.kind = kind }
    if screen.listFrame.height != old.height {
      keepingPlace(inCarousels: false) { takeHeightOfScreen() }
    }
    if screen.listFrame.width != old.width {
      for scroller in knownScrollers { saveResizeAnchor(of: scroller) }
    }
  }

  /// Takes each scroller to the anchor that the update has chosen, or else to the one from before the new width.
  func returnToPlaces() {
    for scroller in knownScrollers { viewports.returnToPlace(scroller) }
    viewports.setNeedsSnapping(.list)
  }

  private var knownScrollers: [Scroller] {
    layout.geometry.knownCarousels.map(Scroller.carousel) + [.list]
  }

  private func layOutScreen(_ snapshot: ListSnapshot, size: Dimensions) {
    let new = ScreenLayout(snapshot, size: size, checkedMeasurer: layout.measurer)
    keepAlive(exchange(&viewports.screen, with: new))
  }

  private func takeSizeOfScreen() {
    takeHeightOfScreen()
    takeWidthOfScreen()
  }

  func takeWidthOfScreen() {
    guard screen.listFrame.width != layout.width else { return }
    viewports.edit { [screen] in $0.geometry.setWidth(screen.listFrame.width) }
  }

  private func takeHeightOfScreen() {
    let size = screen.listFrame
    if size.height > 0 {
      viewports.visibility = .viewport
    } else if case .viewport = viewports.visibility {
      viewports.visibility = .hidden(lastHeight: viewports.height)
    }
    viewports.height = size.height
  }

  func setHeight(_ height: Double, of path: ItemPath) {
    guard let frame = layout.frame(of: path) else { return }
    keepingPlace(inCarousels: false) {
      viewports.edit { $0.geometry.setHeight(height, of: path.address, atWidth: frame.width) }
    }
    restoreIfPossible()
  }

  /// Tells the layout what it must know of the viewport's height.
  func fitToViewport() {
    let height = viewports.height
    let leastHeight = hooks.alignsToBottom ? height : 0
    viewports.edit { layout in
      layout.geometry.setLeastHeight(leastHeight)
      if height > 0 { layout.geometry.setViewportHeight(height) }
    }
  }

  /// Takes another layout of the same snapshot.
  func replaceLayout(_ makeLayout: (ListLayout) -> ListLayout) {
    let hiddenField = hiddenPartOfField(inItemAt: activity.anchoredItem)
    keepingPlace(inCarousels: true) {
      let new = makeLayout(layout)
      // The old layout owns the user's measurer, which must not be released during the write.
      withExtendedLifetime(layout) { viewports.edit { $0 = new } }
      layOutScreen(new.snapshot, size: screen.size)
      takeSizeOfScreen()
    }
    keepFieldInView(hiddenBy: hiddenField)
    restoreIfPossible()
  }

  private func keepingPlace(inCarousels: Bool, through change: () -> Void) {
    let scrollers = inCarousels ? knownScrollers : [.list]
    for scroller in scrollers { saveResizeAnchor(of: scroller) }
    change()
    fitToViewport()
    viewports.apply(.offset(viewports.offset), to: .list)
    for scroller in scrollers {
      if let saved = viewports[scroller].saved { viewports.apply(saved.anchor, to: scroller) }
    }
    viewports.setNeedsSnapping(.list)
  }

  private func restoreIfPossible() {
    if list.canScroll { _ = restore() }
  }

  /// The first of a series of resizes chooses the anchor, so that they cannot drift.
  private func saveResizeAnchor(of scroller: Scroller) {
    guard let viewport = viewports.viewport(of: scroller), viewport.canScroll else { return }
    let saved = viewports[scroller].saved
    var anchor = saved?.anchor
    if saved == nil || saved?.kind == .latest {
      anchor = resizeAnchor(in: viewport, preferring: anchor?.path)
    }
    viewports[scroller].saved = anchor.map { SavedAnchor(anchor: $0, kind: .resize) }
  }

  private func resizeAnchor(in viewport: any Viewport, preferring saved: ItemPath?) -> Anchor {
    func mayAnchor(_ item: VisibleItem) -> Bool {
      viewport.snapshot[item.path]?.options?.isScrollAnchor != false
    }
    if viewport.scroller == .list {
      if hooks.endFollowing != nil, viewport.distanceFromEnd <= viewport.halfPixel {
        return .end
      }
      if hooks.alignsToBottom, let last = viewport.visibleItems.last(where: { mayAnchor($0) }) {
        return .item(last.path, .end(distance: viewport.length - last.distance - last.length))
      }
    }
    let worked = activity.anchoredItem ?? activity.tappedItem
    if let item = worked.flatMap(viewport.visibleItem(containing:)), mayAnchor(item) {
      return viewport.resizeAnchor(for: item)
    }
    guard viewport.offset > 0 else { return .start }
    let item =
      viewport.itemInFirstLine(at: saved).flatMap { mayAnchor($0) ? $0 : nil }
      ?? viewport.firstVisibleItem(where: mayAnchor)
    return item.map(viewport.resizeAnchor) ?? viewport.currentAnchor
  }
}
