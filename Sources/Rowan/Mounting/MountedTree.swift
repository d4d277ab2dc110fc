import RowanStorage

/// A node that puts what it fills into the document as one run, once the renders of an update are over.
@MainActor
protocol LazyNode: AnyObject {
  func publish()
}

/// The mounted components of one list, and the document that they fill.
///
/// It owns the parts that nodes share, and each of those guards its own state. After
/// ``snapshot()``, the document holds just what the root node would write.
@MainActor
final class MountedTree {
  let log: DiagnosticLog
  let scheduler: Scheduler
  let chain: UpdateChain
  let depthGuard: DepthGuard
  let duplicateIDs: DuplicateIDTracker = DuplicateIDTracker()
  let sections: SectionRegistry = SectionRegistry()
  let tasks: ComponentTasks = ComponentTasks()
  // A tree that only renders one lazy row needs none of these.
  private(set) lazy var requests: RequestQueue = RequestQueue(scheduler: scheduler)
  private(set) lazy var scrollHooks: ScrollHooks = ScrollHooks()
  private(set) lazy var refresher: Refresher = Refresher(scheduler: scheduler)
  private(set) lazy var fixedNodes: FixedNodes = FixedNodes()
  private(set) lazy var indexTitles: IndexTitles = IndexTitles()
  private(set) lazy var latest: LatestRender = LatestRender(tree: self)
  private(set) lazy var rowMoves: RowMoves = RowMoves(tree: self)
  /// The list itself, as the section around all others.
  let rootName: TypedKey<SectionName> = TypedKey(SectionName())
  let rootContainer: Container = Container(.stack(), in: nil)

  private(set) var document: Document
  /// It gives the list's traits to the user's root.
  private(set) var root: EnvironmentNode<ListTraits>?
  private(set) var isEnding: Bool = false
  /// Whether any row, header or footer has had a handler for coming into view or leaving it.
  private(set) var hasWatchedRows: Bool = false
  /// Whether any has had an `onDropInto`.
  private(set) var hasRowDropTargets: Bool = false
  /// From then on, any state or property may hold a password, or a part or a copy of one.
  var hasHadSecureField: Bool = false
  var sourceChanges: SourceChanges = SourceChanges()

  private var unpublished: [any LazyNode] = []
  /// Those that have built a row since the list last said which rows are near.
  private var readHosts: [ObjectIdentifier: any LazyRowHost] = [:]
  private var revision: ListSnapshot.Revision
  /// The last snapshot, and how many passes of renders came before it.
  private var last: (snapshot: ListSnapshot, passCount: Int) = (ListSnapshot(), -1)
  private var traitsByType: [ObjectIdentifier: AnyObject] = [:]
  private var typesWithCollections: [ObjectIdentifier: Bool] = [:]
  private var lastTraits: AnyObject?

  init(
    _ component: AnyComponent, traits: ListTraits = ListTraits(),
    log: DiagnosticLog = DiagnosticLog()
  ) {
    self.log = log
    revision = ListSnapshot.Revision(list: LiveList(log: log))
    scheduler = Scheduler(log: log)
    chain = UpdateChain(log: log)
    depthGuard = DepthGuard(log: log)
    document = Document(
      start: Boundary(side: .start, name: rootName, container: rootContainer, headerOrFooter: nil))
    root = EnvironmentNode(traits, content: component, at: _Site(atRootOf: self))
    document.replace(Stretch(start: .zero, end: .zero), with: Fragment(root))
    revision.list.latestRecord = { [weak self] in self?.latest.record(at: $0, revision: $1) }
  }

  // MARK: For the owner

  func setRoot(_ component: AnyComponent) {
    scheduler.setRootUpdate { [root] in if let root { root.update(root.value, content: component) }
    }
    scheduler.noteChange()
  }

  var traits: ListTraits {
    get { root?.value ?? ListTraits() }
    set { root?.setValue(newValue) }
  }

  func snapshot() -> ListSnapshot {
    var snapshot = sectionsNow()
    revision.number += 1
    snapshot.fixed = fixedNodes.rows()
    snapshot.index = indexTitles.entries(in: document)
    snapshot.revision = revision
    reportRepeatedIDs(in: snapshot)
    keepAlive(exchange(&last, with: (snapshot, scheduler.passCount)))
    scheduler.hasChangesBesidePrefetch = false
    rowMoves.restart()
    return snapshot
  }

