import RowanStorage

/// These take effect at once, without an update: read ``layout`` and ``viewport`` afterwards.
/// Each costs O(log *n*) for each row near the viewport, unless it says otherwise.
extension ListDriver {
  /// The part of the list's content that shows.
  public var viewport: Frame { viewports.frame }

  /// Sets the view's size, of which the viewport has what the bars and the index leave. What is being read stays where it is on screen, through any number
  /// of resizes and through a size of zero, until the user scrolls.
  ///
  /// - Complexity: Sections that are not stacks are laid out again when the width changes.
  public func resize(width: Double, height: Double) {
    var check = SizeCheck()
    let size = Dimensions(
      width: check.size(width, "a width"), height: check.size(height, "a height"))
    if size.width == 0 && size.height > 0 { _ = check.accept(0, in: 1...1, "a width") }
    tree.log.add(Diagnostic(check, in: "The list"))
    tree.chain.noteCause()
    if size.width > 0 { tree.traits.width = size.width }
    layOut { $0.resize(to: size) }
  }

  /// Measures again with a new measurer, as after a change of text size, scale or direction.
  ///
  /// - Complexity: O(*n*).
  public func setMeasurer(_ measurer: any ElementMeasurer) {
    let measurer = CheckedMeasurer(measurer, log: tree.log)
    tree.traits = ListTraits(measurer.metrics, width: tree.traits.width)
    layOut {
      $0.replaceLayout { ListLayout(estimating: $0.snapshot, width: $0.width, measurer: measurer) }
    }
  }

  /// Takes a height that the renderer measured. It is kept until the content or the width changes.
  public func setHeight(_ height: Double, of path: ItemPath) {
    var check = SizeCheck()
    let height = check.optionalSize(height, "a height")
    tree.log.add(Diagnostic(check, in: "The \(path)"))
    layOut { if let height { $0.setHeight(height, of: path) } }
  }

  /// The same for a row of this snapshot or a recent one, wherever that is now.
  public func setHeight(_ height: Double, of row: SnapshotRow) {
    if let path = current(row)?.path { setHeight(height, of: path) }
  }

  /// Measures every row that is still an estimate.
  ///
  /// - Complexity: O(*n*).
  public func measureAll() {
    layOut {
      $0.replaceLayout { old in
        var measured = old
        measured.measureAll()
        return measured
      }
    }
  }

  /// Scrolls down by a distance, or up if it is negative. Infinity goes to the end.
  ///
  /// What was on screen moves by exactly that distance, unless the real end of the list stops it.
  ///
  /// - Complexity: It measures the rows that it passes, unless they are more than twenty screens.
  public func scroll(by distance: Double) {
    guard distance != 0, !distance.isNaN else { return }
    performScroll { $0.move(.list, by: distance) }
  }

  /// Scrolls as a key or a notch of a wheel does. It is ``scroll(by:)``, except that a list that snaps goes at
  /// least to the next row.
  public func step(by distance: Double) { scroll(by: viewports.list.distance(ofStep: distance)) }

  /// Scrolls the carousel that a flat section is or is in towards its end, or back if `distance` is
  /// negative. One that snaps goes on to the nearest item.
  ///
  /// - Complexity: As for ``scroll(by:)``.
  public func scroll(section: Int, by distance: Double) {
    guard distance != 0, !distance.isNaN else { return }
    performScroll { $0.moveCarousel(around: section, by: distance) }
  }

