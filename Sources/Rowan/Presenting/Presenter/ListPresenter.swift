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

  enum Phase {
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
  public var snapshot: ListSnapshot { laggingSnapshot ?? driver.snapshot }
  /// Their frames.
  public private(set) var layout: ListLayout
  /// The part of the content that shows, which goes with those frames.
  public private(set) var viewport: Frame
  /// Where the viewport and the fixed rows lie in the view, which goes with those frames too.
  public private(set) var screen: ScreenLayout

  var scene: ListScene { ListScene(layout: layout, viewport: viewport, screen: screen) }

  /// The item that the keyboard acts on, for a view that has one.
  ///
  /// At each change it goes to what is being dragged, or else to the focused field, or else stays with its item.
  /// If that has gone, the row that is now in its place takes it.
  public var cursor: ItemPath?

  /// Whether updates are kept from the view, as they must be while it drags a row by itself. It then
  /// gets one change for them all.
  public var isHeld: Bool = false {
    didSet { if !isHeld && isBehind { reattach() } }
  }

  /// For a view that has swipes of its own.
  package var onCloseSwipe: @MainActor () -> Void = {}
  /// For a view that places its own rows.
  package var readShownRows: @MainActor () -> ShownRows? = { nil }

  private(set) weak var view: (any PresentedView)?
  /// Whether the driver's next changeset does not start from ``snapshot``.
  var isBehind: Bool = false
  /// Nil while the view has the driver's rows. An update that changes none of those is not passed on.
  var laggingSnapshot: ListSnapshot? = ListSnapshot()
  var motion: Motion = Motion()
  /// The presenter lags behind the driver, and so has marks of its own.
  let marks: Marks = Marks()
  private let receiver: Receiver = Receiver()
  var phase: Phase = .inStep
  /// How far past an end of the content the view has bounced. It is negative at the top.
  var overshoot: Double = 0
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
    driver.presenter = self
    driver.observeNearItems { [weak self] in self?.driverDidScroll() }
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
    laggingSnapshot = laggingSnapshot ?? update.before.layout.snapshot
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
      changedItems: kind == .reload ? [] : changedItems(in: step),
      offset: offset(after: update),
      scrollTarget: update.scrollTarget ?? missedTarget,
      isAnimated: kind != .reload && isAnimated, keptItem: update.keptItem,
      before: update.before, isContinuous: isContinuous, startsMotion: isAnimated, presenter: self,
      completion: completion)
    isBehind = false
    phase = .changing
    view.show(change)
  }

  /// A view that is bouncing moves by as much as the viewport has, so that its rows stay still.
  private func offset(after update: ListUpdate) -> Double? {
    guard update.scrollOffset != viewport.y else { return nil }
    if update.hasJumped { overshoot = 0 }
    return update.scrollOffset + overshoot
  }

  private func takeMissedTarget() -> ListUpdate.ScrollTarget? {
    guard let (row, alignment) = missedTarget.take(),
      let path = driver.current(row)?.path.rowPath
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

  /// An item that is gliding off the screen may have been released, and then no changeset speaks of it.
  private func changedItems(in step: ListChange) -> [ItemPath] {
    let changeset = step.changeset
    let ends = changeset.sections.updated.flatMap { [ItemPath.header($0.to), .footer($0.to)] }
    let updated =
      ends.filter { step.new.hasItem(at: $0) } + changeset.rows.updated.map { .row($0.to) }
    let exits = motion.changes.exits.keys.compactMap(step.paths.newPath(of:))
    return exits.isEmpty ? updated : updated + Set(exits).subtracting(updated).sorted()
  }

  func swap(following paths: PathFollower, from origin: (scene: ListScene, isAnimated: Bool)?) {
    laggingSnapshot = nil
    takeFrames()
    animateChange(following: paths, from: origin)
    marks.follow(paths, to: snapshot)
    cursor =
      driver.drag?.item ?? driver.focus?.path ?? cursor.flatMap { heir(of: $0, following: paths) }
    endStaleGestures()
  }

  private func heir(of old: ItemPath, following paths: PathFollower) -> ItemPath? {
    if let path = paths.newPath(of: old), snapshot[path] != nil { return path }
    guard !old.isFixed, let section = paths.newSection(of: old.section),
      let last = snapshot.sections.dropFirst(section).first?.rows.indices.last
    else { return nil }
    let gap = old.rowPath.map { paths.map.rows(from: $0.section, to: section).gap(at: $0.row) }
    return .row(RowPath(section: section, row: min(gap ?? (old.isHeader ? 0 : last), last)))
  }

  func finishChange() {
    phase = .inStep
    view?.setNeedsPlacing()
  }

  func takeFrames() {
    layout = driver.layout
    viewport = driver.viewport
    screen = driver.screen
  }

  private func driverDidScroll() {
    if phase == .inStep { view?.setNeedsPlacing() }
  }
}

extension ListPresenter: AttachedPresenter {
  var animatesScrolls: Bool { view?.isMotionReduced == false }
  var isChangingView: Bool { phase == .changing }
  var shownRows: ShownRows? { isBehind || laggingSnapshot != nil ? nil : readShownRows() }

  func stopView() { view?.stopMoving() }
}
