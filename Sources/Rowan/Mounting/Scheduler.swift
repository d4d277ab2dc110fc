/// The work that one tree has waiting: renders and their follow-ups, then clean-ups, then effects.
///
/// A parent renders before its children, since it may render or remove them. Effects start only
/// when nothing is left to render, and every clean-up runs before any of them.
@MainActor
final class Scheduler {
  typealias Work = @MainActor () -> Void

  enum Phase {
    case idle, rendering, runningEffects
  }

  /// How many times renders and effects may cause more of themselves in one update.
  private static let passLimit: Int = 100

  /// Called when there is reason for an update.
  var onChange: Work?
  /// How many times `onChange` has been called.
  private(set) var changeCount: Int = 0
  /// The last write that did not render, until someone takes it.
  var silentWrite: SilentWrite?
  /// Whether anything but a prefetch has changed the list since the last snapshot.
  var hasChangesBesidePrefetch: Bool = false
  private(set) var phase: Phase = .idle
  /// How many passes of renders have begun.
  private(set) var passCount: Int = 0
  private let log: DiagnosticLog
  private var rootUpdate: Work?
  private var instancesByDepth: [Int16: [Instance]] = [:]
  private var followUps: [Work] = []
  private var cleanups: [Work] = []
  private var effects: [Work] = []
  private var finalizers: [Work] = []
  private var animationChoice: Bool?

  init(log: DiagnosticLog) {
    self.log = log
  }

  // MARK: Adding work

  func setRootUpdate(_ work: @escaping Work) { keepAlive(exchange(&rootUpdate, with: work)) }

  func add(_ instance: Instance) { instancesByDepth[instance.depth, default: []].append(instance) }
  /// Adds work that completes the renders, and that may lead to more.
  func addFollowUp(_ work: @escaping Work) { followUps.append(work) }

  func addCleanup(_ work: @escaping Work) { cleanups.append(work) }
  func addEffect(_ work: @escaping Work) { effects.append(work) }

  /// Adds work that waits for the last clean-up of the update, or of the whole tree.
  func addFinalizer(_ work: @escaping Work) { finalizers.append(work) }

  func noteChange() {
    if let choice = AnimationChoice.current { animationChoice = choice && animationChoice != false }
    if phase != .rendering, !Prefetcher.isLoading.get() { hasChangesBesidePrefetch = true }
    changeCount += 1
    onChange?()
  }

  /// What the changes since the last call asked for with `withListAnimation`.
  func takeAnimationChoice() -> Bool? { animationChoice.take() }

  // MARK: Doing it

  var hasRenders: Bool { rootUpdate != nil || !instancesByDepth.isEmpty || !followUps.isEmpty }
  var isIdle: Bool { !hasRenders && cleanups.isEmpty && effects.isEmpty }

  /// Renders what is pending, and leaves the effects waiting. Inside a render, it does nothing.
  func render() {
    guard phase != .rendering else { return }
    for _ in 0..<Self.passLimit where hasRenders { renderOnce() }
    stopEndlessUpdate()
  }

  /// Renders and runs effects, until neither causes more. Inside an effect, it only renders.
  func settle() {
    guard phase == .idle else { return render() }
    defer { Self.run(exchange(&finalizers, with: [])) }
    for _ in 0..<Self.passLimit {
      guard !isIdle else { return }
      if hasRenders { renderOnce() }
      if !hasRenders { runEffects() }
    }
    runEffects()
    stopEndlessUpdate()
  }

  private func renderOnce() {
    passCount += 1
    let outer = exchange(&phase, with: .rendering)
    defer { phase = outer }
    HookScope.suspended {
      let update = rootUpdate.take()
      update?()
      renderFromTheTop()
      if instancesByDepth.isEmpty { Self.run(exchange(&followUps, with: [])) }
    }
  }

  /// Runs the clean-ups of a tree that has been unmounted. Effects that have not started never do.
  func finish() {
    rootUpdate = nil
    followUps = []
    effects = []
    runEffects()
    instancesByDepth = [:]
    Self.run(exchange(&finalizers, with: []))
  }

  /// An instance that a render invalidates joins this pass if it lies deeper, and else the next.
  private func renderFromTheTop() {
    var done: Int16 = -1
    while let depth = shallowestDepth(below: done) {
      for instance in instancesByDepth.removeValue(forKey: depth) ?? [] { instance.refresh() }
      done = depth
    }
  }

  private func shallowestDepth(below done: Int16) -> Int16? {
    var shallowest: Int16?
    for depth in instancesByDepth.keys where depth > done && depth < shallowest ?? .max {
      shallowest = depth
    }
    return shallowest
  }

  private func runEffects() {
    phase = .runningEffects
    defer { phase = .idle }
    Self.run(exchange(&cleanups, with: []))
    Self.run(exchange(&effects, with: []))
  }

  private static func run(_ work: [Work]) {
    for item in work { item() }
  }

  private func stopEndlessUpdate() {
    guard hasRenders else { return }
    let waiting = instancesByDepth.values.joined().filter {
      $0.status == .outOfDate || $0.status == .inDoubt
    }
    instancesByDepth = [:]
    for instance in waiting { instance.giveUpRendering() }
    guard !waiting.isEmpty else { return }
    let culprits = Set(waiting.map { $0.name }).sorted().joined(separator: ", ")
    log.add(
      Diagnostic(
        .endlessUpdate,
        "\(culprits) still had new state after \(Self.passLimit) renders in one update, and was "
          + "stopped. Set state in a handler, or in an effect whose id that state does not change."
      ))
  }
}