  /// Scrolls to an offset, or as near to it as the content allows.
  ///
  /// This is ``scroll(by:)`` from the present offset, except that zero is always the top, and that a
  /// jump of more than a screen to an end or past it arrives there. It is for a view's own offset, so a
  /// list does not snap until ``ListPresenter/endScrolling()``.
  ///
  /// - Returns: How far measuring then moved the content. Add that to the view's own offset.
  @discardableResult
  public func scroll(toOffset offset: Double) -> Double {
    let before = viewports.list
    // A view reports its offset at every layout, and bounces past the ends.
    let reachable = min(max(0, offset), before.maxOffset)
    guard !offset.isNaN, abs(reachable - before.offset) > ListLayout.epsilon || !before.canScroll
    else { return 0 }
    performScroll { $0.followView(to: offset) }
    guard !scrolling.isLayingOut else { return 0 }
    let isStopped = viewport.y == 0 || viewport.y == viewports.list.maxOffset
    return viewport.y - (isStopped ? reachable : offset)
  }

  /// Scrolls so that an item lands exactly at `alignment`, as far as the content allows. The
  /// carousels around it scroll too.
  public func scroll(to path: ItemPath, at alignment: ScrollAlignment = .nearest) {
    guard !path.isFixed else { return }
    performScroll { $0.jump(to: .item(path, .aligned(alignment))) }
  }

  /// Scrolls so that a section, given by its first flat part, lands at `alignment`.
  package func scroll(toSection index: Int, at alignment: ScrollAlignment) {
    performScroll { $0.jump(to: .item(.header(index), .sectionAligned(alignment))) }
  }

  /// Scrolls the first section that has this title in the index to the top. An unknown title does nothing.
  public func scroll(toIndexTitle title: String) {
    if let index = snapshot.section(forIndexTitle: title) { scroll(toSection: index, at: .top) }
  }

  /// The title in the index of the last section that starts at or above the top of the viewport, or else the first.
  ///
  /// A section that has just been scrolled to counts as being there, even if the end of the list has held it back.
  public var currentIndexTitle: String? {
    var top = viewports.list.firstVisibleItem()?.path.section ?? 0
    if case .item(let header, .sectionAligned(.top)) = viewports[.list].saved?.anchor {
      top = header.section
    }
    let entries = snapshot.index
    return entries.prefix(max(1, entries.partitionPoint { $0.section <= top })).last?.title
  }

  /// Goes some titles on in the index, or back, as a key or a screen reader does.
  public func stepIndex(by count: Int) {
    let titles = snapshot.indexTitles
    guard let current = currentIndexTitle.flatMap(titles.firstIndex) else { return }
    let steps = min(max(-current, count), titles.count - 1 - current)
    scroll(toIndexTitle: titles[current + steps])
  }

  /// Says which rows show, for a renderer that does not use Rowan's frames.
  ///
  /// This is what runs `onAppear`, `onNearEnd` and their like there, and the effects of lazy rows.
  /// Call it after each update too.
  public func setVisibleRows(_ paths: [RowPath]) {
    // Before the first update, the snapshot is empty, and both its edges would seem near.
    guard let revision = snapshot.revision?.number, !scrolling.isLayingOut else { return }
    let rows = Set(paths).filter { snapshot.hasItem(at: .row($0)) }.sorted()
    let didScroll = viewports.hasScrolled(toShow: rows)
    if didScroll {
      scrolling.restoration = nil
      tree.chain.noteCause()
    }
    layOut(didScroll: didScroll) { $0.viewports.takeReport(of: rows, revision: revision) }
  }

  // MARK: One operation

  /// Moves the viewport or changes the layout, and then tells the components what shows.
  func layOut(didScroll: Bool = false, _ operation: @escaping @MainActor (ScrollController) -> Void)
  {
    if scrolling.perform(operation) { announcer.announce(didScroll: didScroll) }
    announceDiagnostics()
  }

  /// The same for a scroll by the user.
  func performScroll(_ operation: @escaping @MainActor (ScrollController) -> Void) {
    tree.chain.noteCause()
    layOut(didScroll: true) {
      $0.stopRequestedScrolls()
      operation($0)
    }
  }
}

extension ListTraits {
  init(_ metrics: LayoutMetrics, width: Double) {
    self.init(textScale: metrics.textScale, width: width, isRightToLeft: metrics.isRightToLeft)
  }
}
