/// Taps go to the items where the model has them, and never to one that is leaving.
extension ListPresenter {
  /// Says that a finger or a pointer has gone down on the list, which ends an animated scroll.
  public func touchDown() { driver.scrolling.endAnimatedScrolls() }

  /// Takes a tap on an item. It selects that, unless it closes a swipe in the list.
  public func tap(_ path: ItemPath) {
    guard motion.swipe == nil || path.isFixed else { return closeSwipe() }
    if let row = snapshot[path] { driver.select(row) }
  }

  /// Takes a tap that no control has taken. On nothing, it only closes a swipe.
  public func tap(atX x: Double, y: Double) {
    touchDown()
    guard !begin(.scrub, atX: x, y: y) else { return endGesture() }
    guard let item = fixedItem(atX: x, y: y) ?? item(atX: x, y: y) else { return closeSwipe() }
    tap(item.row.path)
  }

  /// Whether a swipe has opened a row, so that a tap anywhere means something.
  public var hasOpenSwipe: Bool { motion.swipe != nil }

  /// Runs the action of a button that the swipe has revealed, and closes that.
  public func press(_ button: PresentedItem.Button) {
    guard let row = motion.swipe.flatMap({ snapshot[$0.path] }) else { return }
    closeSwipe()
    driver.perform(button.action, in: row)
  }

  func isInViewport(x: Double, y: Double) -> Bool {
    Frame(x: 0, y: 0, width: viewport.width, height: viewport.height).contains(x: x, y: y)
  }

  /// A tap goes through an overlay that cannot be selected.
  private func fixedItem(atX x: Double, y: Double) -> PlacedItem? {
    let origin = screen.listFrame
    return screen.items.last {
      $0.frame.contains(x: x + origin.x, y: y + origin.y)
        && ($0.row.isSelectable || !isInViewport(x: x, y: y))
    }
  }
}
