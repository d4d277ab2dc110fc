/// Keeps a component mounted, and gives a renderer one update at a time.
///
/// ```swift
/// let driver = ListDriver(ChoreList(initial: chores))
/// driver.attach(renderer)
/// driver.resize(width: 80, height: 24)
/// driver.flush()
/// ```
///
/// Changes made in one turn of the main actor become one update. Releasing the driver ends every
/// component: clean-ups run and tasks are cancelled.
///
/// Your code may read the driver at any time, from a render, a measurer or a callback too.
@MainActor
public final class ListDriver {
  /// What the renderer's next update is relative to.
  private enum Baseline {
    case nothing, lastUpdate
  }

  /// Called with each new diagnostic. While this is nil, a debug build prints them.
  public var onDiagnostic: (@MainActor (Diagnostic) -> Void)?

  /// Whether a debug build waits to print diagnostics, because the list fills the terminal.
  package var defersPrinting: Bool = false {
    didSet { announceDiagnostics() }
  }

  // The user's code may call back into the driver, so it never runs during a change to one of these.
  let tree: MountedTree
  let viewports: ViewportLayout
  let scrolling: ScrollController
  let announcer: Announcer
  let interaction: Interaction
  private(set) var history: RowHistory = RowHistory()

  weak var presenter: (any AttachedPresenter)?
  /// How many times a component has asked for the pictures that failed.
  private(set) var pictureRetryCount: Int = 0

  private var cycle: UpdateCycle = .settled
  private var updatesMade: Int = 0
  /// How many diagnostics have been given to `onDiagnostic`, and how many need no printing.
  private var announcedCount: Int = 0
  private var printedCount: Int = 0
  private var nextTurn: Task<Void, Never>?
  private weak var renderer: (any ListRenderer)?
  private var baseline: Baseline = .nothing
  /// One that has been stopped is nil.
  private var observers: [(@MainActor (ListUpdate) -> Void)?] = []

  /// Mounts a component. The first update comes with ``flush()``, or on the next turn.
  ///
  /// - Complexity: O(*n*).
  public init(_ root: some Component, measurer: any ElementMeasurer = CellMeasurer()) {
    let log = DiagnosticLog()
    let measurer = CheckedMeasurer(measurer, log: log)
    tree = MountedTree(AnyComponent(root), traits: ListTraits(measurer.metrics, width: 0), log: log)
    let marks = Marks()
    interaction = Interaction(tree: tree, marks: marks)
    viewports = ViewportLayout(
      tree: tree, measurer: measurer, marks: marks
    ) { [interaction] in interaction.activity }
    scrolling = ScrollController(viewports, marks: marks, tree: tree)
    announcer = Announcer(viewports, marks: marks, tree: tree) { [scrolling] in
      scrolling.restoration?.position
    }
    tree.scheduler.onChange = { [weak self] in self?.setNeedsUpdate() }
    scrolling.onRequest = { [weak self] in self?.presenter?.stopView() }
    setNeedsUpdate()
  }

  deinit {
    onMainActor { [tree, viewports, announcer, interaction] in
      tree.latest.endShowing()
      interaction.focus.move(to: nil)
      interaction.announceFocus(in: viewports.layout.snapshot)
      announcer.end()
      tree.unmount()
    }
  }

  /// The frames of the last update, with all that has been measured since.
  public var layout: ListLayout { viewports.layout }

  /// Where the bars, the overlays, the index and the viewport lie in the view.
  public var screen: ScreenLayout { viewports.screen }

  var scene: ListScene { viewports.scene }

  /// The list as of the last update.
  public var snapshot: ListSnapshot { viewports.layout.snapshot }

  /// The latest hundred distinct diagnostics.
  public var diagnostics: [Diagnostic] { tree.log.entries }

  /// Makes `renderer` the one that gets updates. Its first holds the whole list.
  public func attach(_ renderer: any ListRenderer) {
    self.renderer = renderer
    baseline = .nothing
    // An earlier renderer may never complete the update that it holds.
    cycle.endPresenting()
    setNeedsUpdate()
  }

  /// Replaces the root component in the next update. One of the same type keeps its state.
  public func setRoot(_ root: some Component) { tree.setRoot(AnyComponent(root)) }

  /// Calls `observer` after each update that the renderer has finished applying.
  ///
  /// - Returns: The way to stop the calls. They go on if you discard it.
  @discardableResult
  public func observeUpdates(_ observer: @escaping @MainActor (ListUpdate) -> Void)
    -> UpdateObservation
  {
    observers.append(observer)
    return UpdateObservation { [weak self, index = observers.count - 1] in
      keepAlive(self?.observers[index].take())
    }
  }

  /// Makes the pending update now. If the renderer is still applying one, this one follows it.
  ///
  /// - Complexity: That of the renders, plus O(log² *n*) for each edit.
  public func flush() {
    guard canFlush else { return }
    tree.chain.extend()
    tree.chain.continuing { presentUpdate() }
  }

  // MARK: One update

