/// A row that the user is dragging. Get one from ``ListDriver/beginDrag(of:)``.
///
/// The gap is the row itself: each time that its place changes, the driver makes an update in which it
/// has moved there. The model hears nothing until the drop, and may change all the while. If it removes
/// the row, the drag ends. Once a drag has ended, its methods do nothing.
///
/// Each costs O(log *n*) for each row in view.
@MainActor
public final class ListDrag {
  private typealias Point = (x: Double, y: Double)

  /// How many places a step tries in one section, since several may stand for the same one.
  private static let stepReach: Int = 64

  /// Whether the pointer is over a section that would not take the row. A drop then cancels.
  public private(set) var isRefused: Bool = false

  private weak var owner: ListDriver?
  private var displacement: Displacement
  /// In the viewport.
  private var pointer: Point?
  /// In a section that reflows, a move may bring another row under the pointer. That one must wait until
  /// the pointer has left it, or the two would change places without end.
  private var lastMove: Point?
  private var scrollDown: EdgeScroll = EdgeScroll()
  private var scrollAcross: EdgeScroll = EdgeScroll()

  init(of row: RowPath, in driver: ListDriver) {
    owner = driver
    displacement = Displacement(of: row, in: driver.snapshot, sections: driver.tree.sections)
  }

  /// Where the row shows, in the driver's snapshot.
  public var path: RowPath {
    guard let driver else { return displacement.path }
    return driver.snapshot.draggedRow ?? displacement.source
  }

  private var driver: ListDriver? { owner?.drag === self ? owner : nil }

  /// The list to show for what the model has now rendered. Nil if the drag cannot go on.
  func show(_ rendered: ListSnapshot) -> ListSnapshot? {
    guard let next = displacement.following(rendered) else { return nil }
    displacement = next
    return next.shown
  }

  // MARK: With a pointer

  /// Moves the row to the place for a point, which counts from the top left corner of the viewport.
  public func move(toX x: Double, y: Double) {
    guard let driver, !x.isNaN, !y.isNaN else { return }
    pointer = (x, y)
    let layout = driver.layout
    let depth = (0...max(0, driver.viewport.height - ListLayout.epsilon)).nearest(to: y)
    let point = (x: x, y: driver.viewport.y + depth)
    guard hasLeftLastMove(point, in: layout) else { return }
    let finder = DropFinder(layout: layout, viewport: driver.viewport, dragged: path) {
      self.displacement.target(of: $0) != nil
    }
    let answer = finder.answer(x: point.x, y: point.y)
    isRefused = answer == .refusal
    lastMove = nil
    guard case .place(let place) = answer, place != path else { return }
    displace(to: place)
    // The move may have scrolled the list, to keep the reader's place.
    if layout.snapshot.records[place.section].container.layout.reflows {
      lastMove = (x, driver.viewport.y + depth)
    }
  }

  private func hasLeftLastMove(_ point: Point, in layout: ListLayout) -> Bool {
    guard let lastMove else { return true }
    guard let under = layout.item(atX: lastMove.x, y: lastMove.y) else { return point != lastMove }
    return !under.frame.contains(x: point.x, y: point.y)
  }

  /// Scrolls the list, or the carousel under the pointer, if that is near its edge. Call it at each frame.
  ///
  /// - Parameter seconds: The time since the last call.
  public func scrollNearEdges(for seconds: Double) {
    guard let driver, let pointer else { return }
    let before = driver.viewport
    let scale = driver.layout.geometry.scale
    let down =
      scrollDown.distance(at: pointer.y, in: before.height, seconds: seconds, scale: scale) ?? 0
    driver.scroll(by: down)
    let didScrollAcross = scrollCarousel(under: pointer, for: seconds, in: driver)
    if didScrollAcross { lastMove = nil }
    if didScrollAcross || driver.viewport != before { move(toX: pointer.x, y: pointer.y) }
  }

  private func scrollCarousel(under pointer: Point, for seconds: Double, in driver: ListDriver)
    -> Bool
  {
    let layout = driver.layout
    let y = driver.viewport.y + pointer.y
    let x = (0...max(0, layout.width - ListLayout.epsilon)).nearest(to: pointer.x)
    // Below a short column, the carousel that the row is in is still the one to scroll.
    let carousels =
      layout.geometry.carousels(in: Band(minY: y, maxY: y.nextUp)).sorted(by: >)
      + layout.carousels(around: path.section)
    for index in carousels {
      guard let frame = layout.frame(ofSection: index), frame.x <= x, x < frame.maxX,
        let distance = scrollAcross.distance(
          at: x - frame.x, in: frame.width, seconds: seconds, scale: layout.geometry.scale)
      else { continue }
      driver.scroll(
        section: index, by: layout.measurer.metrics.isRightToLeft ? -distance : distance)
      return driver.layout.offset(ofSection: index) != layout.offset(ofSection: index)
    }
    return false
  }

  // MARK: With keys

  /// Moves the row so that it has this path, or the nearest in that section that a drop could give it.
  ///
  /// - Returns: False if the section would not take the row.
  @discardableResult
  public func move(to path: RowPath) -> Bool {
    guard driver != nil, displacement.target(of: path.section) != nil else { return false }
    pointer = nil
    isRefused = false
    displace(to: path)
    return true
  }

  /// Moves the row one place on in reading order, or back, and scrolls to it. At the end of a section, it
  /// goes to the next that would take it.
  ///
  /// - Complexity: O(*s*) if there is no such section among the *s* that follow.
  public func step(isForward: Bool) {
    guard let driver, let place = nextPlace(isForward: isForward) else { return }
    move(to: place)
    driver.scroll(to: .row(path))
  }

  private func nextPlace(isForward: Bool) -> RowPath? {
    let start = displacement.path
    let direction = isForward ? 1 : -1
    var trial = displacement
    for distance in 1...Self.stepReach {
      guard trial.move(to: RowPath(section: start.section, row: start.row + distance * direction))
      else { break }
      if (trial.path.row - start.row) * direction > 0 { return trial.path }
    }
    let end = isForward ? displacement.rendered.records.count : -1
    let section = stride(from: start.section + direction, to: end, by: direction).first {
      displacement.target(of: $0) != nil
    }
    return section.map { RowPath(section: $0, row: isForward ? 0 : .max) }
  }

  private func displace(to place: RowPath) {
    let old = displacement.path
    displacement.move(to: place)
    if displacement.path != old { driver?.updateNow() }
  }

  // MARK: Ending

  /// Tells the section where the row shows. The next update starts from the list as it is shown, so the
  /// row stays if the model puts it there, and else goes back.
  public func drop() {
    // The model may have changed since the last update, and must be told only of rows that it has.
    driver?.flush()
    guard let driver else { return }
    let tell = isRefused ? nil : displacement.drop
    driver.endDrag()
    tell?()
  }

  /// Puts the row back, and tells nobody.
  public func cancel() { driver?.endDrag() }
}
