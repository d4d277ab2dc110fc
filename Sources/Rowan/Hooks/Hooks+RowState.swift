extension Hooks {
  /// State that follows its row when a changeset moves that to another section.
  ///
  /// ```swift
  /// let draft = hooks.rowState("")
  /// TextInput("Note", text: draft.value) { draft.value = $0 }
  /// ```
  ///
  /// Call it in the row's closure or component, from code that all those sections share. In all else it is
  /// ordinary state: it is one row's alone, and it ends when that row is deleted or no longer calls it.
  public func rowState<Value>(
    _ initial: @autoclosure () -> Value, file: StaticString = #fileID, line: Int = #line,
    column: Int = #column
  ) -> StateRef<Value> {
    let instance = instance
    let rowState: TypedRowState<Value> = hook(file, line, column) {
      let call = HookCall(
        file: file, line: line, column: column, kind: ObjectIdentifier(Value.self))
      return TypedRowState(
        ValueHook(initial(), rendersOnChange: true), from: call, in: instance)
    }
    rowState.value.owner = rowState.owner
    HookScope.element?.add(rowState)
    return StateRef(hook: rowState.value as! ValueHook<Value>)
  }
}

/// One call of `rowState`, and the value that it holds until its row moves.
class RowState: Hook {
  /// What tells the calls of one row apart. The statement counts only between rows that the same code makes.
  struct Place: Hashable {
    let call: HookCall
    var statement: Int?
  }

  var value: Hook
  let place: Place
  /// Stands for the closure or the component that makes the row.
  let code: Int
  let isInElement: Bool

  fileprivate init(_ value: Hook, from call: HookCall, in instance: Instance) {
    self.value = value
    place = Place(call: call, statement: BuilderPosition.statement)
    code = HookScope.element?.statement ?? instance.code
    isInElement = HookScope.element != nil
    instance.tree.rowMoves.noteNewState()
  }

  private init(_ value: Hook, like other: RowState) {
    self.value = value
    place = other.place
    code = other.code
    isInElement = other.isInElement
  }

  /// A state of no row's, with the same value. Nil if this one has been set.
  func unsetCopy() -> RowState? { value.unsetState().map { RowState($0.makeHook(), like: self) } }

  override var dumpedValue: String? { value.dumpedValue }
  override var isState: Bool { true }

  override func unsetState() -> (any UnsetState)? {
    isKnownUniquelyReferenced(&value) ? value.unsetState() : nil
  }

  override func end(in tree: MountedTree) {
    value.end(in: tree)
    value.owner = nil
  }
}

/// A call with another type of value is another hook.
private final class TypedRowState<Value>: RowState {}
