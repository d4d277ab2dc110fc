/// The mounted components of one list, and the document that they fill.
@MainActor
final class MountedTree {
  /// How deep the tree may go, counting each component, section, `Each`, branch and group.
  static let depthLimit: Int = 640
  /// How many times renders and effects may cause more of themselves in one update.
  static let passLimit: Int = 100

  var document: Document
  /// What the mount in progress has produced so far.
  var fragment: Fragment = Fragment()
  var census: Census = Census()
  let log: DiagnosticLog = DiagnosticLog()
  let scrolling: ScrollRequests = ScrollRequests()

  var dirty: [Instance] = []
  /// Effects, tasks and clean-ups that wait for the renders to finish.
  var deferred: [@MainActor () -> Void] = []
  /// What waits for the last clean-up, when the whole tree is unmounted.
  var finalizers: [@MainActor () -> Void] = []
  let tasks: RunningTasks = RunningTasks()
  /// The work of the programs that components use, by the hook that uses each.
  var programTasks: [ObjectIdentifier: RunningTasks] = [:]
  /// What the changes since the last update asked for with `withListAnimation`.
  var animation: Bool?
  var didSetSilently: Bool = false
  var onChange: (@MainActor () -> Void)?
  private(set) var pass: Int = 0
  private(set) var root: _Node?
  private(set) var isEnding: Bool = false

  private let rootSection: SectionHandle
  private var traitsByType: [ObjectIdentifier: AnyObject] = [:]
  private var lastTraits: AnyObject?

  init(_ component: AnyComponent) {
    let scope = SectionScope(name: TypedKey(SectionName()), layout: .stack(), in: nil)
    document = Document(root: scope)
    rootSection = SectionHandle(scope)
    root = component._mount(at: _Site(tree: self, section: rootSection))
    document.replace(from: .zero, to: .zero, with: takeFragment())
  }

  func snapshot() -> ListSnapshot {
    let snapshot = document.snapshot()
    for diagnostic in census.repeats(in: snapshot) { log.add(diagnostic) }
    return snapshot
  }

  /// Ends every component. Clean-ups run; effects that have not started never do.
  func unmount() {
    (isEnding, onChange) = (true, nil)
    root.take()?.unmount(from: self)
    runDeferred()
    for finalize in finalizers { finalize() }
    finalizers = []
    (dirty, traitsByType, lastTraits, census) = ([], [:], nil, Census())
  }

  func noteChange() {
    if let choice = AnimationChoice.current { animation = choice && animation != false }
    onChange?()
  }

  /// Renders what is dirty and runs effects, until neither causes more.
  func settle(replacingRoot new: AnyComponent?) {
    pass += 1
    if let new, let root { new._update(root) }
    for _ in 0..<Self.passLimit {
      guard !dirty.isEmpty || !deferred.isEmpty else { return }
      pass += 1
      // Parents go first, since rendering one may render or remove its children.
      let waiting = dirty.count > 1 ? dirty.sorted { $0.depth < $1.depth } : dirty
      dirty = []
      for instance in waiting where instance.isDirty { instance.renderAgain() }
      runDeferred()
    }
    stopEndlessUpdate()
  }

  private func runDeferred() {
    let work = deferred
    deferred = []
    for item in work { item() }
  }

  private func stopEndlessUpdate() {
    let culprits = Set(dirty.filter(\.isDirty).map(\.name)).sorted()
    for instance in dirty { instance.isDirty = false }
    dirty = []
    guard !culprits.isEmpty else { return }
    log.add(
      Diagnostic(
        .endlessUpdate,
        "\(culprits.joined(separator: ", ")) still had new state after \(Self.passLimit) renders "
          + "in one update, and was stopped. Set state in a handler, or in an effect whose id that "
          + "state does not change."))
  }

  // MARK: For nodes

  func reportTooDeep(_ name: String) {
    log.add(
      Diagnostic(
        .tooDeep,
        "\(name) is nested more than \(Self.depthLimit) deep, so the rest is left out. "
          + "Give the recursion an end."))
  }

  func takeFragment() -> Fragment {
    defer { fragment = Fragment() }
    return fragment
  }

  func copy(from start: Extent, to end: Extent) {
    document.copy(from: start, to: end, into: &fragment)
  }

  func traits<Base>(of type: Base.Type) -> ComponentTraits<Base> {
    if let traits = lastTraits as? ComponentTraits<Base> { return traits }
    let traits =
      traitsByType[ObjectIdentifier(type)] as? ComponentTraits<Base> ?? ComponentTraits(tree: self)
    (traitsByType[ObjectIdentifier(type)], lastTraits) = (traits, traits)
    return traits
  }
}
