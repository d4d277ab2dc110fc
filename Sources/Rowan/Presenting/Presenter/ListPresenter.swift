/// All that a renderer needs besides its views.
///
/// It turns each update into a ``ViewChange``, keeps the view's offset and the driver's in step, says where
/// everything lies, and owns the state of a swipe, a drag, a carousel and a pull. Its ``snapshot`` is always
/// what the view has been told of, which during a change lags behind the driver's.
///
/// The view shows each change as a ``PresentedView``, and places its items whenever it lays itself out:
///
/// ```swift
/// area.y = presenter.synchronize(with: area)
/// for item in presenter.items(in: area) { draw(item.row, in: item.frame) }
/// ```
@MainActor
public final class ListPresenter {
  /// The driver's renderer. It is private, so that the presenter cannot be attached to another driver.
  @MainActor
  private final class Receiver: ListRenderer {
    weak var presenter: ListPresenter?

    func apply(_ update: ListUpdate, completion: @escaping @MainActor () -> Void) {
      presenter?.apply(update, completion: completion)
    }
  }

  private enum Phase {
    /// The view shows the driver's list, so its offset can be passed on.
    case inStep
    case changing
    /// The view's size or offset is being passed on, and must not be echoed back.
    case synchronizing
  }

  /// How many rows and sections may come, go or move in one batch.
  static let batchLimit: Int = 500

  /// The list's driver.
  public let driver: ListDriver
  /// The sections and rows that the view shows.
  public internal(set) var snapshot: ListSnapshot = ListSnapshot()
  /// Their frames.
  public private(set) var layout: ListLayout
  /// The part of the content that shows, which goes with those frames.
  public private(set) var viewport: Frame
  /// Where the viewport and the fixed rows lie in the view, which goes with those frames too.
  public private(set) var screen: ScreenLayout

  /// Whether updates are kept from the view, as they must be while it drags a row by itself. It then
  /// gets one change for them all.
  public var isHeld: Bool = false {
    didSet { if !isHeld && isBehind { reattach() } }
  }

  /// For a view that has swipes of its own.
  package var onCloseSwipe: @MainActor () -> Void = {}

  private(set) weak var view: (any PresentedView)?
  /// Whether the driver's next changeset does not start from ``snapshot``.
  var isBehind: Bool = false
  var motion: Motion = Motion()
  private let receiver: Receiver = Receiver()
  private var phase: Phase = .inStep
  /// The last scroll that was asked for while the view could not be told.
  private var missedTarget: (row: SnapshotRow, alignment: ScrollAlignment)?

  /// Mounts a component. Nothing is shown until there is a view.
  ///
  /// - Complexity: O(*n*).
  public init(_ root: some Component, measurer: any ElementMeasurer) {
    driver = ListDriver(root, measurer: measurer)
    layout = driver.layout
    viewport = driver.viewport
    screen = driver.screen
    receiver.presenter = self
    driver.interaction.swipeRequests.close = { [weak self] in self?.closeSwipe() }
    driver.scrolling.hasAnimatingView = { [weak self] in self?.view?.isMotionReduced == false }
    driver.scrolling.observers.append { [weak self] in self?.driverDidScroll() }
  }

  /// Starts to drive a view. Its first change comes with the driver's next update.
  public func attach(_ view: any PresentedView) {
    self.view = view
    reattach()
  }

  /// Asks the driver for an update that has the whole list.
  func reattach() { driver.attach(receiver) }

  // MARK: Updates

  /// Turns an update into a change of the view.
  private func apply(_ update: ListUpdate, completion: @escaping @MainActor () -> Void) {
    guard let view, !isHeld else {
      isBehind = view != nil
      if let target = update.scrollTarget, let row = update.snapshot[target.path] {
        missedTarget = (row, target.alignment)
      }
      return completion()
    }
    let isFirst = update.isInitial && !isBehind
    var step = isBehind ? ListChange(from: snapshot, to: update.snapshot) : update.change
    if isFirst { step = ListChange(from: snapshot, to: update.snapshot, by: Changeset()) }
    let kind = isFirst ? .reload : kind(of: step.changeset, to: step.new, in: view)
    let missedTarget = takeMissedTarget()
    let isAnimated = (update.isAnimated || isBehind) && !view.isMotionReduced
    let isContinuous = view.wantsAnimatedChanges && !update.isInitial && !update.hasJumped
    let change = ViewChange(
      kind: kind, step: step,
      changedItems: kind == .reload ? [] : Self.changedItems(in: step.changeset, of: step.new),
      offset: update.scrollOffset == viewport.y ? nil : update.scrollOffset,
      scrollTarget: update.scrollTarget ?? missedTarget,
      isAnimated: kind != .reload && isAnimated,
      origin: isContinuous ? (update.before, isAnimated) : nil, presenter: self,
      completion: completion)
    isBehind = false
    phase = .changing
    driver.interaction.isViewChanging = true
    view.show(change)
  }

  private func takeMissedTarget() -> ListUpdate.ScrollTarget? {
    guard let (row, alignment) = missedTarget.take(),
      let path = driver.history.find(row, in: driver.snapshot)?.path.rowPath
    else { return nil }
    return ListUpdate.ScrollTarget(path: path, alignment: alignment)
  }

  private func kind(of changeset: Changeset, to new: ListSnapshot, in view: any PresentedView)
    -> ViewChange.Kind
  {
    guard view.canTake(changeset, from: snapshot) else { return .reload }
    guard changeset.isStructural else { return .refresh }
    let (sections, rows) = (changeset.sections, changeset.rows)
    var size = rows.deleted.count + rows.inserted.count + rows.moved.count + sections.moved.count
    size += sections.deleted.count + sections.inserted.count
    guard size <= Self.batchLimit else { return .reload }
    for index in sections.deleted { size += snapshot.records.ref(at: index).rowCount }
    for index in sections.inserted { size += new.records.ref(at: index).rowCount }
    return size > Self.batchLimit ? .reload : .batch
  }

  private static func changedItems(in changeset: Changeset, of new: ListSnapshot) -> [ItemPath] {
    let ends = changeset.sections.updated.flatMap { [ItemPath.header($0.to), .footer($0.to)] }
    return ends.filter { new.hasItem(at: $0) } + changeset.rows.updated.map { .row($0.to) }
  }

  func swap(following paths: PathFollower, from origin: (scene: ListScene, isAnimated: Bool)?) {
    snapshot = driver.snapshot
    takeFrames()
    animateChange(following: paths, from: origin)
    followMotion(paths)
  }

  func finishChange() {
    driver.interaction.isViewChanging = false
    phase = .inStep
    view?.setNeedsPlacing()
  }

  // MARK: Scrolling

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
    if !isBehind { takeFrames() }
    return offset
  }

  /// Where a throw that would end at an offset must end instead, in a list that snaps to its rows.
  public func restingOffset(forThrowTo offset: Double) -> Double {
    let list = driver.scrolling.list
    return list.snaps
      ? list.offset + list.distanceToRest(afterThrowOf: offset - list.offset) : offset
  }

  /// Says that the user has let go of the view and it has stopped, so that a list that snaps may do so.
  public func endScrolling() { driver.scrolling.endScrolling() }

  /// Whether an area has another size than the view had, by more than rounding to pixels explains.
  public func isResized(to area: Frame) -> Bool {
    abs(area.width - driver.screen.size.width) > 0.5 || area.height != driver.screen.size.height
  }

  private func takeFrames() {
    layout = driver.layout
    viewport = driver.viewport
    screen = driver.screen
  }

  private func driverDidScroll() {
    if phase == .inStep { view?.setNeedsPlacing() }
  }
}