  var lastSnapshot: ListSnapshot { last.snapshot }

  /// The last snapshot, unless something has rendered since.
  var currentSnapshot: ListSnapshot { isCurrent(last.snapshot) ? last.snapshot : snapshot() }

  /// Whether nothing has rendered since a snapshot was made.
  func isCurrent(_ snapshot: ListSnapshot) -> Bool {
    snapshot.revision?.number == revision.number && last.passCount == scheduler.passCount
  }

  /// A snapshot of the sections alone.
  func sectionsNow() -> ListSnapshot {
    // Lazy rows inside a lazy row or section make that one unpublished in turn.
    while !unpublished.isEmpty {
      for node in exchange(&unpublished, with: []) { node.publish() }
    }
    var snapshot = ListSnapshot()
    snapshot.records = document.finish()
    return snapshot
  }

  func reportRepeatedIDs(in snapshot: ListSnapshot) {
    for diagnostic in duplicateIDs.newRepeats(in: snapshot) { log.add(diagnostic) }
  }

  /// Ends every component. Clean-ups run; effects that have not started never do.
  func unmount() {
    isEnding = true
    scheduler.onChange = nil
    let oldRoot = root.take()
    oldRoot?.unmount(from: self)
    scheduler.addFinalizer { [tasks] in tasks.running.cancelAll() }
    scheduler.finish()
    duplicateIDs.removeAll()
    rowMoves.restart()
    // A handler that captures its hooks refers to this tree, so the tree must let go of every handler.
    let start = Boundary(
      side: .start, name: rootName, container: rootContainer, headerOrFooter: nil)
    keepAlive(
      (
        exchange(&document, with: Document(start: start)),
        exchange(&last.snapshot, with: ListSnapshot())
      ))
    unpublished = []
    traitsByType = [:]
    lastTraits = nil
  }

  /// - Complexity: O(*n*) for each level.
  func checkInvariants() throws {
    try root?.checkInvariants()
    try document.checkInvariants(extent: root?.extent ?? .zero)
  }

  // MARK: For nodes and hooks

  /// Changes the document. A node calls this for its own stretch alone.
  func edit(_ change: (inout Document) -> Void) { change(&document) }

  /// Has `node` put a new run into the document, once the renders of this update are over.
  func publishLater(_ node: any LazyNode) { unpublished.append(node) }

  func noteReading(in host: any LazyRowHost) { readHosts[ObjectIdentifier(host)] = host }
  func forgetReading(in host: any LazyRowHost) { readHosts[ObjectIdentifier(host)] = nil }

  func takeReadHosts() -> some Collection<any LazyRowHost> {
    exchange(&readHosts, with: [:]).values
  }

  func noteOptions(of row: Row, named name: @autoclosure () -> String) {
    guard let options = row.options?.value else { return }
    log.add(Diagnostic(options.check, in: name()))
    if options.isWatched { hasWatchedRows = true }
    if !options.dropTargets.isEmpty { hasRowDropTargets = true }
  }

  /// Whether a type of component has a collection, in a section or outside any.
  func hasCollection(_ type: any Component.Type) -> Bool {
    if let known = typesWithCollections[ObjectIdentifier(type)] { return known }
    var models = SectionModels(includesNestedSections: true)
    models.add(declaredBy: type)
    typesWithCollections[ObjectIdentifier(type)] = !models.all.isEmpty
    return !models.all.isEmpty
  }

  func traits<Base>(of type: Base.Type) -> ComponentTraits<Base> {
    if let traits = lastTraits as? ComponentTraits<Base> { return traits }
    let known = traitsByType[ObjectIdentifier(type)] as? ComponentTraits<Base>
    let traits = known ?? ComponentTraits(tree: self)
    traitsByType[ObjectIdentifier(type)] = traits
    lastTraits = traits
    return traits
  }
}

extension ListSnapshot {
  /// Renders a component once, with its initial state. No effect or task runs.
  ///
  /// A lazy row is rendered each time that it is read.
  ///
  /// - Complexity: O(*n*).
  @MainActor
  public init(_ root: some Component) {
    let tree = MountedTree(AnyComponent(root))
    self = tree.snapshot()
    diagnostics = tree.log.entries
    // Comparing a row reads the bodies that a diff would, so they keep what a model holds now.
    forEachBuiltRecord { record in _ = record.reading { $0.looksLike($0) } }
    tree.unmount()
  }
}
