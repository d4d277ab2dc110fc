/// The value behind a state or a ref.
final class ValueHook<Value>: Hook {
  var value: Value { didSet { wasSet = true } }
  private let initial: Value
  private let rendersOnChange: Bool
  private var wasSet: Bool = false
  private var isBeingModified: Bool = false
  private var readers: Tripwire?
  private let log: DiagnosticLog
  /// For a row's state, which has no one owner.
  weak var sharing: SharedState?
  private let ownerType: (any Any.Type)?

  init(_ initial: Value, in instance: Instance, rendersOnChange: Bool) {
    value = initial
    self.initial = initial
    self.rendersOnChange = rendersOnChange
    log = instance.tree.log
    ownerType = instance.componentType
  }

  /// Another component that reads the value while it renders observes it, as it would a model.
  func read() -> Value {
    if isBeingModified { reportUseInsideModify("read", "gave its initial value") }
    if owner?.isRendering == false || sharing != nil {
      if readers == nil { readers = Tripwire() }
      readers?.watch()
    }
    return value
  }

  func acceptChange(rendering: Bool = true) -> Bool {
    guard !isBeingModified else {
      reportUseInsideModify("set", "that was ignored")
      return false
    }
    guard let scheduler = owner?.tree.scheduler ?? sharing?.scheduler else {
      log.add(
        Diagnostic(
          .staleState,
          "State of \(Instance.name(of: ownerType)) was set after it had gone, and was ignored. Start async work "
            + "with hooks.task, and check for cancellation."))
      return false
    }
    if rendering {
      owner?.invalidate()
      sharing?.invalidateUsers()
      readers?.trip()
    } else {
      scheduler.noteSilentWrite()
    }
    return true
  }

  /// The value is moved out while it changes, so that a stray read finds no access in progress.
  func modify(_ change: (inout Value) throws -> Void) rethrows {
    var edited = initial
    swap(&edited, &value)
    isBeingModified = true
    defer {
      isBeingModified = false
      value = edited
    }
    try change(&edited)
  }

  private func reportUseInsideModify(_ use: String, _ outcome: String) {
    log.add(
      Diagnostic(
        .staleState,
        "State of \(Instance.name(of: ownerType)) was \(use) inside its own modify, and \(outcome). "
          + "Use the closure's argument, or read the state before."))
  }

  override var dumpedValue: String? { rendersOnChange ? String(reflecting: value) : nil }
  override var isState: Bool { true }

  /// Clean-ups may still call what the value holds, so it waits for them.
  override func end(in tree: MountedTree) {
    tree.scheduler.addFinalizer { [self] in breakCycle() }
  }

  /// Whoever still holds the state reads its last value, unless that has a closure.
  override func breakCycle() {
    if wasSet, ClosureSearch.findsClosure(in: value, of: self) { value = initial }
  }
}
