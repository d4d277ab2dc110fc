/// Taps go to the items where the model has them, and never to one that is leaving.
extension ListPresenter {
  /// Says that a finger or a pointer has gone down on the list, which ends an animated scroll.
  public func touchDown() { driver.endAnimatedScrolls() }

  /// Takes a tap on an item. It selects that, unless it closes a swipe in the list.
  public func tap(_ path: ItemPath) {
    guard motion.swipe == nil || path.isFixed else { return closeSwipe() }
    if let row = snapshot[path] { driver.select(row) }
  }

  /// Takes a tap that no control has taken. On nothing, it only closes a swipe.
  public func tap(atX x: Double, y: Double) {
    guard !begin(.scrub, atX: x, y: y) else { return endGesture() }
    let fixed = scene.fixedItem(atX: x, y: y, overlayTakes: \.isSelectable)
    if fixed == nil { touchDown() }
    guard let item = fixed ?? item(atX: x, y: y) else { return closeSwipe() }
    tap(item.row.path)
  }

  /// Whether a swipe has opened a row, so that a tap anywhere means something.
  public var hasOpenSwipe: Bool { motion.swipe != nil }

  /// Runs the action of a button that the swipe has revealed, and closes that.
  public func press(_ button: PresentedItem.Button) {
    guard let row = motion.swipe?.path.flatMap({ snapshot[$0] }) else { return }
    closeSwipe()
    driver.perform(button.action, in: row)
  }
}
