/// The pointer of a drag, from the top left corner of the viewport, and the scrolling that it causes.
@MainActor
struct DragPointer {
  private(set) var x: Double
  private(set) var y: Double
  private let startX: Double
  private var scrollDown: EdgeScroll
  private var scrollAcross: EdgeScroll

  /// A first point that is not on the dragged item counts as a move from the middle of that.
  init(x: Double, y: Double, item: Frame) {
    let isOnItem = item.contains(x: x, y: y)
    startX = isOnItem ? x : item.x + item.width / 2
    scrollAcross = EdgeScroll(start: startX)
    scrollDown = EdgeScroll(start: isOnItem ? y : item.y + item.height / 2)
    self.x = x
    self.y = y
  }

  /// How far it has gone to the right.
  var distanceAcross: Double { x - startX }

  mutating func move(toX x: Double, y: Double) {
    self.x = x
    self.y = y
    scrollAcross.visit(x)
    scrollDown.visit(y)
  }

  /// How far down the content the pointer counts as being, which is never under a stuck item or a bar.
  func contentY(in scene: ListScene) -> Double {
    let room = scene.uncovered(atX: column(in: scene.layout))
    let last = max(room.lowerBound, room.upperBound - ListLayout.epsilon)
    return (room.lowerBound...last).nearest(to: scene.viewport.y + y)
  }

  private func column(in layout: ListLayout) -> Double {
    (0...max(0, layout.width - ListLayout.epsilon)).nearest(to: x)
  }

  // MARK: Scrolling

  /// `section` is that of the dragged item.
  mutating func scrollNearEdges(of driver: ListDriver, section: Int, for seconds: Double) {
    let (room, top) = (driver.scene.uncovered(atX: column(in: driver.layout)), driver.viewport.y)
    let down = scrollDown.distance(
      at: y, in: room.lowerBound - top...room.upperBound - top, seconds: seconds,
      metrics: driver.layout.metrics)
    driver.scroll(by: down ?? 0)
    scrollCarousel(of: driver, section: section, for: seconds)
  }

  private mutating func scrollCarousel(of driver: ListDriver, section: Int, for seconds: Double) {
    let layout = driver.layout
    let x = column(in: layout)
    // Below a short column, the carousel that the item is in is still the one to scroll.
    let carousels = driver.scene.carousels(atX: x, y: y) + layout.carousels(around: section)
    for index in carousels {
      guard let frame = layout.frame(ofSection: index), frame.x <= x, x < frame.maxX,
        let distance = scrollAcross.distance(
          at: x, in: frame.x...frame.maxX, seconds: seconds, metrics: layout.metrics)
      else { continue }
      return driver.scroll(
        section: index, by: layout.metrics.isRightToLeft ? -distance : distance)
    }
  }
}
