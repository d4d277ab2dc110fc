extension ListPresenter {
  /// How far the view shows rows above and below its viewport, as under a translucent bar or a keyboard. Those rows
  /// are measured too. Set it before you synchronize.
  public var coveredMargins: Insets {
    get { driver.coveredMargins }
    set {
      var check = SizeCheck()
      driver.coveredMargins = Insets(
        top: check.size(newValue.top, "a margin"), bottom: check.size(newValue.bottom, "a margin"))
    }
  }

  /// Tells the driver the view's size and offset. Call it before you place any items.
  ///
  /// - Parameter area: The view's offset, and its size within its insets, with the room for any bars.
  /// - Returns: Where the top of the viewport must now be in the content. It is absolute, so it is right even if the view has
  ///   already moved by itself, as a scroll view does when it grows.
  /// - Complexity: O(log *n*) for each row near the viewport.
  public func synchronize(with area: Frame) -> Double {
    guard phase == .inStep, area.width > 0, area.height > 0 else { return area.y }
    phase = .synchronizing
    var offset = area.y
    if isResized(to: area) {
      motion.changes.stop()
      driver.resize(width: area.width, height: area.height)
      // A spinner that is pulled into view changes the size, and must not end the pull.
      if area.y >= 0 || driver.viewport.y > 0 { offset = driver.viewport.y }
    } else if driver.viewport.y != viewport.y {
      offset = driver.viewport.y
    } else {
      offset += driver.scroll(toOffset: area.y)
      if driver.viewport.y != viewport.y { closeSwipe() }
    }
    // A callback may have flushed an update.
    guard phase == .synchronizing else { return driver.viewport.y }
    phase = .inStep
    overshoot = offset - driver.viewport.y
    if !isBehind { takeFrames() }
    return offset
  }

  /// Where a throw that would end at an offset must end instead, in a list that snaps to its rows.
  public func restingOffset(forThrowTo offset: Double) -> Double {
    let list = driver.listViewport
    return list.snaps
      ? list.offset + list.distanceToRest(afterThrowOf: offset - list.offset) : offset
  }

  /// Says that the user has let go of the view and it has stopped, so that a list that snaps may do so.
  public func endScrolling() { driver.releaseList() }

  /// Whether an area has another size than the view had, by more than rounding to pixels explains.
  public func isResized(to area: Frame) -> Bool {
    abs(area.width - driver.screen.size.width) > 0.5 || area.height != driver.screen.size.height
  }
}