  private func presentUpdate() {
    cycle = .rendering(then: .rest)
    let (update, isWorthShowing) = makeUpdate()
    updatesMade += 1
    cycle.present(updatesMade)
    guard let renderer, isWorthShowing else { return finish(isWorthShowing ? update : nil) }
    renderer.apply(update) { [weak self, number = updatesMade] in
      guard let self, cycle.isPresenting(number) else { return }
      tree.chain.continuing { finish(update) }
    }
  }

  func updateNow() {
    setNeedsUpdate()
    flush()
  }

  func setNeedsUpdate() {
    tree.chain.noteCause()
    cycle.noteChange()
    guard nextTurn == nil else { return }
    nextTurn = Tracking.separately(isCounted: false) {
      Task { [weak self] in
        self?.nextTurn = nil
        Prefetcher.isLoading.withValue(false) { Tracking.separately { self?.flush() } }
      }
    }
  }

  private func makeUpdate() -> (update: ListUpdate, isWorthShowing: Bool) {
    let shownRows = presenter?.shownRows
    tree.scheduler.settle()
    let before = scene
    // This update carries all that the renders and effects have changed.
    cycle = .rendering(then: .rest)

    let outdated = tree.latest.endShowing()
    let requests = tree.requests.take()
    if requests.closesSwipe { presenter?.closeSwipe() }
    if requests.retriesPictures { pictureRetryCount += 1 }
    var (input, changesStatus) = interaction.advance(
      from: snapshot, to: tree.snapshot(), updating: outdated, requests: requests)
    input.isPage = announcer.isPage(input.change)
    input.hasAnimatingView = presenter?.animatesScrolls == true
    input.shownRows = shownRows
    history.add(input.change)
    announcer.follow(input)
    let outcome = scrolling.apply(input)
    tree.latest.show(snapshot)
    drag?.noteUpdate(in: self)

    let update = update(for: input.change, from: before, scrolled: outcome)
    let hasMoved =
      viewport.height > 0
      && (before.viewport.y, before.layout.height) != (viewport.y, layout.height)
    let hasScrolled = hasMoved || outcome.hasJumped || outcome.target != nil
    let sourceChanges = exchange(&tree.sourceChanges, with: SourceChanges())
    let hasNewRows = sourceChanges.hasRetiredVersion || !update.changeset.isEmpty
    let looksDifferent = hasNewRows || changesStatus || hasScrolled || input.changesScreen
    return (update, update.isInitial || looksDifferent)
  }

  private func update(
    for change: ListChange, from before: ListScene, scrolled: ScrollController.Outcome
  ) -> ListUpdate {
    let isInitial = exchange(&baseline, with: .lastUpdate) == .nothing
    let isAnimated = tree.scheduler.takeAnimationChoice() ?? true
    let isRestart = isInitial && !change.old.records.isEmpty
    return ListUpdate(
      change: isRestart ? ListChange(from: ListSnapshot(), to: snapshot) : change, before: before,
      hasJumped: scrolled.hasJumped, keptItem: scrolled.keptItem, layout: layout,
      scrollOffset: viewport.y,
      scrollTarget: scrolled.target.map { .init(path: $0.path, alignment: $0.alignment) },
      isAnimated: isAnimated && !isInitial, isInitial: isInitial)
  }

  private func finish(_ update: ListUpdate?) {
    cycle.endPresenting()
    if let update {
      for index in observers.indices { observers[index]?(update) }
    }
    interaction.announceFocus(in: snapshot)
    announcer.announce()
    announceDiagnostics()
    guard cycle == .pending else { return }
    guard !tree.chain.isStopped else { return cycle = .settled }
    // A component that waits to render observes no model, and so could not tell of a cause from outside.
    tree.scheduler.render()
    setNeedsUpdate()
  }

  /// Raises a diagnostic for a misuse that only a renderer can see.
  package func report(_ kind: Diagnostic.Kind, _ description: String) {
    tree.log.add(Diagnostic(kind, description))
    announceDiagnostics()
  }

  func announceDiagnostics() {
    guard let onDiagnostic else { return printDiagnostics() }
    for diagnostic in tree.log.entries(after: &announcedCount) { onDiagnostic(diagnostic) }
    printedCount = announcedCount
  }

  private func printDiagnostics() {
    #if DEBUG
      guard !defersPrinting else { return }
      for diagnostic in tree.log.entries(after: &printedCount) {
        print("Rowan:", CellText.visible(diagnostic.description))
      }
    #endif
  }

  // MARK: For the test kit

  /// Whether there are changes that no update has carried yet.
  package var hasChanges: Bool { cycle.hasChanges }

  /// Whether there are changes, and ``flush()`` would make an update of them now.
  package var canFlush: Bool { cycle == .pending && !scrolling.isLayingOut }

  /// How many tasks of components, and of the programs that they use, are still running.
  package var runningTaskCount: Int {
    tree.tasks.count + tree.refresher.runningCount
      + interaction.displacedRows.runningCount
  }

  /// Checks every structure that the driver keeps. Call it between updates.
  ///
  /// - Complexity: O(*n*) for each level of the tree.
  package func checkInvariants() throws {
    try tree.checkInvariants()
    try layout.checkInvariants()
  }
}
