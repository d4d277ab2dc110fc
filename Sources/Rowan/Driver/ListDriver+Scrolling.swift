import RowanStorage

/// These take effect at once, without an update: read ``layout`` and ``viewport`` afterwards.
/// Each costs O(log *n*) for each row near the viewport, unless it says otherwise.
extension ListDriver {
  /// The part of the list's content that shows.
  public var viewport: Frame { scrolling.frame }

  /// Sets the view's size, of which the viewport has what the bars and the index leave. What is being read stays where it is on screen, through any number
  /// of resizes and through a size of zero, until the user scrolls.
  ///
  /// - Complexity: Sections that are not stacks are laid out again when the width changes.
  public func resize(width: Double, height: Double) {
    scrolling.resize(width: width, height: height)
    announceDiagnostics()
  }

  /// Measures again with a new measurer, as after a change of text size, scale or direction.
  ///
  /// - Complexity: O(*n*).
  public func setMeasurer(_ measurer: any ElementMeasurer) {
    scrolling.setMeasurer(measurer)
    announceDiagnostics()
  }

  /// Takes a height that the renderer measured. It is kept until the content or the width changes.
  public func setHeight(_ height: Double, of path: ItemPath) {
    scrolling.setHeight(height, of: path)
    announceDiagnostics()
  }

  /// The same for a row of this snapshot or a recent one, wherever that is now.
  public func setHeight(_ height: Double, of row: SnapshotRow) {
    if let path = history.find(row, in: snapshot)?.path { setHeight(height, of: path) }
  }

  /// Measures every row that is still an estimate.
  ///
  /// - Complexity: O(*n*).
  public func measureAll() {
    scrolling.measureAll()
    announceDiagnostics()
  }

  /// Scrolls down by a distance, or up if it is negative. Infinity goes to the end.
  ///
  /// What was on screen moves by exactly that distance, unless the real end of the list stops it.
  ///
  /// - Complexity: It measures the rows that it passes, unless they are more than twenty screens.
  public func scroll(by distance: Double) {
    scrolling.scroll(by: distance)
    announceDiagnostics()
  }

  /// Scrolls as a key or a notch of a wheel does. It is ``scroll(by:)``, except that a list that snaps goes at
  /// least to the next row.
  public func step(by distance: Double) {
    scrolling.step(by: distance)
    announceDiagnostics()
  }

  /// Scrolls the carousel that a flat section is or is in towards its end, or back if `distance` is
  /// negative. One that snaps goes on to the nearest item.
  ///
  /// - Complexity: As for ``scroll(by:)``.
  public func scroll(section: Int, by distance: Double) {
    scrolling.scrollCarousel(around: section, by: distance)
    announceDiagnostics()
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
    defer { announceDiagnostics() }
    return scrolling.scroll(toOffset: offset)
  }

  /// Scrolls so that an item lands exactly at `alignment`, as far as the content allows. The
  /// carousels around it scroll too.
  public func scroll(to path: ItemPath, at alignment: ScrollAlignment = .nearest) {
    guard !path.isFixed else { return }
    scrolling.scroll(to: .item(path, .aligned(alignment)))
    announceDiagnostics()
  }

  /// Scrolls so that a section, given by its first flat part, lands at `alignment`.
  package func scroll(toSection index: Int, at alignment: ScrollAlignment) {
    scrolling.scroll(to: .item(.header(index), .sectionAligned(alignment)))
    announceDiagnostics()
  }

  /// Scrolls the first section that has this title in the index to the top. An unknown title does nothing.
  public func scroll(toIndexTitle title: String) {
    if let index = snapshot.section(forIndexTitle: title) { scroll(toSection: index, at: .top) }
  }

  /// The title in the index of the last section that starts at or above the top of the viewport, or else the first.
  public var currentIndexTitle: String? {
    let top = scrolling.list.firstVisibleItem()?.path.section ?? 0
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
    scrolling.setVisibleRows(paths)
    announceDiagnostics()
  }
}
