import RowanStorage

/// A value that a state was given without rendering, and that a control shows by itself.
final class SilentWrite {
  fileprivate(set) var isOverwritten: Bool = false
}

/// The value behind a state or a ref. It is the last that it was given, for as long as anyone holds this.
final class ValueHook<Value>: Hook {
  var value: Value { didSet { isSet = true } }

  fileprivate var isSet: Bool = false
  private let rendersOnChange: Bool
  private var readers: Tripwire?
  /// Stands for all the writes without rendering since the last ordinary one.
  private weak var silentWrite: SilentWrite?

  init(_ initial: Value, rendersOnChange: Bool) {
    value = initial
    self.rendersOnChange = rendersOnChange
  }

  /// Another component that reads the value while it renders observes it, as it would a model.
  func read() -> Value {
    if owner?.isRendering != true {
      if readers == nil { readers = Tripwire() }
      readers?.watch()
    }
    return value
  }

  func write(_ new: Value) {
    silentWrite.take()?.isOverwritten = true
    owner?.invalidate()
    readers?.trip()
    // What the old value holds may have a deinitializer, which must not run during the write.
    keepAlive(exchange(&value, with: new))
  }

  func writeWithoutRendering(_ new: Value) {
    let write = silentWrite ?? SilentWrite()
    silentWrite = write
    owner?.tree.scheduler.silentWrite = write
    keepAlive(exchange(&value, with: new))
  }

  override var dumpedValue: String? { rendersOnChange ? String(reflecting: value) : nil }
  override var isState: Bool { true }

  override func unsetState() -> (any UnsetState)? { isSet ? nil : InitialValue(value: value) }

  /// An optional closure, such as an undo step, often holds its own state so that it can clear that. Clean-ups
  /// may still call it, so it waits for them.
  override func end(in tree: MountedTree) {
    guard let optional = Value.self as? any AnyOptional.Type, isFunction(optional.wrappedType),
      let nothing = optional.nothing as? Value
    else { return }
    tree.scheduler.addFinalizer { [self] in
      if owner == nil { keepAlive(exchange(&value, with: nothing)) }
    }
  }
}

/// The value that a state began with, apart from its hook.
@MainActor
protocol UnsetState {
  /// Only identical values are, so no code of the user's runs, and two objects never count as one.
  func isSame(as other: any UnsetState) -> Bool

  /// Gives it to the hook of the same call. Returns false if that has it already.
  func restore(in hook: Hook) -> Bool

  func makeHook() -> Hook
}

private struct InitialValue<Value>: UnsetState {
  let value: Value

  func isSame(as other: any UnsetState) -> Bool {
    (other as? Self).map { IdenticalBytes.areSame($0.value, value) } ?? false
  }

  func restore(in hook: Hook) -> Bool {
    guard let hook = ((hook as? RowState)?.value ?? hook) as? ValueHook<Value>,
      !IdenticalBytes.areSame(hook.value, value)
    else { return false }
    keepAlive(exchange(&hook.value, with: value))
    hook.isSet = false
    return true
  }

  func makeHook() -> Hook { ValueHook(value, rendersOnChange: true) }
}
