extension Hooks {
  /// State that belongs to a row's id, and so follows the row to any other section.
  ///
  /// ```swift
  /// let draft = hooks.rowState("")
  /// TextInput("Note", text: draft.value) { draft.value = $0 }
  /// ```
  ///
  /// It is known by where it is called, and by the id of the nearest ``Each`` element, lazy row or `.id`.
  /// So call it in a component or a function that all those sections use. It ends when, after an
  /// update, no row has that id. With no id around it, it is ordinary state.
  public func rowState<Value>(
    _ initial: @autoclosure () -> Value, file: StaticString = #fileID, line: Int = #line,
    column: Int = #column
  ) -> StateRef<Value> {
    let instance = instance
    let use = hook(file, line, column) { () -> RowStateHook<Value> in
      let row = instance.lazyRow?.key ?? HookScope.element ?? instance.key(forChild: 0)
      guard instance.isRendering, let row else { return RowStateHook(nil) }
      let site = HookKey(
        file: file, line: line, column: column, kind: ObjectIdentifier(Value.self), scope: row)
      let shared = instance.tree.service(RowStates.self).state(at: site, of: row) { _ in
        ValueHook(initial(), rendersOnChange: true)
      }
      return RowStateHook(shared)
    }
    guard let value = use.shared?.value as? ValueHook<Value> else {
      return state(initial(), file: file, line: line, column: column)
    }
    return StateRef(hook: value)
  }
}

/// One instance's use of a row's state.
private final class RowStateHook<Value>: Hook {
  let shared: SharedState?

  init(_ shared: SharedState?) {
    self.shared = shared
    super.init()
    shared?.users[ObjectIdentifier(self)] = self
  }

  override var dumpedValue: String? { shared?.value?.dumpedValue }
  override var isState: Bool { true }

  override func end(in tree: MountedTree) {
    guard let shared else { return }
    shared.users[ObjectIdentifier(self)] = nil
    if shared.users.isEmpty { tree.service(RowStates.self).noteUnused(shared) }
  }
}
