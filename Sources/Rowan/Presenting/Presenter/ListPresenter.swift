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
  /// The driver's renderer. It is apart from the presenter, so that no other driver can be given it.
  @MainActor
  private final class Receiver: ListRenderer {
    weak var presenter: ListPresenter?

    func apply(_ update: ListUpdate, completion: @escaping @MainActor () -> Void) {
      presenter?.apply(update, completion: completion)
    }
  }

  private enum Phase {
    /// The view's offset speaks of the driver's list.
    case inStep
    case changing
    /// The driver is being told of the view, which need not hear of that in turn.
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

  /// Whether updates are kept from the view, as they must be while it drags a row by itself. It then
  /// gets one change for them all.
  public var isHeld: Bool = false {
    didSet { if !isHeld && isBehind { listen() } }
  }

  private(set) weak var view: (any PresentedView)?
  /// Whether the driver's next changeset does not start from ``snapshot``.
  var isBehind: Bool = false
  var motion: Motion = Motion()
  private let receiver: Receiver = Receiver()
  private var phase: Phase = .inStep
  private var missedTarget: ListUpdate.ScrollTarget?

  /// Mounts a component. Nothing is shown until there is a view.
  ///
  /// - Complexity: O(*n*).
  public init(_ root: some Component, measurer: any ElementMeasurer) {
    driver = ListDriver(root, measurer: measurer)
    layout = driver.layout
    viewport = driver.viewport
    receiver.presenter = self
    driver.scrolling.sceneObservers.append { [weak self] in self?.driverDidScroll() }
  }

  /// Starts to drive a view. Its first change comes with the driver's next update.
  public func attach(_ view: any PresentedView) {
    self.view = view
    listen()
  }

  /// Has the driver start afresh, with an update that holds the whole list.
  func listen() { driver.attach(receiver) }

  // MARK: Updates

  /// Turns an update into a change of the view.
  private func apply(_ update: ListUpdate, completion: @escaping @MainActor () -> Void) {
    guard let view, !isHeld else {
      isBehind = view != nil
      missedTarget = update.scrollTarget
      return completion()
    }
    let isFirst = update.isInitial && !isBehind
    let changeset =
      isFirst
      ? Changeset() : isBehind ? Changeset(from: snapshot, to: update.snapshot) : update.changeset
    let kind = isFirst ? .reload : kind(of: changeset, to: update.snapshot, in: view)
    let change = ViewChange(
      kind: kind, previous: snapshot, changeset: changeset,
      changedItems: kind == .reload ? [] : Self.changedItems(in: changeset, of: update.snapshot),
      offset: update.scrollOffset == viewport.y ? nil : update.scrollOffset,
      scrollTarget: update.scrollTarget ?? missedTarget.take(),
      isAnimated: kind != .reload && (update.isAnimated || isBehind),
      presenter: self,
      completion: completion)
    isBehind = false
    phase = .changing
    driver.interaction.isViewChanging = true
    view.show(change)
  }

  private func kind(of changeset: Changeset, to new: ListSnapshot, in view: any PresentedView)
    -> ViewChange.Kind
  {
    guard view.canTake(changeset, from: snapshot) else { return .reload }
    guard changeset.isStructural else { return .refresh }
    let (sections, rows) = (changeset.sections, changeset.rows)
    var size = rows.deleted.count + rows.inserted.count + rows.moved.count + sections.moved.count
    for index in sections.deleted { size += 1 + snapshot.records[index].rows.count }
    for index in sections.inserted { size += 1 + new.records[index].rows.count }
    return size > Self.batchLimit ? .reload : .batch
  }

  private static func changedItems(in changeset: Changeset, of new: ListSnapshot) -> [ItemPath] {
    let ends = changeset.sections.updated.flatMap { [ItemPath.header($0.to), .footer($0.to)] }
    return ends.filter { new[$0] != nil } + changeset.rows.updated.map { .row($0.to) }
  }

  func swap(by changeset: Changeset) {
    snapshot = driver.snapshot
    takeFrames()
    followMotion(through: changeset)
  }

  func finishChange() {
    driver.interaction.isViewChanging = false
    phase = .inStep
    view?.setNeedsPlacing()
  }

  // MARK: Scrolling

  /// Tells the driver the view's size and offset. Call it before you place any items.
  ///
  /// - Parameter area: The part of the content that the view shows, within its insets.
  /// - Returns: Where the top of that area must now be. It is absolute, so it is right even if the view has
  ///   already moved by itself, as a scroll view does when it grows.
  /// - Complexity: O(log *n*) for each row near the viewport.
  public func synchronize(with area: Frame) -> Double {
    guard phase == .inStep, area.width > 0, area.height > 0 else { return area.y }
    phase = .synchronizing
    var offset = area.y
    if isResized(to: area) {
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

  /// Whether an area has another size than the viewport, by more than rounding to pixels explains.
  public func isResized(to area: Frame) -> Bool {
    abs(area.width - driver.viewport.width) > 0.5 || area.height != driver.viewport.height
  }

  private func takeFrames() {
    layout = driver.layout
    viewport = driver.viewport
  }

  private func driverDidScroll() {
    if phase == .inStep { view?.setNeedsPlacing() }
  }
}
