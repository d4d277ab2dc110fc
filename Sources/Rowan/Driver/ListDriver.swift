/// Keeps a component mounted, and gives a renderer one update at a time.
///
/// Changes made in one turn of the main actor become one update. Releasing the driver ends every
/// component: clean-ups run and tasks are cancelled.
@MainActor
public final class ListDriver {
  /// The frames of the last update, with all that has been measured since.
  public internal(set) var layout: ListLayout
  /// Whether updates animate, unless ``withListAnimation(_:_:)`` says otherwise.
  public var animatesUpdates: Bool = true
  /// Called with each new diagnostic.
  public var onDiagnostic: (@MainActor (Diagnostic) -> Void)?

  let tree: MountedTree
  var window: Viewport = Viewport()
  var appearances: Appearances = Appearances()
  /// What takes typed text out of rows again, in case the model refuses it and renders nothing.
  var reverts: [() -> Void] = []
  /// A scroll that was asked for before the list had a size.
  var earlyScroll: ScrollRequests.Request?
  private weak var renderer: (any ListRenderer)?
  private var newRoot: AnyComponent?
  private var observers: [@MainActor (ListUpdate) -> Void] = []
  private var waiters: [@MainActor () -> Void] = []
  private var isInitial: Bool = true
  private var isScheduled: Bool = false
  /// Whether there are changes that no update has carried yet.
  package private(set) var hasChanges: Bool = true
  /// Whether the renderer holds an update that it has not completed.
  private var isBusy: Bool = false
  private var isRendering: Bool = false
  private(set) var updatesStarted: Int = 0

  /// Mounts a component. The first update comes with ``flush()``, or on the next turn.
  ///
  /// - Complexity: O(*n*).
  public init(_ root: some Component, measurer: any ElementMeasurer = CellMeasurer()) {
    tree = MountedTree(AnyComponent(root))
    layout = ListLayout(
      estimating: ListSnapshot(), width: 0, measurer: CheckedMeasurer(measurer, log: tree.log))
    tree.onChange = { [weak self] in self?.setNeedsUpdate() }
    tree.scrolling.onRequest = tree.onChange
    setNeedsUpdate()
  }

  deinit {
    onMainActor { [tree] in tree.unmount() }
  }

  /// The list as of the last update.
  public var snapshot: ListSnapshot { layout.snapshot }

  /// The latest hundred distinct diagnostics.
  public var diagnostics: [Diagnostic] { tree.log.entries }

  /// Makes `renderer` the one that gets updates. Its first holds the whole list.
  public func attach(_ renderer: any ListRenderer) {
    self.renderer = renderer
    // An earlier renderer may never complete the update that it holds.
    (isInitial, isBusy) = (true, false)
    setNeedsUpdate()
  }

  /// Replaces the root component in the next update. One of the same type keeps its state.
  public func setRoot(_ root: some Component) {
    newRoot = AnyComponent(root)
    tree.noteChange()
  }

  /// Calls `observer` after each update that the renderer has finished applying.
  public func observeUpdates(_ observer: @escaping @MainActor (ListUpdate) -> Void) {
    observers.append(observer)
  }

  /// Calls `handler` once, when every change so far has been applied.
  public func afterUpdate(_ handler: @escaping @MainActor () -> Void) {
    if hasChanges || isBusy || isRendering { waiters.append(handler) } else { handler() }
  }

  /// Makes the pending update now. If the renderer is still applying one, this one follows it.
  ///
  /// - Complexity: That of the renders, plus O(log² *n*) for each edit.
  public func flush() {
    guard hasChanges, !isBusy, !isRendering else { return }
    updatesStarted += 1
    isRendering = true
    let update = makeUpdate()
    (isRendering, isBusy) = (false, true)
    let isWorthShowing = update.isInitial || !update.changeset.isEmpty || update.scrollTarget != nil
    guard let renderer, isWorthShowing else { return finish(isWorthShowing ? update : nil) }
    renderer.apply(update) { [weak self, number = updatesStarted] in
      if self?.isBusy == true, self?.updatesStarted == number { self?.finish(update) }
    }
  }

  private func setNeedsUpdate() {
    hasChanges = true
    guard !isScheduled else { return }
    isScheduled = true
    Task { [weak self] in
      self?.isScheduled = false
      self?.flush()
    }
  }

  private func makeUpdate() -> ListUpdate {
    tree.settle(replacingRoot: newRoot.take())
    hasChanges = newRoot != nil
    let (old, new) = (snapshot, tree.snapshot())
    let changeset = Changeset(from: old, to: new)
    while let revert = reverts.popLast() { revert() }
    let target = move(by: changeset, to: new)
    let isAnimated = tree.animation.take() ?? animatesUpdates
    defer { isInitial = false }
    return ListUpdate(
      previous: isInitial ? ListSnapshot() : old,
      changeset: isInitial && !old.records.isEmpty
        ? Changeset(from: ListSnapshot(), to: new) : changeset,
      layout: layout, scrollOffset: window.offset, scrollTarget: target,
      isAnimated: isAnimated && !isInitial, isInitial: isInitial)
  }

  private func finish(_ update: ListUpdate?) {
    isBusy = false
    if let update {
      for observer in observers { observer(update) }
    }
    announceVisibleRows()
    guard !hasChanges else { return setNeedsUpdate() }
    let ready = waiters
    waiters = []
    for waiter in ready { waiter() }
  }

  func announceDiagnostics() {
    guard let onDiagnostic, !tree.log.unannounced.isEmpty else { return }
    let news = tree.log.unannounced
    tree.log.unannounced = []
    for diagnostic in news { onDiagnostic(diagnostic) }
  }

  /// How many tasks of components, and of the programs that they use, are still running.
  package var runningTaskCount: Int {
    tree.tasks.count + tree.programTasks.values.reduce(0) { $0 + $1.count }
  }
}
