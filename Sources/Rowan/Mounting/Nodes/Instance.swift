/// A mounted user component, whatever its type: the unit that renders again.
///
/// While it is mounted, and in doubt or out of date, the scheduler has it.
@usableFromInline
class Instance: _Node {
  enum Status {
    case upToDate
    /// Something that it reads has changed, perhaps in no way that matters to it.
    case inDoubt
    case outOfDate
    /// Part of a lazy row that is far away. It renders when the row wakes, and not before.
    case asleep
  }

  private(set) final var status: Status = .upToDate
  private(set) final var isRendering: Bool = false
  private(set) final var renderCount: Int32 = 0
  final var child: _Node?
  /// Made on first use, since most row components have no hooks.
  private(set) final var hooks: HookTable?

  /// Nil for a lazy row, which has no type of the user's.
  var componentType: (any Any.Type)? { nil }
  final var name: String { Self.name(of: componentType) }
  var properties: String { "" }

  /// The same for two instances that the same code renders.
  var code: Int { componentType.map(ObjectIdentifier.init).hashValue }

  static func name(of type: (any Any.Type)?) -> String { type.map { "\($0)" } ?? "LazyRows" }

  func renderAgain() {}

  final var hookTable: HookTable {
    if let hooks { return hooks }
    let table = HookTable()
    hooks = table
    return table
  }

  // MARK: Scheduling

  /// Whether it must render even if its component is equal to the last.
  final var needsRender: Bool { status == .outOfDate || status == .asleep }

  final func invalidate() { schedule(as: .outOfDate) }

  /// Asks the hooks in the next update whether to render, once the parents have had their turn.
  final func scheduleCheck() { schedule(as: status == .outOfDate ? .outOfDate : .inDoubt) }

  private func schedule(as new: Status) {
    guard parent != nil, status != .asleep else { return }
    if status == .upToDate { tree.scheduler.add(self) }
    status = new
    tree.scheduler.noteChange()
  }

  /// Renders, if there is still reason to.
  final func refresh() {
    if status == .inDoubt { status = hooks?.isOutOfDate == true ? .outOfDate : .upToDate }
    if status == .outOfDate { renderAgain() }
  }

  /// Leaves the last render standing, when nothing else would end an update.
  final func giveUpRendering() { status = .upToDate }

  // MARK: Rendering

  /// Runs the user's code, and again if that may have been given the wrong hooks.
  final func rendering<Content>(_ facts: ObservationFacts, _ render: () -> Content) -> Content {
    while true {
      renderCount &+= 1
      status = .upToDate
      isRendering = true
      hooks?.beginRender()
      let secureFields = SecureFields.count
      let content = tracking(facts, render)
      if SecureFields.count != secureFields { noteSecureField() }
      isRendering = false
      guard let call = hooks?.endRender() else { return content }
      reportChangedCount(of: call)
    }
  }

  private func reportChangedCount(of call: HookCall) {
    let message =
      "\(name) called the hook at \(call.file):\(call.line) another number of times than before, so all "
      + "those calls start afresh. Loop with Each, or make that part of the screen a component."
    tree.log.add(Diagnostic(.staleState, message))
  }

  override func forEachChild(_ body: (_Node) -> Void) {
    if let child { body(child) }
  }

  override func write(to fragment: inout Fragment) { child?.write(to: &fragment) }

  override var holdsState: Bool { hooks?.holdsState == true || child?.holdsState == true }

  /// Brings the hooks of a row that is far away up to date.
  final func wakeIfAsleep() {
    guard status == .asleep else { return }
    tree.scheduler.render()
    parent?.wake(child: self)
  }

  override func rowStates(forChild index: Int) -> [RowState] {
    let own = hooks?.all.compactMap { $0 as? RowState }.filter { !$0.isInElement } ?? []
    return own + super.rowStates(forChild: index)
  }

  override func sleep() {
    child?.sleep()
    status = .asleep
    hooks?.end(keeping: \.isState)
  }

  override func unmount(from tree: MountedTree) {
    let oldChild = child.take()
    oldChild?.unmount(from: tree)
    parent = nil
    status = .upToDate
    let oldHooks = hooks.take()
    oldHooks?.end()
  }
}
