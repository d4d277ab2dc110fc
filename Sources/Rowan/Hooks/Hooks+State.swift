/// A component's state. Setting it renders that component again.
///
/// ```swift
/// let count = hooks.state(0)
/// PushButton("Pressed \(count.value) times") { count.value += 1 }
/// ```
///
/// It always reads the present value, so a handler may keep it. Two are equal if they are the same
/// state, so it can be passed to an `Equatable` component, which renders again if it reads it.
///
/// Once its component has gone, it still keeps what it is given, and renders nothing. Only an optional closure is
/// set to nil at that moment, since it may hold the state.
@MainActor
public struct StateRef<Value>: Equatable {
  let hook: ValueHook<Value>

  /// The present value.
  public var value: Value {
    get { hook.read() }
    nonmutating set { hook.write(newValue) }
  }

  /// Makes several edits as one write. Until `change` returns, ``value`` is as it was before.
  ///
  /// - Complexity: That of copying the value, which is O(*n*) for an array and O(log *n*) for a ``RowArray``.
  public func modify(_ change: (inout Value) throws -> Void) rethrows { try change(&value) }

  /// Sets the value and does not render, for text that the view already shows.
  public func setWithoutRendering(_ value: Value) { hook.writeWithoutRendering(value) }

  /// Whether the two are the same state.
  public nonisolated static func == (lhs: Self, rhs: Self) -> Bool { lhs.hook === rhs.hook }
}

/// A value that a component keeps between renders. Setting it renders nothing.
@MainActor
public struct ValueRef<Value> {
  fileprivate let hook: ValueHook<Value>

  /// The present value.
  public var value: Value {
    get { hook.value }
    nonmutating set { hook.value = newValue }
  }
}

/// A handler with a stable identity, which always runs the closure of the latest render.
@MainActor
public struct Action<Input>: Equatable {
  fileprivate let hook: ActionHook<Input>

  /// Runs the handler, unless its component has gone.
  public func callAsFunction(_ input: Input) { hook.latestHandler?(input) }

  /// Runs the handler, unless its component has gone.
  public func callAsFunction() where Input == Void { hook.latestHandler?(()) }

  /// Whether the two came from the same call in the same component.
  public nonisolated static func == (lhs: Self, rhs: Self) -> Bool { lhs.hook === rhs.hook }
}

extension Hooks {
  /// State that starts at `initial`, and lasts as long as the component does.
  public func state<Value>(
    _ initial: @autoclosure () -> Value, file: StaticString = #fileID, line: Int = #line,
    column: Int = #column
  ) -> StateRef<Value> {
    StateRef(
      hook: hook(file, line, column) { ValueHook(initial(), rendersOnChange: true) })
  }

  /// A value that starts at `initial`, lasts as long as the component does, and renders nothing.
  public func ref<Value>(
    _ initial: @autoclosure () -> Value, file: StaticString = #fileID, line: Int = #line,
    column: Int = #column
  ) -> ValueRef<Value> {
    ValueRef(
      hook: hook(file, line, column) { ValueHook(initial(), rendersOnChange: false) })
  }

  /// The result of `compute`, which runs again only when `id` changes.
  public func memo<ID: Equatable, Value>(
    id: ID, file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ compute: () -> Value
  ) -> Value {
    let hook = hook(file, line, column) { MemoHook<ID, Value>() }
    if let known = hook.known, known.id == id { return known.value }
    let value = compute()
    hook.known = (id, value)
    return value
  }

  /// Gives a handler a stable identity, so that it can be passed to an `Equatable` component.
  public func action<Input>(
    file: StaticString = #fileID, line: Int = #line, column: Int = #column,
    _ handler: @escaping @MainActor (Input) -> Void
  ) -> Action<Input> {
    let hook = hook(file, line, column) { ActionHook<Input>() }
    hook.handler = handler
    return Action(hook: hook)
  }

  /// The nearest value that `.environment` passes down and that is a `Value`, by protocol or superclass too.
  public func environment<Value>(
    _ type: Value.Type, file: StaticString = #fileID, line: Int = #line, column: Int = #column
  ) -> Value? {
    hook(file, line, column) { EnvironmentHook<Value>(reader: instance) }.read()
  }
}

private final class MemoHook<ID, Value>: Hook {
  var known: (id: ID, value: Value)?
}

private final class ActionHook<Input>: Hook {
  var handler: (@MainActor (Input) -> Void)?

  var latestHandler: (@MainActor (Input) -> Void)? {
    owner?.wakeIfAsleep()
    return handler
  }

  override var isState: Bool { true }

  override func end(in tree: MountedTree) { handler = nil }
}

private final class EnvironmentHook<Value>: Hook {
  private struct Stamp: Equatable {
    let source: Int
    let version: Int
  }

  /// Nearest first. Any of them may come to hold a `Value`.
  private let sources: [EnvironmentSource]
  private var lastRead: Stamp?

  init(reader: Instance) {
    sources = sequence(first: reader as _Node, next: \.parent).compactMap {
      $0 as? EnvironmentSource
    }
    super.init()
    guard reader.isRendering else { return }
    for source in sources { source.readers[number] = reader }
  }

  private var nearest: (value: Value, stamp: Stamp)? {
    for (index, source) in sources.enumerated() {
      if let value = source.value(as: Value.self) {
        return (value, Stamp(source: index, version: source.version))
      }
    }
    return nil
  }

  func read() -> Value? {
    let found = nearest
    lastRead = found?.stamp
    return found?.value
  }

  override var isOutOfDate: Bool { nearest?.stamp != lastRead }
  override var isInterchangeable: Bool { true }

  override func end(in tree: MountedTree) {
    for source in sources { source.readers[number] = nil }
  }
}
