/// These take effect at once, without an update: read ``layout`` and ``viewport`` afterwards.
/// Each costs O(log *n*) for each row near the viewport, unless it says otherwise.
extension ListDriver {
  /// The part of the list's content that shows.
  public var viewport: Frame {
    Frame(x: 0, y: window.offset, width: layout.width, height: window.height)
  }

  /// Sets the viewport's size. The first row in view stays where it is on screen.
  ///
  /// - Complexity: Flows and grids are laid out again when the width changes.
  public func resize(width: Double, height: Double) {
    var check = SizeCheck()
    let (width, height) = (check.size(width, "a width"), check.size(height, "a height"))
    if width == 0 && height > 0 { _ = check.accept(0, in: 1...1, "a width") }
    tree.log.add(Diagnostic(check, in: "The list"))
    holdingPlace {
      window.height = height
      layout.geometry.setWidth(width)
    }
    if height > 0, let request = earlyScroll.take(), let path = request.find?(snapshot) {
      scroll(to: .row(path), at: request.alignment)
    }
  }

  /// Measures again with a new measurer, as after a change of text size, scale or direction.
  ///
  /// - Complexity: O(*n*).
  public func setMeasurer(_ measurer: any ElementMeasurer) {
    holdingPlace {
      let checked = CheckedMeasurer(measurer, log: tree.log)
      layout = ListLayout(estimating: snapshot, width: layout.width, measurer: checked)
    }
  }

  /// Takes a height that the renderer measured. It is kept until the content or the width changes.
  public func setHeight(_ height: Double, of path: ItemPath) {
    guard let frame = layout.frame(of: path) else { return }
    var check = SizeCheck()
    let height = check.size(height, "a height")
    tree.log.add(Diagnostic(check, in: "The \(path)"))
    holdingPlace { layout.geometry.setHeight(height, of: path.address, atWidth: frame.width) }
  }

  /// Measures every row that is still an estimate.
  ///
  /// - Complexity: O(*n*).
  public func measureAll() { holdingPlace { layout.measureAll() } }

  /// Scrolls to an offset, or as near to it as the content allows.
  ///
  /// - Returns: How far measuring then moved the content. Add that to the view's own offset.
  @discardableResult
  public func scroll(toOffset offset: Double) -> Double {
    let wanted = offset.isNaN ? window.offset : min(max(0, offset), window.maxOffset(in: layout))
    settle(on: window.pin(scrollingTo: wanted, in: layout))
    return window.offset - wanted
  }

  /// Scrolls so that an item lands exactly at `alignment`, as far as the content allows.
  public func scroll(to path: ItemPath, at alignment: ScrollAlignment = .nearest) {
    settle(on: .target(path, alignment))
  }

  /// Says which rows show, for a renderer that does not use Rowan's frames.
  ///
  /// This is what runs `onAppear`, `onNearEnd` and `onNearStart` there. Call it after each update too.
  public func setVisibleRows(_ paths: [RowPath]) {
    // Before the first update, the snapshot is empty, and both its edges would seem near.
    guard updatesStarted > 0 else { return }
    let (snapshot, visible) = (snapshot, paths.filter { self.snapshot[$0] != nil }.sorted())
    for onAppear in appearances.update(visible: visible, in: snapshot) { onAppear() }
    for watcher in tree.scrolling.watchers {
      let edge = (watcher.isEnd ? visible.last : visible.first).map(snapshot.ordinal)
      let beyond = edge.map { watcher.isEnd ? snapshot.rowCount - 1 - $0 : $0 } ?? snapshot.rowCount
      watcher.update(isNear: beyond <= visible.count, rowCount: snapshot.rowCount)
    }
  }

  private var isFollowingEnd: Bool {
    guard tree.scrolling.followers > 0 else { return false }
    return window.height > 0 ? window.isAtEnd(of: layout) : appearances.showsLastRow
  }

  private func holdingPlace(_ change: () -> Void) {
    let pin = isFollowingEnd ? .end : window.pin(in: layout)
    change()
    layout.geometry.layOut()
    settle(on: pin)
  }

  private func settle(on pin: Viewport.Pin) {
    window.settle(on: pin, in: &layout)
    announceVisibleRows()
  }

  func announceVisibleRows() {
    let isWatched = tree.scrolling.usesOnAppear || !tree.scrolling.watchers.isEmpty
    if isWatched && window.height > 0 {
      setVisibleRows(window.rows(in: layout).compactMap(\.path.rowPath))
    }
    announceDiagnostics()
  }

  /// Brings the layout and the viewport to a new snapshot, and returns any row to scroll to.
  func move(by changeset: Changeset, to new: ListSnapshot) -> ListUpdate.ScrollTarget? {
    var request = tree.scrolling.pending.take()
    if request == nil, isFollowingEnd, !changeset.isEmpty { request = .init(alignment: .bottom) }
    if window.height == 0, request != nil { earlyScroll = request }
    var pin = window.pin(across: changeset, from: layout)
    layout.apply(changeset, reaching: new)

    var path: RowPath?
    if let request, let find = request.find {
      path = find(new)
      if let path {
        window.hold(pin, in: layout)
        pin = .target(.row(path), request.alignment)
      } else {
        let message =
          "There is no row with the id \(request.name) to scroll to. Scroll once it is there."
        tree.log.add(Diagnostic(.missingRow, message))
      }
    } else if let request {
      let isStart = request.alignment == .top
      (path, pin) = (
        new.path(atOrdinal: isStart ? 0 : new.rowCount - 1), isStart ? .offset(0) : .end
      )
    }
    window.settle(on: pin, in: &layout)
    return path.map { ListUpdate.ScrollTarget(path: $0, alignment: request?.alignment ?? .nearest) }
  }
}
